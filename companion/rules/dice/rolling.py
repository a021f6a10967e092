"""Rolling an expression, and the record of what fell."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from companion.rules.dice.parser import parse
from companion.rules.dice.source import DiceSource
from companion.rules.dice.tree import OPERATIONS, Brackets, Chain, Constant, Negation, Node, Pool
from companion.rules.model import Frozen


class RolledDie(Frozen):
    face: int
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


Part: TypeAlias = Throw | Amount | Literal["+", "-", "*", "(", ")"]


class Rolled(Frozen):
    text: str
    parts: tuple[Part, ...]
    """The arithmetic in reading order. It is flat, so brackets never nest what is stored."""
    total: int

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
    total = _evaluate(parse(text, variables).root, dice, again, parts)
    return Rolled(text=text.strip(), parts=tuple(parts), total=total)


def _evaluate(node: Node, dice: DiceSource, again: int, parts: list[Part]) -> int:
    match node:
        case Constant(value, name):
            parts.append(Amount(value=value, name=name))
            return value
        case Pool():
            throw = _throw(node, dice, again)
            parts.append(throw)
            return throw.value
        case Negation(inner):
            parts.append("-")
            return -_evaluate(inner, dice, again, parts)
        case Brackets(inner):
            parts.append("(")
            total = _evaluate(inner, dice, again, parts)
            parts.append(")")
            return total
        case Chain(first, rest):
            total = _evaluate(first, dice, again, parts)
            for operator, operand in rest:
                parts.append(operator)
                total = OPERATIONS[operator](total, _evaluate(operand, dice, again, parts))
            return total


def _throw(pool: Pool, dice: DiceSource, again: int) -> Throw:
    rolls = [[face] for face in dice.roll(pool.sides, pool.count)]
    for _ in range(again):
        maxed = [faces for faces in rolls if faces[-1] == pool.sides]
        if not maxed:
            break
        for faces, face in zip(maxed, dice.roll(pool.sides, len(maxed)), strict=True):
            faces.append(face)
    ranked = sorted(range(pool.count), key=lambda index: sum(rolls[index]), reverse=not pool.lowest)
    kept = set(ranked[: pool.keep])
    return Throw(
        sides=pool.sides,
        dice=tuple(
            RolledDie(face=faces[0], extra=tuple(faces[1:]), kept=index in kept)
            for index, faces in enumerate(rolls)
        ),
    )
