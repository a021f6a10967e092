"""Preferences of this device. They are not part of any campaign, and undo leaves them alone."""

from typing import Literal

from companion.play.clock import Timestamp
from companion.rules.model import Frozen


class Settings(Frozen):
    language: Literal["en", "es", "de"] | None = None
    """None follows the device."""
    theme: Literal["system", "light", "dark"] = "system"
    haptics: bool = True
    keep_awake: bool = False
    animate_dice: bool = True
    real_dice: bool = False
    """Every roll asks for the faces of real dice."""
    welcomed: bool = False
    """The first-start screen has been answered."""
    open_campaign: str | None = None
    last_export: Timestamp | None = None
    last_reminder: Timestamp | None = None
