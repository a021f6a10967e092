import pytest

from companion.rules.model import add
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.prayer import Prayer
from companion.ui.kit.base import Room, walk
from companion.ui.kit.button import Button
from companion.ui.kit.layout import Column, Row
from companion.ui.umbral.spells.strip import PEEK, Strip
from tests.support.magic import figure, give, spells
from tests.support.parties import with_samples

DOZEN = range(1, 13)
DART = "Cast +5: Fire dart"


@pytest.mark.parametrize("tab", ["Rolls", "Sheet", "Runes"])
@pytest.mark.parametrize(
    ("who", "saved"), [("Iria", "Cast +5: Wall of flame"), ("Anxo", "Pray +5: Smite")]
)
def test_a_saved_one_takes_two_taps_from_another_tab(tab, who, saved):
    player = with_samples("umbral").switch_to(who).tap(tab)
    player.taps = 0
    assert "13 against 12" in player.will_roll(8).tap("Spells", saved).text
    assert player.taps == 2


@pytest.mark.parametrize("page", ["Spell", "Prayer"])
def test_so_does_each_of_a_dozen_spells_and_a_dozen_prayers_whichever_page_was_left_open(
    mage, page
):
    prayers = add((), *(Prayer(name=f"Psalm {number}") for number in DOZEN))
    give(mage, spells=spells(12), prayers=prayers).tap(page)
    for number in DOZEN:
        cast = mage.tap("Rolls").will_roll(8).tap("Spells", f"Cast +5: Spark {number}")
        assert cast.session.latest.result.attempt.spell.id == number
        prayed = mage.tap("Rolls").tap("Spells", f"Pray: Psalm {number}")
        assert prayed.session.latest.result.attempt.prayer.id == number


def test_the_rest_are_a_tap_further_and_can_be_brought_to_hand(mage):
    give(mage, spells=spells(14)).tap("2 more", "Show more", "Spark 14", "Put it first")
    assert [spell.id for spell in mage.character.spells] == [14, *DOZEN, 13]
    assert "11 against 6" in mage.tap("Back", "Back").will_roll(6).tap("Cast +5: Spark 14").text


def test_of_500_a_dozen_are_worked_out_and_a_tap_on_the_builder_repeats_none(mage, monkeypatch):
    previewed, preview = [], Cast.preview
    monkeypatch.setattr(
        Cast, "preview", lambda cast, table: previewed.append(cast.saved) or preview(cast, table)
    )
    give(mage, spells=spells(500)).tap("Reach: Near", "Rolls", "Spells")
    assert [each for each in previewed if each] == [*DOZEN]


def test_they_follow_the_sheet_and_the_language(mage):
    assert give(mage, essence_spent=7).button("Cast +5: Fire dart").why_not == "low on essence"
    assert not mage.tap("Undo").button("Cast +5: Fire dart").why_not
    mage.app.host.language = "de"
    mage.act(lambda: None)
    assert mage.button("Wirken +5: Fire dart").caption.startswith("2 Essenz")


def test_they_follow_nucro_out_of_umbrosia(priest):
    faith = priest.character.faith.but(god="Nucro")
    give(priest, faith=faith, prayers=add((), Prayer(name="Night", magnitude=1, elder=True)))
    assert priest.button("Pray +5: Night").caption.startswith("1 debt")
    assert (
        priest.tap("In Umbrosia").restart().button("Invoke +5: Night").caption.startswith("0 debt")
    )


def test_advantage_chosen_on_the_page_is_on_its_saved_spells_for_one_roll(mage):
    assert mage.tap("More", "Advantage").button(DART).caption == "2 essence · 75% · Advantage"
    assert mage.will_roll(3, 9).tap(DART).session.latest.result.roll.faces == (3, 9)
    assert mage.button(DART).caption == "2 essence · 50%"


def test_under_a_saved_spells_result_the_odds_and_the_button_are_its_own(mage):
    mage.will_roll(8).tap(DART)
    assert (figure(mage, "Threshold"), mage.button("Cast +5").caption) == (
        "12",
        "Fire dart · 2 essence",
    )
    mage.tap("Reach: Near")
    assert (figure(mage, "Threshold"), mage.button("Cast +5").caption) == (
        "9",
        "Rule · Fire · 1 essence",
    )


@pytest.mark.parametrize("text_scale", [1, 1.3])
@pytest.mark.parametrize("width", [296, 336, 366, 570])
def test_a_long_strip_is_one_row_and_its_edge_cuts_a_button(width, text_scale):
    buttons = [Button("Spark" + "le" * (number % 4)) for number in DOZEN]
    (row,) = Strip(buttons).fitted(Room(width, text_scale)).parts()
    assert isinstance(row, Row)
    assert len(row.parts()) == 12
    left = width
    for cell in row.parts():
        if cell.width > left:
            break
        left -= cell.width + row.gap
    assert PEEK <= left < cell.width


def test_a_short_strip_shares_the_width():
    fitted = Strip([Button("Spark"), Button("Gust")]).fitted(Room(336))
    assert not any(isinstance(each, Column) and each.width for each in walk(fitted))
    assert all(each.grow for each in walk(fitted) if isinstance(each, Button))


def test_the_workings_are_of_the_spell_on_the_main_button(mage):
    draft, dart = "Threshold: 6 + 9 for the steps", "Threshold: 6 + 6 for the steps"
    assert draft in mage.tap("Potency: Vast").text
    assert (dart in mage.will_roll(8).tap(DART).text, draft in mage.text) == (True, False)
    assert draft in mage.tap("Potency: Vast").text
