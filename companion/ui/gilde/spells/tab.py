"""The spellbook, and the builder for a new or improvised spell."""

from dataclasses import dataclass
from functools import partial

from companion.rules.gilde.actions import sheet
from companion.rules.gilde.character import Character
from companion.rules.gilde.spell import Spell
from companion.ui.gilde.app import GildeApp, change, me
from companion.ui.gilde.names import joined
from companion.ui.gilde.spells import form
from companion.ui.gilde.spells.book import spell_row, verb
from companion.ui.gilde.spells.casting import Casting
from companion.ui.i18n import _, number
from companion.ui.screen import Screen
from companion.ui.widgets.base import Child
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.choices import Option, chips
from companion.ui.widgets.dock import rule_link
from companion.ui.widgets.field import Field
from companion.ui.widgets.lists import heading, paged
from companion.ui.widgets.text import note

SEARCH_FROM = 12


@dataclass(frozen=True)
class _Page:
    building: bool = False
    search: str = ""


def tab(app: GildeApp) -> Screen:
    hero = app.character
    if hero is None or not hero.spells:
        return _builder(app, heading(_("Build a spell, then cast it or keep it.")))
    building = app.draft(_Page).building
    pages = [Option(False, _("Spellbook")), Option(True, _("New spell"))]
    switcher = chips(pages, building, lambda chosen: app.keep(_Page(chosen)))
    return _builder(app, switcher) if building else _book(app, hero, switcher)


def _book(app: GildeApp, hero: Character, switcher: Child) -> Screen:
    searchable = len(hero.spells) > SEARCH_FROM
    search = app.draft(_Page).search if searchable else ""
    found = (each for each in hero.spells if search.strip().casefold() in each.name.casefold())
    rows = paged(app, "spellbook", found, partial(spell_row, app, hero.who))
    power = number(hero.spell_power(app.campaign.house_rules))
    body = [
        switcher,
        searchable and Field(_("Search"), search, lambda text: app.keep(_Page(False, text))),
        *rows,
        not any(rows) and note(_("No spell has that name.")),
        heading(_("Spell power {power}").format(power=power), rule_link(app, "spell")),
    ]
    return Screen(body, page="book")


def _builder(app: GildeApp, switcher: Child) -> Screen:
    spell, who = app.draft(Spell), me(app)
    casting = Casting(app, who, spell)

    def save() -> None:
        change(app, sheet.keep, who=who, among="spells", item=spell)
        app.keep(Spell())
        app.keep(_Page())

    body = [
        switcher,
        *form.dice_rows(app, spell, app.keep),
        *form.price_rows(app, spell, app.keep),
        *form.save_rows(app, spell, app.keep),
        *casting.rows(),
        heading(_("Name it and keep it"), rule_link(app, "spell")),
        form.name_field(spell, app.keep),
        *form.kind_rows(spell, app.keep),
        Button(
            _("Keep in the spellbook"),
            save,
            look=Look.OUTLINED,
            why_not="" if who else _("needs a character"),
        ),
    ]
    label = joined(verb(spell), _("{mana} mana").format(mana=spell.mana))
    return Screen(
        body, figures=casting.figures(), dock=[casting.main_button(label)], page="builder"
    )
