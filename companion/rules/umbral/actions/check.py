"""Plain and opposed checks, and the use of breath that needs no roll."""

from typing import ClassVar

from companion.rules.model import Name, Number
from companion.rules.umbral.actions.attempt import Outcome, RollResult, Setup, TradeAttempt
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.states import Nature
from companion.rules.umbral.terms import Source, term


class Check(TradeAttempt):
    """With no `threshold`, the result gives the grade at each of the table's."""

    overrides_threshold: ClassVar[bool] = False

    threshold: Number | None = None
    """It is the check's own choice and no override, so it is kept."""
    attribute: Name | None = None
    natures: tuple[Nature, ...] = ()

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        return Setup(self.terms_with(hero, self.attribute), natures=self.natures)

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        return campaign, outcome.result(CheckResult)


class CheckResult(RollResult):
    kind: ClassVar[str] = "umbral.check"
    attempt: Check


class Opposed(TradeAttempt):
    """Against a rival's d12 + `rival_bonus`, or against their total as `threshold`."""

    attribute: Name | None = None
    natures: tuple[Nature, ...] = ()
    rival_bonus: Number = 0
    rival: Name = ""

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        rival = (term(Source.RIVAL_BONUS, self.rival_bonus, self.rival),)
        return Setup(self.terms_with(hero, self.attribute), rival, self.natures, rival_rolls=True)

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        return campaign, outcome.result(OpposedResult)


class OpposedResult(RollResult):
    kind: ClassVar[str] = "umbral.opposed"
    attempt: Opposed
