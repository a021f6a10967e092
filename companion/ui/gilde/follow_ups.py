"""What the card of a result offers next, where several kinds of result share it."""

from collections.abc import Iterable
from functools import partial

from companion.rules.gilde.actions.hits import Strike
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Who
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.timing import next_turn_after
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.words import named

MOST_DECISIONS = 2


def after_a_strike(result: Strike, app: GildeApp) -> list[Child]:
    """The choice that faces anyone it brought to 0 LP, and the next turn."""
    struck = (app.campaign.lookup(hit.who) for hit in result.hits)
    heroes = (each for each in struck if isinstance(each, Character))
    return [*decision_buttons(app, heroes), next_turn_after(app, result.cost)]


def decision_buttons(app: GildeApp, heroes: Iterable[Character]) -> list[Button]:
    return [
        Button(
            _("{name} is dying").format(name=named(hero.name)),
            partial(_decide, app, hero.who),
            caption=_("tap to decide"),
        )
        for hero in heroes
        if hero.must_decide
    ][:MOST_DECISIONS]


def _decide(app: GildeApp, who: Who) -> None:
    from companion.ui.gilde.sheet.dying import dying

    app.open(dying, who)
