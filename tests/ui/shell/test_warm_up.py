import subprocess
import sys

import pytest

from companion.play.games import GAMES
from companion.ui.shell import warm_up
from tests.support.browser import ROOT
from tests.support.parties import with_samples


@pytest.mark.parametrize("game", GAMES)
def test_warming_up_changes_nothing(game):
    player = with_samples(game)
    record, text = player.session.record, player.text
    for step, _ in warm_up.steps(player.controller.frame, lambda: player.act(lambda: None)):
        step()
    player.act(lambda: None)
    assert (player.session.record, player.text) == (record, text)


LOADS_EVERY_RESULT = """
import sys
from companion.rules.campaign import Result
from companion.storage.entries import _results_of
from companion.ui.engine.games import screens_of
from companion.ui.results.changes import load_wording
load_wording(screens_of(sys.argv[1]))
known = set(Result.by_kind)
assert set(_results_of(sys.argv[1])) == known
"""


@pytest.mark.parametrize("game", GAMES)
def test_the_journal_can_read_results_whose_actions_were_not_loaded_at_start(game):
    subprocess.run([sys.executable, "-c", LOADS_EVERY_RESULT, game], cwd=ROOT, check=True)
