"""One page's code goes through Chromium's fake camera into another page."""

import random
import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from companion.play.transfer import CHARACTER, Piece
from companion.storage.exporting import to_code
from companion.ui.data.qr import png
from tests.storage.support import NAME, sample
from tests.support.browser import SMALL_PHONE, Phone, context_options, launch_options
from tests.support.camera import POOR, FakeCamera, screen_of, seen

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("web app")]

FIGHTER = sample("umbral").campaign.characters[0]
# Keeps each stream, so that a test can tell when the camera is on.
WATCH_CAMERA = """
const plain = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
window.streams = [];
navigator.mediaDevices.getUserMedia = async (wish) => streams[streams.push(await plain(wish)) - 1];
"""
CAMERAS = "() => streams.map((stream) => stream.active)"


@pytest.fixture
def camera(tmp_path):
    return FakeCamera(tmp_path / "film.y4m")


@pytest.fixture
def player(playwright, camera):
    """A phone with a camera, which it has not been allowed to use."""
    options = launch_options(whole=True)  # The shell has no camera.
    browser = playwright.chromium.launch(**options | {"args": [*options["args"], *camera.flags]})
    phone = Phone(browser.new_context(**context_options(SMALL_PHONE)).new_page())
    phone.page.add_init_script(WATCH_CAMERA)
    yield phone
    browser.close()


def code_of(character):
    return to_code(Piece("umbral", CHARACTER, character))


def on_a_screen(text):
    screen = Image.new("L", SMALL_PHONE)
    screen.paste(Image.open(BytesIO(png("", text))).convert("L").resize((336, 336)), (12, 150))
    return screen


def every_part(phone):
    """Off a looping screen, the last part first."""
    place, screens = phone.page.get_by_text(re.compile(r"Part \d+ of")), {}
    count = int(re.search(r"of (\d+)", place.text_content())[1])
    for _look in range(40 * count):
        screen = screen_of(phone)
        screens[screen.crop((60, 200, 300, 300)).tobytes()] = screen
        if len(screens) == count:
            return [*screens.values()][::-1]
    pytest.fail(f"the loop showed {len(screens)} of {count} parts")


def test_a_series_a_weapon_and_a_scene_reach_the_offline_web_app(
    new_phone, address, site, player, camera
):
    player.page.context.grant_permissions(["camera"])
    player.open(site.url).sees("Ready to use offline.")
    site.stop()
    requests = []
    player.page.context.on("request", lambda request: requests.append(request.url))
    player.open()
    assert player.page.evaluate(CAMERAS) == []
    assert not any("scanner/" in url for url in requests)

    storied = FIGHTER.but(notes=random.Random(1).randbytes(300).hex())
    master = new_phone(size=SMALL_PHONE).open(f"{address}#/import/{code_of(storied)}")
    master.tap("Import", "Menu", "Import, export and backups", f"{NAME}, Character")
    parts = every_part(master)
    assert len(parts) > 2
    camera.point_at(parts[0], **POOR)
    player.tap("Scan a code").sees(f"1 of {len(parts)} parts read").tap("Close")
    camera.point_at(*parts, **POOR)
    player.tap("Scan a code").sees(NAME, "New.").tap("Import")

    master.tap("Back", "Back", "Back", "Sheet", "Sword", "Give to").sees("Sword leaves the sheet")
    camera.point_at(screen_of(master))
    player.taps = 0
    player.tap("Menu", "Scan a code").sees("already has one").tap("Soldier 2")
    assert player.sees("has it now").taps == 3

    master.tap("They have it", "Menu", "New scene", "Table", "Show code")
    camera.point_at(screen_of(master), **POOR)
    player.tap("Rolls", "Fight", "scan the scene").sees("Brings this phone up to date")

    assert player.page.evaluate(CAMERAS) == [False] * 4
    assert [url for url in requests if not url.startswith((site.url, "blob:", "data:"))] == []


def test_the_local_server_explains_what_goes_wrong_and_changes_nothing(
    address, player, camera, tmp_path
):
    player.open(address).page.context.grant_permissions([])
    player.tap("Scan a code").sees("may not use the camera").tap("Close")

    player.page.context.grant_permissions(["camera"])
    code = code_of(FIGHTER)
    for text, message in [
        ("WIFI:S:Tavern;T:WPA;P:mead;;", "This is not a Companion code."),
        (code[: len(code) // 2], "This code is cut off or damaged."),
    ]:
        camera.point_at(on_a_screen(text))
        player.tap("Scan a code").sees(message, "Nothing was changed.")
        assert player.page.evaluate(CAMERAS)[-1]
        player.page.keyboard.press("Escape")
        expect(player.page.locator("#scanner")).not_to_be_attached()
        assert not any(player.page.evaluate(CAMERAS))
    assert list((tmp_path / "data").glob("campaigns/*")) == []

    player.tap("Scan a code", "Paste instead").sees("Or paste a code")


def test_with_no_camera_a_photo_does(new_phone, address, tmp_path):
    phone = new_phone(permissions=["camera"])
    # The machine that runs the tests may well have one.
    phone.page.add_init_script(
        "navigator.mediaDevices.getUserMedia = () => "
        "Promise.reject(new DOMException('', 'NotFoundError'))"
    )
    phone.open(address).tap("Scan a code").sees("No camera was found.")
    (tmp_path / "broken.jpg").write_text("no picture")
    photo = seen(on_a_screen(code_of(FIGHTER)), turn=97, lean=0.05)
    photo.resize((4000, 2250)).save(tmp_path / "photo.jpg")
    for file, outcome in [("broken.jpg", "No code was found"), ("photo.jpg", NAME)]:
        with phone.page.expect_file_chooser() as chooser:
            phone.tap("Use a photo")
        chooser.value.set_files(tmp_path / file)
        phone.sees(outcome)
