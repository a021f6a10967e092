"""Plays the app without a browser, and tells which screen it is on."""

import ast
import re
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple
from unittest.mock import patch

from companion.play.games import GAMES
from companion.rules.dice.source import RandomDice
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Tap, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.layers import Layer
from companion.ui.kit.screen import Screen
from companion.ui.shell.controller import Controller
from environment import ROOT

UI = ROOT / "companion" / "ui"
# Shared screens that the games fill differently.
_FOR_EACH_GAME = ("shell.menu", "journal.screens", "printing.screen.print_sheet")


class Step(NamedTuple):
    """A tap on the `nth` button with this English name, and the seed of the dice it may roll."""

    button: str
    nth: int
    seed: int


class Lost(Exception):
    """A way no longer leads where it did."""


@cache
def screen_functions() -> frozenset[str]:
    """Each function that is declared to return a `Screen`, such as "shell.menu.menu"."""
    return frozenset(
        f"{_module(file)}.{node.name}"
        for file in UI.rglob("*.py")
        if file.parent.name != "engine"  # It only passes screens on.
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.FunctionDef) and _makes_a_screen(node)
    )


def _makes_a_screen(function: ast.FunctionDef) -> bool:
    """Not one that only loads another, whose name the screen should have."""
    only_loads = [type(each) for each in function.body] == [ast.ImportFrom, ast.Return]
    returns = function.returns
    return isinstance(returns, ast.Name) and returns.id == "Screen" and not only_loads


def visible(widget: Widget) -> Iterator[Widget]:
    waiting = [widget]
    while waiting:
        widget = waiting.pop()
        if not (isinstance(widget, Layer) and widget.hidden):
            yield widget
            waiting += reversed(widget.parts())


def sheet_name(path: str) -> str:
    """The name of "umbral.sheet.money.money" is "umbral/sheet.money"."""
    parts = list(dict.fromkeys(part.strip("_") for part in path.split(".")))
    folder = parts.pop(0) if parts[0] in GAMES else "shared"
    return f"{folder}/{'.'.join(parts)}"


class Visit:
    """Always at the size of a large phone, so that a way has the same buttons every time."""

    def __init__(self, app: AnyApp) -> None:
        self.app = app
        self.controller = Controller(app, self._look)
        self.widgets: list[Widget] = []
        self.functions: list[str] = []
        """Those that made the screen, from the outermost in."""
        self.page = ""
        self._look()

    @property
    def buttons(self) -> list[Button]:
        return [widget for widget in self.widgets if isinstance(widget, Button)]

    @property
    def screen(self) -> str:
        app, game = self.app, self.app.session.record.game
        if app.crash:
            return "shared/crash"
        if not self.functions:
            return "shared/first-start"
        name = sheet_name(self.functions[0])
        if name.removeprefix("shared/") in _FOR_EACH_GAME:
            return f"{name}-{game}"
        nobody = "" if app.character or app.panels else "no-character"
        return "-".join(filter(None, [name, self.page, nobody]))

    @property
    def result(self) -> str | None:
        played = self.app.result_at(self.app.place)
        result = played and played.result
        return sheet_name(result.kind).replace("/", "/result.") if result else None

    def place_of(self, step: Step) -> int:
        places = [at for at, button in enumerate(self.buttons) if button.name == step.button]
        if step.nth >= len(places):
            raise Lost(f"{self.screen} has no button {step.button!r}")
        return places[step.nth]

    def tap(self, handler: Tap, seed: int) -> None:
        self.app.session.dice = RandomDice(seed)
        self.controller.handle(handler)

    def bookmark(self) -> Callable[[], None]:
        """A way back to this moment. All that the app holds is frozen, but for its containers."""
        app, session = self.app, self.app.session
        holders = self, app, app.host, session, session.library, session.workspace
        kept = [(holder, _copied(vars(holder))) for holder in (*holders, *app.desks.values())]

        def go_back() -> None:
            for holder, attributes in kept:
                vars(holder).update(_copied(attributes))

        return go_back

    def _look(self) -> None:
        with _screens_made() as made:
            self.widgets = list(visible(self.controller.describe()))
        self.functions = list(dict.fromkeys(name for _, stack in made for name in stack))
        page = made[-1][0].page if made else ""
        self.page = re.sub(r"[^a-z_-]|true|false|none", "", str(page).lower())


def _copied(attributes: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value.copy() if isinstance(value, list | dict | set | deque) else value
        for name, value in attributes.items()
    }


@contextmanager
def _screens_made() -> Iterator[list[tuple[Screen, list[str]]]]:
    """Each `Screen` made meanwhile, with the screen functions that were running."""
    made: list[tuple[Screen, list[str]]] = []
    initialise = Screen.__init__

    def watched(screen: Screen, *arguments: Any, **keywords: Any) -> None:
        initialise(screen, *arguments, **keywords)
        stack = []
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code is not Controller.describe.__code__:
            stack.append(_function(frame.f_code))
            frame = frame.f_back
        made.append((screen, [name for name in reversed(stack) if name in screen_functions()]))

    with patch.object(Screen, "__init__", watched):
        yield made


@cache
def _function(code: CodeType) -> str:
    file = Path(code.co_filename)
    return f"{_module(file)}.{code.co_name}" if file.is_relative_to(UI) else ""


def _module(file: Path) -> str:
    return ".".join(file.relative_to(UI).with_suffix("").parts)
