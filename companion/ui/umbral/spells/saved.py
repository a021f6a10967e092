"""Saved spells and prayers, each one tap from being rolled. Only those in sight are worked out."""

from dataclasses import dataclass
from functools import partial

from companion.rules.naming import folded
from companion.rules.umbral.actions.spell import backlash_chance
from companion.rules.umbral.actions.time import next_round
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.prayer import Prayer
from companion.rules.umbral.spell import Spell
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, percent, pgettext
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.prayer.page import saved_prayer
from companion.ui.umbral.spells.bindings import sheet_section
from companion.ui.umbral.spells.page import current_cast, saved_spell
from companion.ui.umbral.spells.ready import name_of, ready
from companion.ui.umbral.spells.shareables import AT_HAND, PRAYER_BOOK, SPELLBOOK


@dataclass(frozen=True)
class _Search:
    text: str = ""


def saved_page(app: UmbralApp) -> Screen:
    if (hero := app.character) is None:
        explanation = note(_("Each character keeps their own spells and prayers."))
        return Screen([explanation, later("shell.welcome", "invitation")(app)])
    searchable = len(hero.spells) + len(hero.prayers) > AT_HAND
    search = app.draft(_Search).text if searchable else ""
    wanted = folded(search)

    def rows(key: str, items: tuple[Spell, ...] | tuple[Prayer, ...]) -> list[Child]:
        found = (it for it in items if not wanted or wanted in folded(name_of(it)))
        listed = paged(app, (key, wanted), found, partial(_row, app), AT_HAND)
        return listed if any(listed) else [note(_("No match.") if items else _("None kept yet."))]

    def new_spell() -> None:
        SPELLBOOK.add(app, Spell(thread=current_cast(app).spell.thread), saved_spell)

    def new_prayer() -> None:
        PRAYER_BOOK.add(app, Prayer(), saved_prayer)

    spells = [
        heading(_("Spellbook"), link(_("add"), new_spell, _("Add a spell"))),
        *rows("spells", hero.spells),
    ]
    prayers = [
        heading(_("Prayers"), link(_("add"), new_prayer, _("Add a prayer"))),
        *rows("prayers", hero.prayers),
    ]
    first, second = (prayers, spells) if hero.prayers and not hero.spells else (spells, prayers)
    finder = Field(_("Find by name"), search, lambda it: app.keep(_Search(it)), key="search")
    onward = Button(pgettext("umbral", "Next round"), partial(app.do, next_round), look=Look.RAISED)
    return Screen(
        [searchable and finder, *first, *second, *sheet_section(app)],
        dock=[app.campaign.in_fight and hero.turn.acted and onward],
    )


def _row(app: UmbralApp, item: Spell | Prayer) -> Child:
    it = ready(app, item)
    preview = it.preview
    risk = _("backlash {chance}").format(chance=percent(backlash_chance(preview)))
    facts = [
        "" if preview.certain else _("Threshold {number}").format(number=preview.threshold),
        it.price,
        _("{damage} damage").format(damage=preview.damage[Grade.SUCCESS]) if preview.damage else "",
        risk if isinstance(item, Spell) else "",
    ]
    editor = saved_spell if isinstance(item, Spell) else saved_prayer
    key = f"{type(item).__name__} {item.id}"
    facts = [fact.replace(" ", "\u00a0") for fact in facts if fact]
    subtitle = "\n".join(" · ".join(pair) for pair in (facts[:2], facts[2:]) if pair)
    row = list_row(it.name, subtitle, app.opener(editor, item.id), key=key)
    return item_row(row, it.button(app))
