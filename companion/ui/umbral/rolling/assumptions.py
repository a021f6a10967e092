"""The guesses that bear on a roll as it now stands."""

from collections.abc import Iterator, Mapping

from companion.rules.umbral.grades import Edge
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.states import HEAD_STATES, State
from companion.rules.umbral.terms import Cause, Source
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say

_AFTER_A_CHARGE = ((Cause.CHARGE, Edge.DISADVANTAGE), (Cause.FOE_CHARGE, Edge.ADVANTAGE))


def assumptions(
    app: UmbralApp,
    preview: Preview,
    *,
    bands: bool = True,
    more: Mapping[str, str] | None = None,
) -> list[Child]:
    """`more` are the screen's own, each with its house rule. Without `bands` if it has others."""
    guesses = {**(more or {}), **dict(_guesses(preview))}
    if bands:
        guesses[_("Where each grade begins")] = "grades"
    tie = _("The rules do not say who wins a tie. The app gives it to you.")
    return [
        *(Assumed(what, topic) for what, topic in guesses.items()),
        preview.rival_rolls and Assumed(_("A tie"), None, tie),
    ]


def _guesses(preview: Preview) -> Iterator[tuple[str, str]]:
    scope = _("Which rolls {what} counts for")
    for source in preview.edges:
        if source.cause is Cause.STATE and source.state in (State.BLEEDING, *HEAD_STATES):
            yield scope.format(what=say(source.state)), "states"
        elif source.cause is Cause.LITH:
            yield scope.format(what="Lith"), "runes"
        elif source.cause is Cause.FOE_STATE:
            yield _("What a foe's state does"), "combat"
        elif (source.cause, source.edge) in _AFTER_A_CHARGE:
            yield _("How long a charge leaves one open"), "combat"
    if any(each.source is Source.DRAKH for each in preview.threshold_terms):
        yield _("Protection against Drakh"), "combat"
    if preview.hungry:
        yield _("What feeds a hungry object"), "runes"
