"""Bonds and flaws on the sheet."""

from functools import partial

from companion.rules.model import find
from companion.rules.refusal import why_not
from companion.rules.umbral.actions.impulse import BondSpeaks, RefundFlaw
from companion.rules.umbral.character import BreathReason
from companion.rules.umbral.impulse import BOND_IN_DANGER, FLAW_TOUCHED, Bond
from companion.rules.umbral.states import head_state
from companion.rules.umbral.traits import Note
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.impulses import results  # noqa: F401  The wording of what is done here.
from companion.ui.umbral.sheet.editing import Listed


def sheet_section(app: UmbralApp) -> list[Child]:
    hero = app.hero
    return [
        heading(
            _("Bonds and flaws"),
            link(_("+ bond"), lambda: app.open(_bond_editor, _bonds(app).add()), _("Add a bond")),
            link(_("+ flaw"), lambda: app.open(_flaw_editor, _flaws(app).add()), _("Add a flaw")),
        ),
        *paged(app, "bonds", hero.bonds, partial(_bond_row, app)),
        *paged(app, "flaws", hero.flaws, partial(_flaw_row, app)),
    ]


def speak(app: UmbralApp, bond_id: int) -> None:
    app.do(BondSpeaks(who=app.hero.id, bond=bond_id).run)


def lifting_heading(app: UmbralApp) -> Child:
    how_far = (
        _("A bond's words end a state of the head")
        if app.campaign.house_rules.speaking_bond_clears
        else _("A bond's words ease a state of the head")
    )
    return heading(how_far, assumed(app, "impulses", _("Bonds")))


def _bonds(app: UmbralApp) -> Listed[Bond]:
    return Listed(app, "bonds", Bond)


def _flaws(app: UmbralApp) -> Listed[Note]:
    return Listed(app, "flaws", Note)


def _bond_row(app: UmbralApp, bond: Bond) -> Child:
    name = named(bond.name)
    here = Button(
        pgettext("bond", "Present") if bond.present else pgettext("bond", "Away"),
        partial(_bonds(app).set, bond.id, "present", not bond.present),
        look=Look.RAISED,
        selected=bond.present,
        spoken=_("{name} is present").format(name=name),
    )
    speaks = head_state(app.hero.states) is not None and Button(
        _("Speaks"),
        partial(speak, app, bond.id),
        look=Look.OUTLINED,
        spoken=_("{name} speaks to you").format(name=name),
    )
    row = list_row(name, _("Bond"), app.opener(_bond_editor, bond.id), key=f"bond {bond.id}")
    return item_row(row, speaks, here)


def _bond_editor(app: UmbralApp, bond_id: int) -> Screen:
    bond = find(app.hero.bonds, bond_id)
    change = partial(_bonds(app).set, bond_id)
    danger = _("While they are in danger, the threshold of an impulse rises by {more}.")
    return Screen(
        [
            Field(
                _("Name"),
                bond.name,
                partial(change, "name"),
                hint=_("Someone who matters to you"),
                autofocus=not bond.name,
            ),
            switch(
                pgettext("bond", "Present"),
                bond.present,
                partial(change, "present"),
                caption=_("Gives advantage against impulses"),
            ),
            Field(_("Notes"), bond.notes, partial(change, "notes"), lines=2),
            note(danger.format(more=BOND_IN_DANGER)),
            lifting_heading(app),
            Button(
                _("{name} speaks to you").format(name=named(bond.name)),
                partial(speak, app, bond_id),
                look=Look.OUTLINED,
                why_not="" if head_state(app.hero.states) else _("no state of the head"),
            ),
        ],
        title=_("Bond"),
        actions=[rule_link(app, "impulses"), _bonds(app).delete_button(bond)],
        dock=[Button(_("Done"), app.close, look=Look.PRIMARY)],
    )


def _refund_button(app: UmbralApp, flaw: Note) -> Button:
    refusal = why_not(app.hero.refunding_flaw)
    full = refusal and refusal.reason is BreathReason.BREATH_IS_FULL
    return Button(
        _("It cost me"),
        partial(app.do, RefundFlaw(who=app.hero.id, flaw=flaw.id).run),
        caption=_("+1 breath"),
        why_not=_("breath is full") if full else _("once an episode") if refusal else "",
        look=Look.OUTLINED,
        spoken=_("{flaw} ruined something").format(flaw=named(flaw.name)),
    )


def _flaw_row(app: UmbralApp, flaw: Note) -> Child:
    edit = app.opener(_flaw_editor, flaw.id)
    row = list_row(named(flaw.name), _("Flaw"), edit, key=f"flaw {flaw.id}")
    return item_row(row, _refund_button(app, flaw))


def _flaw_editor(app: UmbralApp, flaw_id: int) -> Screen:
    flaw = find(app.hero.flaws, flaw_id)
    change = partial(_flaws(app).set, flaw_id)
    rule = _(
        "An impulse that touches it has a threshold {more} higher. The first time in an episode "
        "that a flaw ruins something for you, one breath comes back."
    )
    return Screen(
        [
            Field(
                _("Name"),
                flaw.name,
                partial(change, "name"),
                hint=_("Pride, greed…"),
                autofocus=not flaw.name,
            ),
            Field(_("Notes"), flaw.notes, partial(change, "notes"), lines=2),
            note(rule.format(more=FLAW_TOUCHED)),
            _refund_button(app, flaw),
        ],
        title=_("Flaw"),
        actions=[rule_link(app, "impulses"), _flaws(app).delete_button(flaw)],
        dock=[Button(_("Done"), app.close, look=Look.PRIMARY)],
    )
