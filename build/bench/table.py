"""The benchmark's findings as a Markdown table."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    measure: str
    ours: float
    unit: str
    against: str = ""
    theirs: float | None = None
    at_most: float | None = None
    """The goal: for the ratio, or for `ours` where there is nothing to compare it with."""
    times_faster: float | None = None
    """The goal, for how many times `theirs` is `ours`."""

    def cells(self) -> list[str]:
        ours = _amount(self.ours, self.unit)
        if self.theirs is None:
            goal = _goal(f"≤ {self.at_most:g} {self.unit}", self.ours <= (self.at_most or 0))
            return [self.measure, ours, "", "", *goal]
        theirs = f"{self.against}: {_amount(self.theirs, self.unit)}"
        ratio = self.ours / self.theirs
        if self.times_faster:
            goal = _goal(f"≥ {self.times_faster:g} ×", 1 / ratio >= self.times_faster)
            return [self.measure, ours, theirs, f"{1 / ratio:.1f} × faster", *goal]
        goal = _goal(f"≤ {self.at_most:g}", ratio <= self.at_most) if self.at_most else ["", ""]
        return [self.measure, ours, theirs, f"{ratio:.2f}", *goal]


def markdown(findings: Iterable[Finding]) -> str:
    head = ["Measure", "Companion", "Compared with", "Ratio", "Goal", "Met"]
    return table([head, *(finding.cells() for finding in findings)])


def table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _goal(wording: str, met: bool) -> list[str]:
    return [wording, "yes" if met else "no"]


def _amount(value: float, unit: str) -> str:
    return f"{value:,.{1 if unit == 'MB' else 0}f} {unit}"
