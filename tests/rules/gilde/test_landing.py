"""What is rolled lands at once, waits for a target, or is a number to say."""

from fractions import Fraction

import pytest

from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.actions.hits import PlaceDamage, Receive
from companion.rules.gilde.actions.spells import Aim, CastSpell
from companion.rules.gilde.creature import Seat, Side, Who
from companion.rules.gilde.spell import Spell
from companion.rules.gilde.targets import usual_opponent, usual_target
from companion.rules.gilde.weapon import Weapon
from companion.rules.refusal import Reason
from tests.rules.gilde.table import FOE, HERO, OTHER_FOE, every_way, play, refusal, table

SEAT = Who(side=Side.SEATS, id=1)
SWORD = Weapon(id=1, name="Sword", sides=8)
BOW = Weapon(style="ranged", sides=6)
FIREBALL = Spell(name="Fireball", dice="2w6", save="dexterity", save_target=13)
BALM = Spell(dice="1w8", effect="healing")


def with_a_seat(**how):
    return table(**how).but(seats=(Seat(id=1, name="Mara"),))


def test_an_attack_lands_with_its_roll():
    start = table(foe={"guard": 2}, weapons=[SWORD])
    campaign, result = play(Attack, start, 5, who=HERO, weapon=1, target=FOE)
    assert (campaign.creature(FOE).guard, campaign.creature(FOE).life) == (0, 7)
    assert (result.hits[0].landing.life_before, campaign.waiting) == (10, ())


def test_a_weapon_or_spell_that_is_gone_is_no_other():
    start = table(weapons=[SWORD], spells=[FIREBALL.but(id=1)])
    assert refusal(Attack, start, who=HERO, weapon=2) is Reason.GONE
    assert refusal(CastSpell, start, who=HERO, spell=2) is Reason.GONE


def test_damage_with_no_target_waits_until_it_is_placed():
    campaign, result = play(Attack, table(), 5, who=HERO, weapon=SWORD)
    (waiting,) = campaign.waiting
    assert (waiting.name, waiting.amount, result.waits) == ("Sword", 5, True)
    campaign, _ = play(PlaceDamage, campaign, waiting=waiting.id, who=OTHER_FOE)
    assert (campaign.creature(OTHER_FOE).life, campaign.waiting) == (5, ())
    assert refusal(PlaceDamage, campaign, waiting=waiting.id, who=FOE) is Reason.GONE


@pytest.mark.parametrize("foes", ["none", "remote", "beaten"])
def test_with_no_foe_tracked_the_damage_is_a_number_to_say(foes):
    start = with_a_seat()
    changes = {"remote": True} if foes == "remote" else {"life": 0}
    start = start.but(foes=() if foes == "none" else [foe.but(**changes) for foe in start.foes])
    campaign, result = play(Attack, start, 5, who=HERO, weapon=SWORD)
    assert (campaign, result.hits[0].aloud, result.waits) == (start, True, False)


def test_a_seat_is_told_the_damage_and_rolls_its_own_save():
    start = with_a_seat()
    campaign, result = play(CastSpell, start, 4, 5, who=FOE, spell=FIREBALL, aims=[Aim(who=SEAT)])
    (hit,) = result.hits
    assert (campaign, hit.aloud, hit.save, hit.amount, hit.if_saved) == (start, True, None, 9, 4)


def test_healing_someone_else_costs_the_mana_and_never_waits():
    campaign, result = play(CastSpell, table(life=3), 6, who=HERO, spell=BALM)
    hero = campaign.creature(HERO)
    assert (hero.life, hero.mana, campaign.waiting, result.hits[0].aloud) == (3, 9, (), True)


@pytest.mark.parametrize(("dying", "life"), [("dead", 0), ("last_stand", 0), ("stable", 5)])
def test_healing_says_when_it_comes_too_late(dying, life):
    start = table(life=0, dying_choice=dying)
    campaign, result = play(Receive, start, who=HERO, amount=5, effect="healing")
    assert (campaign.creature(HERO).life, result.hits[0].beyond_help) == (life, not life)


def test_the_usual_targets():
    campaign = with_a_seat(foe={"life": 0})
    assert usual_opponent(campaign, HERO, last=FOE) == OTHER_FOE
    assert usual_opponent(campaign, OTHER_FOE, last=SEAT) == SEAT
    assert usual_target(campaign, HERO, BALM, OTHER_FOE) == HERO
    assert usual_target(campaign, HERO, FIREBALL, SEAT) == OTHER_FOE
    assert usual_target(campaign, HERO, Spell(effect="other"), OTHER_FOE) is None


def test_the_chance_to_fell_counts_criticals_and_guard():
    # 9 points take a critical, one throw in eight. The mean is 4.5, and as much again on that 8.
    start = table(foe={"life": 7, "guard": 2})
    forecast = Attack(who=HERO, weapon=SWORD, target=FOE).forecast(start)
    assert (forecast.fells, forecast.mean) == (Fraction(1, 8), Fraction(81, 16))


@pytest.mark.parametrize("cover", ["none", "half", "full"])
@pytest.mark.parametrize(
    "command",
    [
        Attack(who=HERO, weapon=BOW, target=FOE),
        CastSpell(who=HERO, spell=FIREBALL, aims=[Aim(who=FOE)]),
    ],
)
def test_the_chance_to_fell_agrees_with_every_possible_roll(command, cover):
    start = table(foe={"life": 3, "guard": 1, "cover": cover, "statuses": ["prone"]})
    twin = every_way(command.run, start, lambda result: result.hits[0].landing.felled)
    aims = getattr(command, "aims", ())
    assert command.forecast(start, *aims).fells == twin.get(True, 0)


def test_there_is_no_chance_to_fell_whoever_is_not_tracked():
    assert Attack(who=FOE, weapon=SWORD, target=SEAT).forecast(with_a_seat()).fells is None
