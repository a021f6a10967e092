"""Where the dice end and a bare label begins, as in `1d20+5 sneak attack`."""

import re

from companion.rules.dice.errors import DiceError, DiceReason
from companion.rules.dice.tokens import Kind, Scanner, end_of_word, is_letter

# Gilde's own. They are meant to count, even where no sheet gives a value.
_ABBREVIATIONS = frozenset(("ZK", "LvlB", "STÄ", "GES", "KON", "WIL", "INT", "SOZ"))
_OPENING_MARKS = "¡¿\"'«»„“‘‚"
_ARITHMETIC = re.compile(
    r"(?:[+*×<>=≥≤]|(?<!\w)[-−–—/])\s*[0-9] | (?<!\w)[0-9]*[dw][0-9]+(?!\w)", re.I | re.X
)


def label_start(text: str, scanner: Scanner, error: DiceError) -> int | None:
    """The start of the word at which reading failed, if a label may begin with that word."""
    start = error.position
    while 0 < start < len(text) and is_letter(text[start]) and is_letter(text[start - 1]):
        start -= 1
    if not 0 < start < len(text) or not text[start - 1].isspace():
        return None
    if not is_letter(text[start]):
        opens = text[start] in _OPENING_MARKS or ord(text[start]) > 0x2600  # Emoji begin here.
        return start if opens and not text[start].isnumeric() else None
    end = end_of_word(text, start)
    if text[start:end] in _ABBREVIATIONS:
        return None
    try:
        words = scanner.words(start)
    except DiceError as unknown:
        return start if unknown.reason is DiceReason.UNKNOWN_NAME else None
    # "wild" and "door" happen to be made of names and notation, but nothing follows from them.
    is_notation = len(words) == 1 or words[-1].end > end or text[end : end + 1].isdigit()
    multiplies = [word.kind for word in words] == [Kind.TIMES, Kind.NAME]
    return None if is_notation or multiplies else start


def bare_label(text: str, start: int) -> str:
    """Refused where it would swallow what was meant to count: `2d6 fire + 1d4`."""
    if found := _ARITHMETIC.search(text, start):
        raise DiceError(DiceReason.DICE_IN_LABEL, *found.span())
    return text[start:].strip()
