"""A code as a QR code."""

from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

from companion.ui.kit.base import Room, Widget
from companion.ui.kit.layout import Column
from companion.ui.kit.picture import Picture

DENSE_FROM_VERSION = 25
LARGEST = 400


@dataclass(frozen=True)
class QrCode(Widget):
    """Black on white in either theme, and as wide as there is room."""

    svg: str
    dense: bool
    spoken: str

    def fitted(self, room: Room) -> Widget:
        size = int(min(room.width, LARGEST))
        return Column([Picture(self.svg, size, spoken=self.spoken)], centred=True)


@lru_cache(maxsize=2)
def qr_code(address: str, code: str, spoken: str) -> QrCode | None:
    """None if it is too much for one. Apart from its `address`, a code packs in far fewer dots."""
    import segno

    try:
        symbol = segno.make_qr([address, code] if address else code)  # type: ignore[arg-type]
    except segno.DataOverflowError:
        return None
    svg = BytesIO()
    symbol.save(svg, kind="svg", xmldecl=False, omitsize=True, dark="#000", light="#fff")
    return QrCode(svg.getvalue().decode(), int(symbol.version) >= DENSE_FROM_VERSION, spoken)
