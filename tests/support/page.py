"""Stands in for a browser's page, at the other end of a player's channel."""

import json
from urllib.parse import unquote

from companion.ui.engine.page import SCHEME, PageChannel


def _read(call):
    return json.loads(unquote(call.address.removeprefix(SCHEME)))


class FakePage:
    def __init__(self, player):
        self._player, self._calls = player, []
        player.app.page = PageChannel(lambda call: self._calls.append(_read(call)))

    def sent(self, name):
        """The arguments of the calls made outside a tap."""
        return [call["argument"] for call in self._calls if call["name"] == name]

    def within(self, button):
        """The argument of the call that this button makes within its tap."""
        return _read(self._player.button(button).gesture)["argument"]

    def answer(self, name, value):
        self._player.act(lambda: self._player.app.page.answered(name, value))
