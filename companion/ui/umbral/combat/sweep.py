"""One blow of something large, across as many squares as it is wide. Each target is a roll."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.rules.umbral.actions.attempt import Attempt
from companion.rules.umbral.actions.sweep import sweep_attacks, sweep_defences
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe
from companion.ui.forms.dock import rule_link
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _, signed
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.attack import current_attack
from companion.ui.umbral.combat.results import blow_name
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.rolling.dock import attempt_dock


@dataclass(frozen=True)
class _Swept:
    targets: tuple[int, ...] = ()
    rolled: frozenset[int] = frozenset()


def foe_sweep(app: UmbralApp, foe_id: int) -> Screen:
    campaign = app.campaign
    width = campaign.foe(foe_id).size.side
    return _sweep(
        app, width, campaign.characters, lambda ids: sweep_defences(campaign, foe_id, ids)
    )


def own_sweep(app: UmbralApp) -> Screen:
    campaign = app.campaign
    foes = campaign.foes or (campaign.lone_foe,)
    return _sweep(
        app, app.hero.size.side, foes, lambda ids: sweep_attacks(campaign, current_attack(app), ids)
    )


def _sweep(
    app: UmbralApp,
    width: int,
    candidates: Sequence[Character | Foe],
    attempts_for: Callable[[tuple[int, ...]], Sequence[Attempt]],
) -> Screen:
    place = app.place
    swept = app.draft(_Swept, place)
    names = {it.id: (foe_name if isinstance(it, Foe) else named)(it.name) for it in candidates}
    targets = tuple(each for each in swept.targets if each in names)[:width]

    def chip(target: int) -> Button:
        others = tuple(each for each in targets if each != target)
        chosen = target in targets
        return Button(
            names[target],
            lambda: app.keep(_Swept(others if chosen else (*others, target), swept.rolled), place),
            selected=chosen,
            why_not=_("out of reach") if len(others) == width else "",
        )

    def roll_for(target: int, attempt: Attempt) -> Child:
        preview = attempt.preview(app.campaign)
        roller = attempt.hero(app.campaign)
        name = named(roller.name) if roller and preview.inverted else names[target]
        dock = attempt_dock(
            app,
            attempt,
            preview,
            f"{name} {signed(preview.bonus)}",
            names=blow_name if preview.inverted else say,
            then=lambda: app.keep(_Swept(targets, swept.rolled | {target}), place),
        )
        return target not in swept.rolled and card(*dock, key=target)

    attempts = attempts_for(targets) if width > 1 else ()
    return Screen(
        [
            note(_("The blow crosses {width} squares. Who is in them?").format(width=width)),
            Grid(paged(app, "swept", names, chip)),
            *(roll_for(*pair) for pair in zip(targets, attempts, strict=False)),
        ],
        title=_("Sweep"),
        actions=[rule_link(app, "size")],
    )
