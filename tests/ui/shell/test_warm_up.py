import subprocess
import sys

import pytest

from companion.play.games import GAMES
from companion.ui.kit.base import walk
from companion.ui.kit.layers import Backstage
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


def test_a_rehearsal_is_unseen_and_gone_at_the_next_redraw():
    player = with_samples("umbral")
    text = player.text

    def staged():
        player.act(lambda: None)
        assert player.text == text
        stages = (it for it in walk(player.root) if isinstance(it, Backstage))
        return [layer.key for stage in stages for layer in stage.parts()]

    player.controller.frame.rehearse_tab("runes")
    assert staged() == ["runes"]
    assert staged() == []


LOADS_EVERY_RESULT = """
import sys
from companion.rules.campaign import Result
from companion.storage.entries import results_of
from companion.ui.engine.games import screens_of
from companion.ui.results.changes import load_wording
load_wording(screens_of(sys.argv[1]))
known = set(Result.by_kind)
assert set(results_of(sys.argv[1])) == known
"""


@pytest.mark.parametrize("game", GAMES)
def test_the_journal_can_read_results_whose_actions_were_not_loaded_at_start(game):
    subprocess.run([sys.executable, "-c", LOADS_EVERY_RESULT, game], cwd=ROOT, check=True)
