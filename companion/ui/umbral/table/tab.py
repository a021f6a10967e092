"""The game master's screen: tap a foe, tap the damage; tap a seat, say the number."""

from functools import partial

from companion.rules.encounter.foes import ClearFoes
from companion.rules.umbral.actions.seats import next_mobbing
from companion.rules.umbral.actions.time import EndFight, NextRound, StartFight
from companion.rules.umbral.foe import Foe
from companion.ui.encounter.adding import add_foes
from companion.ui.encounter.deadliness import deadliness_button
from companion.ui.encounter.game import foe_name
from companion.ui.encounter.prepared import fight_notes, prepared_section
from companion.ui.encounter.rows import FoeRow, foe_row, listed, round_subtitle
from companion.ui.encounter.scene import code_button
from companion.ui.forms.dock import MAIN_BUTTON, dock_row, rule_link
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, link
from companion.ui.kit.marks import Mark, mark
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.fight import open_attack, open_manoeuvres
from companion.ui.umbral.combat.turns import turn_toggles
from companion.ui.umbral.names import say
from companion.ui.umbral.table.foe_form import foe_numbers
from companion.ui.umbral.table.foe_panel import foe_panel, usual_damage
from companion.ui.umbral.table.results import mobbing_text
from companion.ui.umbral.table.seats import party, turn_marks
from companion.ui.umbral.table.time import time_buttons


def tab(app: UmbralApp) -> Screen:
    campaign = app.campaign
    fighting = campaign.in_fight
    no_foes = (
        _("None on the table.")
        if fighting
        else _("None. Adding foes starts a fight and counts its rounds.")
    )
    foes = [
        _heading(app),
        *listed(app, campaign.foes, partial(_foe, app)),
        not campaign.foes and note(no_foes),
    ]
    # On one phone for everybody, who acts is chosen before whom they strike.
    leads = bool(campaign.characters) and not campaign.seats
    return Screen(
        [
            *((*party(app), *foes) if leads else (*foes, *party(app))),
            *_own_round(app),
            deadliness_button(app),
            *fight_notes(app),
            *prepared_section(app),
            heading(_("Time"), rule_link(app, "round")),
            _fight_buttons(app),
            *time_buttons(app),
        ],
        title=campaign.fight_name.strip(),
        subtitle=round_subtitle(campaign.round) if fighting else None,
        dock=[_dock(app)],
    )


def _heading(app: UmbralApp) -> Child:
    """With no character the top bar names the fight, and the foes get the room."""
    campaign, clearing = app.campaign, _clearing(app)
    if not campaign.characters and campaign.foes and not clearing:
        return None
    return heading(campaign.fight_name.strip() or _("Foes"), clearing)


def _clearing(app: UmbralApp) -> Child:
    """A new scene ends the fight, and leaves its foes on the table."""
    foes = app.campaign.foes
    if foes and not app.campaign.in_fight:
        return link(_("clear them all"), partial(app.do, ClearFoes(standing_too=True)))
    fallen = any(foe.is_down for foe in foes)
    return fallen and link(_("clear the fallen"), partial(app.do, ClearFoes()))


def _foe(app: UmbralApp, foe: Foe) -> Child:
    standing = not foe.is_down
    marks = [
        say(foe.size) if foe.size.steps else "",
        *turn_marks(foe.turn),
        mobbing_text(next_mobbing(app.campaign, foe)),
    ]
    # With seats alone nobody rolls on this phone.
    rolls_here = app.character is not None or not app.campaign.seats
    fight = icon_button(
        mark(Mark.SWORD, Tone.TEXT, 22),
        _("Fight {name}").format(name=foe_name(foe.name)),
        partial(open_attack, app, foe.id),
        look=Look.RAISED,
    )
    row = FoeRow(
        foe=foe,
        points=(foe.stamina, foe.max_stamina),
        states=[say(state) for state in foe.states] if standing else [_("Fallen")],
        marks=[each for each in marks if each and standing],
        about=foe_numbers(foe),
        amounts=usual_damage(app),
        details=app.opener(foe_panel, foe.id),
        action=standing and rolls_here and fight,
    )
    return foe_row(app, row)


def _own_round(app: UmbralApp) -> list[Child]:
    hero = app.character
    if hero is None or not app.campaign.in_fight:
        return []
    title = _("{name}, this round").format(name=named(hero.name))
    return [
        heading(title, link(_("manoeuvres"), partial(open_manoeuvres, app))),
        turn_toggles(app, hero),
    ]


def _fight_buttons(app: UmbralApp) -> Child:
    if app.campaign.in_fight:
        return Button(_("End the fight"), partial(app.do, EndFight()), look=Look.RAISED)
    passing = pgettext("umbral", "A round passes")
    return Grid(
        [
            Button(_("Start a fight"), partial(app.do, StartFight()), caption=_("count rounds")),
            Button(passing, partial(app.do, NextRound()), caption=_("for bleeding")),
        ]
    )


def _dock(app: UmbralApp) -> Child:
    campaign, add = app.campaign, app.opener(add_foes)
    if not campaign.in_fight:
        return dock_row(code_button(app), _main(_("Add foes"), add))
    more = Button(_("+ foes"), add, look=Look.RAISED, spoken=_("Add foes"))
    onward = _main(pgettext("umbral", "Next round"), partial(app.do, NextRound()))
    return dock_row(more, code_button(app), onward)


def _main(label: str, on_tap: Tap) -> Button:
    return Button(label, on_tap, look=Look.PRIMARY, grow=1, key=MAIN_BUTTON)
