"""Draw the app's icons into a font, which a client redraws far faster than it does paths.

The result is committed: run this after changing `DRAWINGS` or `MARKS`.
"""

import pathops
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib.tables._g_l_y_f import Glyph

from companion.ui.kit.icons import GRID, PIP_WIDTH, Icon
from companion.ui.kit.marks import Mark
from companion.ui.kit.theme import FONTS, ICON_FONT
from environment import ROOT
from mark_drawings import MARKS

UNIT = 50
EM = GRID * UNIT
STROKE = 1.8
_PIP = "M10 5.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13z"
# SVG paths, stroked with a round pen.
DRAWINGS = {
    Icon.ROLLS: "M12 3l9 6.6-3.4 10.6H6.4L3 9.6z",
    Icon.SHEET: "M12 4a4 4 0 1 0 0 8a4 4 0 1 0 0-8M4.5 21c.5-4 3.5-6 7.5-6s7 2 7.5 6",
    Icon.SPELLS: "M12 3l2.4 6.6L21 12l-6.6 2.4L12 21l-2.4-6.6L3 12l6.6-2.4z",
    Icon.RUNES: "M8 3v18M8 4l8 5-8 4 8 7",
    Icon.TABLE: "M4 4l15 15M20 4L5 19M14 19l5-5M5 14l5 5",
    Icon.SEARCH: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.5 15.5L21 21",
    Icon.UNDO: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
    Icon.REDO: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
    Icon.MORE: "M12 4.6v.8M12 11.6v.8M12 18.6v.8",
    Icon.BACK: "M11 5l-7 7 7 7M4 12h16",
    Icon.CLOSE: "M6 6l12 12M18 6L6 18",
    Icon.PLUS: "M12 5v14M5 12h14",
    Icon.MINUS: "M5 12h14",
    Icon.DOWN: "M6 9l6 6 6-6",
    Icon.RIGHT: "M9 6l6 6-6 6",
    Icon.EDIT: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    Icon.DELETE: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    Icon.SHARE: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
    Icon.BOOK: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
    Icon.HISTORY: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M12 7v5l3.5 2",
    Icon.TUNE: "M4 7h16M4 17h16M9 4v6M15 14v6",
    Icon.SETTINGS: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 9a3 3 0 1 0 0 6a3 3 0 1 0 0-6",
    Icon.AFFLICTED: "M12 21C5 16 3 12 3 9c0-5 7-7 9-2 2-5 9-3 9 2 0 3-2 7-9 12M12 7l-2 4 4 2-2 4",
    Icon.PRINT: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    Icon.ERASE: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
    Icon.UP: "M6 15l6-6 6 6",
    Icon.NOTE: "M5 4h14v11l-5 5H5zM19 15h-5v5M9 9h6M9 12.5h3",
    Icon.SCAN: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M7 12h10",
    Icon.CHECK: "M5 13l4.5 4.5L19 7",
    Icon.PEOPLE: "M9 5a3.2 3.2 0 1 0 0 6.4a3.2 3.2 0 1 0 0-6.4M3 20c.4-3.5 2.8-5 6-5s5.6 1.5 6 5"
    "M16 5.3a3.2 3.2 0 0 1 0 5.8M18 15.3c1.8.7 2.8 2.2 3 4.7",
    Icon.PIP: _PIP,
    Icon.EMPTY_PIP: _PIP,
}
STROKES: dict[Icon | Mark, float] = {Icon.MORE: 2.6, Icon.PIP: 2.2, Icon.EMPTY_PIP: 2.2}
FILLED = {Icon.PIP}
WIDTHS = {Icon.PIP: PIP_WIDTH, Icon.EMPTY_PIP: PIP_WIDTH}


def outline(icon: Icon | Mark) -> Glyph:
    line = pathops.Path()
    upright = TransformPen(line.getPen(), (UNIT, 0, 0, -UNIT, 0, EM))
    parse_path(DRAWINGS[icon] if isinstance(icon, Icon) else MARKS[icon], upright)
    shape = pathops.Path(line)
    width = STROKES.get(icon, STROKE) * UNIT
    shape.stroke(width, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    shape.convertConicsToQuads()
    if icon in FILLED:
        shape = pathops.op(shape, line, pathops.PathOp.UNION)
    shape.simplify(clockwise=True)
    pen = TTGlyphPen(None)
    shape.draw(Cu2QuPen(pen, max_err=1))
    return pen.glyph()


def main() -> None:
    drawn: list[Icon | Mark] = [*Icon, *Mark]
    glyphs = {".notdef": TTGlyphPen(None).glyph()} | {each.name: outline(each) for each in drawn}
    font = FontBuilder(EM)
    font.updateHead(created=0, modified=0)
    font.font.recalcTimestamp = False
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(icon.character): icon.name for icon in drawn})
    font.setupGlyf(glyphs)
    widths = {icon.name: width for icon, width in WIDTHS.items()}
    font.setupHorizontalMetrics(
        {name: (widths.get(name, GRID) * UNIT, glyph.xMin) for name, glyph in glyphs.items()}
    )
    font.setupHorizontalHeader(ascent=EM, descent=0)
    font.setupNameTable({"familyName": ICON_FONT, "styleName": "Regular"})
    font.setupOS2(sTypoAscender=EM, sTypoDescender=0, usWinAscent=EM, usWinDescent=0)
    font.setupPost()
    target = ROOT / "assets" / FONTS[ICON_FONT]
    font.save(target)
    print(f"{target.name}: {len(drawn)} icons, {target.stat().st_size} bytes")


if __name__ == "__main__":
    main()
