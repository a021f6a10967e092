"""Undo, redo and a second window move between campaigns, on a real folder."""

import random

import pytest

from companion.play.games import GAMES
from companion.play.library import Library
from companion.play.transfer import everything
from companion.storage.folder import FolderStore
from companion.ui.data.receive import follow_link
from tests.storage.support import NEXT_SCENE, SAMPLES, sample, session_on, unfolded
from tests.support.player import Player


@pytest.fixture
def player(tmp_path):
    with FolderStore(tmp_path) as store:
        yield Player(session_on(store, sample("umbral")), archive=store)


def importing(player, file):
    player.act(lambda: follow_link(player.app, file.read_text()))
    return player


def test_undo_into_another_game_closes_the_panels(player):
    importing(player, SAMPLES / "gilde" / "campaigns.txt").tap("Import")
    player.tap("Menu", "House rules", "Undo")
    assert (player.session.record.game, player.app.panels) == ("umbral", [])
    player.tap("Menu", "House rules", "Redo")
    assert (player.session.record.game, player.app.panels) == ("gilde", [])


def test_a_second_window_leaves_a_panel_of_the_campaign_that_was_open(player):
    other = Player(player.session).tap("Menu", "House rules")
    importing(player, SAMPLES / "gilde" / "campaigns.txt").tap("Import")
    other.act(lambda: None)
    assert other.app.panels == []


def test_the_list_of_campaigns_stays_open_while_it_changes_them(player):
    player.tap("Menu", "Campaigns")
    for name in ("New campaign", "El Umbral", "Delete this campaign"):
        assert "The open campaign" in player.tap(name).text


@pytest.mark.parametrize("seed", range(3))
def test_the_folder_follows_any_mix_of_steps_and_undo_leads_back(player, seed, monkeypatch):
    monkeypatch.setattr("companion.play.library.PAGE_SIZE", 3)
    session, chance = player.session, random.Random(seed)
    start = everything(session.library).records

    def tap_any(*names):
        player.app.close_all()
        player.act(lambda: None)
        player.tap(*names)

    def accept(label):
        if not player.button(label).why_not:
            if "Replace mine" in player.text and chance.random() < 0.5:
                player.tap("Replace mine")
            player.tap(label)

    def bring():
        importing(player, chance.choice(sorted((SAMPLES / chance.choice(GAMES)).glob("*.txt"))))
        accept("Import")

    def restore():
        tap_any("Menu", "Import, export", "Backups")
        accept("Back up now")
        if "no backups yet" not in player.text:
            player.tap("20")
            accept("Restore")

    def rename():
        tap_any("Menu", "Campaigns")
        for name in ("\0", "🐉" * 200, chance.choice(["Ñ", ""])):
            player.type("Name", name)

    def switch():
        record = chance.choice(list(session.library.all()))
        ids = [None, *(each.id for each in record.campaign.characters)]
        player.act(lambda: session.open(record.id, chance.choice(ids)))

    steps = [
        bring,
        restore,
        rename,
        switch,
        lambda: player.act(lambda: player.app.do(NEXT_SCENE)),
        lambda: tap_any("Menu", "Campaigns", "Delete this campaign"),
        lambda: player.tap("Undo"),
        lambda: player.act(session.redo),
    ]
    for _ in range(40):
        chance.choice(steps)()
        on_disk = Library(FolderStore(session.library.store.path, read_only=True))
        assert unfolded(everything(on_disk)) == unfolded(everything(session.library))
        assert on_disk.store.notices() == []
    while session.can_undo:
        player.tap("Undo")
    played = [each for each in everything(session.library).records if each.journal.length]
    assert [(each.campaign, each.journal) for each in played] == [
        (each.campaign, each.journal) for each in start
    ]
