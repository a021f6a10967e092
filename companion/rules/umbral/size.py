"""Size: what it does to potency, sweeps, mobbing and Fear."""

from enum import auto

from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.rules.umbral.names import Keyword, require_whole

MOBBING_CAP = 3


class Size(Keyword):
    MINUTE = auto()
    TINY = auto()
    SMALL = auto()
    NORMAL = auto()
    LARGE = auto()
    HUGE = auto()
    BOUNDLESS = auto()

    @property
    def steps(self) -> int:
        """From −3 to 3, with normal at 0."""
        return _STEPS[self]

    @property
    def side(self) -> int:
        """The squares it measures a side, which is also how many it sweeps."""
        return max(self.steps, 0) + 1


_STEPS = {size: steps for steps, size in enumerate(Size, -3)}


def scaled_potency(potency: int, size: Size) -> int:
    """×2, ×3, ×4 going up; a half, a third, a quarter going down, but never to nothing."""
    factor = abs(size.steps) + 1
    return potency * factor if size.steps >= 0 else max(potency // factor, min(potency, 1))


def mobbing_bonus(earlier: int, size: Size | str = Size.NORMAL) -> int:
    """For an attacker who finds `earlier` companions already on a target of this size."""
    require_whole(earlier=earlier)
    if earlier < 0:
        raise ValueError(f"earlier attackers cannot be negative: {earlier}")
    return min(earlier // Size(size).side, MOBBING_CAP)


def inherited_fear(size: Size, rules: HouseRules = ASSUMED) -> int | None:
    """None for a size that frightens no one."""
    return (rules.inherited_fear[size.steps - 1] or None) if size.steps > 0 else None
