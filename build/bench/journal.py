"""Times search and the journal with years of entries, in real files, with no client."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from bench.campaigns import write_campaign
from bench.table import Finding
from companion.play.library import Library
from companion.play.notes import WriteNote
from companion.play.session import Session
from companion.rules.command import Command
from companion.rules.dice.source import RandomDice
from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.actions.time import BeginEpisode
from companion.rules.umbral.attributes import ATTRIBUTES
from companion.storage.folder import FolderStore
from companion.ui.engine.app import AnyApp, App
from companion.ui.engine.host import Host
from companion.ui.journal.screens import journal
from companion.ui.journal.view import View
from companion.ui.search.screen import Looking, search
from companion.ui.shell.controller import Controller

ENTRIES, FEW = 20_000, 2_000
PER_EPISODE, PER_NOTE = 200, 20
SELDOM = 4
"""This character's only roll is the second oldest entry."""
QUERIES = ("ferryman", "bruna vigor", "nowhere at all")
"""In the oldest entry only, in many, and in none."""
STARTS = 5
# Typing feels immediate up to about 100 ms, and the web app's Python is two to three times slower.
KEY_GOAL = 35


def measure(folder: Path) -> Iterator[Finding]:
    many, few = (_timings(_written(folder / f"{size}", size)) for size in (ENTRIES, FEW))
    yield Finding("Search, the slowest letter, 20,000 entries", many["key"], "ms", at_most=KEY_GOAL)
    for kind, name in (
        ("first key", "Search, the first letter after a start"),
        ("story", "Opening the journal"),
        ("seldom", "Journal of a character who seldom acts"),
    ):
        yield Finding(f"{name}, 20,000 entries", many[kind], "ms", "2,000", few[kind])


def _written(folder: Path, entries: int) -> Path:
    with FolderStore(write_campaign(folder, large=False)) as store:
        session = Session(Library(store), RandomDice(seed=1))
        for number, command in enumerate(_play(entries)):
            session.run(command)
            if number % 500 == 0:
                session.library.flush()
        session.library.flush()
    return folder


def _play(entries: int) -> Iterator[Command]:
    chance = Random(1)
    yield WriteNote(text="The ferryman knows Teo")
    yield Check(who=SELDOM, threshold=12)
    for number in range(2, entries):
        if number % PER_EPISODE == 0:
            yield BeginEpisode()
        elif number % PER_NOTE == 0:
            words = ("".join(chance.choices("aeioulnrstdk", k=6)) for _ in range(12))
            yield WriteNote(text=" ".join(words))
        else:
            who, attribute = chance.randint(1, SELDOM - 1), chance.choice(ATTRIBUTES)
            yield Check(who=who, attribute=attribute, threshold=12)


def _timings(folder: Path) -> dict[str, float]:
    """Medians in milliseconds. Each kind begins with a start, so that nothing is cached."""
    found: dict[str, list[float]] = {"key": [], "first key": [], "story": [], "seldom": []}
    views = {"story": View(), "seldom": View(story=False, character=SELDOM)}
    for _ in range(STARTS):
        for kind in ("first key", *views):
            with FolderStore(folder, read_only=True) as store:
                app: AnyApp = App(Host(Session(Library(store)), language="en"))
                timed = partial(_timed, Controller(app, lambda: None))
                timed(app.close_all)
                if kind in views:
                    found[kind].append(timed(app.opener(journal, views[kind])))
                    continue
                timed(app.opener(search))
                typed = [query[: end + 1] for query in QUERIES for end in range(len(query))]
                first, *rest = (timed(partial(app.keep, Looking(query=it))) for it in typed)
                found[kind].append(first)
                found["key"].append(max(rest))
    return {kind: median(times) for kind, times in found.items()}


def _timed(controller: Controller, tap: Callable[[], object]) -> float:
    start = time.perf_counter()
    tap()
    controller.describe()
    return (time.perf_counter() - start) * 1000
