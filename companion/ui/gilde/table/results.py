"""Initiative, turns and game nights in words."""

from collections.abc import Sequence

from companion.rules.gilde.actions.guild import NightBegan, NightEnded
from companion.rules.gilde.actions.turns import (
    InitiativeRoll,
    InitiativeRolled,
    TurnBegan,
    next_turn,
)
from companion.rules.gilde.check import CHECK_DIE
from companion.ui.gilde.app import GildeApp, doing
from companion.ui.gilde.follow_ups import decision_buttons
from companion.ui.gilde.phrases import ap_text, die_name, joined
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.screen import later
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Face, Report, follow_ups, report, sum_of


@report.register
def _initiative(result: InitiativeRolled) -> Report:
    first, alone = result.rolls[0], len(result.rolls) == 1
    die, dexterity = die_name(CHECK_DIE), pgettext("gilde", "DEX")
    totals = [roll.total for roll in result.rolls]
    tied = ", ".join(named(roll.name) for roll in result.rolls if totals.count(roll.total) > 1)
    tie = _("Tied: {names}. Tap a name to reorder.").format(names=tied)

    def working(roll: InitiativeRoll) -> str:
        terms = [(roll.face, f"({die})"), (roll.bonus, dexterity)]
        line = f"{sum_of(terms)} = {number(roll.total)}"
        return f"{roll.name}: {line}" if roll.name else line

    return Report(
        pgettext("gilde", "Initiative"),
        number(first.total) if alone else named(first.name),
        summary="" if alone else _("leads with {total}").format(total=number(first.total)),
        faces=[Face(CHECK_DIE, first.face)],
        effects=[tie] if tied else [],
        workings=[working(roll) for roll in result.rolls],
    )


@report.register
def _turn(result: TurnBegan) -> Report:
    lapsed = [_("The readied action has lapsed.")] if result.lapsed else []
    died = [_("{name} is dead").format(name=named(name)) for name in result.died]
    due = [_("The coin is due for {name}.").format(name=named(name)) for name in result.coin_due]
    return Report(
        joined(_("Round {round}").format(round=result.round), ap_text(result.ap)),
        named(result.name),
        effects=[*lapsed, *died, *due],
    )


@follow_ups.register
def _on_a_turn(result: TurnBegan, app: GildeApp) -> Sequence[Child]:
    fight, again = app.campaign.fight, later("gilde.combat.quick", "again_button")
    return [
        *decision_buttons(app, app.campaign.characters),
        fight is not None and again(app, fight.current, _("Attack again")),
        next_turn_button(app),
    ]


def next_turn_button(app: GildeApp) -> Child:
    """For a result on any tab but the Table, which has its own."""
    elsewhere = app.campaign.fight is not None and app.tab != "table" and not app.panels
    return elsewhere and doing(app, _("Next turn"), next_turn)


@report.register
def _night_began(result: NightBegan) -> Report:
    lucky = ", ".join(named(toss.name) for toss in result.tosses if toss.heads)
    unlucky = ", ".join(named(toss.name) for toss in result.tosses if not toss.heads)
    effects = [
        lucky and _("Heads, and a fate coin: {names}").format(names=lucky),
        unlucky and _("Tails: {names}").format(names=unlucky),
    ]
    title = _("Game night {night}").format(night=result.night)
    return Report(title, _("It begins"), tone=Tone.GOOD, effects=[it for it in effects if it])


@report.register
def _night_ended(result: NightEnded) -> Report:
    names = ", ".join(map(named, result.expired))
    expired = [_("Fate coins expired: {names}").format(names=names)] if names else []
    return Report(_("Game night {night}").format(night=result.night), _("It ends"), effects=expired)
