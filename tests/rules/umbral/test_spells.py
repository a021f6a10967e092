from fractions import Fraction

import pytest

from companion.play.replay import Conflict
from companion.rules.refusal import Reason
from companion.rules.umbral import Edge, Grade, Spell
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.bindings import Bind, Recount, UseBinding
from companion.rules.umbral.actions.spell import Cast, Resist, backlash_chance
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.objects import ObjectReason
from companion.rules.umbral.spell import SpellReason
from companion.rules.umbral.traits import Thread
from tests.rules.umbral.table import Table, listed, refused

MAGE = Character(will=2, threads=listed(Thread(name="Fire", grade=2), Thread(name="Ice", grade=1)))
BOLT = Spell(potency=1, reach=1, scope=1, drain=1, harmful=True)
CAST = Cast(who=1, spell=BOLT)


def test_threshold_and_cost():
    assert (Spell().threshold, Spell().cost) == (6, 0)
    assert (BOLT.threshold, BOLT.cost) == (12, 4)
    most = Spell(potency=3, reach=3, duration=3, scope=3)
    assert (most.threshold, most.cost) == (42, 12)
    assert [Spell(potency=potency).damage for potency in range(4)] == [2, 4, 6, 9]


@pytest.mark.parametrize(("steps", "most"), [(0, 0), (1, 0), (2, 0), (3, 1)])
def test_drain_stops_at_twelve(steps, most):
    assert Spell(potency=steps, drain=most).threshold == min(6 + 3 * steps, 12)
    with refused(SpellReason.DRAIN_PAST_FLOOR, most=most):
        Spell(potency=steps, drain=most + 1)


def test_fewer_steps_trim_the_drain():
    assert (BOLT.reshaped(scope=0).drain, BOLT.reshaped(scope=2).drain) == (0, 1)


@pytest.mark.parametrize(
    ("verb", "grade"), [("perceive", 1), ("rule", 1), ("change", 2), ("forge", 3), ("unmake", 3)]
)
def test_verbs_need_their_grade(verb, grade):
    Spell(verb=verb).require_grade(grade)
    with refused(SpellReason.VERB_NEEDS_GRADE, needs=grade):
        Spell(verb=verb).require_grade(grade - 1)


@pytest.mark.parametrize(
    ("spell", "reason"),
    [
        (Spell(thread="ice", verb="change"), SpellReason.VERB_NEEDS_GRADE),
        (Spell(thread="Ice", potency=3, reach=1, drain=2), SpellReason.DRAIN_PAST_GRADE),
        (Spell(thread="Stone"), SpellReason.NO_THREAD),
        (Spell(potency=3, reach=3, drain=2), SpellReason.NOT_ENOUGH_ESSENCE),
    ],
)
def test_what_a_caster_cannot_do(spell, reason):
    with refused(reason):
        Table(MAGE).roll(CAST.but(spell=spell))


def test_the_casting_roll():
    assert Table(MAGE).preview(CAST).bonus == 4
    assert Table(MAGE).preview(CAST.but(spell=Spell(thread="Ice"))).bonus == 3
    rules = {"casting_attribute": "dexterity", "casting_adds_thread": False}
    assert Table(MAGE.but(dexterity=1), rules=rules).preview(CAST).bonus == 1


@pytest.mark.parametrize(("face", "stamina"), [(4, 7), (5, 10), (12, 10)])
def test_essence_is_always_spent_and_backlash_deals_the_steps(face, stamina):
    table = Table(MAGE)
    table.roll(CAST, face)
    assert (table.hero.essence(), table.hero.stamina) == (3, stamina)
    table.session.undo()
    assert (table.hero.essence(), table.hero.stamina) == (7, 10)


def test_backlash_reads_the_raw_margin():
    lucky = Table(MAGE).roll(CAST.but(threshold=20), 12)
    assert (lucky.roll.grade, lucky.backlash) == (Grade.PARTIAL, 3)
    unlucky = Table(MAGE).roll(CAST.but(threshold=6), 1)
    assert (unlucky.roll.grade, unlucky.backlash) == (Grade.FAILURE, None)
    assert backlash_chance(Table(MAGE).preview(CAST)) == Fraction(1, 3)
    assert backlash_chance(Table(MAGE).preview(CAST.but(edge=Edge.ADVANTAGE))) == Fraction(1, 9)


def test_a_reroll_recomputes_backlash_and_pays_once():
    table = Table(MAGE)
    table.roll(CAST, 2)
    table.follow(FollowUp.REROLL, 3, 4)
    assert (table.hero.essence(), table.hero.stamina) == (3, 7)
    table.follow(FollowUp.REROLL, 3, 9)
    assert (table.hero.essence(), table.hero.stamina, table.hero.breath) == (3, 10, 1)


def test_a_spell_harms_several_foes_whatever_their_armour():
    table = Table(MAGE, foes=[Foe(protection=4)] * 3)
    assert not table.roll(CAST.but(targets=(1, 3)), 8).can_be_resisted
    assert [foe.stamina for foe in table.campaign.foes] == [6, 10, 6]
    table.follow(FollowUp.RAISE)
    assert [foe.stamina for foe in table.campaign.foes] == [2, 10, 2]


