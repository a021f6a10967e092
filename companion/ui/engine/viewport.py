"""The window as the layout sees it."""

from dataclasses import dataclass

TWO_PANES_FROM = 840
RAIL_FROM = 561
SHORT_BELOW = 760
CRAMPED_BELOW = 480
ENLARGED_FROM = 1.2


@dataclass
class Viewport:
    width: float = 390
    height: float = 844
    """What the keyboard leaves of it."""
    text_scale: float = 1.0
    has_keys: bool = False
    """A computer, and not a phone."""
    typing: bool = False
    tabbing: bool = False
    """Keys have moved the focus, so they have to be kept out of the layers out of sight."""

    @property
    def two_panes(self) -> bool:
        return self.width >= TWO_PANES_FROM

    @property
    def has_rail(self) -> bool:
        return self.two_panes or (self.cramped and self.width >= RAIL_FROM)

    @property
    def enlarged(self) -> bool:
        return self.text_scale >= ENLARGED_FROM

    @property
    def short(self) -> bool:
        return self.height < SHORT_BELOW * self.text_scale

    @property
    def large_print(self) -> bool:
        """A pinned result and the dock could together be higher than the window."""
        return self.enlarged and self.short

    @property
    def cramped(self) -> bool:
        """A phone on its side, or with its keyboard up."""
        return self.height < CRAMPED_BELOW
