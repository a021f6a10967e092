"""Initiative and turns in words."""

from collections.abc import Sequence

from companion.play.history import Played
from companion.rules.gilde.actions.turns import (
    InitiativeRoll,
    InitiativeRolled,
    TurnBegan,
)
from companion.rules.gilde.check import CHECK_DIE
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.quick import attack_now_button
from companion.ui.gilde.follow_ups import decision_buttons
from companion.ui.gilde.phrases import ap_text, die_name, joined
from companion.ui.gilde.timing import next_turn_button
from companion.ui.gilde.wording import moment_of
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _, number, pgettext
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
        joined(pgettext("gilde", "Initiative"), alone and first.name),
        number(first.total) if alone else named(first.name),
        summary="" if alone else _("leads with {total}").format(total=number(first.total)),
        faces=[Face(CHECK_DIE, first.face)],
        moment=moment_of(first.face) if alone else None,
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
def _on_a_turn(result: TurnBegan, app: GildeApp, roll: Played) -> Sequence[Child]:
    fight = app.campaign.fight
    return [
        *decision_buttons(app, app.campaign.characters),
        fight is not None and app.tab == "table" and attack_now_button(app, fight.current),
        next_turn_button(app),
    ]
