"""The spellbook. It is always what the tab shows, so that a saved spell takes two taps."""

from dataclasses import dataclass, replace
from functools import partial

from companion.rules.gilde.spell import Spell
from companion.rules.naming import folded
from companion.ui.forms.dock import rule_link
from companion.ui.forms.paging import paged
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.phrases import clipped, joined
from companion.ui.gilde.spells.book import spell_row
from companion.ui.gilde.spells.builder import builder
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number
from companion.ui.kit.layout import Row
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note

SEARCH_FROM = 12
LONGEST_DRAFT = 32


@dataclass(frozen=True)
class _Search:
    text: str = ""


def tab(app: GildeApp) -> Screen:
    hero = app.character
    if hero is None or not hero.spells:
        screen = builder(app)
        about = heading(_("Build a spell, then cast it or keep it."), *screen.actions)
        return replace(screen, body=[about, *screen.body], page="builder")
    searchable = len(hero.spells) > SEARCH_FROM
    search = app.draft(_Search).text if searchable else ""
    wanted = folded(search)
    found = (each for each in hero.spells if not wanted or wanted in folded(each.name))
    rows = paged(app, "spellbook", found, partial(spell_row, app, hero.who), size=SEARCH_FROM)
    power = number(hero.spell_power(app.campaign.house_rules))
    body = [
        searchable and Field(_("Search"), search, lambda text: app.keep(_Search(text))),
        *rows,
        not any(rows) and note(_("No spell has that name.")),
        heading(_("Spell power {power}").format(power=power), rule_link(app, "spell")),
    ]
    begun = app.draft(Spell)
    about_it = clipped(joined(begun.name, begun.dice), LONGEST_DRAFT)
    new = Button(_("New spell"), app.opener(builder), caption=about_it, look=Look.RAISED, grow=1)
    return Screen(body, dock=[Row([new])], page="book")
