"""Gilde's odds, drawn for the dock."""

from collections.abc import Mapping
from fractions import Fraction

from companion.rules.gilde.check import AnyEdge, Outcome, check_odds
from companion.rules.gilde.house_rules import HouseRules
from companion.ui.gilde.choices import USUAL_TARGETS
from companion.ui.gilde.names import say
from companion.ui.kit.base import Widget
from companion.ui.kit.i18n import _, percent
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.tray.histogram import Histogram


def check_bar(bonus: int, target: int | None, edge: AnyEdge, rules: HouseRules) -> Widget:
    if target is None:
        chances = " · ".join(
            f"{each}:\u00a0{percent(check_odds(bonus, each, edge, house_rules=rules))}"
            for each in USUAL_TARGETS
        )
        return Text(_("Passes at {chances}").format(chances=chances), Style.LEGEND, Tone.MUTED)
    passing = check_odds(bonus, target, edge, house_rules=rules)
    return OddsBar(
        [
            Chance(say(Outcome.FAILURE), 1 - passing, Tone.BAD),
            Chance(say(Outcome.SUCCESS), passing, Tone.GOOD),
        ]
    )


def amounts(odds: Mapping[int, Fraction]) -> Widget:
    if len(odds) == 1:
        return Text(_("Always {amount}").format(amount=min(odds)), Style.LEGEND, centred=True)
    mean = sum((amount * chance for amount, chance in odds.items()), Fraction())
    return Histogram(odds, mean, key="odds")
