"""Retake the pictures in the docs from the running app. Its dice are given, so they repeat."""

import re
import tempfile
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import Literal

from PIL import Image, ImageDraw
from playwright.sync_api import Browser

from bench.phone import launched
from bench.servers import local_server
from environment import ROOT

PICTURES = ROOT / "docs" / "pictures"
SCALE = 1.5
GUTTER = 24
PAUSE_MS = 800


@dataclass(frozen=True)
class Shot:
    taps: str
    """How the buttons' names start, from the first screen on, with > between them."""
    locale: str = "en-GB"
    scheme: Literal["dark", "light"] = "dark"
    size: tuple[int, int] = (360, 736)


_UMBRAL = "Look around"
_GILDE = "Gilde > Mit einer Beispielgruppe"
STRIPS = {
    "tour": (
        Shot("Umbral"),
        Shot(
            f"{_UMBRAL} > Characters > Iria > Spells > Potency: Notable > Reach: Near"
            " > Scope: Group > Drain: 1",
        ),
        Shot(f"{_UMBRAL} > Dexterity > Soldier > My dice > 12"),
        Shot(f"{_UMBRAL} > Characters > Dorn > Runes > Steel"),
        Shot(f"{_GILDE} > Tisch > Meine Würfel > 14 > 9 > 17 > 5", "de-DE", "light"),
    ),
    "wide": (
        Shot(f"{_UMBRAL} > Table > Add foes > 3 > Goblin > Add foes > Troll", size=(1280, 720)),
    ),
}


def take(browser: Browser, shot: Shot) -> Image.Image:
    with tempfile.TemporaryDirectory() as data, local_server(Path(data)) as address:
        context = browser.new_context(
            viewport={"width": shot.size[0], "height": shot.size[1]},
            device_scale_factor=SCALE,
            locale=shot.locale,
            color_scheme=shot.scheme,
            reduced_motion="reduce",
        )
        page = context.new_page()
        page.goto(address)
        page.locator("#loading").wait_for(state="detached")
        page.locator("flt-semantics-placeholder").dispatch_event("click")
        for name in shot.taps.split(" > "):
            pattern = r",?\s".join(map(re.escape, name.split()))
            page.get_by_role("button", name=re.compile(rf"^{pattern}(?!\w)")).first.click()
            page.wait_for_timeout(PAUSE_MS)
        page.mouse.move(shot.size[0] - 1, shot.size[1] - 1)
        page.locator("html").dispatch_event("pointerleave")
        page.wait_for_timeout(2 * PAUSE_MS)
        picture = Image.open(BytesIO(page.screenshot()))
        context.close()
    return picture


def side_by_side(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    strip = Image.new("RGBA", ((width + GUTTER) * len(pictures) - GUTTER, height))
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width - 1, height - 1), GUTTER, fill=255)
    for place, picture in enumerate(pictures):
        strip.paste(picture, (place * (width + GUTTER), 0), rounded)
    return strip


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with launched() as browser:
        for name, shots in STRIPS.items():
            path = PICTURES / f"{name}.png"
            side_by_side([take(browser, shot) for shot in shots]).save(path, optimize=True)
            print(path.relative_to(ROOT))


if __name__ == "__main__":
    main()
