"""The families that a smith knows: one for each grade of the runic trade."""

from functools import partial

from companion.rules.refusal import why_not
from companion.rules.umbral.actions.rune import ToggleFamily
from companion.rules.umbral.rune import MOST_FAMILIES, Family, require_carvable
from companion.ui.forms.dock import rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import chevron, heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.runes import draft
from companion.ui.umbral.runes.names import nature
from companion.ui.umbral.spells.learning import trades_marked


def families_row(app: UmbralApp) -> Child:
    own, hero = draft.chosen(app).families, app.character
    if hero is None and own is None:
        known = _("Not set: no rune costs double")
    else:
        known = ", ".join(map(say, hero.own_families if hero else own or ())) or _("None yet")
    if hero and (free := hero.family_slots - len(hero.own_families)):
        known += " · " + _("{count} more to choose").format(count=free)
    return list_row(
        _("Your rune families"), known, app.opener(families), trailing=chevron(), strong=False
    )


def families(app: UmbralApp) -> Screen:
    rule = _(
        "Each grade of the runic trade is one whole family, up to {most}. A rune of any other "
        "family takes twice the days and twice the silver."
    )
    return Screen(
        [
            note(rule.format(most=MOST_FAMILIES)),
            *(_of_the_sheet(app) if app.character else _of_no_one(app)),
        ],
        title=_("Your rune families"),
        actions=[rule_link(app, "rune")],
        dock=[Button(_("Done"), app.close, look=Look.PRIMARY)],
    )


def _option(family: Family, why: str = "", caption: str = "") -> Option[Family]:
    never = why_not(partial(require_carvable, family))
    return Option(
        family, say(family), caption or nature(family), _("never carved") if never else why
    )


def _of_no_one(app: UmbralApp) -> list[Child]:
    own = draft.chosen(app).families or ()

    def toggle(family: Family) -> None:
        draft.change(app, families=tuple(it for it in Family if (it in own) != (it is family)))

    full = _("at the limit") if len(own) >= MOST_FAMILIES else ""
    options = [_option(family, "" if family in own else full) for family in Family]
    return [toggles(options, own, toggle, columns=4)]


def _of_the_sheet(app: UmbralApp) -> list[Child]:
    hero = app.hero
    limit = _("at the limit") if hero.family_slots else _("no trade")
    full = limit if len(hero.families) >= hero.family_slots else ""

    def option(family: Family) -> Option[Family]:
        if family not in hero.families:
            return _option(family, full)
        return _option(family, caption="" if family in hero.own_families else _("past the limit"))

    def toggle(family: Family) -> None:
        app.do(ToggleFamily(who=hero.id, family=family))

    chosen = _("{count} of {most} chosen").format(
        count=len(hero.own_families), most=hero.family_slots
    )
    return [
        heading(_("Which trade is runic?")),
        *trades_marked(app, "runic"),
        heading(chosen if hero.family_slots else _("Families come with a runic trade")),
        toggles([option(family) for family in Family], hero.families, toggle, columns=4),
    ]
