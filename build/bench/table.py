"""The benchmark's findings as a Markdown table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

RUNS = 3
"""A goal is met only if at least this many runs were made, and all of them meet it."""


@dataclass(frozen=True)
class Finding:
    """What one run found."""

    measure: str
    ours: float
    unit: str
    against: str = ""
    theirs: float | None = None
    at_most: float | None = None
    """The goal: for the ratio, or for `ours` where there is nothing to compare it with."""
    times_faster: float | None = None
    """The goal, for how many times `theirs` is `ours`."""

    @property
    def figure(self) -> float:
        """What the goal is about."""
        if self.theirs is None:
            return self.ours
        return self.theirs / self.ours if self.times_faster else self.ours / self.theirs

    @property
    def goal(self) -> str:
        if self.times_faster:
            return f"≥ {self.times_faster:g} ×"
        unit = f" {self.unit}" if self.theirs is None else ""
        return "" if self.at_most is None else f"≤ {self.at_most:g}{unit}"

    @property
    def is_met(self) -> bool:
        if self.times_faster:
            return self.figure >= self.times_faster
        return self.at_most is not None and self.figure <= self.at_most


def cells(runs: Sequence[Finding]) -> list[str]:
    """One row, from what each run found for it."""
    first, figures = runs[0], [run.figure for run in runs]
    places = 1 if first.unit in ("MB", "kB") else 0
    if first.theirs is None:
        compared = [f"{_spread(figures, places)} {first.unit}", "", ""]
    else:
        compared = [
            f"{median(run.ours for run in runs):,.{places}f} {first.unit}",
            f"{first.against}: {median(run.theirs or 0 for run in runs):,.{places}f} {first.unit}",
            f"{_spread(figures, 1)} × faster" if first.times_faster else _spread(figures, 2),
        ]
    return [first.measure, *compared, first.goal, _verdict(runs) if first.goal else ""]


def markdown(rows: Iterable[Sequence[Finding]]) -> str:
    head = ["Measure", "Companion", "Compared with", "Ratio", "Goal", "Met"]
    return table([head, *map(cells, rows)])


def table(rows: list[list[str]]) -> str:
    lines = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _verdict(runs: Sequence[Finding]) -> str:
    met = sum(run.is_met for run in runs)
    if met < len(runs):
        return f"no, {met} of {len(runs)} runs" if met else "no"
    return "yes" if met >= RUNS else "too few runs"


def _spread(values: Sequence[float], places: int) -> str:
    middle, low, high = (f"{pick(values):,.{places}f}" for pick in (median, min, max))
    return middle if low == high else f"{middle} ({low}–{high})"
