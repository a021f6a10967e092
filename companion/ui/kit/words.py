"""The names of the rules' enum members, refusal reasons among them."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, TypeAlias

from pydantic import ValidationError

from companion.rules.refusal import Reason, Refusal
from companion.ui.kit.i18n import N_, _, number

Wording: TypeAlias = str | Callable[..., str]
"""A message marked with `N_`, or for plurals a function that takes a refusal's facts."""

# Keyed by class too: members of different string enums can be equal.
_wordings: dict[tuple[type[Enum], str], Wording] = {}
_loaders: list[Callable[[], None]] = []


def register(wordings: Mapping[Any, Wording]) -> None:
    """Give members of one enum their words."""
    _wordings.update({(type(member), member.name): text for member, text in wordings.items()})


def when_missing(load: Callable[[], None]) -> None:
    """`load` registers more. A screen may need words that a tab not yet opened would bring."""
    _loaders.append(load)


def has_words(member: Enum) -> bool:
    return (type(member), member.name) in _wordings


def say(member: Enum, **facts: object) -> str:
    for load in _loaders:
        if not has_words(member):
            load()
    wording = _wordings[type(member), member.name]
    if callable(wording):
        return wording(**facts)
    return _(wording).format(**{name: _fact(value) for name, value in facts.items()})


def explain(refusal: Refusal) -> str:
    return say(refusal.reason, **refusal.facts)


def explain_invalid(error: ValidationError) -> str | None:
    """Words for a value that its field cannot hold; None for any other fault."""
    detail = error.errors()[0]
    if detail["type"] == "string_unicode":
        return _("That text has a broken character. Delete it and type it again.")
    limits = detail.get("ctx", {})
    if "ge" in limits:
        return _("That would go below {limit}.").format(limit=number(limits["ge"]))
    if "le" in limits:
        return _("That would go above {limit}.").format(limit=number(limits["le"]))
    if "max_length" in limits:
        return _("There is only room for {limit}.").format(limit=limits["max_length"])
    return None


def title_of(game: str) -> str:
    return game.capitalize()


def named(name: str) -> str:
    """A player's name for something, which may still be empty."""
    return name.strip() or _("Unnamed")


def _fact(value: object) -> object:
    if isinstance(value, Enum):
        return say(value)
    return number(value) if isinstance(value, int) else value


register(
    {
        Reason.GONE: N_("That is no longer here."),
        Reason.NEEDS_CHARACTER: N_("Choose a character first."),
        Reason.TOO_LATE: N_("That roll is closed."),
        Reason.WOULD_DIFFER: N_("A later step would have gone differently. Nothing was changed."),
    }
)
