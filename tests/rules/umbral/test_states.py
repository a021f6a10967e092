import pytest

from companion.rules.umbral import Edge, HouseRules, Spell
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.impulse import (
    BondSpeaks,
    ImpulseReason,
    RefundFlaw,
    Withstand,
)
from companion.rules.umbral.actions.manoeuvres import BreakFree
from companion.rules.umbral.actions.rolling import FollowUpReason
from companion.rules.umbral.actions.sheet import SetState
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.actions.time import BeginScene
from companion.rules.umbral.character import BreathReason, Character
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.impulse import Bond
from companion.rules.umbral.states import Impulse, Nature, State
from tests.rules.umbral.table import Table, listed, refused

BRAVE = Character(will=2, bonds=listed(Bond(name="Teo")))
FACE = Withstand(who=1, strength=12)
ROLLS = {
    "check": Check(who=1),
    "talk": Check(who=1, natures=[Nature.SOCIAL]),
    "attack": Attack(who=1),
    "defence": Defence(who=1),
    "escape": BreakFree(who=1),
    "blast": Cast(who=1, spell=Spell(harmful=True)),
}


@pytest.mark.parametrize(
    ("state", "rules", "hindered"),
    [
        ("stunned", {}, set(ROLLS)),
        ("broken", {}, {"talk", "attack", "blast"}),
        ("entangled", {}, {"defence", "escape"}),
        ("blinded", {}, {"attack", "defence"}),
        ("bleeding", {}, set(ROLLS)),
        ("bleeding", {"bleeding_hinders": False}, set()),
        ("smitten", {}, set(ROLLS)),
        ("smitten", {"head_states_hinder": False}, set()),
    ],
)
def test_what_each_state_covers(state, rules, hindered):
    table = Table(Character(states=[state]), rules=rules)
    assert {
        name for name, each in ROLLS.items() if table.preview(each).edge is Edge.DISADVANTAGE
    } == hindered


def test_a_state_set_by_hand_replaces_the_one_of_the_head():
    table = Table(Character(states=[State.TERRIFIED, State.BLINDED]))
    table.do(SetState, who=1, state=State.HEATED)
    assert table.hero.states == (State.BLINDED, State.HEATED)
    table.do(SetState, who=1, state=State.HEATED, on=False)
    assert table.hero.states == (State.BLINDED,)


@pytest.mark.parametrize(
    ("impulse", "mild", "grave"),
    [
        ("fear", "shaken", "terrified"),
        ("fury", "heated", "enraged"),
        ("horror", "sickened", "frozen"),
        ("desire", "smitten", "enthralled"),
        ("grief", "downcast", "crushed"),
    ],
)
def test_the_outcome_sets_the_state(impulse, mild, grave):
    for face, states in [(6, (grave,)), (7, (mild,)), (10, ()), (12, ())]:
        table = Table(BRAVE)
        result = table.roll(FACE.but(impulse=impulse), face)
        assert (table.hero.states, result.rallies) == (states, face == 12)


@pytest.mark.parametrize(
    ("had", "face", "graver_stays", "left"),
    [
        ("enraged", 7, True, "enraged"),
        ("enraged", 7, False, "shaken"),
        ("enraged", 3, True, "terrified"),
        ("heated", 7, True, "shaken"),
    ],
)
def test_the_graver_stays_else_the_newer(had, face, graver_stays, left):
    table = Table(BRAVE.but(states=[had]), rules={"graver_head_state_stays": graver_stays})
    table.roll(FACE, face, face)
    assert table.hero.states == (left,)


def test_a_reroll_takes_the_state_back():
    table = Table(BRAVE)
    table.roll(FACE, 2)
    table.follow(FollowUp.REROLL, 10, 2)
    assert table.hero.states == ()


def test_breath_bonds_and_flaws():
    table = Table(BRAVE.but(bonds=listed(Bond(present=True))))
    roll = table.roll(FACE.but(breath=True, bond_in_danger=True, flaw_touched=True), 3, 11).roll
    assert (roll.total, roll.threshold, table.hero.breath) == (17, 18, 2)
    assert (
        Table(BRAVE.but(breath=0)).preview(FACE.but(breath=True)).refusal.reason
        is BreathReason.NO_BREATH
    )


@pytest.mark.parametrize("per_impulse", [True, False])
def test_once_a_scene(per_impulse):
    table = Table(BRAVE, rules={"once_per_impulse": per_impulse})
    table.roll(FACE, 10)
    assert table.preview(FACE).refusal.reason is ImpulseReason.FACED_THIS_SCENE
    assert (table.preview(FACE.but(impulse=Impulse.FURY)).refusal is None) == per_impulse
    assert table.preview(FACE.but(anyway=True)).refusal is None
    table.do(BeginScene)
    assert table.preview(FACE).refusal is None


def test_a_flaw_refunds_once_an_episode_and_never_above_three():
    table = Table(BRAVE)
    with refused(BreathReason.BREATH_IS_FULL):
        table.do(RefundFlaw, who=1)
    table.roll(FACE.but(flaw_touched=True, breath=True), 2)
    table.follow(FollowUp.REFUND_FLAW)
    assert table.hero.breath == 3
    assert table.offers[FollowUp.REROLL] is FollowUpReason.FLAW_SETTLED_IT
    table.edit(breath=0)
    with refused(BreathReason.ALREADY_REFUNDED):
        table.do(RefundFlaw, who=1)


@pytest.mark.parametrize(("clears", "left"), [(True, ()), (False, (State.DOWNCAST,))])
def test_a_bond_who_speaks_lifts_you(clears, left):
    table = Table(BRAVE.but(states=[State.CRUSHED]), rules={"speaking_bond_clears": clears})
    with refused(ImpulseReason.BOND_IS_AWAY, name="Teo"):
        table.do(BondSpeaks, who=1, bond=1)
    table.edit(bonds=listed(Bond(name="Teo", present=True)))
    table.do(BondSpeaks, who=1, bond=1)
    assert table.hero.states == left
    with refused(ImpulseReason.NOTHING_TO_LIFT):
        Table(BRAVE).do(BondSpeaks, who=1, bond=1)


def test_written_fear_beats_size():
    foes = [
        Foe(size="large"),
        Foe(size="huge"),
        Foe(size="boundless"),
        Foe(size="huge", fear=9),
        Foe(),
    ]
    table = Table(BRAVE, foes=foes)
    assert [table.preview(FACE.but(foe=foe)).threshold for foe in range(1, 5)] == [12, 15, 18, 9]
    assert table.preview(FACE.but(foe=5)).refusal.reason is ImpulseReason.NOT_FEARSOME
    assert foes[0].fear_threshold(HouseRules(inherited_fear=(9, 12, 15))) == 9
