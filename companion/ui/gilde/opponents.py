"""Whom someone goes for. The choice is remembered, so that the next attack takes one tap."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.rules.gilde.creature import Creature, Side, Who
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.phrases import points_text
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import heading
from companion.ui.kit.words import named

_FEW = 8


def rivals(app: GildeApp, who: Who | None) -> list[Creature]:
    """Everyone else who is still there, the other side first."""
    side = who.side if who else Side.PARTY
    others = (each for each in app.campaign.creatures if each.who != who and not each.is_gone)
    return sorted(others, key=lambda each: each.who.side is side)


def creature_options(creatures: Iterable[Creature]) -> list[Option[Who | None]]:
    return [Option(each.who, named(each.name), points_text(each)) for each in creatures]


@dataclass(frozen=True)
class _Chosen:
    who: Who | None = None
    nobody: bool = False


def opponent_of(app: GildeApp, who: Who | None) -> Creature | None:
    """Whom `who` went for last; once they are gone, the first of the other side who stands."""
    chosen, others = app.draft(_Chosen, who), rivals(app, who)
    if chosen.nobody:
        return None
    last = next((each for each in others if each.who == chosen.who), None)
    opposing = (each for each in others if who and each.who.side is not who.side)
    return last or max(opposing, key=lambda each: each.can_act, default=None)


def opponent_choice(
    app: GildeApp,
    who: Who | None,
    title: str,
    nobody: str,
    then: Callable[[], object] = lambda: None,
) -> list[Child]:
    """The other side as chips. Allies, who are seldom meant, fold away behind one."""
    others, current = rivals(app, who), opponent_of(app, who)
    if not others:
        return []

    def choose(chosen: Who | None) -> None:
        app.keep(_Chosen(chosen, chosen is None), who)
        then()

    chosen = current.who if current else None
    likely = [each for each in others if who is None or each.who.side is not who.side]
    shown, more = folded(app, who, others, likely, [chosen])
    options = creature_options(shown)
    options.append(Option(None, nobody))
    return [heading(title), chips(options, chosen, choose, columns=3, extra=[more])]


@dataclass(frozen=True)
class _Everyone:
    shown: bool = False


def folded(
    app: GildeApp,
    who: Who | None,
    everyone: Sequence[Creature],
    likely: Sequence[Creature],
    chosen: Sequence[Who | None],
) -> tuple[Sequence[Creature], Child]:
    """The first of the likely and all who are chosen, with a button that shows the rest."""
    if app.draft(_Everyone, who).shown:
        return everyone, None
    wanted = {*chosen, *(each.who for each in likely[:_FEW])}
    shown = [each for each in everyone if each.who in wanted]
    if len(everyone) - len(shown) <= 1:
        # The button would take the room of the one it hides.
        return everyone, None
    return shown, Button(_("Others…"), partial(app.keep, _Everyone(shown=True), who))
