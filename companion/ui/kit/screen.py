"""What a tab or a panel shows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, TypeAlias

from companion.ui.kit.base import Child, Tap


@dataclass(frozen=True)
class Screen:
    body: Sequence[Child]
    """Scrolls."""
    _: KW_ONLY
    title: str = ""
    """A panel's heading. A tab's stands in the top bar while there is no character."""
    subtitle: Child = None
    """A link or a few words, beside the title."""
    actions: Sequence[Child] = ()
    """Icon buttons beside the title."""
    figures: Sequence[Child] = ()
    """The top of the dock. It gives way on a short screen, to a result or the keyboard."""
    dock: Sequence[Child] = ()
    """Stays under the thumb: odds and the main button."""
    page: str | int = ""
    """When it changes, the body starts again from its top."""
    keys: Mapping[str, Tap] = field(default_factory=dict)
    """What keys of a computer do here while no field has focus, by Flet's name for the key."""


View: TypeAlias = Callable[[Any], Screen]
"""Describes a screen from the app's state, and changes nothing. It runs after every tap."""
