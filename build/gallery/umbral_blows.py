"""Umbral's fight screen, in states that take a foe or an earlier roll to get to."""

from collections.abc import Callable
from functools import partial

from companion.rules.encounter.foes import AddFoes, add_new_foes
from companion.rules.encounter.seats import AddSeat
from companion.rules.umbral import Size, Spell
from companion.rules.umbral.actions.harm import PlaceDamage
from companion.rules.umbral.actions.manoeuvres import BreakFree, Shove
from companion.rules.umbral.actions.seats import SweepSeats
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.foe import Foe
from companion.ui.engine.app import AnyApp
from companion.ui.shell.add_character import load_samples
from companion.ui.umbral.combat.fight import open_attack
from companion.ui.umbral.combat.opponent import all_foes, edit_told_foe
from companion.ui.umbral.combat.stance import current_attack, current_defence
from companion.ui.umbral.combat.sweep import foe_sweep
from companion.ui.umbral.rolling.placing import place_damage, retarget
from companion.ui.umbral.table.seat_sweep import seat_sweep


def _fighting(app: AnyApp, goblins: int = 0) -> None:
    load_samples(app, "umbral")
    app.session.open(app.session.record.id, app.campaign.characters[0].id)
    if goblins:
        app.do(AddFoes(entry=app.campaign.bestiary[0].id, count=goblins))
    open_attack(app)


def _untold_defence(app: AnyApp) -> None:
    _fighting(app)
    app.do(current_defence(app))


def _all_foes(app: AnyApp) -> None:
    _fighting(app, 7)
    app.open(all_foes)


def _told_foe(app: AnyApp) -> None:
    _fighting(app)
    app.do(add_new_foes(Foe(name="Troll", remote=True)))
    edit_told_foe(app, app.campaign.foes[0])


def _other_foe(app: AnyApp) -> None:
    _fighting(app, 3)
    app.do(current_attack(app))
    app.open(retarget, app.session.open_rolls()[0].id)


def _contest(app: AnyApp, kind: type[Shove | BreakFree]) -> None:
    _fighting(app)
    app.do(kind(who=app.who))


def _waiting(app: AnyApp) -> int:
    _fighting(app, 3)
    app.do(Cast(usual_bonus=12, spell=Spell(potency=1, harmful=True)))
    return int(app.campaign.waiting[0].id)


def _placing(app: AnyApp) -> None:
    app.open(place_damage, _waiting(app))


def _placed(app: AnyApp) -> None:
    app.do(PlaceDamage(waiting=_waiting(app), targets=(app.campaign.foes[0].id,)))


def _troll_and_seats(app: AnyApp) -> int:
    load_samples(app, "umbral")
    for name in ("Ana", "Ben", "Cai"):
        app.do(AddSeat(name=name))
    app.do(add_new_foes(Foe(name="Troll", size=Size.LARGE)))
    app.go("table")
    return int(app.campaign.foes[0].id)


def _sweeping_seats(app: AnyApp) -> None:
    app.open(seat_sweep, _troll_and_seats(app))


def _sweeping_heroes(app: AnyApp) -> None:
    app.open(foe_sweep, _troll_and_seats(app))


def _seats_swept(app: AnyApp) -> None:
    troll = _troll_and_seats(app)
    app.do(SweepSeats(foe=troll, seats=tuple(seat.id for seat in app.campaign.seats[:2])))


SCENES: dict[str, Callable[[AnyApp], None]] = {
    "umbral/rolls.tab-untold-defence": _untold_defence,
    "umbral/combat.opponent.all_foes": _all_foes,
    "umbral/combat.opponent._retold_foe": _told_foe,
    "umbral/rolling.placing.retarget": _other_foe,
    "umbral/rolling.placing.place_damage": _placing,
    "umbral/result.damage_placed": _placed,
    "umbral/table.seat_sweep.seat_sweep": _sweeping_seats,
    "umbral/combat.sweep.foe_sweep": _sweeping_heroes,
    "umbral/result.seat_sweep": _seats_swept,
    "umbral/result.shove": partial(_contest, kind=Shove),
    "umbral/result.break_free": partial(_contest, kind=BreakFree),
}
