"""A code as a QR code, or as a looping series of them."""

import asyncio
from dataclasses import dataclass
from functools import lru_cache, partial
from io import BytesIO

from companion.play.series import split
from companion.ui.engine.app import AnyApp
from companion.ui.kit import controls
from companion.ui.kit.base import Child, Pen, Room, Widget
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Column
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone

# In letters of a code, at the lowest error correction. An address takes half as much again.
EASY = 840
"""Version 16, whose dots are more than 3 dp wide on a small phone."""
POSSIBLE = 4280
"""Version 40."""
LARGEST = 400
PART_SECONDS = 0.4
_PIXELS_A_DOT = 8


@dataclass(frozen=True)
class QrCode(Widget):
    """Black on white in either theme, and as wide as there is room."""

    address: str
    code: str
    spoken: str
    largest: int

    def fitted(self, room: Room) -> Widget:
        return Column([_Symbol(self, int(min(room.width, self.largest)))], centred=True)


@dataclass(frozen=True)
class _Symbol(Widget):
    qr: QrCode
    size: int

    def widths(self, text_scale: float) -> tuple[float, float]:
        return self.size, self.size

    def least_height(self, text_scale: float) -> float:
        return self.size

    def draw(self, pen: Pen) -> controls.Image:
        """Not as a vector drawing, which would leave a blank between two parts."""
        return controls.Image(
            src=png(self.qr.address, self.qr.code),
            width=self.size,
            height=self.size,
            fit="contain",
            semantics_label=self.qr.spoken,
            gapless_playback=True,
        )


@lru_cache(maxsize=64)
def png(address: str, code: str) -> bytes:
    """Apart from its `address`, a code packs in far fewer dots."""
    import segno

    # Compressed data has no pattern to break up, and trying all masks takes most of the time.
    symbol = segno.make_qr([address, code] if address else code, mask=2)  # type: ignore[arg-type]
    picture = BytesIO()
    symbol.save(picture, kind="png", scale=_PIXELS_A_DOT, compresslevel=1)
    return picture.getvalue()


@dataclass(frozen=True)
class _AsOne:
    code: str = ""


@dataclass
class _Loop:
    turns: int = 0
    is_shown: bool = False
    is_running: bool = False


def qr_lines(app: AnyApp, address: str, code: str, largest: int = LARGEST) -> list[Child]:
    """The code to scan, and how to scan it."""
    length, parts = len(code) + len(address.encode()) * 3 // 2, split(code) if code else []
    if not parts:
        return [note(_("This is too much for a QR code. Send the code or the file instead."))]
    how = note(_("On the other phone: Menu → Scan a code."))
    if length <= EASY:
        return [QrCode(address, code, _("QR code"), largest), how]
    as_one = app.draft(_AsOne).code == code
    choice = length <= POSSIBLE and switch(
        _("As one dense code"),
        as_one,
        lambda on: app.keep(_AsOne(code if on else "")),
        caption=_("For a photo, or a phone’s own camera app"),
    )
    if as_one:
        dense = _("It is dense: turn up the brightness and hold the camera close.")
        return [QrCode(address, code, _("QR code"), largest), note(dense), choice]
    part = parts[_turns(app) % len(parts)]
    place = _("Part {number} of {count}").format(number=part.number, count=part.count)
    shown = QrCode("", str(part), _("QR code in several parts"), largest)
    return [shown, Text(place, Style.LEGEND, Tone.MUTED, centred=True), how, choice]


def _turns(app: AnyApp) -> int:
    """It counts up for as long as each redraw asks for it."""
    loop = app.draft(_Loop)
    loop.is_shown = True
    if not loop.is_running:
        loop.is_running = True
        app.run(partial(_turn, app, loop))
    return loop.turns


async def _turn(app: AnyApp, loop: _Loop) -> None:
    try:
        while loop.is_shown:
            await asyncio.sleep(PART_SECONDS)
            loop.turns, loop.is_shown = loop.turns + 1, False
            app.host.changed()
    finally:
        loop.is_running = False
