import errno
import os
import random
import re
from datetime import timedelta

import pytest

from companion.play.games import GAMES
from companion.play.settings import Settings
from companion.play.transfer import CHARACTER, Piece
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from companion.ui.data import files
from companion.ui.data.qr import QrCode
from companion.ui.data.receive import follow_link
from companion.ui.data.screens import data
from tests.storage.support import (
    FROM_NEXT_VERSION,
    NAME,
    NEXT_SCENE,
    SAMPLES,
    file_of,
    in_scene,
    noting,
    restarted,
    sample,
    session_on,
)
from tests.support.player import Player

UMBRAL = sample("umbral")


@pytest.fixture
def store(tmp_path):
    with FolderStore(tmp_path) as store:
        yield store


def at_the_menu(store, *records, **options):
    player = Player(session_on(store, *records), archive=store, **options)
    player.act(player.app.opener(data))
    return player


def code_of(game, kind):
    return (SAMPLES / game / f"{kind}.txt").read_text().strip()


def pasting(player, text):
    return player.tap("Import").type("Code or link", text).tap("Preview")


@pytest.mark.parametrize("game", GAMES)
def test_a_pasted_campaign_is_previewed_imported_and_undone(store, game):
    player = pasting(at_the_menu(store), f"Here: {code_of(game, 'campaigns')}")
    assert f"4 characters: {NAME}" in player.text
    assert store.campaign_ids() == []
    player.tap("Import")
    assert (player.character.name, store.campaign_ids()) == (NAME, [sample(game).id])
    player.tap("Undo")
    assert player.campaign.characters == ()
    assert sample(game).id not in store.campaign_ids()


@pytest.mark.parametrize(
    ("choice", "names", "vigor"),
    [("Keep both", [NAME, f"{NAME} 2"], 3), ("Update mine", [NAME], 1)],
)
def test_a_name_clash_shows_the_difference_and_leaves_the_choice(store, choice, names, vigor):
    weaker = Piece("umbral", CHARACTER, UMBRAL.campaign.characters[0].but(vigor=1))
    player = pasting(at_the_menu(store, UMBRAL), store.to_code(weaker))
    assert "3 → 1" in player.text
    player.tap(choice, re.compile("^(Import|Update)$"))
    assert [each.name for each in player.campaign.characters if NAME in each.name] == names
    assert player.campaign.characters[0].vigor == vigor


def test_what_is_here_already_cannot_be_imported_again(store):
    player = pasting(at_the_menu(store, UMBRAL), code_of("umbral", "house_rules"))
    assert player.button("Import").why_not == "There is nothing new in it"


def test_a_spell_goes_to_the_character_who_is_picked(store):
    player = pasting(at_the_menu(store, UMBRAL), code_of("umbral", "spell"))
    player.tap("Dorn", "Import")
    assert (player.character.name, player.character.spells[0].name) == ("Dorn", "Fire dart")


@pytest.mark.parametrize(
    ("language", "message"),
    [("en", "The end of the code"), ("es", "le falta el final"), ("de", "Das Ende des Codes")],
)
def test_a_bad_link_says_why_in_the_players_language(store, language, message):
    player = at_the_menu(store, UMBRAL, language=language)
    player.act(lambda: follow_link(player.app, "/import/" + code_of("umbral", "spell")[:-30]))
    assert message in player.text
    assert player.session.record == UMBRAL


def test_a_design_against_the_rules_gets_the_rules_own_reason(store):
    design = (SAMPLES / "umbral" / "design.json").read_text(encoding="utf-8")
    player = pasting(at_the_menu(store), design.replace('"steel"', '"paper"'))
    [line] = [line for line in player.text.splitlines() if "against the rules" in line]
    assert line.partition("rules: ")[2][0].isupper()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("row", ["House rules", f"{NAME}, Character"])
def test_the_code_on_the_copy_button_holds_what_is_shared(store, game, row):
    player = at_the_menu(store, sample(game)).tap(row)
    campaign = sample(game).campaign
    arrived = read(player.button("Copy code").gesture.text).value
    assert arrived == (campaign.house_rules if row == "House rules" else campaign.characters[0])
    assert player.widgets(QrCode)


def test_in_the_web_app_a_code_is_a_link_that_opens_the_import(store, tmp_path):
    address = "https://example.org/companion/"
    master = at_the_menu(store, UMBRAL, app_url=address).switch_to("Dorn").tap("Biting blade")
    start, _, route = master.button("Share link").gesture.text.partition("#")
    assert start == address
    friend = at_the_menu(FolderStore(tmp_path / "friend"))
    friend.act(lambda: follow_link(friend.app, route))
    assert friend.campaign.characters == ()
    [design] = friend.tap("Import").character.designs
    assert design.but(id=1) == master.character.designs[0]


