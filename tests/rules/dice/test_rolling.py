import pytest

from companion.rules.campaign import Campaign, Persona, Result
from companion.rules.dice.free import RollFreely
from companion.rules.dice.rolling import Amount, RolledDie, Throw, roll
from companion.rules.dice.source import FaceNeeded, RandomDice, ScriptedDice
from companion.rules.model import Frozen


def test_a_roll_keeps_every_die_and_term_in_reading_order():
    rolled = roll(" (3d6kh2 − zk)×2 ", ScriptedDice([6, 1, 4]), {"ZK": 3})
    throw = Throw(
        sides=6, dice=(RolledDie(face=6), RolledDie(face=1, kept=False), RolledDie(face=4))
    )
    assert rolled.parts == ("(", throw, "-", Amount(value=3, name="ZK"), ")", "*", Amount(value=2))
    assert (rolled.text, rolled.total) == ("(3d6kh2 − zk)×2", 14)


def test_only_kept_dice_count_as_showing_their_maximum():
    assert roll("2d6kl1+2d8", ScriptedDice([6, 2, 8, 8])).maxed == (8, 8)


def test_a_maximum_is_rolled_again_as_often_as_allowed():
    assert roll("2d6", ScriptedDice([6, 2, 6]), again=1).total == 14
    chained = roll("2d6", ScriptedDice([6, 2, 6, 3]), again=5)
    assert chained.throws[0].dice == (RolledDie(face=6, extra=(6, 3)), RolledDie(face=2))


def test_a_chain_ends_on_a_one_sided_die():
    assert roll("d1", RandomDice(), again=10).total == 11


def test_real_dice_are_asked_for_one_throw_at_a_time():
    with pytest.raises(FaceNeeded) as needed:
        roll("d20+3d6", ScriptedDice([11, 4]))
    assert (needed.value.sides, needed.value.position, needed.value.count) == (6, 2, 3)


def test_a_free_roll_changes_nothing_and_reads_back_from_the_journal():
    campaign = Campaign[Persona](house_rules=Frozen())
    after, result = RollFreely(text="d6+1", who=3).run(campaign, ScriptedDice([5]))
    assert after is campaign
    assert (result.actor, result.rolled.total) == (3, 6)
    assert Result.by_kind["dice.free"].model_validate(result.model_dump(mode="json")) == result
