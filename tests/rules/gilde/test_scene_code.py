from companion.rules.dice.source import ScriptedDice
from companion.rules.gilde.actions.guild import EndNight
from companion.rules.gilde.actions.turns import EndFight, NextTurn, SetInitiative
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Foe
from companion.rules.gilde.scene import Scene
from tests.rules.gilde.table import FOE, HERO

ORC = Foe(id=1, name="Ork", life=777, max_life=888, guard=555, cover="half", notes="A coward")
HILDE = Character(id=1, life=4, mana=0, fate_coin=True)


def run(campaign, *commands):
    for command in commands:
        campaign, _ = command.run(campaign, ScriptedDice(()))
    return campaign


def scan(player, master):
    return run(player, Scene.of(master).command())


def master():
    return run(Campaign(foes=(ORC,)), SetInitiative(who=FOE, initiative=9))


def fighting():
    return scan(
        run(Campaign(characters=(HILDE,)), SetInitiative(who=HERO, initiative=12)), master()
    )


def test_no_number_of_a_foe_is_in_it():
    text = Scene.of(master()).model_dump_json()
    assert [it for it in ("777", "888", "555", "coward") if it in text] == []


def test_the_foes_come_once_and_stay_out_of_the_players_order():
    player = fighting()
    assert [(it.name, it.cover, it.tracked) for it in player.foes] == [("Ork", "half", False)]
    assert [place.who for place in player.fight.order] == [HERO]
    assert scan(player, master()) == player


def test_the_round_follows():
    assert scan(fighting(), run(master(), NextTurn(), NextTurn())).fight.round == 3


def test_an_initiative_rolled_before_the_first_scan_stands():
    player = run(Campaign(characters=(HILDE,)), SetInitiative(who=HERO, initiative=12))
    assert scan(player, master().but(scene=6)).is_fighting(HERO)


def test_the_end_of_the_fight_heals_nothing_and_keeps_the_coin():
    player = scan(fighting(), run(master(), EndFight()))
    assert (player.fight, player.characters) == (None, (HILDE,))


def test_a_new_night_takes_the_fate_coin():
    player = scan(fighting(), run(master(), EndFight(), EndNight()))
    assert (player.episode, player.characters) == (2, (HILDE.but(fate_coin=False),))
