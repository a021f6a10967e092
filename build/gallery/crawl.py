"""Finds a way to each screen and each kind of result, by tapping every button it has not tried."""

import re
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from companion.play.games import GAMES
from companion.rules.campaign import Result
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import screens_of
from companion.ui.kit.base import Tap
from companion.ui.kit.button import Button
from companion.ui.kit.layers import Layer
from companion.ui.results.report import report
from gallery.starts import parties, predicaments, scenes, started
from gallery.visit import Lost, Step, Visit, screen_functions, sheet_name, visible

# Hundreds of buttons, none of which leads to anything new.
_DEAD_ENDS = ("reference.screens.entry", "forms.numbers.pad")


class Way(NamedTuple):
    start: str
    steps: tuple[Step, ...] = ()


@dataclass
class Survey:
    ways: dict[str, Way] = field(default_factory=dict)
    """By the name of the sheet."""
    functions: set[str] = field(default_factory=set)
    """The screen functions that ran."""

    def missed(self) -> list[str]:
        for game in GAMES:
            screens_of(game).load_wording()
        kinds = (kind for kind, result in Result.by_kind.items() if _has_report(result))
        results = {sheet_name(kind).replace("/", "/result.") for kind in kinds}
        return sorted((screen_functions() - self.functions) | (results - self.ways.keys()))


def crawl() -> Survey:
    crawler = _Crawler()
    crawler.explore()
    survey = crawler.survey
    for name in scenes():
        survey.functions.update(Visit(started(name, "en")).functions)
        survey.ways[name] = Way(name)
    return survey


def follow(name: str, way: Way, language: str) -> AnyApp:
    """An app at the end of `way`."""
    visit = Visit(started(way.start, language))
    for step, (place, count) in zip(way.steps, _places(way), strict=True):
        if len(visit.buttons) != count:
            raise Lost(f"{visit.screen} has other buttons in {language} than in English")
        visit.tap(visit.buttons[place].on_tap, step.seed)
    if name not in (way.start, visit.screen, visit.result):
        raise Lost(f"the way to {name} ends at {visit.screen} in {language}")
    return visit.app


@cache
def _places(way: Way) -> list[tuple[int, int]]:
    """Where each step's button is, and among how many. That is the same in every language."""
    if not way.steps:
        return []
    guide, places = Visit(started(way.start, "en")), []
    for step in way.steps:
        place = guide.place_of(step)
        places.append((place, len(guide.buttons)))
        guide.tap(guide.buttons[place].on_tap, step.seed)
    return places


def _has_report(result: type[Result]) -> bool:
    return report.dispatch(result) is not report.dispatch(object)


class _Lead(NamedTuple):
    """A button still to be tapped."""

    visit: Visit
    go_back: Callable[[], None]
    on_tap: Tap
    way: Way


class _Crawler:
    def __init__(self) -> None:
        self.survey = Survey()
        self._richness: dict[str, tuple[int, ...]] = {}
        self._tried: set[Hashable] = set()
        self._leads: deque[_Lead] = deque()

    def explore(self) -> None:
        for start in parties() | predicaments():
            self._arrive(Visit(started(start, "en")), Way(start))
        while self._leads:
            visit, go_back, on_tap, way = self._leads.popleft()
            go_back()
            settings = visit.app.settings
            visit.tap(on_tap, way.steps[-1].seed)
            if visit.app.crash:
                raise RuntimeError(f"a screen failed after {way}") from visit.app.crash
            # Another language or theme would spoil the picture.
            if visit.app.settings == settings:
                self._arrive(visit, way)

    def _arrive(self, visit: Visit, way: Way) -> None:
        self.survey.functions.update(visit.functions)
        name = visit.result or visit.screen
        richness = (way.start not in predicaments(), not visit.app.toast, _richness(visit))
        if name not in self._richness or richness > self._richness[name]:
            self._richness[name], self.survey.ways[name] = richness, way
        if visit.screen.endswith(_DEAD_ENDS):
            return
        go_back = visit.bookmark()
        for button, nth in self._untried(visit, way):
            step = Step(button.name, nth, len(self._tried))
            self._leads.append(
                _Lead(visit, go_back, button.on_tap, Way(way.start, (*way.steps, step)))
            )

    def _untried(self, visit: Visit, way: Way) -> Iterator[tuple[Button, int]]:
        # By handler, as a row may describe its buttons anew each time it is asked.
        own = {id(each.on_tap) for each in visible(_layer(visit)) if isinstance(each, Button)}
        is_new_start = not way.steps and way.start in predicaments()
        scope = way.start if is_new_start else (visit.app.session.record.game, visit.screen)
        party = way.start if way.start in parties() else visit.app.session.record.game
        seen: Counter[str] = Counter()
        for button in visit.buttons:
            nth = seen[button.name]
            seen[button.name] += 1
            label = re.sub(r"[\d+−]", "", button.spoken or button.label)
            key = (scope if id(button.on_tap) in own else party), label, button.face is None
            if not (button.why_not or button.gesture or key in self._tried):
                self._tried.add(key)
                yield button, nth


def _layer(visit: Visit) -> Layer:
    place = visit.app.place
    return next(each for each in visit.widgets if isinstance(each, Layer) and each.key == place)


def _richness(visit: Visit) -> int:
    """The fullest state of a screen, or the wordiest of a result, has most that can go wrong."""
    app = visit.app
    if (played := app.result_at(app.place)) and played.result:
        told = report(played.result)
        return len("".join([told.summary, *told.effects, *told.workings]))
    return len(visit.widgets)
