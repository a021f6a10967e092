"""A builder under a result: whether the player is still with the result, or has moved on."""

from companion.play.history import Played
from companion.rules.model import Frozen
from companion.rules.umbral.actions.attempt import RollResult
from companion.rules.umbral.grades import Grade
from companion.ui.umbral.app import UmbralApp


class _MovedOn(Frozen):
    after: int | None = None


def move_on(app: UmbralApp) -> None:
    """Building the next one folds the card, unless breath could still mend its failure."""
    if (shown := app.result_at(app.place) or app.result_at(app.tab)) is None:
        return
    app.keep(_MovedOn(after=shown.id))
    result, hero = shown.result, app.character
    failed = isinstance(result, RollResult) and result.roll.grade is Grade.FAILURE
    if not (failed and hero and hero.breath):
        app.desk.fold(shown.id)


def still_with(app: UmbralApp, place: str) -> Played | None:
    shown = app.result_at(place)
    return shown if shown and shown.id != app.draft(_MovedOn).after else None
