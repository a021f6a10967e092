"""Magic: steps, threshold, cost, drain and backlash."""

from enum import StrEnum, auto
from typing import Annotated, Self

from pydantic import Field

from companion.rules.model import Count, Item, Name, Text
from companion.rules.refusal import Refusal
from companion.rules.umbral.check import Scale
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.terms import Source, Terms, nonzero, term

BASE_THRESHOLD = 6
PER_STEP = 3
PER_DRAIN = 3
DRAIN_FLOOR = 12
BACKLASH_MARGIN = -4
DAMAGE_BY_POTENCY = (2, 4, 6, 9)
MOST_PER_AXIS = 3
AXES = ("potency", "reach", "scope", "duration")
"""In the order in which a spell that is only given a size grows."""
MOST_STEPS = MOST_PER_AXIS * len(AXES)

Step = Annotated[int, Field(ge=0, le=MOST_PER_AXIS)]


class SpellReason(StrEnum):
    DRAIN_PAST_FLOOR = auto()
    DRAIN_PAST_GRADE = auto()
    VERB_NEEDS_GRADE = auto()
    NO_THREAD = auto()
    NOT_ENOUGH_ESSENCE = auto()


class Verb(Keyword):
    PERCEIVE = auto()
    RULE = auto()
    CHANGE = auto()
    FORGE = auto()
    UNMAKE = auto()


MINIMUM_GRADE = {Verb.PERCEIVE: 1, Verb.RULE: 1, Verb.CHANGE: 2, Verb.FORGE: 3, Verb.UNMAKE: 3}


class Magic(Keyword):
    """What is being resisted."""

    TORRENT = auto()
    PULSE = auto()
    PRAYER = auto()
    RUNE = auto()


DWARVES_RESIST = (Magic.TORRENT, Magic.PULSE)


def threshold_for(steps: int, drain: int) -> int:
    return BASE_THRESHOLD + PER_STEP * steps - PER_DRAIN * drain


def most_drain_for(steps: int) -> int:
    """What the floor allows. The caster's grade may allow less."""
    return max(threshold_for(steps, 0) - DRAIN_FLOOR, 0) // PER_DRAIN


class Spell(Item):
    thread: Name = ""
    """By name, so that a spell can be shared. Empty is the caster's highest."""
    thread_id: int | None = None
    """Which one, among threads with the same name or none."""
    verb: Verb = Verb.RULE
    potency: Step = 0
    reach: Step = 0
    duration: Step = 0
    scope: Step = 0
    drain: Count = 0
    harmful: bool = False
    notes: Text = ""

    def model_post_init(self, context: object, /) -> None:
        """Not a validator, which would run for each spell in the book at every change of sheet."""
        if self.drain > self.most_drain:
            raise Refusal(SpellReason.DRAIN_PAST_FLOOR, floor=DRAIN_FLOOR, most=self.most_drain)

    @property
    def steps(self) -> int:
        return self.potency + self.reach + self.duration + self.scope

    @property
    def most_drain(self) -> int:
        return most_drain_for(self.steps)

    @property
    def threshold_terms(self) -> Terms:
        return (
            term(Source.BASE, BASE_THRESHOLD),
            *nonzero(Source.STEPS, PER_STEP * self.steps),
            *nonzero(Source.DRAIN, -PER_DRAIN * self.drain),
        )

    @property
    def threshold(self) -> int:
        return threshold_for(self.steps, self.drain)

    @property
    def cost(self) -> int:
        return self.steps + self.drain

    @property
    def damage(self) -> int:
        """What it deals on a success, if it is harmful."""
        return DAMAGE_BY_POTENCY[self.potency]

    @property
    def backlash(self) -> int:
        return self.steps

    def drain_open_to(self, grade: int | None) -> int:
        """What both the floor and a caster's grade allow. None is a caster with no sheet."""
        return self.most_drain if grade is None else min(self.most_drain, grade)

    def of_thread(self, thread: Item | None) -> Self:
        name, thread_id = (thread.name, thread.id) if thread else ("", None)
        same = (name, thread_id) == (self.thread, self.thread_id)
        return self if same else self.but(thread=name, thread_id=thread_id)

    def reshaped(self, wanted_drain: int | None = None, /, **steps: int) -> Self:
        """With other steps, and as much of the drain as the floor then allows."""
        plain = self.but(**steps, drain=0)
        drain = self.drain if wanted_drain is None else wanted_drain
        return plain.but(drain=min(drain, plain.most_drain))

    def sized(self, steps: int, drain: int) -> Self:
        """Grown or cut to that many steps, a step at a time, keeping its shape where it can."""
        shape = {axis: getattr(self, axis) for axis in AXES}
        while sum(shape.values()) < steps:
            room = [axis for axis in AXES if shape[axis] < MOST_PER_AXIS]
            shape[min(room, key=lambda axis: (not getattr(self, axis), shape[axis]))] += 1
        while sum(shape.values()) > steps:
            shape[max(reversed(AXES), key=shape.__getitem__)] -= 1
        return self.but(**shape, drain=drain)

    def require_grade(self, grade: int) -> None:
        if grade < MINIMUM_GRADE[self.verb]:
            raise Refusal(SpellReason.VERB_NEEDS_GRADE, needs=MINIMUM_GRADE[self.verb], has=grade)
        if self.drain > grade:
            raise Refusal(SpellReason.DRAIN_PAST_GRADE, most=grade)


def resist_scale(rules: HouseRules) -> Scale:
    """Bands of six on the caster's margin. The natural die works for the one who rolls it."""
    return Scale(rules.resist_bands.cuts, inverted=True, on_twelve=-1, on_one=1)
