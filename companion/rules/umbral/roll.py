"""A d12 roll before it is made and after, in one shape for every kind."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from companion.rules.model import Frozen
from companion.rules.refusal import Refusal
from companion.rules.umbral.breath import goal_chance, reaching_goal, with_breath
from companion.rules.umbral.carving import Runed
from companion.rules.umbral.check import FACES, SIDES, Odds, Scale, kept, odds, read
from companion.rules.umbral.combat import Damage
from companion.rules.umbral.grades import Edge, Grade, net_edge
from companion.rules.umbral.terms import Cause, EdgeSource, Source, Terms, term, total


class Rung(Frozen):
    """The grade that a roll with no target would have at one threshold."""

    threshold: int
    grade: Grade


class Span(Frozen):
    """What a roll comes to if the foe's number, which was not told, is in this range."""

    low: int | None
    high: int | None
    grade: Grade
    damage: int | None


class Roll(Frozen):
    faces: tuple[int, ...] = ()
    """Empty for the free Grace, which is not rolled."""
    edges: tuple[EdgeSource, ...] = ()
    terms: Terms = ()
    threshold_terms: Terms = ()
    inverted: bool = False
    """The margin and the grades are the opponent's."""

    # The stages, in order. With no target they are None, and `ladder` stands in.
    margin: int | None = None
    band: Grade | None = None
    after_natural: Grade | None = None
    after_floor: Grade | None = None
    grade: Grade | None = None
    raised: bool = False
    ladder: tuple[Rung, ...] = ()
    spans: tuple[Span, ...] = ()
    """Or these do, against a foe."""

    replaced: tuple[tuple[int, ...], ...] = ()
    """The throws before each reroll."""

    @property
    def edge(self) -> Edge:
        return net_edge(source.edge for source in self.edges if source.on)

    @property
    def face(self) -> int | None:
        return kept(self.faces, self.edge) if self.faces else None

    @property
    def dropped(self) -> int | None:
        return sum(self.faces) - kept(self.faces, self.edge) if len(self.faces) > 1 else None

    @property
    def natural(self) -> int | None:
        """12 or 1, if the kept die shows it."""
        return self.face if self.face in (1, SIDES) else None

    @property
    def bonus(self) -> int:
        return total(self.terms)

    @property
    def total(self) -> int:
        return (self.face or 0) + self.bonus

    @property
    def threshold(self) -> int | None:
        return total(self.threshold_terms) if self.threshold_terms else None

    @property
    def rival_face(self) -> int | None:
        dice = (each for each in self.threshold_terms if each.source is Source.RIVAL_DIE)
        return next((die.value for die in dice), None)

    @property
    def best_grade(self) -> Grade:
        """For the one who rolls."""
        return Grade.FAILURE if self.inverted else Grade.FULL


