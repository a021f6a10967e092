"""Puts the pictures of one screen on one contact sheet."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from PIL import Image, ImageDraw, ImageFont

from companion.ui.kit.theme import BODY_FONT, FONTS
from environment import ROOT

WIDTH = 2040
PIECE_HEIGHT = 844
GUTTER = 8
LABEL_HEIGHT = 22
BACKGROUND = "#5a6470"
# More rows alike than any widget has.
BLANK_ROWS = 120


def without_blank(picture: Image.Image) -> Image.Image | None:
    """A tall window less the gap between its body and its dock. None if the body fills it."""
    pixels, stride = picture.tobytes(), 3 * picture.width
    rows = groupby(range(picture.height), lambda y: pixels[y * stride : (y + 1) * stride])
    blank = max((list(alike) for _, alike in rows), key=len)
    if len(blank) < BLANK_ROWS:
        return None
    kept = pixels[: (blank[0] + 2 * GUTTER) * stride] + pixels[blank[-1] * stride :]
    return Image.frombytes("RGB", (picture.width, len(kept) // stride), kept)


def contact_sheet(title: str, pictures: Mapping[str, Image.Image]) -> Image.Image:
    placed = []
    x, y, bottom = 0, LABEL_HEIGHT, 0
    for label, picture in _pieces(pictures):
        if x + picture.width > WIDTH:
            x, y = 0, bottom
        placed.append((label, picture, x, y))
        x += picture.width + GUTTER
        bottom = max(bottom, y + LABEL_HEIGHT + picture.height)
    width = max(x + picture.width for _, picture, x, _ in placed)
    sheet = Image.new("RGB", (width, bottom), BACKGROUND)
    pen, font = ImageDraw.Draw(sheet), ImageFont.truetype(ROOT / "assets" / FONTS[BODY_FONT], 15)
    pen.text((2, 2), title, "white", font)
    for label, picture, x, y in placed:
        pen.text((x + 2, y + 2), label, "white", font)
        sheet.paste(picture, (x, y + LABEL_HEIGHT))
    return sheet


def _pieces(pictures: Mapping[str, Image.Image]) -> Iterator[tuple[str, Image.Image]]:
    """A tall picture goes on in the next column."""
    for label, picture in pictures.items():
        for top in range(0, picture.height, PIECE_HEIGHT):
            box = 0, top, picture.width, min(top + PIECE_HEIGHT, picture.height)
            yield f"{label}, continued" if top else label, picture.crop(box)
