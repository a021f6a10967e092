"""Bonds and flaws on the sheet."""

from functools import partial

from companion.rules.edits import of_character
from companion.rules.refusal import why_not
from companion.rules.umbral.actions.impulse import BondSpeaks, RefundFlaw
from companion.rules.umbral.character import BreathReason
from companion.rules.umbral.impulse import BOND_IN_DANGER, FLAW_TOUCHED, Bond
from companion.rules.umbral.states import head_state
from companion.rules.umbral.traits import Note
from companion.ui.forms.dock import rule_link
from companion.ui.forms.paging import paged
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.sheet.items import item_form
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.impulses import results  # noqa: F401  The wording of what is done here.
from companion.ui.umbral.sheet.belongings import item_screen
from companion.ui.umbral.sheet.editing import hero_form


def sheet_section(app: UmbralApp) -> list[Child]:
    hero = app.hero
    if not (hero.bonds or hero.flaws):
        return []
    return [
        heading(_("Bonds and flaws"), *add_links(app)),
        *paged(app, "bonds", hero.bonds, partial(_bond_row, app)),
        *paged(app, "flaws", hero.flaws, partial(_flaw_row, app)),
    ]


def add_links(app: UmbralApp) -> list[Child]:
    return [
        link(_("+ bond"), app.opener(bond_editor, None), _("Add a bond")),
        link(_("+ flaw"), app.opener(flaw_editor, None), _("Add a flaw")),
    ]


def speak_button(app: UmbralApp, bond: Bond, label: str = "") -> Button:
    speaks = _("{name} speaks to you").format(name=named(bond.name))
    nothing = "" if head_state(app.hero.states) else _("no state of the head")
    return Button(
        label or speaks,
        partial(app.do, BondSpeaks(who=app.hero.id, bond=bond.id)),
        look=Look.OUTLINED,
        why_not=nothing or ("" if bond.present else pgettext("bond", "Away")),
        spoken=speaks if label else "",
        key=f"speaks {bond.id}",
    )


def lifting_heading(app: UmbralApp) -> Child:
    how_far = (
        _("A bond's words end a state of the head")
        if app.campaign.house_rules.speaking_bond_clears
        else _("A bond's words ease a state of the head")
    )
    return heading(how_far, Assumed(how_far, "speaking_bond_clears"))


def _bond_row(app: UmbralApp, bond: Bond) -> Child:
    name = named(bond.name)
    here = Button(
        pgettext("bond", "Present") if bond.present else pgettext("bond", "Away"),
        partial(hero_form(app).inside("bonds", bond).set, "present", not bond.present),
        selected=bond.present,
        spoken=_("{name} is present").format(name=name),
    )
    lifts = bond.present and head_state(app.hero.states) is not None
    row = list_row(name, _("Bond"), app.opener(bond_editor, bond.id), key=f"bond {bond.id}")
    return item_row(row, lifts and speak_button(app, bond, _("Speaks")), here)


def bond_editor(app: UmbralApp, bond_id: int | None) -> Screen:
    form = item_form(app, of_character(app.hero.id, "bonds"), bond_id, Bond(), bond_editor)
    danger = _("While they are in danger, the threshold of an impulse rises by {more}.")
    return item_screen(
        form,
        _("Bond"),
        switch(
            pgettext("bond", "Present"),
            form.subject.present,
            form.setter("present"),
            caption=_("Gives advantage against impulses"),
        ),
        note(danger.format(more=BOND_IN_DANGER)),
        lifting_heading(app),
        bond_id is not None and speak_button(app, form.subject),
        hint=_("Someone who matters to you"),
        rule=rule_link(app, "impulses"),
    )


def _refund_button(app: UmbralApp, flaw: Note) -> Button:
    refusal = why_not(app.hero.refunding_flaw)
    full = refusal and refusal.reason is BreathReason.BREATH_IS_FULL
    return Button(
        _("It cost me"),
        partial(app.do, RefundFlaw(who=app.hero.id, flaw=flaw.id)),
        caption=_("+1 breath"),
        why_not=_("breath is full") if full else _("once an episode") if refusal else "",
        look=Look.RAISED,
        spoken=_("{flaw} ruined something").format(flaw=named(flaw.name)),
    )


def _flaw_row(app: UmbralApp, flaw: Note) -> Child:
    """While it can give no breath back, only its editor says why."""
    edit, refund = app.opener(flaw_editor, flaw.id), _refund_button(app, flaw)
    row = list_row(named(flaw.name), _("Flaw"), edit, key=f"flaw {flaw.id}")
    return item_row(row, not refund.why_not and refund)


def flaw_editor(app: UmbralApp, flaw_id: int | None) -> Screen:
    form = item_form(app, of_character(app.hero.id, "flaws"), flaw_id, Note(), flaw_editor)
    rule = _(
        "An impulse that touches it has a threshold {more} higher. The first time in an episode "
        "that a flaw ruins something for you, one breath comes back."
    )
    return item_screen(
        form,
        _("Flaw"),
        note(rule.format(more=FLAW_TOUCHED)),
        flaw_id is not None and _refund_button(app, form.subject),
        hint=_("Pride, greed…"),
        rule=rule_link(app, "impulses"),
    )
