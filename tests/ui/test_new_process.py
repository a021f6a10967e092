"""After a kill, a process that has imported nothing yet resumes from the files alone."""

import subprocess
import sys
from pathlib import Path

from companion.play.library import Library
from companion.play.session import Session
from companion.storage.folder import FolderStore
from tests.support.parties import with_samples
from tests.support.player import Player
from tests.ui.gilde.seats import party, seated

SCRIPT = """
import sys
from pathlib import Path
from companion.launch.wiring import open_host
from tests.support.player import Player

folder, *taps = sys.argv[1:]
player = Player(open_host(Path(folder)).session)
print(ascii(player.text))
player.tap(*taps)
"""


def across_a_kill(folder, record, before, after):
    """Returns the campaign as the second process leaves it."""
    with FolderStore(folder) as store:
        store.save(record)
        screen = Player(Session(Library(store))).tap(*before).text
    root = Path(__file__).resolve().parents[2]
    command = [sys.executable, "-c", SCRIPT, str(folder), *after]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.strip() == ascii(screen)
    with FolderStore(folder) as store:
        return store.load(record.id).campaign


def test_a_backlash_is_rerolled_from_a_tab_that_knows_nothing_of_spells(tmp_path):
    player = with_samples("umbral").switch_to("Iria")
    cast = ["Spells", "Potency: Great", "Reach: Near", "My dice", "2", "Table"]
    campaign = across_a_kill(
        tmp_path, player.session.record, cast, ["Open rolls", "Reroll", "11", "4"]
    )
    iria = campaign.character(player.app.who)
    assert (iria.stamina, iria.essence(), iria.breath) == (12, 5, 2)


def test_a_blow_gets_its_new_target_in_the_panel_that_was_open(tmp_path):
    record = seated(party(goblins=2)).session.record
    attack = ["Fight", "My dice", "2", "Change target"]
    campaign = across_a_kill(tmp_path, record, attack, ["Goblin 2"])
    assert [(foe.guard, foe.life) for foe in campaign.foes] == [(2, 7), (0, 4)]