@dataclass(frozen=True)
class Preview:
    """All that is known before the die falls."""

    terms: Terms
    threshold_terms: Terms
    scale: Scale
    edges: tuple[EdgeSource, ...] = ()
    rival_rolls: bool = False
    """A rival's d12 is still to be added to the threshold."""
    certain: bool = False
    """It succeeds with no roll."""
    damage: Damage | None = None
    hungry: tuple[Runed, ...] = ()
    """The objects that will charge corruption for this roll."""
    thresholds: tuple[int, ...] = ()
    """The table's usual ones, for a roll with no target."""
    refusal: Refusal | None = None
    extra: int = 0
    """The part of the bonus that comes on top of a typed one too: breath, mobbing."""
    untold: Terms | None = None
    """The foe's number was not told, and this is what comes on top of it."""
    breath_cost: int = 0
    essence_cost: int = 0
    has_breath: bool = True
    can_raise: bool = True

    @property
    def bonus(self) -> int:
        return total(self.terms)

    @property
    def threshold(self) -> int | None:
        return total(self.threshold_terms) if self.threshold_terms else None

    @property
    def edge(self) -> Edge:
        return net_edge(source.edge for source in self.edges if source.on)

    @property
    def inverted(self) -> bool:
        return self.scale.inverted

    @property
    def odds(self) -> Odds | None:
        """None with no target: see `ladder`."""
        if self.certain:
            return {grade: Fraction(grade is Grade.SUCCESS) for grade in Grade}
        thresholds = self._possible_thresholds
        return odds(self.bonus, thresholds, self.edge, self.scale) if thresholds else None

    @property
    def _possible_thresholds(self) -> tuple[int, ...]:
        if (threshold := self.threshold) is None:
            return ()
        return tuple(threshold + face for face in FACES) if self.rival_rolls else (threshold,)

    @property
    def success(self) -> Fraction | None:
        """Success or better; or, where the grade is the opponent's, that they fall short of it."""
        if len(thresholds := self._possible_thresholds) == 1 and not self.certain:
            return self.success_at(thresholds[0])
        chances = self.odds
        return reaching_goal(chances, inverted=self.inverted) if chances else None

    def success_at(self, threshold: int) -> Fraction:
        return goal_chance(self.bonus, threshold, self.edge, self.scale)

    @property
    def with_breath(self) -> Fraction | None:
        """`success` if one breath is spent when needed. None where none can be."""
        thresholds = self._possible_thresholds
        if self.certain or not self.has_breath or not thresholds:
            return None
        edges = self.edge, self.rerolled.edge
        return with_breath(self.bonus, thresholds, edges, self.scale, can_raise=self.can_raise)

    @property
    def rerolled(self) -> "Preview":
        breath = EdgeSource(cause=Cause.REROLL, edge=Edge.ADVANTAGE)
        return replace(self, edges=(*self.edges, breath))

    @property
    def ladder(self) -> Mapping[int, Odds]:
        bonus, edge = self.bonus, self.edge
        return {each: odds(bonus, (each,), edge, self.scale) for each in self.thresholds}

    def rolled(
        self, faces: tuple[int, ...], rival_face: int | None = None, *, raised: bool = False
    ) -> Roll:
        """Margin, band, the natural die, then breath."""
        rival = (term(Source.RIVAL_DIE, rival_face),) if rival_face else ()
        roll = Roll(
            faces=faces,
            edges=self.edges,
            terms=self.terms,
            threshold_terms=(*rival, *self.threshold_terms),
            inverted=self.inverted,
            raised=raised,
        )
        if (face := roll.face) is None:
            return roll.but(grade=Grade.SUCCESS)
        breath = (-1 if self.inverted else 1) if raised else 0
        if self.untold is not None:
            return roll.but(spans=self._spans(face, total(self.untold), breath))
        if roll.threshold is None:
            readings = {each: read(face, roll.bonus, each, self.scale) for each in self.thresholds}
            ladder = (
                Rung(threshold=at, grade=it.grade.shifted(breath)) for at, it in readings.items()
            )
            return roll.but(ladder=tuple(ladder))
        reading = read(face, roll.bonus, roll.threshold, self.scale)
        return roll.but(
            margin=reading.margin,
            band=reading.band,
            after_natural=reading.after_natural,
            after_floor=reading.grade,
            grade=reading.grade.shifted(breath),
        )

    def _spans(self, face: int, added: int, breath: int) -> tuple[Span, ...]:
        """From the lowest numbers up. A grade can only change where a band of margins does."""
        score = face + self.bonus - added
        highs = sorted(score + cut - 1 if self.inverted else score - cut for cut in self.scale.cuts)
        spans: list[Span] = []
        for low, high in zip((None, *(each + 1 for each in highs)), (*highs, None), strict=True):
            number = highs[-1] + 1 if high is None else high
            grade = read(face, self.bonus, number + added, self.scale).grade.shifted(breath)
            start = spans.pop().low if spans and spans[-1].grade is grade else low
            damage = self.damage[grade] if self.damage else None
            spans.append(Span(low=start, high=high, grade=grade, damage=damage))
        return tuple(spans)
