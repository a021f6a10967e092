"""Gilde's odds, drawn for the dock."""

from companion.rules.gilde.check import AnyEdge, Outcome, check_odds
from companion.rules.gilde.creature import Creature
from companion.rules.gilde.forecast import Forecast
from companion.rules.gilde.house_rules import HouseRules
from companion.ui.gilde.choices import USUAL_TARGETS
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import unbroken
from companion.ui.kit.base import Widget
from companion.ui.kit.i18n import _, decimal, percent
from companion.ui.kit.layout import Column
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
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


def mean_text(forecast: Forecast | None) -> str:
    return unbroken(_("mean {mean}").format(mean=decimal(forecast.mean))) if forecast else ""


def fell_text(forecast: Forecast | None) -> str:
    if forecast is None or forecast.fells is None:
        return ""
    return unbroken(_("fells {chance}").format(chance=percent(forecast.fells)))


def fall_text(forecast: Forecast | None) -> str:
    """The same under the target's name, where "fells" would seem to be their deed."""
    if forecast is None or forecast.fells is None:
        return ""
    return unbroken(_("falls {chance}").format(chance=percent(forecast.fells)))


def expectation(forecast: Forecast, target: Creature | None) -> Widget:
    """The answer first, then how the amounts are spread."""
    odds, name = forecast.odds, named(target.name) if target else ""
    if len(odds) == 1:
        spread: Widget = Text(
            _("Always {amount}").format(amount=min(odds)), Style.LEGEND, centred=True
        )
    else:
        spread = Histogram(odds, forecast.mean, key="odds")
    if forecast.fells is None:
        answer = name and _("What reaches {name}").format(name=name)
    else:
        answer = _("Fells {name}: {chance}").format(name=name, chance=percent(forecast.fells))
    return Column([bool(answer) and Text(answer, Style.STRONG), spread], gap=2, key="forecast")
