"""Where the fonts and icons are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]


def assets_dir() -> Path:
    """Inside the package when it came from a wheel, beside it in a checkout or a packaged app."""
    installed = _PACKAGE / "assets"
    return installed if installed.is_dir() else _PACKAGE.parent / "assets"
