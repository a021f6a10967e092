"""Times "How deadly is it?" on the web app, for the sample party of four against six foes."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext

from bench.phone import Phone, Point
from bench.seat import SETTLING_SECONDS
from bench.table import Finding
from companion.play.games import GAMES, rules_of
from companion.play.library import Library
from companion.play.record import Record, new_id
from companion.play.session import Session
from companion.rules.encounter.table import Group, Prepared
from companion.rules.model import add
from companion.storage.folder import FolderStore
from companion.ui.engine.games import screens_of

FIRST, FINAL, ENDLESS = "Ford", "Bridge", "Siege"
ROUGH, SETTLED = "points so far", "simulated fights"
BACK, RAISE, UNDO = "Back", "Raise Goblin", "Undo"
HARMLESS: dict[str, dict[str, object]] = {
    "umbral": {"potency": 0, "max_stamina": 9999},
    "gilde": {"weapons": (), "max_life": 9999},
}
TAPS = 7
IDLE_SECONDS = 1


class Table(NamedTuple):
    game: str
    phone: Phone
    points: dict[str, Point]


def install(context: BrowserContext, site: Path, folder: Path) -> list[Table]:
    tables = []
    for game in GAMES:
        phone = Phone(context)
        phone.install(site, _write_campaign(folder / game, game))
        tables.append(Table(game, phone, _find_buttons(phone)))
    return tables


def measure(table: Table) -> Iterator[Finding]:
    """A start forgets every figure. The campaign is left as it was, for the next run."""
    game, phone, points = table
    name = f"How deadly, {game.title()}"
    phone.start()
    time.sleep(SETTLING_SECONDS)
    phone.tap(points["Table"])
    first = phone.tap(points[FIRST], ROUGH)
    yield Finding(f"{name}: first figure", first.shown, "ms", at_most=300)
    phone.tap(points[BACK])
    final = phone.tap(points[FINAL], SETTLED)
    yield Finding(f"{name}: final figure", final.shown, "ms", at_most=2000)
    if game == GAMES[0]:
        idle = _raising(phone, points[RAISE], pause=IDLE_SECONDS)
        phone.tap(points[BACK])
        phone.tap(points[ENDLESS])
        busy = _raising(phone, points[RAISE], pause=0)
        yield Finding(f"{name}: a tap meanwhile", busy, "ms", "at rest", idle, 1.2)
        for _ in range(2 * TAPS):
            phone.tap(points[UNDO])
    _leave(phone, points)


def _leave(phone: Phone, points: dict[str, Point]) -> None:
    phone.tap(points[BACK])
    phone.tap(points["Rolls"])
    phone.leave()


def _raising(phone: Phone, point: Point, pause: float) -> float:
    """Each tap starts the work anew. Only the endless fight's is still going at the next."""
    timings = []
    for _ in range(TAPS):
        time.sleep(pause)
        timings.append(phone.tap(point).shown)
    return median(timings)


def _find_buttons(phone: Phone) -> dict[str, Point]:
    phone.start()
    phone.read_aloud()
    points = {name: phone.find(name) for name in ("Table", "Rolls")} | {UNDO: phone.find("Undo.*")}
    phone.tap(points["Table"])
    points |= {name: phone.find(f"{name}.*") for name in (FIRST, FINAL, ENDLESS)}
    phone.tap(points[FIRST], SETTLED)
    points |= {name: phone.find(name) for name in (BACK, RAISE)}
    _leave(phone, points)
    return points


def _write_campaign(folder: Path, game: str) -> Path:
    rules = rules_of(game)
    campaign = rules.sample_party(
        rules.campaign.model_validate({}), screens_of(game).sample_words()
    )
    for name in (FIRST, FINAL, ENDLESS):
        campaign = _with_encounter(campaign, name, HARMLESS[game] if name == ENDLESS else {})
    with FolderStore(folder) as store:
        session, record = Session(Library(store)), Record(new_id(), game, campaign)
        session.replace({record.id: record}, record.id)
        session.library.configure(last_export=datetime.now(UTC))
        session.library.flush()
    return folder


def _with_encounter(campaign: Any, name: str, changes: dict[str, object]) -> Any:
    """Four goblins and two wolves, of kinds of its own, so that nothing is known of them yet."""
    goblin, wolf = (
        next(kind for kind in campaign.bestiary if kind.name == called).but(notes=name, **changes)
        for called in ("Goblin", "Wolf")
    )
    bestiary = add(campaign.bestiary, goblin, wolf)
    groups = Group(entry=bestiary[-2].id, count=4), Group(entry=bestiary[-1].id, count=2)
    prepared = add(campaign.prepared, Prepared(name=name, groups=groups))
    return campaign.but(bestiary=bestiary, prepared=prepared)
