"""Apps with separate data, joined as at a table: by codes, and by numbers read off a screen."""

import re

from companion.ui.data.receive import follow_link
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


def said(player, pattern):
    """The number that the screen shows where `pattern` has its group."""
    text = player.text.replace("\u00a0", " ").replace("−", "-")
    found = re.search(pattern, text, re.MULTILINE)
    assert found, f"no {pattern!r} in:\n{text}"
    return int(found[1])
