import pytest

from companion.rules.model import add
from companion.rules.umbral.prayer import Faith
from companion.rules.umbral.traits import Thread
from companion.ui.kit.button import Button
from tests.support.fit import button_widths, out_of_sight
from tests.support.magic import figure, give, nobody, set_table
from tests.support.parties import with_samples


def test_the_biggest_spell_within_a_risk_is_built_in_three_taps(mage):
    assert "4 steps, draining 2" in mage.tap("Compare").text
    assert "6 essence · succeeds 50%, or 94% with a breath" in mage.text
    assert "1 step, no drain" in mage.tap("10%").text
    mage.tap("Build with 1 step")
    assert (figure(mage, "Threshold"), figure(mage, "Backlash"), mage.taps) == ("9", "0%", 3)


def test_any_cell_of_the_table_can_be_built_in_the_spells_shape(mage):
    mage.tap("Scope: Group", "Compare")
    assert mage.button("3 steps, draining 1").caption == "25% · 4"
    assert mage.button("2, Drain 1").why_not == "floor 12"
    mage.tap("3 steps, draining 1", "Build with 3 steps")
    assert mage.button("Scope: Crowd").selected
    assert (figure(mage, "Threshold"), figure(mage, "Essence")) == ("12", "4")


def test_it_opens_on_its_answer_whatever_was_picked_last_time(mage):
    assert mage.tap("Compare", "1 step, no drain").restart().button("Build with 1 step")
    assert mage.tap("Back", "Compare").button("4 steps, draining 2").selected


def test_it_counts_the_essence_left_states_and_breath(mage):
    assert "3 steps, draining 1" in give(mage, essence_spent=4).tap("Compare").text
    assert mage.button("4, Drain 1").why_not == "5 essence"
    give(mage, states=("stunned",), breath=0)
    assert "1 step, no drain\n1 essence · succeeds 56%\n" in mage.text


def test_with_no_character_it_asks_for_bonus_grade_and_essence():
    player = nobody().tap("Compare", "0%")
    assert "No spell is that safe" in player.text
    assert player.button("Build it").why_not == "choose one from the table"
    assert "5 steps, draining 3" in player.tap("+5", "25%", "Thread grade: 3").text
    assert "4 steps, draining 2" in player.tap("Lower Essence").restart().text


def test_the_greatest_prayer_is_within_the_chance_and_the_cap(priest):
    assert "Prodigy\n2 debt · succeeds 50%" in priest.tap("Compare").text
    assert "Favour\n1 debt · succeeds 50%" in priest.tap("Domain: Kin").text
    assert "Grace\n0 debt · succeeds 75%" in give(priest, debt=5).text
    give(priest, debt=0).tap("25%", "Build it")
    assert (figure(priest, "Threshold"), figure(priest, "Debt after")) == ("15", "2/5")


def test_an_elder_grants_the_greatest_whatever_the_chance_but_not_in_a_fight(priest):
    give(priest, faith=Faith(calling="priest", god="Murnos")).tap("Compare", "90%")
    assert "Miracle\nCannot fail, and leaves no debt" in priest.text
    assert "An Elder always answers." in priest.text
    assert "An Elder cannot be invoked in a fight." in set_table(priest, round=1).text
    assert "Build it" not in priest.text


def test_no_spell_is_advised_that_the_caster_could_not_cast(mage):
    give(mage, threads=add(mage.character.threads, Thread(name="Ice", grade=3)))
    mage.tap("Thread: Ice 3", "Forge", "Thread: Fire 2", "Compare")
    assert "Nothing to compare\nThis verb takes grade 3; the thread has 2." in mage.text
    assert "Nothing to compare\nCasting takes" in give(mage, threads=()).text


def test_the_forge_compares_materials_by_runes(mage):
    mage.switch_to("Dorn").tap("Runes", "Compare")
    assert "Iron, 2 runes\nWorks 50%, lies 25%, dies 25% · 2 days" in mage.text
    assert mage.button("Wood, 2 runes").why_not == "1 rune"
    mage.tap("Amethyst, 3 runes", "To the forge")
    assert (figure(mage, "Threshold"), figure(mage, "Days")) == ("12", "3")


@pytest.mark.parametrize("text_scale", [1, 1.15, 1.3, 2])
@pytest.mark.parametrize(
    ("who", "tab", "column", "rows"),
    [("Bruna", "Runen", ", 3 Runen", 5), ("Iria", "Zauber", "nichts verausgabt", 4)],
)
def test_the_columns_of_a_table_line_up_at_any_text_size(who, tab, column, rows, text_scale):
    player = with_samples("umbral", "de", size=(360, 640)).switch_to(who).tap(tab, "Abwägen")
    widths = button_widths(player.root, 360, text_scale)
    cells = [width for name, width in widths.items() if column in name]
    assert len(cells) >= rows
    assert len(set(cells)) == 1


def test_with_no_character_the_row_of_bonuses_says_what_it_is(mage):
    assert "\nBonus\n" in nobody().tap("Compare").text
    assert "\nBonus\n" not in mage.tap("Compare").text


@pytest.mark.parametrize("fighting", [0, 1])
@pytest.mark.parametrize(
    ("who", "tab", "choices", "count"),
    [
        ("Iria", "Zauber", ("Stärke:", "Reichweite:", "Dauer:", "Umfang:", "Verausgaben:"), 19),
        ("Anxo", "Zauber", ("Ausmaß:", "Domäne:", "Anliegen:", "Schadet"), 11),
        ("Dorn", "Runen", ("Rune ", "2 Runen", "Amethyst", "Holz", "Ritzen in"), 6),
    ],
)
def test_the_main_choices_fit_a_small_phone_in_german(who, tab, choices, count, fighting):
    player = with_samples("umbral", "de", size=(360, 640)).switch_to(who).tap(tab)
    set_table(player, round=fighting)
    assert sum(each.name.startswith(choices) for each in player.widgets(Button)) == count
    assert [name for name in out_of_sight(player.root, 360, 640) if name.startswith(choices)] == []
