import subprocess
import sys

import pytest

from companion.play.games import GAMES
from companion.ui.kit.base import walk
from companion.ui.kit.layers import Curtain, Layer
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


def test_a_tab_is_drawn_unseen_only_behind_a_curtain_and_only_once():
    player = with_samples("umbral")

    def stage():
        player.act(lambda: None)
        widgets = list(walk(player.root))
        drawn = [it.key for it in widgets if isinstance(it, Layer) and it.backstage]
        return drawn, [it.closed for it in widgets if isinstance(it, Curtain)]

    player.controller.frame.prepare("runes")
    assert stage() == (["runes"], [True])
    assert stage() == ([], [False])
    player.tap("Sheet").controller.frame.prepare("spells")
    assert stage() == ([], [False])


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
