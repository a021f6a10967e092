"""Umbral as the shell sees it. A screen's code is loaded when it is first opened."""

from collections.abc import Sequence
from functools import partial

from companion.play.changes import Value
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import Calculator, EncounterScreens, GameScreens, Tab, import_all
from companion.ui.engine.offer import Offer
from companion.ui.engine.story import Story
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import N_
from companion.ui.kit.icons import Icon
from companion.ui.kit.printable import Printable
from companion.ui.kit.screen import Screen
from companion.ui.kit.theme import AMBER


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


def _rolls_tab(app: AnyApp) -> Screen:
    from companion.ui.umbral.rolls.tab import tab

    return tab(app)


def _sheet_tab(app: AnyApp) -> Screen:
    from companion.ui.umbral.sheet.tab import tab

    return tab(app)


def _spells_tab(app: AnyApp) -> Screen:
    from companion.ui.umbral.spells.tab import tab

    return tab(app)


def _runes_tab(app: AnyApp) -> Screen:
    from companion.ui.umbral.runes.tab import tab

    return tab(app)


def _table_tab(app: AnyApp) -> Screen:
    from companion.ui.umbral.table.tab import tab

    return tab(app)


def _vitals(app: AnyApp) -> Sequence[Child]:
    from companion.ui.umbral.vitals import vitals

    return vitals(app)


def _states_button(app: AnyApp) -> Child:
    from companion.ui.umbral.vitals import states_button

    return states_button(app)


def _time_buttons(app: AnyApp) -> Sequence[Child]:
    from companion.ui.umbral.table.time import time_buttons

    return time_buttons(app)


def _sample_words() -> dict[str, str]:
    from companion.ui.umbral.samples import sample_words

    return sample_words()


def _summary(hero: Character) -> str:
    from companion.ui.umbral.sheet.summary import summary

    return summary(hero)


def _field_name(field: str) -> str:
    from companion.ui.umbral.fields.names import field_name

    return field_name(field)


def _value_name(field: str, value: Value) -> str:
    from companion.ui.umbral.fields.names import value_name

    return value_name(field, value)


def _printable(campaign: Campaign, hero: Character) -> Printable:
    from companion.ui.umbral.sheet.printable import printable

    return printable(campaign, hero)


def _place_damage(app: AnyApp, waiting_id: int) -> Screen:
    from companion.ui.umbral.rolling.placing import place_damage

    return place_damage(app, waiting_id)


def _receiving(app: AnyApp, offer: Offer) -> Screen:
    from companion.ui.umbral.receiving import receiving

    return receiving(app, offer)


SCREENS = GameScreens(
    tabs=(
        Tab("rolls", N_("Rolls"), Icon.ROLLS, _rolls_tab),
        Tab("sheet", N_("Sheet"), Icon.SHEET, _sheet_tab),
        Tab("spells", N_("Spells"), Icon.SPELLS, _spells_tab),
        Tab("runes", N_("Runes"), Icon.RUNES, _runes_tab),
        Tab("table", N_("Table"), Icon.TABLE, _table_tab),
    ),
    scheme=AMBER,
    die=12,
    about=N_("d12 · spells, prayer, runes"),
    calculators=(
        Calculator("spells", N_("Work out a spell"), N_("Threshold, cost and backlash")),
        Calculator("runes", N_("Forge a rune"), N_("Material, days and odds")),
    ),
    rule=_rule,
    vitals=_vitals,
    shortcut=_states_button,
    menu=_time_buttons,
    new_character=_new_character,
    sample_words=_sample_words,
    summary=_summary,
    house_rules=_house_rules,
    load_wording=partial(import_all, __package__),
    field_name=_field_name,
    value_name=_value_name,
    printable=_printable,
    place_damage=_place_damage,
    receiving=_receiving,
    encounter=_encounter,
    story=_story,
    show=_show,
    episode=N_("Episode"),
)
