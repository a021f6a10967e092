"""One blow of something large, across as many squares as it is wide. Each target is a roll."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, TypeVar

from companion.play.history import Played
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen, find
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.exchange import Exchange
from companion.rules.umbral.actions.sweep import sweep_attacks, sweep_defences
from companion.rules.umbral.targets import standing
from companion.rules.umbral.turn import Occasion
from companion.ui.forms.dock import MAIN_BUTTON, rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _, number, signed
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.results.report import report
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.results import blow_name
from companion.ui.umbral.combat.stance import current_attack
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import edge_choice, overrides
from companion.ui.umbral.rolling.dock import attempt_dock
from companion.ui.umbral.rolling.terms import both_sums

BlowT = TypeVar("BlowT", bound=Exchange)

_SWEEP = "sweep"


class _Swept(Frozen):
    place: str = ""
    """The panel that it was begun in. Opening another begins a new sweep."""
    targets: Annotated[tuple[int, ...], Lasts.FIGHT] = ()
    rolls: Annotated[tuple[tuple[int, int], ...], Lasts.FIGHT] = ()
    """Each target's roll. One that was undone is no longer open, and so comes up again."""


def foe_sweep(app: UmbralApp, foe_id: int) -> Screen:
    campaign = app.campaign
    names = {hero.id: named(hero.name) for hero in campaign.characters}
    defence = app.draft(Defence, _SWEEP).but(foe=foe_id)
    width = find(campaign.foes, foe_id).size.side
    return _sweep(app, width, names, partial(sweep_defences, campaign, defence))


def own_sweep(app: UmbralApp) -> Screen:
    """Where no foe is known, the targets are squares."""
    campaign, width, armed = app.campaign, app.hero.size.side, current_attack(app)
    names = {foe.id: foe_name(foe.name) for foe in standing(campaign)}
    swept = _swept(app)
    rolled = _rolled(app, swept)
    names |= {it.id: foe_name(it.name) for it in campaign.foes if it.id in rolled}
    if not names:
        names = {-place: _("Foe {number}").format(number=place) for place in range(1, width + 1)}
    attack = app.draft(Attack, _SWEEP).but(who=armed.who, weapon=armed.weapon)

    def attacks(targets: tuple[int, ...]) -> Sequence[Attack]:
        foes = tuple(each if each > 0 else None for each in targets)
        return sweep_attacks(campaign, attack.but(potency=armed.potency), foes)

    return _sweep(app, width, dict(sorted(names.items(), key=lambda it: abs(it[0]))), attacks)


def _swept(app: UmbralApp) -> _Swept:
    swept = app.draft(_Swept)
    return swept if swept.place == app.place else _Swept(place=app.place)


def _rolled(app: UmbralApp, swept: _Swept) -> dict[int, Played]:
    return {target: roll for target, each in swept.rolls if (roll := app.session.open_roll(each))}


def _sweep(
    app: UmbralApp,
    width: int,
    names: Mapping[int, str],
    blows_for: Callable[[tuple[int, ...]], Sequence[BlowT]],
) -> Screen:
    swept = _swept(app)
    rolled = _rolled(app, swept)
    targets = tuple(each for each in swept.targets if each in names)[:width]

    def option(target: int) -> Option[int]:
        roll = rolled.get(target)
        if roll and roll.result:
            return Option(target, names[target], why_not=report(roll.result).headline)
        beyond = target not in targets and len(targets) == width
        return Option(target, names[target], why_not=_("out of reach") if beyond else "")

    def toggle(target: int) -> None:
        others = tuple(each for each in targets if each != target)
        app.keep(swept.but(targets=others if target in targets else (*others, target)))

    body: list[Child] = [
        note(_("The blow crosses {width} squares. Who is in them?").format(width=width)),
        toggles([option(each) for each in names], targets, toggle),
    ]
    why_not = "" if targets else _("choose who is in them")
    dock: list[Child] = [
        Button(_("Done"), app.close, look=Look.PRIMARY, why_not=why_not, key=MAIN_BUTTON)
    ]
    blows = zip(targets, blows_for(targets) if width > 1 else (), strict=False)
    if coming := next((pair for pair in blows if pair[0] not in rolled), None):
        target, blow = coming
        first = min((roll.id for roll in rolled.values()), default=None)
        choices, dock = _roll_for(app, swept, target, names[target], blow.but(sweep=first))
        body += choices
    return Screen(body, title=_("Sweep"), actions=[rule_link(app, "size")], dock=dock)


def _roll_for(
    app: UmbralApp, swept: _Swept, target: int, name: str, blow: BlowT
) -> tuple[list[Child], list[Child]]:
    preview, roller = blow.preview(app.campaign), blow.hero(app.campaign)
    label = f"{named(roller.name) if roller and preview.inverted else name} {signed(preview.bonus)}"
    if preview.threshold is not None:
        against = _("against {number}").format(number=number(preview.threshold))
        label = f"{label} {against}"

    def keep(changed: BlowT) -> None:
        app.keep(changed, _SWEEP)

    def done() -> None:
        app.spend(type(blow), _SWEEP)
        app.keep(swept.but(rolls=(*swept.rolls, (target, app.session.open_rolls()[0].id))))

    choices = [
        note(both_sums(preview)),
        *edge_choice(blow, preview, keep),
        *overrides(app, blow, preview, keep),
        *assumptions(app, preview, more={_("Damage by grade"): "damage"}),
    ]
    dock = attempt_dock(
        app,
        blow,
        preview,
        label,
        names=blow_name if preview.inverted else say,
        then=done,
        anyway=lambda: keep(blow.but(occasion=Occasion.FREE)),
    )
    return choices, dock
