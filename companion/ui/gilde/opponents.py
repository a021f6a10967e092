"""Whom someone goes for. The choice holds for the fight, so that the next attack takes one tap."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from companion.rules.gilde.creature import Creature, Who
from companion.rules.gilde.targets import opposes, rivals, usual_opponent
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.phrases import points_text
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import heading
from companion.ui.kit.words import named

_FEW = 7


class _Chosen(Frozen):
    who: Annotated[Who | None, Lasts.FIGHT] = None
    nobody: Annotated[bool, Lasts.FIGHT] = False


@dataclass(frozen=True)
class _Everyone:
    shown: bool = False


def opponent_of(app: GildeApp, who: Who | None) -> Creature | None:
    chosen = app.draft(_Chosen, who)
    usual = None if chosen.nobody else usual_opponent(app.campaign, who, chosen.who)
    return app.campaign.maybe(usual)


def go_for(app: GildeApp, who: Who | None, opponent: Who | None) -> None:
    app.keep(_Chosen(who=opponent, nobody=opponent is None), who)


def opponent_choice(
    app: GildeApp,
    who: Who | None,
    title: str,
    nobody: str,
    then: Callable[[], object] = lambda: None,
) -> list[Child]:
    others, current = rivals(app.campaign, who), opponent_of(app, who)
    if not others:
        return []

    def choose(chosen: Who | None) -> None:
        go_for(app, who, chosen)
        then()

    likely = [each for each in others if opposes(who, each.who)]
    chosen = [current.who if current else None]
    return [heading(title), creature_chips(app, who, others, likely, chosen, choose, nobody=nobody)]


def creature_chips(
    app: GildeApp,
    who: Who | None,
    everyone: Sequence[Creature],
    likely: Sequence[Creature],
    chosen: Collection[Who | None],
    on_tap: Callable[[Who | None], object],
    *,
    nobody: str = "",
    chance: Callable[[Who], str] = lambda target: "",
) -> Widget:
    """The first of the likely and all who are chosen. The rest fold away behind one segment."""
    wanted = {*chosen, *(each.who for each in likely[:_FEW])}
    shown: Sequence[Creature] = [each for each in everyone if each.who in wanted]
    # The segment would take the room of a single one that it hides.
    if len(everyone) - len(shown) <= 1 or app.draft(_Everyone, who).shown:
        shown = everyone
    more = len(shown) < len(everyone) and Button(
        _("Others…"), partial(app.keep, _Everyone(shown=True), who)
    )

    def option(each: Creature) -> Option[Who | None]:
        lines = points_text(each), chance(each.who)
        return Option(each.who, named(each.name), "\n".join(filter(None, lines)))

    options = [*map(option, shown), *([Option[Who | None](None, nobody)] if nobody else [])]
    return toggles(options, chosen, on_tap, columns=min(3, len(options) + bool(more)), extra=[more])
