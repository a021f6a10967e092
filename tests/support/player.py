"""Plays the real screens without a browser: reads what they show and taps their buttons."""

import re

from companion.play.library import Library
from companion.play.session import Session
from companion.rules.dice.source import RandomDice, ScriptedDice
from companion.ui.engine.app import App
from companion.ui.engine.host import Host
from companion.ui.kit import theme
from companion.ui.kit.base import Room
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from companion.ui.kit.layers import Layer
from companion.ui.kit.odds import OddsBar
from companion.ui.kit.painter import Mount
from companion.ui.kit.picture import Token
from companion.ui.kit.text import Text
from companion.ui.shell.controller import Controller


def visible(widget):
    if not (isinstance(widget, Layer) and widget.hidden):
        yield widget
        for part in widget.parts():
            yield from visible(part)


class Player:
    def __init__(self, session, language="en", size=(390, 844), paints=False, **host):
        self.now = 0.0
        self.taps = 0
        self.allows_crash = False
        self._options = language, size, paints, host
        self._start(session)

    def _start(self, session):
        language, size, paints, host = self._options
        self.session = session
        self.app = App(Host(session, language=language, **host), clock=lambda: self.now)
        self.controller = Controller(self.app, self._redraw)
        self.controller.viewport.width, self.controller.viewport.height = size
        self.mount = Mount("root", theme.DARK, self.controller) if paints else None
        self._redraw()

    def restart(self):
        """As if the phone had killed the app: only what reached the store is left."""
        old = self.session
        self._start(Session(Library(old.library.store), old.dice, old.clock))
        return self

    def _redraw(self):
        self.root = self.controller.describe()
        if self.app.crash and not self.allows_crash:
            raise self.app.crash
        if self.mount:
            self.control = self.mount.paint(self.root, Room(self.controller.viewport.width))
        self.app.host.flush()

    @property
    def campaign(self):
        return self.session.campaign

    @property
    def character(self):
        return self.session.character

    def widgets(self, kind):
        return [widget for widget in visible(self.root) if isinstance(widget, kind)]

    @property
    def text(self):
        """All that is on screen, a widget a line."""
        return "\n".join(
            f"{widget.label}: {widget.value}"
            if isinstance(widget, Field)
            else getattr(widget, "plain", None) or widget.text
            for widget in self.widgets(Text | OddsBar | Token | Field)
        )

    def button(self, name, nth=0):
        """By its label or spoken name, else by how its name starts, or by a compiled pattern."""
        buttons = self.widgets(Button)
        if isinstance(name, re.Pattern):
            found = [each for each in buttons if name.search(each.name)]
        else:
            found = [each for each in buttons if name in (each.label, each.spoken, each.name)]
            found = found or [each for each in buttons if each.name.startswith(name)]
        assert found, f"no button {name!r} among {[each.name for each in buttons]}"
        return found[nth]

    def tap(self, *names, nth=0):
        for name in names:
            button = self.button(name, nth)
            assert not button.why_not, f"{button.name!r} is disabled"
            self.taps += 1
            self.now += 1
            self.controller.tap(button)
        return self

    def hurry(self, name, after=0.15, nth=0):
        """A tap so soon after the last that it may be a slip of the finger."""
        self.now += after
        self.controller.tap(self.button(name, nth))
        return self

    def wait(self):
        """Until what the screen works out between taps is final."""
        while self.app.background.has_work:
            if self.app.background.work():
                self._redraw()
        return self

    def act(self, handler):
        self.now += 1
        self.controller.handle(handler)

    def type(self, label, text):
        fields = [field for field in self.widgets(Field) if field.label == label]
        assert fields, f"no field {label!r} among {[f.label for f in self.widgets(Field)]}"
        self.act(lambda: fields[0].on_change(text))
        return self

    def enter(self, number):
        """Type a number on the open pad."""
        for key in [*str(number), "Enter"]:
            self.now += 1
            self.controller.press(key)
        return self

    def will_roll(self, *faces):
        """Decide the next faces that the app rolls; with none, leave them to chance again."""
        self.session.dice = ScriptedDice(faces) if faces else RandomDice(seed=1)
        return self

    def switch_to(self, name):
        chosen = next(each for each in self.campaign.characters if each.name == name)
        self.act(lambda: self.session.open(self.session.record.id, chosen.id))
        return self
