"""The party on the Table: tap a character to act as them, or a seat for a foe to attack it."""

from functools import partial

from companion.rules.model import lookup
from companion.rules.umbral.actions.seats import AttackSeat, next_attacker, next_mobbing
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe, Seat
from companion.rules.umbral.turn import Occasion, Turn
from companion.ui.encounter.game import foe_name
from companion.ui.encounter.rows import open_foe, set_open_foe
from companion.ui.encounter.seats import Person, people, seat_emblem, seat_panel, seats_link
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.emblem import emblem_of
from companion.ui.kit.i18n import _, number
from companion.ui.kit.lists import heading
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.turns import turn_notes
from companion.ui.umbral.names import say
from companion.ui.umbral.table.results import mobbing_text

_EMBLEM = 36


def party(app: UmbralApp) -> list[Child]:
    campaign = app.campaign
    attacker = _attacker(app) if campaign.seats else None
    title = (
        _("{name} attacks…").format(name=foe_name(attacker.name)) if attacker else _("At the table")
    )
    seats = [
        target(app, attacker, seat) if attacker else _idle_seat(app, seat)
        for seat in campaign.seats
    ]
    heroes = [_hero(app, hero) for hero in campaign.characters]
    empty = _("Add a seat for each player who has their own phone.")
    return [
        heading(title, seats_link(app)),
        people(seats),
        attacker is not None and bool(heroes) and heading(_("On this phone")),
        people(heroes),
        not (seats or heroes) and note(empty),
    ]


def target(
    app: UmbralApp,
    foe: Foe,
    seat: Seat,
    occasion: Occasion = Occasion.ACTION,
    then: Tap = lambda: None,
) -> Person:
    attack = AttackSeat(foe=foe.id, seat=seat.id, occasion=occasion)
    said = attack.preview(app.campaign)

    def attacked() -> None:
        then()
        set_open_foe(app, None)
        app.go("table")

    against = _("against {number}").format(number=number(said.threshold))
    return Person(
        emblem=seat_emblem(app, seat, _EMBLEM),
        lines=[against, mobbing_text(said.mobbing)] if said.mobbing else [against],
        on_tap=partial(app.do, attack, then=attacked),
        spoken=_("{foe} attacks {name}").format(foe=foe_name(foe.name), name=named(seat.name)),
        key=f"seat {seat.id}",
    )


def turn_marks(turn: Turn) -> list[str]:
    """Briefer than the full notes, for a row that has little room."""
    rest = turn_notes(turn.but(acted=False, moved=False))
    return [_("has acted"), *rest] if turn.acted else list(rest)


def _attacker(app: UmbralApp) -> Foe | None:
    """The foe that is open, or else the next that has not acted."""
    chosen = lookup(app.campaign.foes, open_foe(app))
    return chosen if chosen and not chosen.is_down else next_attacker(app.campaign)


def _idle_seat(app: UmbralApp, seat: Seat) -> Person:
    edit = app.opener(seat_panel, seat.id)
    return Person(emblem=seat_emblem(app, seat, _EMBLEM), on_tap=edit, key=f"seat {seat.id}")


def _hero(app: UmbralApp, hero: Character) -> Person:
    mobbing = mobbing_text(next_mobbing(app.campaign, hero))
    lines = [f"{hero.stamina}/{hero.max_stamina}", *map(say, hero.states), *turn_marks(hero.turn)]
    return Person(
        emblem=emblem_of(hero, _EMBLEM),
        lines=[line for line in (*lines, mobbing) if line],
        on_tap=partial(app.session.open, app.session.record.id, hero.id),
        chosen=hero.id == app.who,
        key=f"hero {hero.id}",
    )
