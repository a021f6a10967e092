"""Typed dice in words: what fell, and what is wrong with a text."""

from companion.rules.dice.errors import DiceReason
from companion.rules.dice.rolling import Amount, Part, Rethrow, Rolled, RolledDie, Tag, Throw
from companion.rules.dice.tree import Goal
from companion.ui.kit import words
from companion.ui.kit.i18n import N_, _, number, pgettext
from companion.ui.results.report import Face

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_COMPARISONS = {">=": "≥", "<=": "≤"}


def die_letter() -> str:
    return pgettext("letter of dice, as in 2d6", "d")


def faces(rolled: Rolled) -> list[Face]:
    return [
        Face(throw.sides, face, die.kept and place >= len(die.rerolled))
        for throw in rolled.throws
        for die in throw.dice
        for place, face in enumerate((*die.rerolled, die.face, *die.extra))
    ]


def goal_text(goal: Goal) -> str:
    return f"{_COMPARISONS.get(goal.comparison, goal.comparison)} {number(goal.target)}"


def arithmetic(rolled: Rolled) -> str:
    """Each term with its source, without the total: "12 (4d6: 6, 3, 3; dropped 1) + 5 ZK"."""
    text = ""
    after_value = False
    for part in rolled.parts:
        is_operator = isinstance(part, str) and part in _SIGNS
        text += f" {_part(part)} " if is_operator and after_value else _part(part)
        after_value = not is_operator and part != "("
    return text


def _part(part: Part) -> str:
    if isinstance(part, Throw):
        return f"{part.value} ({_throw(part)})"
    if isinstance(part, Amount):
        return f"{number(part.value)} {part.name}".rstrip()
    if isinstance(part, Tag):
        return f" [{part.tag}]"
    return _SIGNS.get(part, part)


def _throw(throw: Throw) -> str:
    name = f"{len(throw.dice)}{die_letter()}{throw.sides}"
    if len(throw.dice) < 2 and not any(die.extra or die.rerolled for die in throw.dice):
        return name
    kept = ", ".join(_die(die) for die in throw.dice if die.kept)
    dropped = ", ".join(_die(die) for die in throw.dice if not die.kept)
    if dropped:
        kept = _("{kept}; dropped {dropped}").format(kept=kept, dropped=dropped)
    return f"{name}: {kept}"


def _die(die: RolledDie) -> str:
    return "→".join([*map(str, die.rerolled), "+".join(map(str, (die.face, *die.extra)))])


words.register({Rethrow.REROLL: N_("Rerolled die"), Rethrow.MAXIMUM: N_("Extra die for a maximum")})


words.register(
    {
        DiceReason.EMPTY: N_("Type some dice, such as 2d6+3."),
        DiceReason.UNKNOWN_CHARACTER: N_("Dice cannot contain “{found}”."),
        DiceReason.UNKNOWN_NAME: N_("“{found}” is not a name that these dice can use."),
        DiceReason.NEEDS_VALUE: N_("A number or a die is missing."),
        DiceReason.NEEDS_OPERATOR: N_("A +, − or × is missing."),
        DiceReason.NEEDS_SIDES: N_("The die needs its number of sides, as in 2d6."),
        DiceReason.UNCLOSED_BRACKET: N_("This bracket is never closed."),
        DiceReason.UNOPENED_BRACKET: N_("This bracket was never opened."),
        DiceReason.NO_DICE: N_("Roll at least one die."),
        DiceReason.NO_SIDES: N_("A die needs at least one side."),
        DiceReason.ROLLED_COUNT: N_("The number of dice cannot itself be rolled."),
        DiceReason.ROLLED_TARGET: N_("Compare the total with a number, not with more dice."),
        DiceReason.MODIFIER_WITHOUT_DICE: N_(
            "This goes right after the dice, as in 4d6kh3, 4d6-L, 4d6r1 or 3d6!."
        ),
        DiceReason.SAID_TWICE: N_("This clashes with one of its kind before it."),
        DiceReason.ALL_DROPPED: N_("That would drop every die."),
        DiceReason.NEEDS_FACE: N_("Name each face to reroll, as in 4d6r1 or 2d6ro1ro2."),
        DiceReason.NO_SUCH_FACE: N_("This die only shows 1 to {sides}."),
        DiceReason.ENDLESS_REROLL: N_("That would reroll every face, and never end."),
        DiceReason.DIVIDES_BY_ZERO: N_("This can come to 0, and nothing can be divided by 0."),
        DiceReason.DICE_IN_LABEL: N_(
            "This would only be part of the label. Put the label last, in [brackets] or after a #."
        ),
        DiceReason.FATE_DICE: N_("“{found}” means Fate dice, which belong to another game."),
        DiceReason.COUNTED_SUCCESSES: N_(
            "“{found}” counts successes or failures, as other games do. These dice are added up."
        ),
        DiceReason.OTHER_EXPLOSION: N_(
            "“{found}” means compounding or penetrating dice, which belong to other games. "
            "Use ! or !o."
        ),
        DiceReason.KEEP_OUT_OF_RANGE: N_("Keep at least one die, and no more than you roll."),
        DiceReason.TOO_LONG: N_("That is longer than {limit} characters."),
        DiceReason.TOO_MANY_DICE: N_("That makes more than {limit} dice."),
        DiceReason.TOO_MANY_SIDES: N_("A die has {limit} sides at most."),
        DiceReason.TOO_DEEP: N_("Brackets go {limit} deep at most."),
        DiceReason.TOO_LARGE: N_("This could come to more than {limit}."),
        DiceReason.ODDS_TOO_SLOW: N_(
            "Exact odds for these dice would take too long. You can still roll them."
        ),
    }
)
