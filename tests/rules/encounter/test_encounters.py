"""One mechanism: every case holds in both games."""

import pytest

from companion.play.games import GAMES, rules_of
from companion.rules.dice.source import ScriptedDice
from companion.rules.edits import add_item, set_fields
from companion.rules.encounter.bestiary import (
    AddKind,
    ForgetKind,
    KeepAsNewKind,
    UpdateKind,
    entry_for,
)
from companion.rules.encounter.foes import (
    AddFoes,
    AddNewFoes,
    ClearFoes,
    CopyFoe,
    HurtFoe,
    RemoveFoe,
)
from companion.rules.encounter.naming import names_for
from companion.rules.encounter.prepared import SetGroup, StartEncounter
from companion.rules.encounter.seats import AddSeat, RemoveSeat
from companion.rules.encounter.table import EncounterReason, Prepared
from companion.rules.limits import MAX_NAME
from companion.rules.refusal import Reason, why_not

GOBLIN, OGRE = 1, 2


def run(campaign, *commands):
    for command in commands:
        campaign, _ = command.run(campaign, ScriptedDice(()))
    return campaign


def refusal(campaign, command):
    return why_not(lambda: run(campaign, command)).reason


def names(items):
    return [item.name for item in items]


@pytest.fixture(params=GAMES)
def table(request):
    kinds = (AddKind(kind={"name": name}) for name in ("Goblin", "Ogre"))
    return run(rules_of(request.param).campaign(), *kinds)


@pytest.fixture
def ford(table):
    groups = (
        SetGroup(encounter=1, entry=GOBLIN, count=2),
        SetGroup(encounter=1, entry=OGRE, count=1),
    )
    return run(table, add_item(("prepared",), Prepared(name="The ford")), *groups)


@pytest.mark.parametrize(
    ("name", "count", "present", "expected"),
    [
        ("Wolf", 1, [], ["Wolf"]),
        ("Wolf", 2, [], ["Wolf 1", "Wolf 2"]),
        ("Wolf", 1, ["Wolf"], ["Wolf 2"]),
        ("Wolf", 1, ["Wolf 1", "Wolf 2"], ["Wolf 3"]),
        ("Wolf 1", 1, ["Wolf 1", "Wolf 2"], ["Wolf 3"]),
        ("wolf", 2, ["WOLF 1"], ["wolf 2", "wolf 3"]),
        ("Troll", 1, ["Tröll"], ["Troll 2"]),
        ("Agent 47", 2, [], ["Agent 47 1", "Agent 47 2"]),
        ("Goblin (2)", 1, ["Goblin 2"], ["Goblin (2)"]),
        ("", 2, [], ["1", "2"]),
    ],
)
def test_foes_are_numbered_on_from_those_present(name, count, present, expected):
    assert names_for(name, count, present) == expected


def test_the_longest_name_still_gets_its_number():
    found = names_for("x" * MAX_NAME, 100, ["x" * MAX_NAME])
    assert len(set(found)) == 100
    assert max(map(len, found)) <= MAX_NAME


def test_copies_come_unhurt(table):
    table = run(table, AddFoes(entry=GOBLIN), HurtFoe(foe=1, amount=99), CopyFoe(foe=1, count=2))
    assert [(foe.name, foe.is_down) for foe in table.foes] == [
        ("Goblin", True),
        ("Goblin 2", False),
        ("Goblin 3", False),
    ]
    assert names(run(table, ClearFoes()).foes) == ["Goblin 2", "Goblin 3"]
    assert run(table, ClearFoes(standing_too=True)).foes == ()


def test_damage_adds_up(table):
    table = run(table, AddFoes(entry=GOBLIN), HurtFoe(foe=1, amount=4), HurtFoe(foe=1, amount=5))
    assert not table.foes[0].is_down
    assert run(table, HurtFoe(foe=1, amount=1)).foes[0].is_down


@pytest.mark.parametrize("count", [0, 101])
def test_a_count_has_limits(table, count):
    assert refusal(table, AddFoes(entry=GOBLIN, count=count)) is EncounterReason.COUNT_OUT_OF_RANGE


