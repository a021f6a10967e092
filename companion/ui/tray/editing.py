"""What the tray's buttons do to its text. They leave alone whatever else was typed."""

import re
from collections.abc import Mapping

from companion.rules.dice.errors import DiceError
from companion.rules.dice.parser import parse

_MINUS = "-−–—"
_OPERATORS = f"{_MINUS}+*×·/÷"
# In each character class the hyphen comes first, where it is no range.
_LAST_NUMBER = re.compile(
    rf"(?:^|(?<![{_OPERATORS}x\s])\s*(?=[{_MINUS}+]))([{_MINUS}+]?)\s*([0-9]+)$"
)
_LAST_TERM = re.compile(rf"[{_OPERATORS}]*[^{_OPERATORS}]*$")


def terms_and_rest(text: str, variables: Mapping[str, int] | None = None) -> tuple[str, str]:
    """The rest is the comparison and the label, before which the buttons add their terms."""
    try:
        end = parse(text, variables).terms_end
    except DiceError:
        return text, ""
    return text[:end], text[end:].rstrip()


def with_die(text: str, letter: str, sides: int) -> str:
    """One more die: 2d6 becomes 3d6, and a new kind is added at the end."""
    term = re.search(rf"(?:^|\+)\s*([0-9]*)[dw]{sides}\s*(?=$|[{_MINUS}+])", text, re.IGNORECASE)
    if term is None or "(" in text:
        return _extended(text, f"1{letter}{sides}")
    return f"{text[: term.start(1)]}{int(term[1] or 1) + 1}{text[term.end(1) :]}"


def with_bonus(text: str, change: int) -> str:
    """Change the number that is added at the end; at 0 it goes."""
    text = text.strip()
    if last := _LAST_NUMBER.search(text):
        change += int(last[2]) if last[1] in ("", "+") else -int(last[2])
        text = text[: last.start()]
    if change < 0:
        rest = text.rstrip(f"+ {_MINUS}")
        return f"{rest} − {-change}" if rest else f"−{-change}"
    return _extended(text, str(change)) if change else text


def without_last_term(text: str) -> str:
    return _LAST_TERM.sub("", text.strip(), count=1).rstrip()


def _extended(text: str, term: str) -> str:
    text = text.strip()
    return (
        f"{text} {term}".lstrip()
        if not text or text[-1] in f"{_OPERATORS}("
        else f"{text} + {term}"
    )
