"""Giving rolled damage its targets, or others than it had."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, runtime_checkable

from companion.play.history import Played
from companion.rules.command import Command
from companion.rules.model import Frozen, find, lookup
from companion.rules.refusal import Reason, Refusal
from companion.rules.umbral.actions.exchange import AgainstFoe
from companion.rules.umbral.actions.harm import Landing, PlaceDamage
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.targets import possible_targets, standing
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _, ngettext
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import foe_name


@runtime_checkable
class Aimed(Protocol):
    """A command whose damage goes to foes: any roll, or the use of a binding."""

    @property
    def aims(self) -> tuple[int, ...]: ...

    @property
    def hits_several(self) -> bool: ...

    def aimed_at(self, foes: tuple[int, ...]) -> Command: ...


class _Chosen(Frozen):
    of: int = 0
    """The roll or the waiting damage that they were chosen for."""
    foes: tuple[int, ...] = ()


def target_button(app: UmbralApp, roll: Played) -> Child:
    command = roll.command
    if not isinstance(command, Aimed):
        return None
    waits = getattr(roll.result, "landing", None) is Landing.WAITS
    if not (waits or command.aims or isinstance(command, AgainstFoe)):
        return None
    if waits and not any(each.roll == roll.id for each in app.campaign.waiting):
        return None
    if not command.hits_several and {it.id for it in _candidates(app, roll)} <= set(command.aims):
        return None
    label = _("Targets") if command.hits_several or waits else _("Other foe")
    return Button(label, app.opener(retarget, roll.id), key="targets")


def _candidates(app: UmbralApp, roll: Played) -> list[Foe]:
    """Those who stood when it was rolled, and are still on the table."""
    before = roll.before
    assert isinstance(before, Campaign)
    return [foe for foe in standing(before) if lookup(app.campaign.foes, foe.id)]


def retarget(app: UmbralApp, roll_id: int) -> Screen:
    roll = app.session.open_roll(roll_id)
    if roll is None or not isinstance(command := roll.command, Aimed):
        raise Refusal(Reason.TOO_LATE)

    def aim(foes: tuple[int, ...]) -> None:
        app.close()
        app.correct(roll_id, command.aimed_at(foes))

    title, foes = _("The same dice, against whom?"), _candidates(app, roll)
    return _choice(app, title, foes, aim, roll_id, command.aims, several=command.hits_several)


def place_damage(app: UmbralApp, waiting_id: int) -> Screen:
    waiting = find(app.campaign.waiting, waiting_id)
    roll = app.session.open_roll(waiting.roll)
    command = roll.command if roll and isinstance(roll.command, Aimed) else None

    def place(foes: tuple[int, ...]) -> None:
        app.close()
        if roll and command and set(foes) <= {foe.id for foe in _candidates(app, roll)}:
            app.correct(roll.id, command.aimed_at(foes))
        else:
            app.do(PlaceDamage(waiting=waiting_id, targets=foes))

    title = _("Who takes {damage} damage?").format(damage=waiting.amount)
    several = command is None or command.hits_several
    foes = possible_targets(app.campaign)
    return _choice(app, title, foes, place, waiting_id, (), several=several)


def _choice(
    app: UmbralApp,
    title: str,
    foes: Sequence[Foe],
    finish: Callable[[tuple[int, ...]], object],
    subject: int,
    first: tuple[int, ...],
    *,
    several: bool,
) -> Screen:
    draft = app.draft(_Chosen)
    picked = draft.foes if draft.of == subject else first
    chosen = tuple(foe.id for foe in foes if foe.id in picked)

    def choose(ids: tuple[int, ...]) -> None:
        app.keep(_Chosen(of=subject, foes=ids))

    def tapped(foe: int) -> None:
        if several:
            choose(tuple({*chosen} ^ {foe}))
        else:
            finish((foe,))

    options = [
        Option(it.id, foe_name(it.name), f"{it.stamina}/{it.max_stamina}" if it.tracked else "")
        for it in foes
    ]
    label = ngettext("Hit {count} foe", "Hit {count} foes", len(chosen))
    done = Button(
        label.format(count=len(chosen)),
        partial(finish, chosen),
        why_not="" if chosen else _("choose a foe"),
        look=Look.PRIMARY,
        key=MAIN_BUTTON,
    )
    everyone = link(_("all"), partial(choose, tuple(foe.id for foe in foes)), _("All foes"))
    return Screen(
        [
            heading(_("Foes") if foes else _("No foe is left standing."), several and everyone),
            toggles(options, chosen, tapped, columns=3),
        ],
        title=title,
        dock=[several and done],
    )
