"""Rolling an expression, and the record of what fell."""

from collections.abc import Container, Mapping
from enum import StrEnum, auto
from typing import Literal, TypeAlias

from companion.rules.dice.parser import parse
from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.dice.tree import (
    OPERATIONS,
    Brackets,
    Chain,
    Constant,
    Goal,
    Negation,
    Node,
    Pool,
    Tagged,
)
from companion.rules.model import Frozen


class Rethrow(StrEnum):
    """Why a die is thrown once more."""

    REROLL = auto()
    MAXIMUM = auto()


class RolledDie(Frozen):
    face: int
    rerolled: tuple[int, ...] = ()
    """The faces that it showed before `face`, which do not count."""
    extra: tuple[int, ...] = ()
    """The faces added by rolling the die again after it showed its maximum."""
    kept: bool = True

    @property
    def value(self) -> int:
        return self.face + sum(self.extra)


class Throw(Frozen):
    """The dice of one term such as `4d6kh3`, in the order they fell."""

    sides: int
    dice: tuple[RolledDie, ...]

    @property
    def value(self) -> int:
        return sum(die.value for die in self.dice if die.kept)

    @property
    def maxed(self) -> tuple[RolledDie, ...]:
        return tuple(die for die in self.dice if die.kept and die.face == self.sides)


class Amount(Frozen):
    """A typed number, or what a name stood for."""

    value: int
    name: str = ""


class Tag(Frozen):
    """The label of the term before it, as in `2d6[fire]`."""

    tag: str


Part: TypeAlias = Throw | Amount | Tag | Literal["+", "-", "*", "/", "(", ")"]


class Rolled(Frozen):
    text: str
    """The dice as typed, without the label."""
    parts: tuple[Part, ...]
    """The arithmetic in reading order. It is flat, so brackets never nest what is stored."""
    total: int
    label: str = ""
    goal: Goal | None = None

    @property
    def passed(self) -> bool | None:
        return self.goal.met_by(self.total) if self.goal else None

    @property
    def throws(self) -> tuple[Throw, ...]:
        return tuple(part for part in self.parts if isinstance(part, Throw))

    @property
    def maxed(self) -> tuple[int, ...]:
        """The sides of each kept die that showed its maximum."""
        return tuple(throw.sides for throw in self.throws for _ in throw.maxed)


def roll(
    text: str, dice: DiceSource, variables: Mapping[str, int] | None = None, *, again: int = 0
) -> Rolled:
    """A die that shows its maximum is rolled again and added, up to `again` times in a row."""
    parts: list[Part] = []
    typed = parse(text, variables, again=again)
    total = _evaluate(typed.root, dice, parts)
    return Rolled(
        text=typed.dice, parts=tuple(parts), total=total, label=typed.label, goal=typed.goal
    )


def _evaluate(node: Node, dice: DiceSource, parts: list[Part]) -> int:
    match node:
        case Constant(value, name):
            parts.append(Amount(value=value, name=name))
            return value
        case Pool():
            throw = _throw(node, dice)
            parts.append(throw)
            return throw.value
        case Negation(inner):
            parts.append("-")
            return -_evaluate(inner, dice, parts)
        case Brackets(inner):
            parts.append("(")
            total = _evaluate(inner, dice, parts)
            parts.append(")")
            return total
        case Tagged(inner, tag):
            total = _evaluate(inner, dice, parts)
            parts.append(Tag(tag=tag))
            return total
        case Chain(first, rest):
            total = _evaluate(first, dice, parts)
            for operator, operand in rest:
                parts.append(operator)
                total = OPERATIONS[operator](total, _evaluate(operand, dice, parts))
            return total


def _throw(pool: Pool, dice: DiceSource) -> Throw:
    tries = [[face] for face in dice.roll(pool.sides, pool.count)]
    while _rethrown(tries, pool.rerolls, pool.sides, dice, Rethrow.REROLL):
        if pool.reroll_once:
            break
    rolls = [[faces.pop()] for faces in tries]
    for _ in range(pool.again):
        if not _rethrown(rolls, {pool.sides}, pool.sides, dice, Rethrow.MAXIMUM):
            break
    ranked = sorted(range(pool.count), key=lambda index: sum(rolls[index]), reverse=not pool.lowest)
    kept = set(ranked[: pool.keep])
    return Throw(
        sides=pool.sides,
        dice=tuple(
            RolledDie(face=face, rerolled=tuple(tries[at]), extra=tuple(extra), kept=at in kept)
            for at, (face, *extra) in enumerate(rolls)
        ),
    )


def _rethrown(
    rolls: list[list[int]], showing: Container[int], sides: int, dice: DiceSource, why: Rethrow
) -> bool:
    """Append a face to each die whose last one is among `showing`. False if there is none."""
    due = [faces for faces in rolls if faces[-1] in showing]
    if due:
        with thrown_for(why):
            for faces, face in zip(due, dice.roll(sides, len(due)), strict=True):
                faces.append(face)
    return bool(due)
