"""One prayer at each magnitude."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.advice.outlook import Outlook
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.prayer import GRACE, MIRACLE, Prayer, PrayerReason


@dataclass(frozen=True)
class PrayerOption:
    pray: Pray
    success: Fraction
    cannot_fail: bool
    debt: int
    """What an answer adds."""
    passes_cap: bool
    refused: PrayerReason | None

    @property
    def magnitude(self) -> int:
        return self.pray.prayer.magnitude


def prayer_options(pray: Pray, campaign: Campaign) -> tuple[PrayerOption, ...]:
    prayer = pray.asked(campaign)

    def option(magnitude: int) -> PrayerOption:
        asked = pray.but(prayer=prayer.but(magnitude=magnitude), saved=None, threshold=None)
        return PrayerOption(
            asked,
            asked.chance(campaign) or Fraction(0),
            asked.is_invocation(campaign),
            asked.debt_added(campaign, Grade.SUCCESS),
            asked.passes_cap(campaign),
            pray.too_great(campaign, magnitude),
        )

    return tuple(map(option, range(GRACE, MIRACLE + 1)))


def greatest(options: Iterable[PrayerOption], least_chance: Fraction) -> PrayerOption | None:
    allowed = (it for it in options if not it.refused and not it.passes_cap)
    likely = (each for each in allowed if each.cannot_fail or each.success >= least_chance)
    return max(likely, key=lambda each: each.magnitude, default=None)


def chance_of(prayer: Prayer, outlook: Outlook, deafness: int) -> Fraction | None:
    """None for the free Grace, which is not rolled."""
    return None if prayer.is_free else outlook.success(prayer.threshold + deafness)
