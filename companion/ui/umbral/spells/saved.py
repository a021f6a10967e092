"""Saved spells and prayers, each one tap from being rolled. Only those in sight are worked out."""

from dataclasses import replace
from functools import partial

from companion.rules.limits import MAX_NAME
from companion.rules.model import Frozen, Name
from companion.rules.naming import folded
from companion.rules.umbral.actions.spell import backlash_chance
from companion.rules.umbral.actions.time import NextRound
from companion.rules.umbral.prayer import Prayer
from companion.rules.umbral.spell import Spell
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, percent, pgettext
from companion.ui.kit.lists import heading, item_row, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.prayer.page import saved_prayer
from companion.ui.umbral.spells.bindings import sheet_section
from companion.ui.umbral.spells.common import damage_on_success
from companion.ui.umbral.spells.pages import saved_spell
from companion.ui.umbral.spells.ready import name_of, ready
from companion.ui.umbral.spells.shareables import AT_HAND


class _Search(Frozen):
    text: Name = ""


def saved(app: UmbralApp) -> Screen:
    hero = app.hero
    searchable = len(hero.spells) + len(hero.prayers) > AT_HAND
    search = app.draft(_Search).text if searchable else ""
    wanted = folded(search)

    def rows(title: str, items: tuple[Spell, ...] | tuple[Prayer, ...]) -> list[Child]:
        found = (it for it in items if not wanted or wanted in folded(name_of(it)))
        listed = paged(app, (title, wanted), found, partial(_row, app), AT_HAND)
        return [heading(title), *listed, not any(listed) and note(_("No match."))] if items else []

    def find_by(text: str) -> None:
        app.keep(_Search(text=text[:MAX_NAME]))

    onward = Button(pgettext("umbral", "Next round"), partial(app.do, NextRound()))
    return Screen(
        [
            searchable and Field(_("Find by name"), search, find_by, key="search"),
            *rows(_("Spellbook"), hero.spells),
            *rows(_("Prayers"), hero.prayers),
            *sheet_section(app),
            note(_("To add one, build it and tap Keep.")),
        ],
        title=pgettext("spells and prayers", "Saved"),
        dock=[app.campaign.in_fight and hero.turn.acted and onward],
    )


def _row(app: UmbralApp, item: Spell | Prayer) -> Child:
    it = ready(app, item)
    preview = it.preview
    risk = _("backlash {chance}").format(chance=percent(backlash_chance(preview)))
    facts = [
        "" if preview.certain else _("Threshold {number}").format(number=preview.threshold),
        damage_on_success(preview),
        risk if isinstance(item, Spell) else "",
    ]
    editor = saved_spell if isinstance(item, Spell) else saved_prayer
    key = f"{type(item).__name__} {item.id}"
    subtitle = " · ".join(fact.replace(" ", "\u00a0") for fact in facts if fact)
    row = list_row(it.name, subtitle, app.opener(editor, item.id), key=key)
    return item_row(row, replace(it.button(app), grow=1))
