"""The four grades, the bands of margin that give them, and advantage."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum, auto
from typing import Self

from pydantic import model_validator

from companion.rules.model import Frozen, Number
from companion.rules.refusal import Refusal
from companion.rules.umbral.names import Keyword


class Grade(IntEnum):
    FAILURE = 1
    PARTIAL = 2
    SUCCESS = 3
    FULL = 4

    def shifted(self, steps: int) -> "Grade":
        return Grade(max(Grade.FAILURE, min(self + steps, Grade.FULL)))


class Edge(Keyword):
    DISADVANTAGE = auto()
    NONE = auto()
    ADVANTAGE = auto()


def net_edge(edges: Iterable[Edge]) -> Edge:
    """Edges never stack, and any advantage cancels any disadvantage."""
    present = set(edges) - {Edge.NONE}
    return present.pop() if len(present) == 1 else Edge.NONE


class BandReason(StrEnum):
    CUTS_OUT_OF_ORDER = auto()


class Bands(Frozen):
    """The lowest margin that earns each grade."""

    partial: Number = -3
    success: Number = 0
    full: Number = 4

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if not self.partial < self.success < self.full:
            raise Refusal(
                BandReason.CUTS_OUT_OF_ORDER,
                partial=self.partial,
                success=self.success,
                full=self.full,
            )
        return self

    @property
    def cuts(self) -> tuple[int, int, int]:
        return self.partial, self.success, self.full
