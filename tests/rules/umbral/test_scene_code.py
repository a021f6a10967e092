from companion.rules.dice.source import ScriptedDice
from companion.rules.encounter.foes import HurtFoe, add_new_foes
from companion.rules.model import add
from companion.rules.umbral.actions.time import BeginEpisode, BeginScene, EndFight, NextRound
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.scene import Scene

GOBLIN = Foe(name="Goblin", attack=10, defence=11, potency=2, max_stamina=777, notes="A coward")
OGRE = Foe(name="Ogre", attack=555, defence=444, potency=333, fear=222, size="large", secret=True)
MASTER = Campaign(
    foes=add((), GOBLIN, OGRE), round=1, house_rules=HouseRules(full_damage="plus_two")
)
WORN = Character(
    id=1,
    breath=1,
    stamina_lost=3,
    essence_spent=2,
    debt=1,
    states=["bleeding"],
    this_scene={"raised_grade": True},
    turn={"acted": True},
)


def run(campaign, *commands):
    for command in commands:
        campaign, _ = command.run(campaign, ScriptedDice(()))
    return campaign


def scan(player, master):
    return run(player, Scene.of(master).command())


def following():
    return scan(Campaign(characters=(WORN,)), MASTER)


def test_what_the_players_may_not_know_is_not_in_it():
    text = Scene.of(MASTER).model_dump_json()
    assert [it for it in ("777", "coward", "555", "444", "333", "222") if it in text] == []


def test_it_brings_the_rules_the_round_and_the_foes():
    player = following()
    goblin, ogre = player.foes
    assert (player.house_rules, player.round) == (MASTER.house_rules, 1)
    assert (goblin.attack, goblin.defence, goblin.potency) == (10, 11, 2)
    assert (goblin.numbers_known, goblin.tracked) == (True, False)
    assert (ogre.size, ogre.numbers_known) == ("large", False)
    assert player.characters == (WORN,)


def test_scanning_again_updates_and_never_duplicates():
    player = following()
    assert scan(player, MASTER) == player
    master = run(MASTER, HurtFoe(foe=1, amount=777))
    master = master.with_foe(master.foes[1].but(name="Grond", secret=False, states=["stunned"]))
    (ogre,) = scan(player, master).foes
    assert (ogre.id, ogre.name, ogre.defence) == (player.foes[1].id, "Grond", 444)
    assert ogre.states == ("stunned",)


def test_a_foe_that_was_told_aloud_is_recognised_and_keeps_what_was_learnt():
    player = run(Campaign(), add_new_foes(Foe(name="ogre", defence=14, remote=True)))
    ogre, _goblin = scan(player, MASTER).foes
    assert (ogre.name, ogre.defence, ogre.numbers_known) == ("Ogre", 14, True)


def test_the_game_masters_own_code_changes_nothing():
    assert scan(MASTER, MASTER) == MASTER


def test_a_new_round_gives_the_turn_back_and_takes_no_stamina():
    (hero,) = scan(following(), run(MASTER, NextRound())).characters
    assert hero == WORN.but(turn={})


def test_a_new_scene_renews_only_what_is_once_a_scene():
    player = scan(following(), run(MASTER, BeginScene(), BeginScene()))
    assert (player.scene, player.round) == (3, 0)
    assert player.characters == (WORN.but(turn={}, this_scene={}),)


def test_a_new_episode_also_renews_breath_once():
    master = run(MASTER, BeginEpisode())
    player = scan(following(), master)
    assert player.characters == (WORN.but(turn={}, this_scene={}, breath=3),)
    spent = player.with_character(player.characters[0].but(breath=0))
    assert scan(spent, master).characters[0].breath == 0


def test_a_player_who_has_counted_further_gets_nothing_back():
    player = scan(Campaign(characters=(WORN,), episode=7), MASTER.but(scene=4))
    assert (player.episode, player.scene, player.characters) == (1, 4, (WORN,))


def test_the_next_fights_foes_are_strangers():
    player = following()
    master = run(MASTER, NextRound(), EndFight(), add_new_foes(OGRE))
    after = scan(player.but(round=2), master)
    assert (after.round, after.period != player.period) == (1, True)
    assert [(foe.name, foe.numbers_known) for foe in after.foes] == [("Ogre", False)]
    assert after.characters[0].this_scene.raised_grade
