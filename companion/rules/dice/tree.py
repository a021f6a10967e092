"""A parsed expression. Names already have their values here."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from operator import add, mul, sub
from typing import Any, Literal, TypeAlias


@dataclass(frozen=True)
class Constant:
    value: int
    name: str = ""


@dataclass(frozen=True)
class Pool:
    """`count` like dice, of which the `keep` highest or lowest are added up."""

    count: int
    sides: int
    keep: int
    lowest: bool = False


@dataclass(frozen=True)
class Negation:
    inner: "Node"


@dataclass(frozen=True)
class Brackets:
    inner: "Node"


Operator: TypeAlias = Literal["+", "-", "*"]
OPERATIONS: Mapping[Operator, Callable[[Any, Any], Any]] = {"+": add, "-": sub, "*": mul}


@dataclass(frozen=True)
class Chain:
    """Operations of one precedence, left to right. It is flat, so only brackets add depth."""

    first: "Node"
    rest: tuple[tuple[Operator, "Node"], ...]


Node: TypeAlias = Constant | Pool | Negation | Brackets | Chain


@dataclass(frozen=True)
class Expression:
    text: str
    root: Node

    @property
    def pools(self) -> tuple[Pool, ...]:
        return tuple(leaf for leaf in leaves(self.root) if isinstance(leaf, Pool))


def leaves(node: Node) -> Iterator[Constant | Pool]:
    match node:
        case Constant() | Pool():
            yield node
        case Negation(inner) | Brackets(inner):
            yield from leaves(inner)
        case Chain(first, rest):
            for operand in (first, *(operand for _, operand in rest)):
                yield from leaves(operand)


def bounds(node: Node, again: int = 0) -> tuple[int, int]:
    """No total lies outside these two. With `again` at 0, both can be rolled."""
    match node:
        case Constant(value):
            return value, value
        case Pool():
            return node.keep, node.keep * node.sides * (again + 1)
        case Brackets(inner):
            return bounds(inner, again)
        case Negation(inner):
            low, high = bounds(inner, again)
            return -high, -low
        case Chain(first, rest):
            span = bounds(first, again)
            for operator, operand in rest:
                span = joined_bounds(operator, span, bounds(operand, again))
            return span


def joined_bounds(
    operator: Operator, left: tuple[int, int], right: tuple[int, int]
) -> tuple[int, int]:
    corners = [OPERATIONS[operator](a, b) for a in left for b in right]
    return min(corners), max(corners)