def test_a_character_too_large_for_a_qr_code_still_has_a_code(store):
    player = at_the_menu(store, UMBRAL)
    notes = random.Random(1).randbytes(20_000).hex()
    player.act(lambda: player.app.do(noting(1, notes)))
    player.tap(f"{NAME}, Character")
    assert "too much for a QR code" in player.text
    assert not player.widgets(QrCode)
    assert read(player.button("Copy code").gesture.text).value.notes == notes


def test_a_backup_is_restored_from_its_screen(store):
    player = at_the_menu(store, UMBRAL).tap("Backups", "Back up now")
    player.act(lambda: player.session.run(NEXT_SCENE))
    player.tap(re.compile("Scene 2"))
    assert "3 → 2" in player.text
    assert player.tap("Restore").campaign == UMBRAL.campaign
    assert player.tap("Undo").campaign.scene == 3


def test_a_deleted_campaign_is_restored_after_a_restart(store):
    store.save(UMBRAL)
    store.remove(UMBRAL.id)
    player = at_the_menu(restarted(store)).tap("Backups")
    assert "El Umbral · Umbral (no longer here)" in player.text
    assert player.tap(re.compile("4 characters"), "Restore").session.record == UMBRAL


def test_a_failed_save_is_shown_and_can_be_exported_and_retried(store, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    saved = []
    monkeypatch.setattr(
        files, "save_file", lambda _app, _name, content, _then: saved.append(content)
    )
    player = at_the_menu(store, UMBRAL)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        player.act(lambda: player.session.run(NEXT_SCENE))
        player.act(player.app.host.changed)
        assert "not saved. The storage is full." in player.tap("Try again").text
        player.tap("Export", "Save file")
    assert read(saved[0]).records[0].campaign.scene == 3
    assert "not saved" not in player.tap("Try again").text
    assert store.load(UMBRAL.id).campaign.scene == 3


@pytest.mark.parametrize(
    ("content", "message"),
    [("{", "its last good copy was opened"), (FROM_NEXT_VERSION, "newer")],
)
def test_a_file_that_does_not_open_is_announced_until_dismissed(store, content, message):
    store.save(in_scene(UMBRAL, 5))
    file_of(store, UMBRAL).write_text(content)
    player = at_the_menu(restarted(store))
    assert message in player.text
    assert message not in player.tap("Got it").text


@pytest.mark.parametrize("web_app", [True, False])
def test_only_the_web_app_reminds_of_exporting(store, web_app):
    played = UMBRAL.journal.recent[-1].at
    store.save_settings(Settings(last_export=played - timedelta(days=1)))
    session = session_on(store, UMBRAL)
    session.clock = lambda: played + timedelta(days=40)
    player = Player(session, archive=store, web_app=web_app)
    assert ("Keep a copy" in player.text) is web_app
    if web_app:
        assert "Keep a copy" not in player.tap("Later").text


@pytest.mark.parametrize(
    ("name", "file"),
    [
        (NAME, "companion-pernas-muller-nuno-ss.json"),
        ("../../etc/passwd", "companion-etc-passwd.json"),
        ("🐉", "companion.json"),
    ],
)
def test_a_name_never_becomes_a_path(name, file):
    assert files.file_name(name, extension="json") == file


@pytest.mark.parametrize(
    ("at", "year"), [("0001-01-01T00:00:00+14:00", 1970), ("9999-12-31T23:59:59-12:00", 3000)]
)
def test_an_imported_time_at_the_end_of_the_calendar_can_be_shown(store, at, year):
    text = (SAMPLES / "umbral" / "campaigns.json").read_text(encoding="utf-8")
    player = pasting(at_the_menu(store), re.sub('"at":"[^"]+"', f'"at":"{at}"', text))
    player.tap("Import", "Menu", "Journal")
    assert "Episode 1" in player.text
    assert {entry.at.year for entry in player.session.record.journal.recent} == {year}


def test_half_an_emoji_in_a_name_is_refused_in_words(store):
    player = at_the_menu(store, UMBRAL).tap("Menu", "Campaigns").type("Name", "El \ud83d")
    assert "broken character" in player.app.toast
    assert restarted(store).load(UMBRAL.id) == UMBRAL


def test_a_first_start_does_not_claim_to_back_up_what_it_never_saved(store):
    assert at_the_menu(store).tap("Backups").button("Back up now").why_not == "nothing played yet"
