"""Why the rules say no, as data."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto

from pydantic import ValidationError


class Reason(StrEnum):
    """Reasons that belong to no single game. Each game adds enums of its own."""

    GONE = auto()
    NEEDS_CHARACTER = auto()
    TOO_LATE = auto()
    WOULD_DIFFER = auto()


class Refusal(ValueError):
    """A typed reason, with the numbers and names that the interface needs to word it."""

    def __init__(self, reason: Enum, **facts: int | str) -> None:
        details = ", ".join(f"{name}={value!r}" for name, value in facts.items())
        super().__init__(f"{reason.name} ({details})" if details else reason.name)
        self.reason = reason
        self.facts = facts


def refusal_in(error: BaseException) -> Refusal | None:
    """The refusal behind `error`. Pydantic wraps the ones that a validator raises."""
    if isinstance(error, ValidationError):
        causes = (detail.get("ctx", {}).get("error") for detail in error.errors())
        return next((cause for cause in causes if isinstance(cause, Refusal)), None)
    return error if isinstance(error, Refusal) else None


def why_not(attempt: Callable[[], object]) -> Refusal | None:
    """Try something pure and return its refusal, so a screen can explain a choice beforehand."""
    try:
        attempt()
    except ValueError as error:
        refusal = refusal_in(error)
        if refusal is None:
            raise
        return refusal
    return None
