"""The live numbers at the top of a builder's dock."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.rules.umbral.roll import Preview
from companion.ui.engine.viewport import ENLARGED_FROM
from companion.ui.forms.dock import figures
from companion.ui.kit.base import Child, Room, Widget, present
from companion.ui.kit.i18n import _, percent
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone

NO_FIGURE = "–"

Figure = tuple[str, str]
"""A label and its value."""


@dataclass(frozen=True)
class Readout(Widget):
    """Large figures. In large print, a line that leaves the body its room."""

    needed: Sequence[Figure]
    optional: Sequence[Figure]
    """In large print, each stays only if the line has room for it."""
    beside: Child = field(default=None, compare=False)

    def parts(self) -> Sequence[Widget]:
        return (figures(*self.needed, *self.optional, beside=self.beside),)

    def fitted(self, room: Room) -> Widget:
        if room.text_scale < ENLARGED_FROM:
            return Column(self.parts())
        width = room.width - sum(it.widths(room.text_scale)[1] for it in present([self.beside]))
        shown = [figure for figure in self.needed if figure[1] != NO_FIGURE]
        for figure in self.optional:
            if (
                figure[1] != NO_FIGURE
                and _line([*shown, figure]).widths(room.text_scale)[1] <= width
            ):
                shown.append(figure)
        return Column([Row([_line(shown), self.beside], gap=0)])


def _line(shown: Sequence[Figure]) -> Text:
    spans = []
    for place, (label, value) in enumerate(shown):
        spans.append(Span(f"{'   ' if place else ''}{label}\u00a0", Style.CAPTION, Tone.MUTED))
        spans.append(Span(value, Style.STRONG))
    return Text("", Style.CAPTION, then=tuple(spans), grow=1)


def breath_figure(preview: Preview) -> Figure:
    chance = None if preview.certain else preview.with_breath
    return _("With a breath"), NO_FIGURE if chance is None else percent(chance)
