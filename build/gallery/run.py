"""Photograph each screen in three languages, both themes, large text and a wide window."""

import argparse
import json
import sys
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile

from environment import ROOT
from gallery.camera import VARIANTS, Camera, with_cameras
from gallery.crawl import Way, crawl, follow
from gallery.sheet import contact_sheet
from gallery.starts import entries, scenes
from gallery.visit import Lost, Step

GALLERY = ROOT / "dist" / "gallery"
KNOWN_WAYS = GALLERY / "ways.json"


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="dev.py gallery", description=__doc__)
    add = parser.add_argument
    add("filters", nargs="*", metavar="FILTER", help="part of a sheet's name; * and ? are wild")
    add("--out", type=Path, default=GALLERY, help="the folder for the sheets")
    add("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    add("--list", action="store_true", help="only print each sheet's name and the way to it")
    add("--crawl", action="store_true", help="look for the screens anew, even with a filter")
    return parser.parse_args()


def fresh_ways() -> dict[str, Way]:
    survey = crawl()
    for name in survey.missed():
        print(f"Not reached: {name}", file=sys.stderr)
    GALLERY.mkdir(parents=True, exist_ok=True)
    # Another run may be reading it.
    with NamedTemporaryFile("w", dir=GALLERY, delete=False) as file:
        json.dump(survey.ways, file)
    Path(file.name).replace(KNOWN_WAYS)
    return survey.ways


def known_ways() -> dict[str, Way]:
    stored = json.loads(KNOWN_WAYS.read_text())
    return {
        name: Way(start, tuple(Step(*step) for step in steps))
        for name, (start, steps) in stored.items()
        if steps or start != name
    }


def chosen(ways: dict[str, Way], filters: list[str]) -> dict[str, Way]:
    whole_reference = any("reference" in each for each in filters)
    ways = ways | {name: Way(name) for name in [*scenes(), *(entries() if whole_reference else ())]}
    return {
        name: way
        for name, way in sorted(ways.items())
        if not filters or any(fnmatchcase(name, f"*{each}*") for each in filters)
    }


def ways_for(filters: list[str], *, anew: bool) -> dict[str, Way]:
    """The last crawl's ways serve a filtered run, for as long as they lead to their screens."""
    if filters and not anew:
        with suppress(FileNotFoundError, Lost):
            ways = chosen(known_ways(), filters)
            for name, way in ways.items():
                follow(name, way, "en")
            if ways:
                return ways
    return chosen(fresh_ways(), filters)


def told(name: str, way: Way) -> str:
    taps = [step.button.replace("\n", " ") for step in way.steps]
    return name if way.start == name else f"{name}:  {' > '.join([way.start, *taps])}"


def photograph(ways: dict[str, Way], out: Path, cameras: list[Camera]) -> None:
    for name, way in ways.items():
        apps = [follow(name, way, camera.variant.language) for camera in cameras]
        for camera, app in zip(cameras, apps, strict=True):
            camera.show(app)
        pictures = {camera.variant.label: camera.take() for camera in cameras}
        path = out / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        contact_sheet(told(name, way), pictures).save(path, compress_level=1)
        print(path, flush=True)


def main() -> None:
    options = parse()
    ways = ways_for(options.filters, anew=options.crawl)
    if not ways:
        sys.exit("No sheet has such a name. --list prints them all.")
    if options.list:
        print(*(told(name, way) for name, way in ways.items()), sep="\n")
    else:
        variants = [VARIANTS[name] for name in options.variants]
        with_cameras(variants, partial(photograph, ways, options.out))


if __name__ == "__main__":
    main()
