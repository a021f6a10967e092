"""Gilde as the shell sees it. A screen's code is loaded when it is first opened."""

from importlib import import_module

from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import Calculator, EncounterScreens, GameScreens, Tab
from companion.ui.engine.story import Story
from companion.ui.kit.i18n import N_, NP_
from companion.ui.kit.icons import Icon
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.theme import JADE


def _load_wording() -> None:
    for area in ("rolls", "sheet", "spells", "combat", "table"):
        import_module(f"companion.ui.gilde.{area}.results")
    import_module("companion.ui.gilde.combat.turn_results")


def _place_damage(app: AnyApp, waiting_id: int) -> Screen:
    from companion.ui.gilde.combat.retarget import place_damage

    return place_damage(app, waiting_id)


def _new_character(app: AnyApp) -> Screen:
    from companion.ui.gilde.sheet.editors import new_character

    return new_character(app)


def _house_rules(app: AnyApp, topic: str | None) -> Screen:
    from companion.ui.gilde.house_rules.topics import house_rules

    return house_rules(app, topic)


def _rule(app: AnyApp, topic: str) -> Screen:
    from companion.ui.reference.screens import entry

    return entry(app, "gilde", topic)


def _story() -> Story:
    from companion.ui.gilde.journal.story import STORY

    return STORY


def _show(app: AnyApp, field: str, item_id: int) -> None:
    from companion.ui.gilde.places import show

    show(app, field, item_id)


def _encounter() -> EncounterScreens:
    from companion.ui.gilde.table.foes import ENCOUNTER

    return ENCOUNTER


SCREENS = GameScreens(
    tabs=(
        Tab("rolls", N_("Rolls"), Icon.ROLLS, later("gilde.rolls.tab", "tab")),
        Tab("sheet", N_("Sheet"), Icon.SHEET, later("gilde.sheet.tab", "tab")),
        Tab("spells", NP_("gilde", "Spells"), Icon.SPELLS, later("gilde.spells.tab", "tab")),
        Tab("table", N_("Table"), Icon.TABLE, later("gilde.table.tab", "tab")),
    ),
    scheme=JADE,
    die=20,
    about=N_("d20 · action points"),
    calculators=(
        Calculator("spells", NP_("gilde", "Work out a spell"), N_("Mana, saves and damage")),
        Calculator("rolls", N_("Roll a check"), N_("Bonus, target and odds")),
    ),
    rule=_rule,
    vitals=later("gilde.vitals", "vitals"),
    shortcut=later("gilde.vitals", "statuses_button"),
    menu=later("gilde.table.guild", "menu_buttons"),
    new_character=_new_character,
    sample_words=later("gilde.samples", "sample_words"),
    summary=later("gilde.phrases", "summary"),
    house_rules=_house_rules,
    load_wording=_load_wording,
    field_name=later("gilde.fields.names", "field_name"),
    value_name=later("gilde.fields.names", "value_name"),
    printable=later("gilde.sheet.printable", "printable"),
    place_damage=_place_damage,
    encounter=_encounter,
    story=_story,
    show=_show,
    episode=N_("Game night"),
)
