"""Render every PNG icon in assets/ from assets/icon.svg. The results are committed."""

import sys
from pathlib import Path
from typing import Literal, NamedTuple

from playwright.sync_api import sync_playwright

import chromium

ASSETS = Path(__file__).resolve().parents[1] / "assets"
GROUNDS = {"square": "", "rounded": "rx: 224px", "none": "display: none"}


class Icon(NamedTuple):
    pixels: int
    ground: Literal["square", "rounded", "none"]
    scale: float = 1  # Of the die, which spans 76% of the drawing.


ICONS = {
    # The packager lays this one on `icon_background` and adds each platform's own margin.
    "icon.png": Icon(1024, "none", 1.28),
    "splash.png": Icon(1024, "none", 0.8),
    "favicon.png": Icon(64, "rounded", 1.2),
    "icons/icon-192.png": Icon(192, "rounded"),
    "icons/icon-512.png": Icon(512, "rounded"),
    # A launcher may crop a maskable icon to a circle of 80% of its width.
    "icons/icon-maskable-192.png": Icon(192, "square", 0.85),
    "icons/icon-maskable-512.png": Icon(512, "square", 0.85),
    "icons/apple-touch-icon-192.png": Icon(192, "square"),
}


def document(icon: Icon) -> str:
    style = (
        "body { margin: 0 } svg { display: block }"
        f"#ground {{ {GROUNDS[icon.ground]} }}"
        f"#die {{ transform-origin: center; transform: scale({icon.scale}) }}"
    )
    return f"<style>{style}</style>" + (ASSETS / "icon.svg").read_text(encoding="utf-8")


def main() -> None:
    executable = chromium.find_or_install() or sys.exit("Rendering the icons needs Chromium.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=executable).new_page()
        for name, icon in ICONS.items():
            page.set_viewport_size({"width": icon.pixels, "height": icon.pixels})
            page.set_content(document(icon))
            page.screenshot(path=ASSETS / name, omit_background=True)
            print(name)


if __name__ == "__main__":
    main()
