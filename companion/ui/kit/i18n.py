"""The interface's languages, through gettext."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "es": "Español", "de": "Deutsch"}
LOCALES = Path(__file__).resolve().parents[2] / "locales"

# What gettext itself puts between a context and its message.
_CONTEXT_END = "\x04"

_language = "en"


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("companion", LOCALES, [code], fallback=True)


def language() -> str:
    return _language


def use(code: str) -> None:
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    previous = _language
    use(code)
    try:
        yield
    finally:
        use(previous)


def first_known(codes: Iterable[str | None]) -> str:
    """The first of `codes` (such as "de-AT") that the app speaks, else English."""
    return next(
        (code[:2].lower() for code in codes if code and code[:2].lower() in LANGUAGES), "en"
    )


def _(message: str) -> str:
    if not message:
        return ""
    return _catalogue(_language).gettext(message).rpartition(_CONTEXT_END)[2]


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(_language).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_language).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for translation; `_` translates it where it is shown."""
    return message


def NP_(context: str, message: str) -> str:
    return f"{context}{_CONTEXT_END}{message}"


def number(value: int) -> str:
    """With a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+d}".replace("-", "−")


def decimal(value: Fraction | float, places: int = 1) -> str:
    text = f"{float(value):.{places}f}".replace("-", "−")
    text = text.rstrip("0").rstrip(".") if places else text
    return text.replace(".", pgettext("decimal mark", "."))


def percent(chance: Fraction) -> str:
    """Never a 0 or a 100 that would be untrue. Halves go to even, so two sides make 100."""
    whole = round(chance * 100)
    text = "<1" if whole == 0 and chance > 0 else ">99" if whole == 100 and chance < 1 else whole
    return _("{number}%").format(number=text)
