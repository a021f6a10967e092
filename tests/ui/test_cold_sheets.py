"""Words are registered as modules load, so a screen must not count on one that another opened."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
import json, sys
from companion.play.games import rules_of
from tests.support.player import Player
from tests.support.store import session_with

game, sheet, *taps = sys.argv[1:]
rules = rules_of(game)
campaign = rules.campaign().with_newcomer(rules.character(**json.loads(sheet)))
Player(session_with(game, campaign)).tap(*taps)
"""
PRIEST_SMITH = """{"lineage": "orc", "faith": {"calling": "priest"}, "states": ["shaken"],
    "threads": [{"id": 1}], "trades": [{"id": 1, "devout": true, "runic": true}]}"""


@pytest.mark.parametrize(
    ("game", "sheet", "taps"),
    [
        ("gilde", '{"life": 0}', ["Sheet"]),
        ("gilde", '{"life": 0}', ["Dying"]),
        ("gilde", "{}", ["More…", "Opposed check"]),
        ("umbral", PRIEST_SMITH, ["Characters", "New character", "Priests and paladins", "Priest"]),
        ("umbral", PRIEST_SMITH, ["Sheet", "Edit the sheet"]),
        ("umbral", PRIEST_SMITH, ["Change states", "Face an impulse"]),
    ],
)
def test_a_screen_opens_as_the_first_thing_in_a_new_process(game, sheet, taps):
    command = [sys.executable, "-c", SCRIPT, game, sheet, *taps]
    root = Path(__file__).resolve().parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[-800:]
