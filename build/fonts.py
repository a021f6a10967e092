"""Cut the fonts in assets/fonts from Debian's fonts-inter and fonts-vollkorn.

The results are committed: run this only to cover more characters. Neither font reserves its
name under the Open Font License, so the subsets may keep theirs.

NotoEmoji-Regular.ttf is not cut. It is the regular weight in npm's @expo-google-fonts/noto-emoji.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

TARGET = Path(__file__).resolve().parents[1] / "assets" / "fonts"
INTER = Path("/usr/share/fonts/opentype/inter")
VOLLKORN = Path("/usr/share/fonts/truetype/vollkorn")

SPACES = "\u00a0\u2007\u2009\u200b\u202f"
PUNCTUATION = "\u2010\u2011–—‘’‚“”„†‡•…‰\u2032\u2033‹›€™"
SIGNS = "−≤≥≠≈∞⅓⅔←↑→↓↔▲▼●○◆✓✗★"
# Phone keyboards may send an accent as a combining mark after its letter.
ACCENTS = range(0x300, 0x309), range(0x30A, 0x30D), range(0x327, 0x329)
LATIN = range(0x20, 0x7F), range(0xA0, 0x180), range(0x218, 0x21C), range(0x1E9E, 0x1E9F)
GREEK_AND_CYRILLIC = range(0x384, 0x3CF), range(0x400, 0x460), range(0x490, 0x492)
FEATURES = ["ccmp", "kern", "liga", "locl", "mark", "mkmk", "tnum"]


def code_points(*blocks: Iterable[int]) -> set[int]:
    return set(map(ord, SPACES + PUNCTUATION + SIGNS)).union(*LATIN, *ACCENTS, *blocks)


def use_lining_figures(font: TTFont) -> None:
    """Vollkorn's default 1 looks like a small I and its 0 like an o: unfit for dice."""
    glyphs = set(font.getGlyphOrder())
    for table in font["cmap"].tables:
        for point, glyph in table.cmap.items():
            if f"{glyph}.lf" in glyphs:
                table.cmap[point] = f"{glyph}.lf"


def cut(source: Path, points: set[int], *, lining: bool = False) -> None:
    if not source.exists():
        sys.exit(f"{source} is missing. Install it: apt-get install fonts-inter fonts-vollkorn")
    font = TTFont(source, recalcTimestamp=False)
    if lining:
        use_lining_figures(font)
    options = subset.Options(
        layout_features=FEATURES, hinting=False, name_IDs=["*"], notdef_outline=True
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=points)
    subsetter.subset(font)
    target = TARGET / source.name
    font.save(target)
    print(f"{target.name}: {len(font.getBestCmap())} characters, {target.stat().st_size} bytes")


def main() -> None:
    cut(INTER / "Inter-Regular.otf", code_points(*GREEK_AND_CYRILLIC))
    cut(INTER / "Inter-Bold.otf", code_points(*GREEK_AND_CYRILLIC))
    cut(VOLLKORN / "Vollkorn-SemiBold.ttf", code_points(), lining=True)


if __name__ == "__main__":
    main()
