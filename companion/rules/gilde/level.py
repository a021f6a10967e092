"""Experience, levels and the level bonus."""

from companion.rules.gilde.house_rules import ASSUMED, HouseRules, LevelSteps

EXPERIENCE_PER_LEVEL = 20
FIRST_LEVEL_BONUS = 2
LEVELS_PER_BONUS = 4
MAX_LEVEL = 99
MOST_EXPERIENCE = 999


def level_bonus(level: int, *, house_rules: HouseRules = ASSUMED) -> int:
    if level < 1:
        raise ValueError(f"levels start at 1, not {level}")
    counted = level if house_rules.level_steps is LevelSteps.FROM_FOUR else level - 1
    return FIRST_LEVEL_BONUS + counted // LEVELS_PER_BONUS


def advance(level: int, experience: int, rules: HouseRules) -> tuple[int, int]:
    """The level, and the experience left, once `experience` has been turned into levels."""
    gained, spare = divmod(experience, EXPERIENCE_PER_LEVEL)
    if gained and not rules.keep_spare_experience:
        gained, spare = 1, 0
    return min(level + gained, MAX_LEVEL), spare
