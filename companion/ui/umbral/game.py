"""Umbral as the shell sees it. A screen's code is loaded when it is first opened."""

from importlib import import_module

from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import Calculator, EncounterScreens, GameScreens, Tab
from companion.ui.engine.story import Story
from companion.ui.kit.i18n import N_
from companion.ui.kit.icons import Icon
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.theme import AMBER

_AREAS_WITH_RESULTS = ("rolls", "sheet", "spells", "prayer", "runes", "combat", "table", "impulses")


def _load_wording() -> None:
    for area in _AREAS_WITH_RESULTS:
        import_module(f"companion.ui.umbral.{area}.results")


def _new_character(app: AnyApp) -> Screen:
    from companion.ui.umbral.sheet.identity import new_character

    return new_character(app)


def _house_rules(app: AnyApp, topic: str | None) -> Screen:
    from companion.ui.umbral.house_rules.topics import house_rules

    return house_rules(app, topic)


def _rule(app: AnyApp, topic: str) -> Screen:
    from companion.ui.reference.screens import entry

    return entry(app, "umbral", topic)


def _story() -> Story:
    from companion.ui.umbral.journal.story import STORY

    return STORY


def _show(app: AnyApp, field: str, item_id: int) -> None:
    from companion.ui.umbral.places import show

    show(app, field, item_id)


def _encounter() -> EncounterScreens:
    from companion.ui.umbral.table.foe_form import ENCOUNTER

    return ENCOUNTER


SCREENS = GameScreens(
    tabs=(
        Tab("rolls", N_("Rolls"), Icon.ROLLS, later("umbral.rolls.tab", "tab")),
        Tab("sheet", N_("Sheet"), Icon.SHEET, later("umbral.sheet.tab", "tab")),
        Tab("spells", N_("Spells"), Icon.SPELLS, later("umbral.spells.tab", "tab")),
        Tab("runes", N_("Runes"), Icon.RUNES, later("umbral.runes.tab", "tab")),
        Tab("table", N_("Table"), Icon.TABLE, later("umbral.table.tab", "tab")),
    ),
    scheme=AMBER,
    die=12,
    about=N_("d12 · spells, prayer, runes"),
    calculators=(
        Calculator("spells", N_("Work out a spell"), N_("Threshold, cost and backlash")),
        Calculator("runes", N_("Forge a rune"), N_("Material, days and odds")),
    ),
    rule=_rule,
    vitals=later("umbral.vitals", "vitals"),
    shortcut=later("umbral.vitals", "states_button"),
    menu=later("umbral.table.time", "time_buttons"),
    new_character=_new_character,
    sample_words=later("umbral.samples", "sample_words"),
    summary=later("umbral.sheet.summary", "summary"),
    house_rules=_house_rules,
    load_wording=_load_wording,
    field_name=later("umbral.fields.names", "field_name"),
    value_name=later("umbral.fields.names", "value_name"),
    printable=later("umbral.sheet.printable", "printable"),
    place_damage=later("umbral.rolling.placing", "place_damage"),
    encounter=_encounter,
    story=_story,
    show=_show,
    episode=N_("Episode"),
)