@pytest.mark.parametrize(
    ("foes", "facing", "scope", "targets"),
    [(1, 0, 1, (1,)), (3, 2, 0, (2,)), (3, 2, 1, ()), (3, 0, 0, ()), (0, 0, 0, ())],
)
def test_only_an_obvious_target_is_taken_for_granted(foes, facing, scope, targets):
    campaign = Table(MAGE, foes=[Foe()] * foes, facing=facing).campaign
    cast = Cast(who=1, spell=Spell(scope=scope, harmful=True))
    assert cast.aimed(campaign).targets == targets


def test_a_spell_that_does_no_harm_has_no_targets():
    assert Cast(who=1, targets=(1,)).aimed(Table(MAGE, foes=[Foe()]).campaign).targets == ()


def test_a_saved_spell_is_cast_by_its_id_and_its_result_outlives_it():
    table, cast = Table(MAGE.but(spells=listed(BOLT.but(name="Bolt")))), Cast(who=1, saved=1)
    result = table.roll(cast, 8)
    assert (result.attempt.spell.name, result.cost, result.damage) == ("Bolt", 4, 4)
    table.edit(spells=())
    assert table.preview(cast).refusal.reason is Reason.GONE


def test_an_unnamed_thread_can_be_chosen_and_its_spells_follow_its_name():
    second = Thread(id=2)
    spell = Spell().of_thread(second)
    mage = Character(threads=(Thread(id=1, name="Fire", grade=3), second), spells=listed(spell))
    assert Table(mage).preview(Cast(who=1, saved=1)).bonus == 1
    named = mage.with_thread(second.but(name="Ice"))
    assert named.thread_of(named.spells[0]).name == "Ice"


def test_a_total_that_was_resisted_cannot_be_rerolled():
    table = Table(MAGE, Character())
    table.roll(Cast(who=1, spell=Spell(reach=1)), 5)
    cast = table.last_roll
    table.roll(Resist(who=2, caster_total=9, answers=cast.id), 6)
    with pytest.raises(Conflict):
        table.roll(cast.command.following(FollowUp.REROLL), 9, 9, corrects=cast.id)
    assert table.hero.breath == 3
    table.roll(cast.command.following(FollowUp.RAISE), corrects=cast.id)
    assert table.hero.breath == 2


@pytest.mark.parametrize(
    ("face", "grade"), [(2, "FULL"), (3, "SUCCESS"), (8, "SUCCESS"), (9, "PARTIAL")]
)
def test_resisting_uses_bands_of_six_and_ties_go_to_the_caster(face, grade):
    assert Table(MAGE).roll(Resist(who=1, caster_total=10), face).roll.grade.name == grade


def test_dwarves_resist_torrent_and_pulse_only():
    table = Table(Character(lineage="dwarf"))
    edges = [
        table.preview(Resist(who=1, magic=magic)).edge
        for magic in ("torrent", "pulse", "prayer", "rune")
    ]
    assert edges == [Edge.ADVANTAGE, Edge.ADVANTAGE, Edge.NONE, Edge.NONE]
    assert Table(MAGE).preview(Resist(who=1)).edge is Edge.NONE


@pytest.mark.parametrize(("returns", "essence"), [(True, 7), (False, 1)])
def test_a_binding_locks_essence_until_its_last_use(returns, essence):
    table = Table(MAGE, rules={"binding_returns_essence": returns})
    made = table.do(Bind, who=1, spell=Spell(potency=2), uses=3)
    assert (made.essence, made.days) == (6, 3)
    wand = made.binding.id
    for _ in range(2):
        assert table.do(UseBinding, who=1, binding=wand).released == 0
    assert table.hero.with_essence(99).essence() == 1
    assert table.do(UseBinding, who=1, binding=wand).released == 6
    assert table.hero.essence() == essence
    with refused(ObjectReason.NO_USES_LEFT):
        table.do(UseBinding, who=1, binding=wand)


def test_a_binding_is_paid_in_advance():
    with refused(SpellReason.NOT_ENOUGH_ESSENCE, needs=8, has=7):
        Table(MAGE).do(Bind, who=1, spell=BOLT, uses=2)
    with refused(ObjectReason.NEEDS_A_USE):
        Table(MAGE).do(Bind, who=1, spell=BOLT, uses=0)


def test_recounting_a_binding_cannot_lock_essence_that_is_not_there():
    table = Table(MAGE)
    binding = table.do(Bind, who=1, spell=Spell(potency=2), uses=1).binding.id
    table.do(Recount, who=1, binding=binding, uses=3, uses_left=1)
    with refused(SpellReason.NOT_ENOUGH_ESSENCE, needs=2, has=1):
        table.do(Recount, who=1, binding=binding, uses=4, uses_left=1)
    table.do(Recount, who=1, binding=binding, uses=6, uses_left=0)
    with refused(SpellReason.NOT_ENOUGH_ESSENCE, needs=12, has=7):
        table.do(Recount, who=1, binding=binding, uses=6, uses_left=1)


def test_a_harmful_binding_waits_until_it_is_aimed():
    table = Table(MAGE, foes=[Foe()] * 2)
    binding = table.do(Bind, who=1, spell=Spell(potency=1, harmful=True), uses=2).binding.id
    table.do(UseBinding, who=1, binding=binding)
    assert [each.amount for each in table.campaign.waiting] == [4]
    table.correct(targets=(2,))
    assert ([foe.stamina for foe in table.campaign.foes], table.campaign.waiting) == ([10, 6], ())
    assert table.hero.bindings[0].uses_left == 1
