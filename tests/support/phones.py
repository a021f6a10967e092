"""Apps with separate data, joined as at a table: by codes, and by numbers read off a screen."""

import json
import re
from urllib.parse import unquote

from companion.ui.data.qr import QrCode
from companion.ui.data.receive import follow_link
from companion.ui.engine.page import SCHEME, PageChannel
from gallery.store import PropStore
from tests.support.player import Player
from tests.support.store import session_with


def phone(game, campaign):
    """It has its own data, and can make and read codes."""
    return Player(session_with(game, campaign), archive=PropStore())


def pass_scene(master, *phones):
    """The code is read off the game master's screen, as a camera would. Returns the last phone."""
    code = re.search(r"COMPANION\w+", master.tap("Show code").text)[0]
    master.tap("Back")
    for player in phones:
        player.act(lambda player=player: follow_link(player.app, code))
        player.tap("Import")
    return phones[-1]


def with_camera(player):
    """As in a browser. What Python tells the page gathers in `player.told`."""
    player.told = []

    def send(call):
        player.told.append(json.loads(unquote(call.address.removeprefix(SCHEME))))

    player.act(lambda: setattr(player.app, "page", PageChannel(send)))
    return player


def sees(player, *texts):
    """The open scanner reads these. Returns what it then says, or None if it closes."""
    player.act(lambda: player.app.page.answered("scan", {"texts": list(texts)}))
    (reply,) = player.told
    player.told.clear()
    return reply["argument"]


def shown(player):
    """The text of the QR code on screen."""
    (symbol,) = player.widgets(QrCode)
    return symbol.address + symbol.code


def scan(player, text):
    assert player.tap("Menu").button("Scan a code").gesture
    assert sees(player.tap("Scan a code"), text) is None
    return player


def said(player, pattern):
    """The number that the screen shows where `pattern` has its group."""
    text = player.text.replace("\u00a0", " ").replace("−", "-")
    found = re.search(pattern, text, re.MULTILINE)
    assert found, f"no {pattern!r} in:\n{text}"
    return int(found[1])
