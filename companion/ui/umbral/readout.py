"""The live numbers at the top of a builder's dock."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.ui.engine.viewport import ENLARGED_FROM
from companion.ui.forms.dock import figures
from companion.ui.kit.base import Room, Widget
from companion.ui.kit.layout import Column
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp

NO_FIGURE = "–"

Figure = tuple[str, str]
"""A label and its value."""


@dataclass(frozen=True)
class Readout(Widget):
    """Large figures over their workings. In large print, a line that leaves the body its room."""

    needed: Sequence[Figure]
    optional: Sequence[Figure]
    """In large print, each stays only if the line has room for it."""
    workings: str

    def parts(self) -> Sequence[Widget]:
        return figures(*self.needed, *self.optional), Text(self.workings, Style.LEGEND, Tone.MUTED)

    def fitted(self, room: Room) -> Widget:
        if room.text_scale < ENLARGED_FROM:
            return Column(self.parts())
        if any(value == NO_FIGURE for _label, value in self.needed):
            return Column(self.parts()[1:])
        shown = list(self.needed)
        for figure in self.optional:
            fits = _line([*shown, figure]).widths(room.text_scale)[1] <= room.width
            if fits and figure[1] != NO_FIGURE:
                shown.append(figure)
        return Column([_line(shown)])


def _line(shown: Sequence[Figure]) -> Text:
    spans = []
    for place, (label, value) in enumerate(shown):
        spans.append(Span(f"{'   ' if place else ''}{label}\u00a0", Style.CAPTION, Tone.MUTED))
        spans.append(Span(value, Style.STRONG))
    return Text("", Style.CAPTION, then=tuple(spans))


def make_room(app: UmbralApp) -> None:
    """Building the next one puts the last result away: a short screen hides the figures for it."""
    app.dismiss_result()
