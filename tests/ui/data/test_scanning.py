"""What the app makes of the texts that its scanner reads, and the codes that it shows."""

import asyncio
import random
from io import BytesIO

import pytest
from PIL import Image

from companion.play.games import GAMES, rules_of
from companion.play.series import split
from companion.play.transfer import CHARACTER, Piece
from companion.play.transfer_flaws import Flaw
from companion.storage.exporting import to_code
from companion.storage.importing import read
from companion.ui.data import qr
from tests.storage.support import NAME, SAMPLES, refused, sample
from tests.support.parties import with_samples
from tests.support.phones import phone, scan, sees, shown, with_camera

UMBRAL = sample("umbral").campaign
STORIED = UMBRAL.characters[0].but(notes=random.Random(1).randbytes(900).hex())
CODE = to_code(Piece("umbral", CHARACTER, STORIED))
PARTS = [str(part) for part in split(CODE)]


@pytest.fixture
def player():
    return with_camera(phone("umbral", rules_of("umbral").campaign())).tap("Menu", "Scan a code")


@pytest.fixture
def sharer():
    sharer = phone("umbral", UMBRAL.with_character(STORIED))
    return sharer.tap("Menu", "Import, export and backups", f"{NAME}, Character")


@pytest.mark.parametrize("seed", range(3))
def test_a_series_is_read_in_any_order_with_progress(player, seed):
    *first, last = random.Random(seed).sample(PARTS, len(PARTS))
    assert len(first) > 2
    for count, part in enumerate(first, 1):
        news = sees(player, part)
        assert sees(player, part) == news
        assert news["text"].startswith(f"{count} of {len(PARTS)} parts read.")
        assert news["parts"] == [each in first[:count] for each in PARTS]
    assert sees(player, last) is None
    assert player.campaign.characters == ()
    assert player.tap("Import").character.notes == STORIED.notes


def test_two_series_in_sight_do_not_mix(player):
    other = to_code(Piece("umbral", CHARACTER, STORIED.but(name=NAME[::-1])))
    for ours, theirs in zip(PARTS[1:], map(str, split(other)), strict=False):
        assert "parts read" in sees(player, ours, theirs)["text"]
    assert sees(player, PARTS[0]) is None
    assert player.tap("Import").character.name == NAME


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["https://example.org/menu"], "This is not a Companion code."),
        (['{"a": '], "This is not a Companion code."),
        (["My companion"], "This is not a Companion code."),
        (["COMPANION-PART/3/2/00000000/AB"], "This is not a Companion code."),
        ([CODE[:300]], "This code is cut off or damaged."),
        ([CODE[:300] + CODE[308:]], "This code is cut off or damaged."),
        ([PARTS[0][:-9], *PARTS[1:]], "This code is cut off or damaged."),
    ],
)
def test_a_foreign_or_cut_off_code_is_explained_and_changes_nothing(player, texts, message):
    before = player.campaign, player.text
    news = sees(player, *texts)
    assert news["bad"]
    assert news["text"].startswith(message)
    assert news["text"].endswith("Nothing was changed.")
    assert (player.campaign, player.text) == before
    assert sees(player, *PARTS) is None


@pytest.mark.parametrize("start", ["", "https://example.org/companion/#/import/"])
def test_a_code_or_link_of_format_1_scans(player, start):
    code = (SAMPLES / "gilde" / "character.txt").read_text().strip()
    assert sees(player, "another code on the same poster", start + code) is None
    assert player.tap("Import").character.name == NAME


def test_a_pasted_part_says_what_it_is():
    assert refused(PARTS[1])[0] is Flaw.ONE_PART


def test_a_long_code_loops_through_its_parts_until_its_panel_closes(sharer, monkeypatch):
    monkeypatch.setattr(qr, "PART_SECONDS", 0)
    (loop,), frames = sharer.app.pending, []

    def look():
        sharer.act(lambda: None)
        if sharer.widgets(qr.QrCode):
            frames.append(shown(sharer))
        if len(frames) > len(PARTS) and sharer.app.panels:
            sharer.act(sharer.app.close_all)

    sharer.app.host.watchers.append(look)
    asyncio.run(loop())
    assert frames[0] == frames[-1]
    player = with_camera(phone("umbral", rules_of("umbral").campaign())).tap("Menu", "Scan a code")
    assert sees(player, *frames[:-1]) is None


def test_a_series_can_be_shown_as_one_code(sharer):
    assert read(shown(sharer.tap("As one dense code"))).value.notes == STORIED.notes
    assert shown(sharer.tap("As one dense code")).startswith("COMPANION-PART/")


@pytest.mark.parametrize(("length", "most_dots"), [(qr.EASY, 81), (qr.POSSIBLE, 177)])
def test_the_limits_hold_with_an_address_too(length, most_dots):
    address = "https://example.org/games/companion/#/import/"
    picture = Image.open(BytesIO(qr.png(address, "A" * (length - len(address) * 3 // 2))))
    assert picture.width == 8 * (most_dots + 2 * 4)


@pytest.mark.parametrize("game", GAMES)
def test_the_fight_screen_scans_the_scene_in_two_taps(game):
    party = with_samples(game).campaign
    master = phone(game, party).tap("Table", "Add foes", party.bestiary[0].name, "Show code")
    alone = rules_of(game).campaign(characters=party.characters[:1])
    player = with_camera(phone(game, alone)).tap("Fight")
    assert player.button("scan the scene").gesture
    sees(player.tap("scan the scene"), shown(master))
    assert player.tap("Import").button(party.bestiary[0].name)


def test_with_no_scanner_the_same_buttons_say_to_paste():
    player = phone("umbral", UMBRAL.but(foes=())).tap("Fight", "paste the scene")
    assert "This app has no scanner." in player.text
    assert "Or paste a code" in player.tap("Back", "Menu", "Paste a code").text


def test_a_character_who_returns_to_another_game_finds_their_campaign():
    gilde = sample("gilde")
    player = with_camera(phone("umbral", UMBRAL))
    records = {"0" * 32: type(gilde)("0" * 32, "gilde", rules_of("gilde").campaign(name="A"))}
    records[gilde.id] = gilde
    player.act(lambda: player.session.replace(records, player.session.record.id))
    scan(player, to_code(Piece("gilde", CHARACTER, gilde.campaign.characters[0].but(life=3))))
    assert player.button("Update mine").selected
