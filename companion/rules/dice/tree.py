"""A parsed expression. Names already have their values here."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from operator import add, eq, floordiv, ge, gt, le, lt, mul, sub
from typing import Any, Literal, TypeAlias

from companion.rules.model import Frozen


@dataclass(frozen=True)
class Constant:
    value: int
    name: str = ""


@dataclass(frozen=True)
class Pool:
    """`count` like dice, of which the `keep` highest or lowest are added up.

    Before that, a die is rerolled on one of `rerolls`, and then rolled again and added on its
    maximum, up to `again` times.
    """

    count: int
    sides: int
    keep: int
    lowest: bool = False
    again: int = 0
    rerolls: frozenset[int] = frozenset()
    reroll_once: bool = False


@dataclass(frozen=True)
class Negation:
    inner: "Node"


@dataclass(frozen=True)
class Brackets:
    inner: "Node"


@dataclass(frozen=True)
class Tagged:
    inner: "Node"
    tag: str


Operator: TypeAlias = Literal["+", "-", "*", "/"]
OPERATIONS: Mapping[Operator, Callable[[Any, Any], Any]] = {
    "+": add,
    "-": sub,
    "*": mul,
    "/": floordiv,
}


@dataclass(frozen=True)
class Chain:
    """Operations of one precedence, left to right. It is flat, so only brackets add depth."""

    first: "Node"
    rest: tuple[tuple[Operator, "Node"], ...]


Node: TypeAlias = Constant | Pool | Negation | Brackets | Tagged | Chain

Comparison: TypeAlias = Literal[">=", "<=", ">", "<", "="]
_HOLDS: Mapping[Comparison, Callable[[int, int], bool]] = {
    ">=": ge,
    "<=": le,
    ">": gt,
    "<": lt,
    "=": eq,
}


class Goal(Frozen):
    """What the total is compared with."""

    comparison: Comparison
    target: int

    def met_by(self, total: int) -> bool:
        return _HOLDS[self.comparison](total, self.target)


@dataclass(frozen=True)
class Expression:
    dice: str
    """As typed, without a chat's command or the label."""
    root: Node
    terms_end: int
    """The place in the whole text at which any comparison or label begins."""
    goal: Goal | None = None
    label: str = ""
    names: tuple[str, ...] = ()
    """The variables that it uses."""

    @property
    def pools(self) -> tuple[Pool, ...]:
        return tuple(leaf for leaf in leaves(self.root) if isinstance(leaf, Pool))


def leaves(node: Node) -> Iterator[Constant | Pool]:
    match node:
        case Constant() | Pool():
            yield node
        case Negation(inner) | Brackets(inner) | Tagged(inner):
            yield from leaves(inner)
        case Chain(first, rest):
            for operand in (first, *(operand for _, operand in rest)):
                yield from leaves(operand)
