"""The page that starts Flet's browser client, for the local server and the web app alike."""

import mimetypes
from html import escape
from pathlib import Path
from string import Template

from companion.ui.kit.theme import DARK, FONTS, LIGHT, Palette, Tone

CONTENT_POLICY = "default-src 'self' blob: data: 'unsafe-inline' 'wasm-unsafe-eval'"
DESCRIPTION = "Rolls, odds, sheets and spells for Umbral and Gilde. Works offline."
LIGHT_BACKGROUND, DARK_BACKGROUND = LIGHT[Tone.PAGE], DARK[Tone.PAGE]
EMOJI_FONT = "fonts/NotoEmoji-Regular.ttf"
"""Only a browser needs it: windows and phones draw the system's emoji."""

_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
}
_PAGE = Path(__file__).with_name("page")
_SCRIPTS = (
    "languages.js",
    "loading.js",
    "client.js",
    "channel.js",
    "platform.js",
    "awake.js",
    "files.js",
    "check.js",
    "scanner.js",
)


def index_html(*, base: str = "/", head: str = "", script: str = "startClient();") -> str:
    """`script` runs after page/*.js, and has to call `startClient`."""
    scripts = [(_PAGE / name).read_text("utf-8") for name in _SCRIPTS]
    return Template((_PAGE / "index.html").read_text("utf-8")).substitute(
        base=escape(base),
        policy=CONTENT_POLICY,
        description=DESCRIPTION,
        light=LIGHT_BACKGROUND,
        dark=DARK_BACKGROUND,
        light_colours=_colours(LIGHT),
        dark_colours=_colours(DARK),
        head=head,
        oldest=(_PAGE / "oldest.js").read_text("utf-8"),
        script="\n".join([f'const EMOJI_FONT = "{EMOJI_FONT}";', *scripts, script]),
    )


def register_types() -> None:
    """Python takes them from Windows' registry, which may call a script plain text."""
    for extension, kind in _TYPES.items():
        mimetypes.add_type(kind, extension)


def font_manifest() -> list[dict[str, object]]:
    """What the client loads before its first frame. Without Roboto it would ask a CDN for it."""
    fonts = {"MaterialIcons": "fonts/MaterialIcons-Regular.otf", "Roboto": "fonts/roboto.woff2"}
    fonts |= {family: f"../{path}" for family, path in FONTS.items()}
    return [{"family": family, "fonts": [{"asset": asset}]} for family, asset in fonts.items()]


def _colours(palette: Palette) -> str:
    tones = {"paper": Tone.PAGE, "ink": Tone.TEXT, "accent": Tone.ACCENT, "track": Tone.LINE}
    return " ".join(f"--{name}: {palette[tone]};" for name, tone in tones.items())
