"""Apps with separate data, joined as at a table: by codes, and by numbers read off a screen."""

import re

from companion.ui.data.receive import follow_link


def pass_scene(master, *phones):
    """The code is read off the game master's screen, as a camera would. Returns the last phone."""
    code = re.search(r"COMPANION\w+", master.tap("Show code").text)[0]
    master.tap("Back")
    for phone in phones:
        phone.act(lambda phone=phone: follow_link(phone.app, code))
        phone.tap("Import")
    return phones[-1]


def said(player, pattern):
    """The number that the screen shows where `pattern` has its group."""
    text = player.text.replace("\u00a0", " ").replace("−", "-")
    found = re.search(pattern, text, re.MULTILINE)
    assert found, f"no {pattern!r} in:\n{text}"
    return int(found[1])
