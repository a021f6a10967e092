"""Python's end of the channel to the browser page's own scripts (launch/page/channel.js).

Flet cannot run a script, but it can open an address, even within a tap. So a call is an address
that the page catches. Answers come through the web app's worker, or to the local server.
"""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias
from urllib.parse import quote

import flet as ft

SCHEME = "companion:"

Listener: TypeAlias = Callable[[Any], object]


@dataclass(frozen=True)
class PageCall:
    """As a button's `gesture`, it runs within the tap, where a browser allows the most."""

    address: str

    def action(self) -> "ft.ClientAction":
        return ft.OpenUrl(self.address)


class PageChannel:
    """One for each browser tab."""

    def __init__(self, send: Callable[[PageCall], None]) -> None:
        self.id = os.urandom(16).hex()
        self._send = send
        self._listeners: dict[str, Listener] = {}

    def gesture(self, name: str, argument: object, on_answer: Listener | None = None) -> PageCall:
        """Calls `pageChannel.handle(name, …)`. The name's latest `on_answer` runs like a tap."""
        if on_answer:
            self._listeners[name] = on_answer
        call = json.dumps({"tab": self.id, "name": name, "argument": argument})
        return PageCall(SCHEME + quote(call, safe=""))

    def call(self, name: str, argument: object, on_answer: Listener | None = None) -> None:
        """Outside any tap."""
        self._send(self.gesture(name, argument, on_answer))

    def answered(self, name: str, answer: object) -> None:
        if listener := self._listeners.get(name):
            listener(answer)
