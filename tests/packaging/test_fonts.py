"""A character in no bundled font sends the client to the network for one, over and over."""

import ast
import unicodedata

import pytest
from babel.messages.pofile import read_po
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont

from companion.launch.client import EMOJI_FONT
from companion.ui.kit import theme
from companion.ui.kit.icons import Icon
from companion.ui.kit.marks import Mark
from environment import ROOT

FONTS = [ROOT / "assets" / path for name, path in theme.FONTS.items() if name != theme.ICON_FONT]
each_font = pytest.mark.parametrize("font", FONTS, ids=lambda path: path.stem)

# These modules recognise characters in what people type or paste, and draw none of them.
READERS = ("companion/storage/",)


def never_drawn(tree):
    """Docstrings and regular expressions."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr):
            yield node.value
        elif isinstance(node, ast.Call) and ast.unparse(node.func).startswith("re.") and node.args:
            yield from ast.walk(node.args[0])


def our_texts():
    for path in (ROOT / "companion").rglob("*.py"):
        place = path.relative_to(ROOT).as_posix()
        if place.startswith(READERS):
            continue
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for node in set(ast.walk(tree)) - set(never_drawn(tree)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield f"{place}:{node.lineno}", node.value
    for path in (ROOT / "companion").rglob("*.po"):
        with path.open("rb") as file:
            for message in read_po(file):
                forms = message.string if message.pluralizable else [message.string]
                yield f"{path.relative_to(ROOT)}:{message.lineno}", "".join(forms)


@pytest.fixture(scope="module")
def drawn():
    """Each character of our own text that needs a glyph, and one place where it stands."""
    return {
        character: place
        for place, text in our_texts()
        for character in set(text)
        if not unicodedata.category(character).startswith("C")
    }


@each_font
def test_every_character_of_our_text_has_a_glyph(font, drawn):
    covered = TTFont(font).getBestCmap()
    assert {"ñ", "ß"} <= drawn.keys(), "the scan missed the Spanish or the German text"
    assert {sign: place for sign, place in drawn.items() if ord(sign) not in covered} == {}


@each_font
def test_european_names_and_arithmetic_have_glyphs(font):
    sample = "Pernás Müller-Ñuño ß Łukasz Čapek Őri Ștefan «¿„“”’–—…·×−≤≥±½→←›‹•÷∞≈\u00a0\u202f"
    assert set(map(ord, sample)) <= TTFont(font).getBestCmap().keys()


@each_font
def test_figures_stand_on_the_line_at_one_height(font):
    loaded = TTFont(font)
    glyphs, em = loaded.getGlyphSet(), loaded["head"].unitsPerEm
    for figure in "0123456789":
        pen = BoundsPen(glyphs)
        glyphs[loaded.getBestCmap()[ord(figure)]].draw(pen)
        _, bottom, _, top = pen.bounds
        assert bottom > -0.05 * em, figure
        assert top > 0.6 * em, figure


def test_the_emoji_font_has_what_a_table_would_type():
    covered = TTFont(ROOT / "assets" / EMOJI_FONT).getBestCmap()
    assert set(map(ord, "🐉⚔🔥🎲❤💀🧙🪄")) <= covered.keys()


@pytest.mark.parametrize("font", [*FONTS, ROOT / "assets" / EMOJI_FONT], ids=lambda path: path.stem)
def test_the_licence_lies_beside_the_font(font):
    licence = font.with_name(font.stem.split("-")[0] + "-OFL.txt").read_text(encoding="utf-8")
    assert "SIL OPEN FONT LICENSE Version 1.1" in licence


def test_the_icon_font_has_each_icon_at_its_place_and_inside_its_square():
    font = TTFont(ROOT / "assets" / theme.FONTS[theme.ICON_FONT])
    assert font.getBestCmap() == {ord(icon.character): icon.name for icon in (*Icon, *Mark)}
    for icon in (*Icon, *Mark):
        glyph, (advance, _) = font["glyf"][icon.name], font["hmtx"][icon.name]
        assert 0 <= glyph.xMin < glyph.xMax <= advance, icon
        assert 0 <= glyph.yMin < glyph.yMax <= font["head"].unitsPerEm, icon
