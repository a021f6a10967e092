import pytest

from companion.rules.edits import of_character, set_fields
from companion.rules.model import add
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.impulse import Bond
from companion.rules.umbral.size import Size
from companion.rules.umbral.traits import Note, Trade
from companion.ui.umbral.impulses.withstand import face_fear
from tests.support.player import Player
from tests.support.store import session_with

PAIRS = {
    "Fear": ("Shaken", "Terrified"),
    "Fury": ("Heated", "Enraged"),
    "Horror": ("Sickened", "Frozen"),
    "Desire": ("Smitten", "Enthralled"),
    "Grief": ("Downcast", "Crushed"),
}
BODY = ("Stunned", "Bleeding", "Broken", "Entangled", "Blinded")


def bruna(table=None, language="en", **changes):
    hero = Character(
        name="Bruna",
        will=2,
        trades=add((), Trade(name="Soldier", grade=2)),
        bonds=add((), Bond(name="Teo")),
        flaws=add((), Note(name="Proud")),
    ).but(**changes)
    campaign = Campaign(characters=add((), hero), **table or {})
    return Player(session_with("umbral", campaign), language=language)


@pytest.mark.parametrize("state", [*BODY, *(each for pair in PAIRS.values() for each in pair)])
def test_a_state_is_set_in_two_taps_and_cleared_in_two_from_any_tab(state):
    player = bruna().tap("Sheet").tap("Add a state", state)
    assert player.character.states == (state.lower(),)
    assert state in player.tap("Back", "Runes").text.splitlines()
    assert player.tap("Change states", state).character.states == ()


def test_states_of_the_body_gather_and_those_of_the_head_replace_each_other():
    player = bruna().tap("Sheet", "Add a state", "Bleeding", "Broken", "Terrified", "Smitten")
    assert player.character.states == ("bleeding", "broken", "smitten")


def test_the_panel_says_what_each_state_covers():
    player = bruna().tap("Sheet", "Add a state")
    assert [player.button(state).caption for state in BODY] == [
        "every roll",
        "1 a round",
        "offensive, social",
        "moving, defending",
        "what needs sight",
    ]


@pytest.mark.parametrize("impulse", PAIRS)
@pytest.mark.parametrize(("face", "severity"), [(7, 0), (6, 1)])
def test_a_partial_leaves_the_mild_state_and_a_failure_the_grave(impulse, face, severity):
    player = bruna().tap("Sheet", "Impulse", impulse).will_roll(face).tap("Roll +2 against 12")
    state = PAIRS[impulse][severity]
    assert player.character.states == (state.lower(),)
    assert f"It takes hold of you: {state}." in player.text


@pytest.mark.parametrize(("face", "words"), [(5, "You overcome it."), (9, "carry your people")])
def test_overcoming_leaves_no_state(face, words):
    player = (
        bruna().tap("Sheet", "Impulse", "9", "Soldier 2").will_roll(face).tap("Roll +4 against 9")
    )
    assert player.character.states == ()
    assert words in player.text


def test_the_graver_state_stays():
    player = bruna(states=("crushed",)).tap("Sheet", "Impulse").will_roll(8, 9).tap("Roll +2")
    assert player.character.states == ("crushed",)
    assert "Crushed stays, as it is graver than Shaken." in player.text


def test_breath_adds_four_to_one_roll():
    player = bruna().tap("Sheet", "Impulse", "Spend breath").will_roll(6).tap("Roll +6 against 12")
    assert (player.character.breath, player.character.states) == (2, ())
    assert player.tap("Fury").button("Roll +2 against 12")


def test_breath_that_is_gone_cannot_be_spent():
    player = bruna().tap("Sheet", "Impulse", "Spend breath")
    player.act(lambda: player.app.do(set_fields(of_character(1), breath=0)))
    assert player.button("Spend breath").why_not == "no breath"
    assert not player.button("Roll +2 against 12").why_not


def test_a_bond_in_danger_and_a_flaw_each_add_three_to_one_roll():
    player = bruna().tap("Sheet", "Impulse", "Bond in danger", "Flaw touched")
    assert "d12 + 2 Will, against 12 + 3 bond in danger + 3 flaw" in player.text
    assert player.tap("Roll +2 against 18", "Fury").button("Roll +2 against 12")


def test_a_present_bond_gives_advantage():
    player = bruna().tap("Sheet", "Teo is present", "Impulse").will_roll(3, 10).tap("Roll +2")
    assert player.character.states == ()
    assert "Advantage: Bond: Teo" in player.text


def test_an_impulse_is_faced_once_a_scene_unless_the_table_allows_it():
    player = bruna().tap("Sheet", "Impulse").will_roll(10, 10).tap("Roll +2")
    assert "Faced already in this scene." in player.text
    assert player.button("Fear").caption == "faced"
    assert "Faced already" not in player.tap("Fury").text
    assert "Faced already" in player.tap("Fear", "Allow it", "Roll +2").text


def test_a_reroll_replaces_the_state():
    player = bruna().tap("Sheet", "Impulse").will_roll(2, 10, 3).tap("Roll +2", "Reroll")
    assert (player.character.states, player.character.breath) == ((), 2)


