"""Prayer: threshold, debt and the god's answer."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import AfterValidator, Field

from companion.rules.model import Frozen, Item, Name, Text
from companion.rules.umbral.gods import Calling, spelled
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.spell import DAMAGE_BY_POTENCY
from companion.rules.umbral.terms import Source, Terms, nonzero, term, total

BASE_THRESHOLD = 6
PER_STEP = 3
DEAF_PENALTY = 3
FAILURE_DEBT = 1
GRACE, FAVOUR, PRODIGY, MIRACLE = range(4)
PALADIN_MAGNITUDE = PRODIGY

GodName = Annotated[Name, AfterValidator(spelled)]


class PrayerReason(StrEnum):
    ONLY_GRACE_AT_CAP = auto()
    PAST_PALADIN_MAGNITUDE = auto()
    ELDER_IN_COMBAT = auto()
    NO_GIFT = auto()
    NO_DEBT = auto()
    PRECEPT_COUNTED = auto()


class Answer(Keyword):
    SILENCE = auto()
    SOMETHING_ELSE = auto()
    AS_ASKED = auto()
    MORE_AND_ERRAND = auto()
    BY_MEASURE = auto()
    """An Elder's: it always comes, and the grade says how much."""


ANSWERS = {
    Grade.FAILURE: Answer.SILENCE,
    Grade.PARTIAL: Answer.SOMETHING_ELSE,
    Grade.SUCCESS: Answer.AS_ASKED,
    Grade.FULL: Answer.MORE_AND_ERRAND,
}


class Faith(Frozen):
    calling: Calling = Calling.NONE
    god: GodName = ""
    gift: Name = ""
    precepts: Text = ""
    in_umbrosia: bool = True
    """Where they are now, on which Nucro's answer depends."""


class Errand(Item):
    god: GodName = ""
    done: bool = False


class Prayer(Item):
    domain: Annotated[int, Field(ge=0, le=2)] = 0
    convenience: Annotated[int, Field(ge=0, le=2)] = 0
    magnitude: Annotated[int, Field(ge=GRACE, le=MIRACLE)] = GRACE
    god: GodName = ""
    """Empty is the god of whoever prays."""
    elder: bool = False
    """For the gods whose rank is not written."""
    gift: bool = False
    beyond_face: bool = False
    """Asked of Brontar or Khaerud, but it belongs to Murnos and not to that face."""
    harmful: bool = False
    notes: Text = ""

    @property
    def counted_domain(self) -> int:
        return max(self.domain, 1) if self.beyond_face else self.domain

    @property
    def paid_magnitude(self) -> int:
        return max(self.magnitude - 1, GRACE) if self.gift else self.magnitude

    @property
    def is_free(self) -> bool:
        """A Grace in the god's own domain and precept is not rolled."""
        return self.counted_domain == self.convenience == self.magnitude == 0

    @property
    def threshold_terms(self) -> Terms:
        return (
            term(Source.BASE, BASE_THRESHOLD),
            *nonzero(Source.DOMAIN, PER_STEP * self.counted_domain),
            *nonzero(Source.CONVENIENCE, PER_STEP * self.convenience),
            *nonzero(Source.MAGNITUDE, PER_STEP * self.magnitude),
            *nonzero(Source.GIFT, PER_STEP * (self.paid_magnitude - self.magnitude)),
        )

    @property
    def threshold(self) -> int:
        return total(self.threshold_terms)

    def damage(self, rules: HouseRules = ASSUMED) -> int:
        """What it deals on a success, if it is harmful."""
        effect = self.paid_magnitude if rules.gift_lowers_effect else self.magnitude
        return DAMAGE_BY_POTENCY[effect]

    def debt(self, grade: Grade, rules: HouseRules = ASSUMED, *, waived: bool = False) -> int:
        """What a Child asks in return."""
        for_silence = FAILURE_DEBT if grade is Grade.FAILURE else 0
        if waived:
            return 0 if rules.waiver_covers_failure else for_silence
        return self.paid_magnitude + for_silence
