"""Text. It is never parsed as markup, so whatever a player types is shown as typed."""

import math
from dataclasses import dataclass, replace
from functools import cache

from companion.ui.kit import controls
from companion.ui.kit.base import Pen, Room, Widget
from companion.ui.kit.measure import text_widths
from companion.ui.kit.theme import BODY_FONT, Style, Tone

HEADINGS = (Style.TITLE, Style.HEADLINE, Style.BANNER)
LEAST_ZOOM = 0.7


@cache
def text_style(
    style: Style, colour: str, zoom: float = 1, text_scale: float = 1
) -> controls.Values:
    """The arguments of Flet's `TextStyle`."""
    font = style.value
    return {
        "font_family": font.family,
        "font_family_fallback": (BODY_FONT,),
        "size": font.size * zoom * font.scale(text_scale) / text_scale,
        "height": font.line / font.size / zoom,
        "letter_spacing": 0,
        "color": colour,
    }


@dataclass(frozen=True)
class Span:
    text: str
    style: Style = Style.BODY
    tone: Tone = Tone.TEXT


@dataclass(frozen=True)
class Text(Widget):
    text: str
    style: Style = Style.BODY
    tone: Tone = Tone.TEXT
    then: tuple[Span, ...] = ()
    """Runs in other styles that follow in the same paragraph."""
    centred: bool = False
    max_lines: int | None = None
    selectable: bool = False
    zoom: float = 1
    """Letters shrink before a word breaks or is cut: a heading's, and any in large print."""

    @property
    def plain(self) -> str:
        return self.text + "".join(span.text for span in self.then)

    def fitted(self, room: Room) -> Widget:
        least = min(LEAST_ZOOM if self.style in HEADINGS else 1, 1 / self._scale(room))
        if least >= 1 or self.selectable:
            return self
        word, line = self.widths(room.text_scale)
        # Larger text has to say as much as it does at its usual size.
        lines = self.max_lines
        if lines and lines > 1:
            lines = math.ceil(lines * room.text_scale)
        need = line if lines == 1 else word
        zoom = max(math.floor(20 * room.width / need) / 20, least) if need > room.width else 1
        return replace(self, zoom=zoom, max_lines=lines)

    def _scale(self, room: Room) -> float:
        return self.style.value.scale(room.text_scale)

    def widths(self, text_scale: float) -> tuple[float, float]:
        least, line = _widths(self.text, self.style, text_scale)
        widest = line
        for span in self.then:
            word, whole = _widths(span.text, span.style, text_scale)
            line = whole if span.text.startswith("\n") else line + whole
            least, widest = max(least, word), max(widest, line)
        return least, widest

    def least_height(self, text_scale: float) -> float:
        lines = [line_height(self.style, text_scale)] * (1 + self.text.count("\n"))
        for span in self.then:
            lines += [line_height(span.style, text_scale)] * span.text.count("\n")
        return sum(lines[: self.max_lines])

    def draw(self, pen: Pen) -> controls.Control:
        def style(which: Style, tone: Tone) -> controls.Values:
            return text_style(which, pen.palette[tone], self.zoom, pen.room.text_scale)

        spans = [
            controls.TextSpan(text=it.text, style=style(it.style, it.tone)) for it in self.then
        ]
        return controls.Text(
            value=self.text,
            spans=spans or None,
            color=pen.palette[self.tone] if spans else None,
            style=style(self.style, self.tone),
            text_align="center" if self.centred else None,
            max_lines=self.max_lines,
            overflow="ellipsis" if self.max_lines else None,
            semantics_label="" if pen.room.silent else self.text if self.selectable else None,
            selectable=self.selectable,
        )


def line_height(style: Style, text_scale: float) -> float:
    return style.value.line * style.value.scale(text_scale)


def _widths(text: str, style: Style, text_scale: float) -> tuple[float, float]:
    word, line = text_widths(text, style)
    scale = style.value.scale(text_scale)
    return word * scale, line * scale


def note(text: str, tone: Tone = Tone.MUTED) -> Text:
    """Small print: a formula, a reminder, a warning."""
    return Text(text, Style.SMALL, tone)
