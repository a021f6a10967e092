"""Open rolls, and their corrections."""

import pytest

from companion.play.history import OPEN_FOR_STEPS
from companion.play.reading import lines
from companion.play.replay import Conflict
from companion.rules.command import Together
from companion.rules.dice.source import FaceNeeded, ScriptedDice
from companion.rules.edits import Adjust, of_character, set_fields
from companion.rules.encounter.foes import HurtFoe, RemoveFoe
from companion.rules.refusal import Reason, Refusal
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.actions.impulse import Withstand
from companion.rules.umbral.actions.seats import AttackSeat, SweepSeats
from companion.rules.umbral.actions.time import BeginScene
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.foe import Foe
from tests.support.store import session_with

# Potency 4 against Defence 12, with a bonus of 5: an 11 is full and deals 8, and a 2 misses.
BLOW = Attack(who=1, weapon=1, foe=1, bonus=5)


@pytest.fixture
def session():
    sword = Weapon(id=1, name="Sword", potency=4)
    heroes = (
        Character(id=at, name=name, weapons=(sword,)) for at, name in ((1, "Ana"), (2, "Teo"))
    )
    goblin = Foe(id=1, name="Goblin", max_stamina=10, defence=12)
    return session_with("umbral", Campaign(characters=tuple(heroes), foes=(goblin,)))


def reroll(session, roll, *faces):
    form = roll.command.but(taken=(*roll.command.taken, FollowUp.REROLL))
    return session.run(form, ScriptedDice(faces), corrects=roll.id)


def goblin(session):
    return session.campaign.foes[0].stamina


def shown(session):
    return [line.entry for line in lines(session.library.store, session.record.journal)][::-1]


def test_a_correction_equals_having_rolled_the_final_result_first(session):
    blow = session.run(BLOW, ScriptedDice([11]))
    session.run(HurtFoe(foe=1, amount=6))
    assert goblin(session) == 0
    reroll(session, blow, 2, 2)
    assert (goblin(session), session.character.breath) == (4, 2)
    first, second = shown(session)
    assert (first.id, first.result().roll.faces) == (blow.id, (2, 2))
    assert [(it.before, it.after) for it in second.changes] == [(10, 4)]


def test_a_correction_is_appended_and_is_one_step_to_undo(session):
    blow = session.run(BLOW, ScriptedDice([11]))
    rolled = session.record
    reroll(session, blow, 2, 2)
    assert session.record.journal.recent[0] == rolled.journal.recent[0]
    assert (session.record.journal.length, len(shown(session))) == (2, 1)
    session.undo()
    assert session.record == rolled
    assert session.open_roll(blow.id).result == blow.result


def test_a_correction_asks_only_for_the_dice_that_it_lacks(session):
    blow = session.run(BLOW, ScriptedDice([11]))
    with pytest.raises(FaceNeeded) as needed:
        reroll(session, blow, 3)
    assert (needed.value.position, needed.value.count, goblin(session)) == (2, 2, 2)


def test_a_later_step_that_would_now_be_refused_is_named_and_nothing_changes(session):
    check = session.run(Check(who=1, threshold=12), ScriptedDice([2]))
    weapon = of_character(1, "weapons", 1)
    session.run(set_fields(weapon, name="Blade"))
    later = session.run(BLOW.but(who=2), ScriptedDice([11]))
    before = session.record
    form = Together(commands=(RemoveFoe(foe=1), check.command))
    with pytest.raises(Conflict) as conflict:
        session.run(form, corrects=check.id)
    assert conflict.value.entry.id == later.id
    assert session.record is before


@pytest.mark.parametrize("change", [{"states": ["stunned"]}, {"vigor": 5}])
def test_so_is_one_that_would_take_other_dice_or_get_another_grade(session, change):
    check = session.run(Check(who=1, threshold=12), ScriptedDice([2]))
    session.run(Check(who=2, attribute="vigor", threshold=12), ScriptedDice([7]))
    form = Together(commands=(set_fields(of_character(2), **change), check.command))
    with pytest.raises(Conflict):
        session.run(form, corrects=check.id)


@pytest.mark.parametrize("its_blow", [AttackSeat(foe=1, seat=1), SweepSeats(foe=1, seats=(1,))])
def test_a_foe_who_has_since_struck_a_seat_is_not_felled_before_that(session, its_blow):
    session.run(set_fields((), seats=[{"id": 1, "name": "Bo"}]))
    session.run(set_fields(("foes", 1), max_stamina=8, size="large"))
    miss = session.run(BLOW, ScriptedDice([2]))
    later = session.run(its_blow)
    with pytest.raises(Conflict) as conflict:
        reroll(session, miss, 11, 11)
    assert (conflict.value.entry.id, goblin(session)) == (later.id, 8)


def test_a_roll_outlives_edits_and_the_rolls_of_others_but_not_its_rollers_next(session):
    first = session.run(Withstand(who=1), ScriptedDice([2]))
    session.run(set_fields(of_character(1), notes="Afraid"))
    other = session.run(Check(who=2, threshold=12), ScriptedDice([5]))
    assert session.open_rolls() == [other, first]
    session.run(Check(who=1, threshold=12), ScriptedDice([5, 5]))
    with pytest.raises(Refusal) as refused:
        reroll(session, first, 9, 9)
    assert refused.value.reason is Reason.TOO_LATE
    session.undo()
    assert session.open_roll(first.id)


def test_the_end_of_the_scene_closes_every_roll(session):
    session.run(Check(who=1, threshold=12))
    session.run(BeginScene())
    assert session.open_rolls() == []


def test_a_roll_closes_after_many_other_steps(session):
    roll = session.run(Check(who=1, threshold=12))
    step = Adjust(path=of_character(2), field="corruption", by=1)
    for _ in range(OPEN_FOR_STEPS):
        session.run(step)
    assert session.open_roll(roll.id)
    session.run(step)
    assert session.open_rolls() == []
