"""How long a choice holds. A field states it: `edge: Annotated[Edge, Lasts.ROLL] = Edge.NONE`."""

from enum import IntEnum
from typing import TypeVar

from companion.rules.model import Frozen

FrozenT = TypeVar("FrozenT", bound=Frozen)


class Lasts(IntEnum):
    """A field with no mark is kept."""

    ROLL = 1
    FIGHT = 2
    """Until the fight or the scene ends."""


def after(ended: Lasts, choices: FrozenT) -> FrozenT:
    """`choices` with whatever lasts no longer than `ended` back at its default."""
    changes = {}
    for name, field in type(choices).model_fields.items():
        value = getattr(choices, name)
        if any(isinstance(mark, Lasts) and mark <= ended for mark in field.metadata):
            changes[name] = field.get_default(call_default_factory=True)
        elif isinstance(value, Frozen):
            changes[name] = after(ended, value)
    changes = {name: new for name, new in changes.items() if new != getattr(choices, name)}
    return choices.but(**changes) if changes else choices
