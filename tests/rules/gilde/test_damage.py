import pytest

from companion.rules.dice.source import ScriptedDice
from companion.rules.gilde import movement
from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.actions.falls import Fall
from companion.rules.gilde.actions.hits import Receive
from companion.rules.gilde.creature import Cover, Status
from companion.rules.gilde.damage import Situation, attack_odds
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.weapon import Style, Weapon
from tests.rules.gilde.table import FOE, HERO, OTHER_FOE, every_way, fighting, play, table
from tests.support.store import session_with

SWORD = Weapon(sides=8)
BOW = Weapon(style=Style.RANGED, sides=8)
STRONG = {"strength": 3, "dexterity": 1}


def hit(weapon, *faces, rules=None, **situation):
    campaign = table(rules, attributes=STRONG)
    choices = {"who": HERO, "weapon": weapon, "overrides": situation}
    return play(Attack, campaign, *faces, **choices)[1].hits[0]


def test_seven_damage_on_four_guard_and_ten_life_leaves_none_and_seven():
    campaign, _ = play(Receive, table(guard=4, life=10), who=HERO, amount=7)
    assert (campaign.creature(HERO).guard, campaign.creature(HERO).life) == (0, 7)


@pytest.mark.parametrize(("style", "damage"), [("melee", 8), ("finesse", 6), ("ranged", 6)])
def test_melee_adds_strength_and_the_others_dexterity(style, damage):
    assert hit(Weapon(style=style), 5).amount == damage


def test_each_die_at_its_maximum_is_thrown_again_once():
    assert hit(Weapon(count=3, bonus=1), 6, 2, 6, 6, 1).amount == 21 + 3 + 1


def test_critical_dice_can_chain_and_the_chain_ends():
    chain = {"critical_dice": "chain"}
    assert hit(SWORD, 8, 8, 3, rules=chain).amount == 19 + 3
    assert hit(Weapon(sides=1), *[1] * 11, rules=chain).amount == 11 + 3


def test_flanking_and_prone_dice_are_never_critical():
    assert hit(SWORD, 4, 6, 6, flanking=True, prone=True).amount == 4 + 3 + 6 + 6


def test_prone_protects_from_ranged_attacks_down_to_zero():
    stages = hit(BOW, 1, 6, prone=True).stages
    assert [(s.step, s.before, s.after) for s in stages] == [("prone", 2, -4), ("floor", -4, 0)]


@pytest.mark.parametrize(
    ("rules", "damage"), [({}, 5), ({"round_halves_up": True}, 6), ({"halve_last": False}, 7)]
)
def test_half_cover_halves_a_flanking_shot(rules, damage):
    assert hit(BOW, 6, 4, rules=rules, flanking=True, cover=Cover.HALF).amount == damage


@pytest.mark.parametrize("cover", [Cover.HALF, Cover.FULL])
def test_cover_does_nothing_in_melee(cover):
    assert hit(SWORD, 5, cover=cover).amount == 8


def test_sure_misses_roll_no_dice():
    assert hit(BOW, cover=Cover.FULL, flanking=True).amount == 0
    assert hit(SWORD, blind=True).amount == 0


def test_the_sheets_supply_prone_cover_and_blindness():
    campaign = table(foe={"statuses": ["prone"], "cover": "half"})
    _, result = play(Attack, campaign, 7, 1, who=HERO, target=FOE, weapon=BOW)
    assert result.hits[0].amount == 3
    _, result = play(Attack, table(statuses=["blind"]), who=HERO, weapon=SWORD)
    assert result.hits[0].stages[0].step == "blind"


def test_another_target_takes_the_same_faces_and_the_first_is_whole_again():
    session = session_with("gilde", fighting(table(foe={"guard": 2})))
    swing = Attack(who=HERO, target=FOE, weapon=SWORD)
    roll = session.run(swing, ScriptedDice([5]))
    assert session.campaign.creature(FOE).life == 7
    for _ in range(2):
        session.run(swing.aimed_at(OTHER_FOE), ScriptedDice([]), corrects=roll.id)
    points = [(each.guard, each.life) for each in session.campaign.foes]
    assert (points, session.campaign.creature(HERO).ap) == ([(2, 10), (0, 5)], 1)


def test_a_later_blow_stands_when_an_earlier_one_is_taken_back():
    session = session_with("gilde", table())
    first = Attack(who=HERO, target=FOE, weapon=Weapon(sides=10))
    roll = session.run(first, ScriptedDice([8]))
    session.run(Attack(who=OTHER_FOE, target=FOE, weapon=SWORD), ScriptedDice([6]))
    assert session.campaign.creature(FOE).life == 0
    session.run(first.but(overrides={"blind": True}), ScriptedDice([]), corrects=roll.id)
    assert session.campaign.creature(FOE).life == 4


def test_one_foes_roll_leaves_anothers_open():
    session = session_with("gilde", table())
    rolls = [
        session.run(Attack(who=who, target=HERO, weapon=SWORD)) for who in (FOE, OTHER_FOE, FOE)
    ]
    assert [each.id for each in session.open_rolls()] == [rolls[2].id, rolls[1].id]


@pytest.mark.parametrize(
    ("weapon", "situation", "rules"),
    [
        (Weapon(count=2, sides=4), Situation(flanking=True), {}),
        (BOW, Situation(flanking=True, prone=True, cover=Cover.HALF), {}),
        (BOW, Situation(prone=True, cover=Cover.HALF), {"halve_last": False}),
        (BOW, Situation(cover=Cover.FULL), {}),
        (Weapon(count=2, sides=3), Situation(), {"critical_dice": "chain"}),
        (Weapon(sides=1), Situation(), {"critical_dice": "chain"}),
    ],
)
def test_damage_odds_agree_with_every_possible_roll(weapon, situation, rules):
    campaign = table(rules)
    choices = {"weapon": weapon, "bonus": -2, "overrides": situation._asdict()}
    twin = every_way(Attack, campaign, lambda result: result.hits[0].amount, **choices)
    assert attack_odds(weapon, -2, situation, campaign.house_rules) == twin


def test_a_huge_weapon_has_no_odds():
    assert attack_odds(Weapon(count=20, sides=100), 0, Situation(), HouseRules()) is None


@pytest.mark.parametrize(
    ("faces", "target", "damage"), [((), None, 12), ((9,), 12, 12), ((10,), 12, 6)]
)
def test_a_fall_is_four_a_field_halved_by_acrobatics(faces, target, damage):
    start = table(attributes={"dexterity": 2}, statuses=["falling"])
    campaign, result = play(Fall, start, *faces, who=HERO, fields=3, target=target)
    assert (result.hits[0].amount, campaign.creature(HERO).statuses) == (damage, ())


def test_movement():
    rules = HouseRules()
    assert movement.metres(3) == 4.5
    assert [movement.speed(5, s, rules) for s in ((), (Status.PRONE,), (Status.GRAPPLED,))] == [
        5,
        2,
        0,
    ]
    assert movement.fields_covered(5, 3, difficult=True) == 7
    assert movement.ap_to_cover(6, 5) == 2
    assert movement.ap_to_cover(6, 5, difficult=True) == 3
    assert movement.ap_to_cover(1, 0) is None
