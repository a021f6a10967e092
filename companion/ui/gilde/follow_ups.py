"""What the card of a result offers next, where several kinds of result share it."""

from collections.abc import Iterable, Sequence
from functools import partial

from companion.rules.gilde.actions.hits import Strike, apply
from companion.rules.gilde.character import Character
from companion.rules.gilde.cost import Cost
from companion.rules.gilde.spell import Effect
from companion.ui.gilde.app import GildeApp, panel
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.screen import later
from companion.ui.kit.words import named

MOST_DECISIONS = 2


def strike_follow_ups(result: Strike, app: GildeApp) -> Sequence[Child]:
    """Applying it, and then the choice that faces anyone it brought to 0 LP."""
    if result.can_apply:
        label = _("Apply damage") if result.effect is Effect.DAMAGE else _("Apply")
        names = [named(hit.name) for hit in result.hits if hit.who]
        caption = names[0] if len(names) == 1 else _("{count} targets").format(count=len(names))
        tap = partial(app.amend, partial(apply, result=result))
        return [Button(label, tap, caption=caption, look=Look.OUTLINED)]
    struck = (app.campaign.lookup(hit.who) for hit in result.hits)
    heroes = (each for each in struck if isinstance(each, Character))
    return [*decision_buttons(app, heroes), next_turn_after(app, result.cost)]


def decision_buttons(app: GildeApp, heroes: Iterable[Character]) -> list[Button]:
    return [
        Button(
            _("{name} is dying").format(name=named(hero.name)),
            panel(app, "sheet.dying.dying", hero.who),
            caption=_("tap to decide"),
            look=Look.OUTLINED,
        )
        for hero in heroes
        if hero.must_decide
    ][:MOST_DECISIONS]


def next_turn_after(app: GildeApp, cost: Cost | None) -> Child:
    fighting = cost is not None and app.campaign.is_fighting(cost.who)
    return fighting and later("gilde.table.results", "next_turn_button")(app)