def test_a_foe_that_is_gone_or_on_another_phone_takes_no_damage(table):
    table = run(table, AddNewFoes(foe={"name": "Told", "remote": True}))
    assert refusal(table, HurtFoe(foe=1, amount=1)) is EncounterReason.KEPT_ELSEWHERE
    assert refusal(run(table, RemoveFoe(foe=1)), HurtFoe(foe=1, amount=1)) is Reason.GONE


def test_a_new_foe_comes_as_often_as_asked_and_is_kept_once(table):
    table = run(table, AddNewFoes(foe={"name": "Rat"}, count=3, keep=True))
    assert names(table.foes) == ["Rat 1", "Rat 2", "Rat 3"]
    assert names(table.bestiary) == ["Goblin", "Ogre", "Rat"]


def test_no_kind_is_overwritten_or_left_blank(table):
    assert refusal(table, AddKind(kind={"name": "GOBLIN "})) is EncounterReason.NAME_IS_TAKEN
    assert refusal(table, AddKind(kind={"name": " "})) is EncounterReason.NEEDS_NAME


def test_an_edited_goblin_1_updates_its_kind_or_becomes_a_variant(table):
    table = run(table, AddFoes(entry=GOBLIN, count=2), set_fields(("foes", 1), notes="Sly"))
    assert entry_for(table, table.foes[0]).id == GOBLIN
    updated = run(table, HurtFoe(foe=1, amount=99), UpdateKind(entry=GOBLIN, foe=1)).bestiary
    assert [(it.name, it.notes, it.is_down) for it in updated] == [
        ("Goblin", "Sly", False),
        ("Ogre", "", False),
    ]
    both = run(table, KeepAsNewKind(foe=1)).bestiary
    assert [(it.name, it.notes) for it in both] == [
        ("Goblin", ""),
        ("Ogre", ""),
        ("Goblin (2)", "Sly"),
    ]


def test_a_seat_is_a_name_of_its_own(table):
    table = run(table, AddSeat(name=" Ana "), AddSeat(name="Ben"))
    assert refusal(table, AddSeat(name="ana")) is EncounterReason.NAME_IS_TAKEN
    assert refusal(table, AddSeat(name="")) is EncounterReason.NEEDS_NAME
    assert names(run(table, RemoveSeat(seat=2)).seats) == ["Ana"]


def test_preparing_starts_no_fight(ford):
    assert (ford.foes, ford.in_fight) == ((), False)


def test_an_encounter_is_reusable_and_discards_nobody(ford):
    started = run(ford, StartEncounter(encounter=1), HurtFoe(foe=1, amount=4))
    assert (names(started.foes), started.fight_name) == (
        ["Goblin 1", "Goblin 2", "Ogre"],
        "The ford",
    )
    again = run(started, StartEncounter(encounter=1))
    assert again.foes[:3] == started.foes
    assert names(again.foes[3:]) == ["Goblin 3", "Goblin 4", "Ogre 2"]
    assert again.prepared == ford.prepared


def test_an_encounter_follows_the_bestiary_and_names_what_left_it(ford):
    renamed = run(ford, set_fields(("bestiary", OGRE), name="Ettin"))
    assert run(renamed, StartEncounter(encounter=1)).foes[-1].name == "Ettin"
    without = run(renamed, ForgetKind(entry=OGRE))
    refused = why_not(lambda: run(without, StartEncounter(encounter=1)))
    assert (refused.reason, refused.facts) == (EncounterReason.KIND_IS_GONE, {"name": "Ettin"})
    mended = run(without, SetGroup(encounter=1, entry=OGRE, count=0), StartEncounter(encounter=1))
    assert names(mended.foes) == ["Goblin 1", "Goblin 2"]


def test_an_empty_encounter_does_not_start(table):
    table = run(table, add_item(("prepared",), Prepared(name="Nothing")))
    assert refusal(table, StartEncounter(encounter=1)) is EncounterReason.NO_FOES
