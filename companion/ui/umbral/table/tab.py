"""The party and the foes at a glance. Tap who acts, then the foe they deal with."""

from functools import partial

from companion.rules.umbral.actions.encounter import remove_foes
from companion.rules.umbral.actions.time import end_fight, next_round, start_fight
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe
from companion.ui.forms.dock import MAIN_BUTTON, rule_link
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.layout import Grid, Row, card
from companion.ui.kit.lists import heading, item_row, link
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.turns import turn_notes, turn_toggles
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.table.time import time_buttons

SHOWN = 6


def tab(app: UmbralApp) -> Screen:
    campaign, hero = app.campaign, app.character
    fighting = campaign.in_fight
    title = (
        _("Round {round} · tap who acts").format(round=campaign.round) if fighting else _("Party")
    )
    standing_first = sorted(campaign.foes, key=lambda foe: not foe.stamina)
    manoeuvres = app.opener(later("umbral.combat.manoeuvres", "manoeuvres"))
    party = paged(app, "party", campaign.characters, partial(_member, app), SHOWN)
    no_foes = (
        _("None on the table.")
        if fighting
        else _("None. Adding foes starts a fight and counts its rounds.")
    )
    return Screen(
        [
            heading(
                title,
                hero is not None and link(_("manoeuvres"), manoeuvres),
                rule_link(app, "round"),
            ),
            Grid(party, columns=4) if campaign.characters else card(note(_("No character yet"))),
            heading(_("Foes"), _clearing(app)),
            *paged(app, "foes", standing_first, partial(_foe, app), SHOWN),
            not campaign.foes and card(note(no_foes)),
            *(_own_round(app, hero) if hero and fighting else ()),
            heading(_("Time")),
            Button(_("End the fight"), partial(app.do, end_fight), look=Look.RAISED)
            if fighting
            else Grid(
                [
                    Button(
                        _("Start a fight"), partial(app.do, start_fight), caption=_("count rounds")
                    ),
                    Button(
                        pgettext("umbral", "A round passes"),
                        partial(app.do, next_round),
                        caption=_("for bleeding"),
                    ),
                ]
            ),
            *time_buttons(app),
        ],
        dock=[_dock(app)],
    )


def _clearing(app: UmbralApp) -> Child:
    """A new scene ends the fight, and leaves its foes on the table."""
    foes = app.campaign.foes
    if foes and not app.campaign.in_fight:
        return link(_("clear them all"), partial(app.do, partial(remove_foes, standing_too=True)))
    fallen = any(not foe.stamina for foe in foes)
    return fallen and link(_("clear the fallen"), partial(app.do, remove_foes))


def _dock(app: UmbralApp) -> Child:
    add = app.opener(later("umbral.table.bestiary", "bestiary"))
    if not app.campaign.in_fight:
        return Button(_("Add foes"), add, look=Look.PRIMARY)
    onward = partial(app.do, next_round)
    return Row(
        [
            Button(_("+ foes"), add, look=Look.RAISED, spoken=_("Add foes")),
            Button(
                pgettext("umbral", "Next round"), onward, look=Look.PRIMARY, grow=1, key=MAIN_BUTTON
            ),
        ],
        level=True,
    )


def _condition(whose: Character | Foe) -> list[str]:
    return [*map(say, whose.states), *turn_notes(whose.turn)]


def _member(app: UmbralApp, hero: Character) -> Button:
    return Button(
        named(hero.name),
        partial(app.session.open, app.session.record.id, hero.id),
        caption="\n".join([f"{hero.stamina}/{hero.max_stamina}", *_condition(hero)]),
        selected=hero.id == app.who,
        key=hero.id,
    )


def _own_round(app: UmbralApp, hero: Character) -> list[Child]:
    return [heading(_("{name}, this round").format(name=named(hero.name))), turn_toggles(app, hero)]


def _foe(app: UmbralApp, foe: Foe) -> Child:
    name = foe_name(foe.name)

    def exchange(label: str, against: int, module: str) -> Button:
        def begin() -> None:
            later("umbral.combat.fight", f"open_{module}")(app, foe.id)

        caption = _("against {number}").format(number=number(against))
        spoken = f"{label}: {name}"
        return Button(
            label, begin, caption=caption, look=Look.RAISED, spoken=spoken, padding=(6, 8)
        )

    stamina = f"{foe.stamina}/{foe.max_stamina}" if foe.stamina else _("at 0 stamina")
    about = " · ".join([stamina, *([say(foe.size)] if foe.size.steps else []), *_condition(foe)])
    ink = Tone.TEXT if foe.stamina else Tone.MUTED
    row = Button(
        name,
        app.opener(later("umbral.table.foe_panel", "foe_panel"), foe.id),
        caption=about,
        face=Text(name, Style.STRONG, ink, then=(Span(f"\n{about}", Style.LEGEND, Tone.MUTED),)),
        padding=(10, 7),
        grow=1,
        key=foe.id,
    )
    if not foe.stamina:
        return item_row(row)
    return item_row(
        row,
        exchange(pgettext("verb", "Attack"), foe.defence, "attack"),
        exchange(pgettext("verb", "Defend"), foe.attack, "defence"),
    )
