"""Decides which modules and icons the web app could ever ask for."""

import io
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import flet

# Imported by name at run time, or from C, where no import statement shows it.
WHOLE_PACKAGES = ("pyodide", "_pyodide", "importlib", "concurrent", "pydantic")
HIDDEN_MODULES = ("site", "_strptime", "_pylong", "_py_warnings", "_ast_unparse", "copyreg")
# With the codecs that Python itself, the import of files and segno look up.
CODECS = "utf ascii latin_1 iso8859_1 cp125 cp437 shift_jis gb2312 idna unicode_escape raw_unicode"
HIDDEN_PREFIXES = ("_sysconfigdata", *(f"encodings.{codec}" for codec in CODECS.split()))

# Named only by debugging aids, self-tests and features that need a network or a process.
NEVER = (
    *("_pyrepl", "bdb", "doctest", "ftplib", "multiprocessing", "pdb", "pydoc", "unittest"),
    *("flet.testing", "pydantic.mypy", "pydantic.v1", "plistlib", "xmlrpc"),
)

# What Flutter's own widgets draw, whatever the app names.
BUILT_IN_ICONS = """
    arrow_back arrow_back_ios arrow_back_ios_new arrow_drop_down arrow_drop_up arrow_forward
    arrow_right arrow_upward cancel check chevron_left chevron_right clear close done drag_handle
    error expand_less expand_more menu more_horiz more_vert search visibility visibility_off
"""
ICON_STYLE = re.compile(r"_(baseline|outlined|rounded|sharp)$")


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def words_in(sources: Iterable[bytes]) -> set[str]:
    """Every word, so that a name counts whether it is an attribute or a string for `getattr`."""
    return {word.decode() for text in sources for word in re.findall(rb"[A-Za-z_]\w*", text)}


def reachable(imports: Mapping[str, list[str]], roots: Iterable[str], words: set[str]) -> set[str]:
    """The modules among `imports` that `roots` may load. `words` are those of the app's code."""
    lazy: Mapping[str, str] = vars(flet)["_LAZY"]
    pending = [*roots, *HIDDEN_MODULES, *(f"flet.{word}" for word in words & lazy.keys())]
    pending += [
        name
        for name in imports
        if _within(name, WHOLE_PACKAGES) or name.startswith(HIDDEN_PREFIXES)
    ]
    seen: set[str] = set()
    while pending:
        name = pending.pop()
        if not name or name in seen or _within(name, NEVER):
            continue
        seen.add(name)
        parent, _, last = name.rpartition(".")
        pending += [parent, *imports.get(name, ())]
        if parent == "flet" and last in lazy:
            pending.append(f"{lazy[last]}.{last}")
    return seen & imports.keys()


def icon_subset(font_file: Path, words: set[str]) -> bytes:
    """The icon font with every style of each icon that is named in `words`."""
    from fontTools import subset, ttLib

    wanted = {ICON_STYLE.sub("", word.lower()) for word in words} | set(BUILT_IN_ICONS.split())
    font = ttLib.TTFont(font_file, recalcTimestamp=False)
    codes = [
        code for code, name in font.getBestCmap().items() if ICON_STYLE.sub("", name) in wanted
    ]
    subsetter = subset.Subsetter(subset.Options(layout_features=[], notdef_outline=True))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()


def _within(name: str, packages: Iterable[str]) -> bool:
    return any(name == package or name.startswith(f"{package}.") for package in packages)