def test_fear_is_written_or_inherited_from_size():
    foes = add(
        (),
        Foe(name="Troll 1", size=Size.LARGE),
        Foe(name="Troll 2", size=Size.LARGE),
        Foe(name="Wraith", size=Size.HUGE, fear=20),
        Foe(name="Wolf"),
    )
    player = bruna({"foes": foes}).tap("Sheet", "Impulse")
    assert player.button("Troll 1").caption == "Fear 12"
    assert "Wolf" not in player.text
    assert "Troll 2" not in player.text
    player.tap("Wraith").will_roll(11).tap("Roll +2 against 20")
    assert "Fear of Wraith" in player.text
    assert player.character.states == ("terrified",)
    assert player.tap("Grief").button("Roll +2 against 12")


def test_the_table_opens_a_foes_fear_and_the_foe_may_leave():
    player = bruna({"foes": add((), Foe(name="Dragon", size=Size.HUGE))})
    player.act(lambda: face_fear(player.app, 1))
    assert player.button("Dragon").selected
    assert player.button("Roll +2 against 15")
    player.act(lambda: player.app.do(set_fields((), foes=())))
    assert player.button("Roll +2 against 12")


def test_an_impulse_is_rolled_with_no_character():
    player = Player(session_with("umbral", Campaign())).tap("Impulse", "Horror", "Spend breath")
    assert "Sickened." in player.will_roll(7).tap("Roll +4 against 12").text


@pytest.mark.parametrize(("clears", "left"), [(True, ()), (False, ("shaken",))])
@pytest.mark.parametrize("place", ["Sheet", "Change states"])
def test_a_bond_who_speaks_lifts_the_state(place, clears, left):
    rules = HouseRules(speaking_bond_clears=clears)
    player = (
        bruna({"house_rules": rules}, states=("terrified",))
        .tap("Sheet", "Teo is present")
        .tap(place, "Teo speaks to you")
    )
    assert player.character.states == left
    assert "Lifted" in player.text


def test_a_flaw_gives_breath_back_once_an_episode():
    assert (
        bruna().tap("Sheet", "Proud").button("Proud ruined something").why_not == "breath is full"
    )
    player = bruna(breath=1).tap("Sheet", "Proud ruined something")
    assert player.character.breath == 2
    assert player.tap("Proud").button("Proud ruined something").why_not == "once an episode"


def test_a_touched_flaw_that_ruins_the_roll_offers_its_refund():
    player = (
        bruna(breath=1)
        .tap("Sheet", "Impulse", "Flaw touched")
        .will_roll(4)
        .tap("Roll +2", "My flaw")
    )
    assert (player.character.breath, player.character.states) == (2, ("terrified",))


@pytest.mark.parametrize(("kind", "field"), [("bond", "bonds"), ("flaw", "flaws")])
def test_bonds_and_flaws_are_added_edited_and_deleted(kind, field):
    player = bruna(**{field: ()}).tap("Sheet", f"Add a {kind}")
    player.type("Name", "Sa").type("Name", "Salt {0}").type("Notes", "From home").tap("Done")
    (added,) = getattr(player.character, field)
    assert (added.name, added.notes) == ("Salt {0}", "From home")
    assert getattr(player.tap("Salt {0}", "Delete").character, field) == ()
    assert getattr(player.tap("Undo", "Undo").character, field)[0].notes == ""
    assert getattr(player.tap("Undo").character, field) == ()


@pytest.mark.parametrize(
    ("language", "taps", "words"),
    [
        ("es", ("Ficha", "Impulso", "Pena"), "Se apodera de ti: Hundido."),
        ("de", ("Bogen", "Impuls", "Kummer"), "Es packt dich: Verzweifelt."),
    ],
)
def test_an_impulse_in_other_languages(language, taps, words):
    player = bruna(language=language).tap(*taps).will_roll(3)
    player.controller.press("R")
    assert words in player.text


def test_a_bond_who_is_away_cannot_speak():
    player = bruna(states=("terrified",)).tap("Sheet")
    assert "Speaks" not in player.text
    assert player.tap("Change states").button("Teo speaks to you").why_not == "Away"
    assert player.tap("Back", "Teo").button("Teo speaks to you").why_not == "Away"


def test_the_button_says_all_that_the_roll_uses():
    player = bruna().tap("Sheet", "Impulse", "Fury", "Spend breath", "Flaw touched", "Advantage")
    assert (
        player.button("Roll +6 against 15").caption == "Fury · Flaw touched · Advantage · 1 breath"
    )


def test_again_spends_no_breath_and_takes_no_stakes_along():
    player = Player(session_with("umbral", Campaign())).tap("Impulse")
    player.tap("Spend breath", "Bond in danger").will_roll(5, 11).tap("Roll +4 against 15")
    assert player.button("Again").caption == "+0 against 12 · Fear"
    assert "11 against 12" in player.tap("Again").text


def test_the_stakes_survive_a_kill_but_not_the_scene():
    player = bruna().tap("Sheet", "Impulse", "Grief", "Spend breath").restart()
    assert player.button("Roll +6 against 12").caption == "Grief · 1 breath"
    player.act(lambda: player.app.do(set_fields((), scene=2)))
    assert player.button("Roll +2 against 12").caption == "Grief"


def test_each_threshold_shows_its_chance_with_the_stakes():
    player = bruna().tap("Sheet", "Impulse", "Flaw touched")
    # d12 + 2 against 9 + 3 needs a 10.
    assert player.button("9").caption == "25%"
