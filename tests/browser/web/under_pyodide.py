"""Run by test_build.py under Pyodide, with only what the web app ships, mounted at /job."""

import sys
from fractions import Fraction
from importlib import import_module
from pathlib import Path

sys.path.insert(0, "/job")
sys.dont_write_bytecode = True

for file in Path("/job/companion").rglob("*.pyc"):
    import_module(
        ".".join(file.relative_to("/job").with_suffix("").parts).removesuffix(".__init__")
    )

import segno  # noqa: E402
from player import Player  # noqa: E402

from companion.launch.wiring import open_host  # noqa: E402
from companion.play.games import GAMES  # noqa: E402
from companion.rules import dice  # noqa: E402
from companion.ui.shell.add_character import load_samples  # noqa: E402

assert dice.odds("4d6kh3")[18] == Fraction(21, 1296)
assert "<svg" in segno.make("Pernás 🐉").svg_inline()
for codec in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"):
    assert "Müller".encode(codec).decode(codec) == "Müller"

host = open_host(Path("/data"))
player = Player(host.session, language="de", paints=True, archive=host.archive)
for game in GAMES:
    player.act(lambda game=game: load_samples(player.app, game))
    assert player.session.record.game == game
    for tab in player.app.screens.tabs:
        player.act(lambda tab=tab: player.app.go(tab.id))
assert host.session.library.save_error is None
print("all there")
