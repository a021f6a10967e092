"""Files, codes and QR codes through a real browser."""

import re

import pytest
from playwright.sync_api import expect

from companion.play.transfer import Campaigns
from companion.storage.exporting import to_file
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from tests.storage.support import NAME, SAMPLES, sample, with_entries
from tests.support.browser import PATIENCE, PAUSE, SMALL_PHONE
from tests.support.camera import screen_of, text_in

pytestmark = pytest.mark.browser

MENU = ("Menu", "Import, export and backups")


def test_a_file_comes_in_and_goes_out_the_same(new_phone, address):
    phone = new_phone().open(address).tap(*MENU, "Import, From")
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Choose a file")
    text = (SAMPLES / "umbral" / "campaigns.json").read_text(encoding="utf-8")
    file = {"name": "table.json", "mimeType": "application/json", "buffer": text.encode("utf-16")}
    chooser.value.set_files(file)
    phone.sees("El Umbral").tap("Import", *MENU, "Everything")
    with phone.page.expect_download() as download:
        phone.tap("Save file")
    assert download.value.suggested_filename.endswith("-el-umbral.json")
    assert read(download.value.path().read_bytes()).records == (sample("umbral"),)
    phone.tap("It is there", "Back").sees("Last exported")


def test_a_long_journal_comes_in_and_goes_out_behind_a_bar(new_phone, address):
    content = to_file(Campaigns((with_entries(sample("umbral"), 2500),)))
    phone = new_phone().open(address).tap(*MENU, "Import, From")
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Choose a file")
    chooser.value.set_files(
        {"name": "long.json", "mimeType": "application/json", "buffer": content}
    )
    expect(phone.saying("El Umbral").first).to_be_attached(timeout=PATIENCE)
    phone.tap("Import")
    expect(phone.button("Back")).to_have_count(0, timeout=PATIENCE)
    phone.tap(*MENU, "Everything")
    with phone.page.expect_download(timeout=PATIENCE) as download:
        phone.tap("Save file")
    assert download.value.path().read_bytes() == content


def test_a_code_is_pasted_in_and_copied_out(new_phone, address):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"]).open(address)
    code = (SAMPLES / "umbral" / "character.txt").read_text()
    phone.page.evaluate("text => navigator.clipboard.writeText(text)", f"Try her: {code}")
    phone.tap(*MENU, "Import, From").type("Code or link", "")
    phone.page.keyboard.press("Control+V")
    phone.page.wait_for_timeout(500)
    phone.tap("Preview").sees(NAME).tap("Import", *MENU, f"{NAME}, Character", "Copy code")
    copied = read(phone.page.evaluate("() => navigator.clipboard.readText()")).value
    assert copied == read(code).value.but(id=copied.id)


def test_a_link_opens_the_preview_and_its_qr_code_scans(new_phone, address):
    code = (SAMPLES / "umbral" / "character.txt").read_text().strip()
    phone = new_phone(size=SMALL_PHONE).open(f"{address}#/import/{code}")
    phone.sees(NAME).tap("Import", *MENU, f"{NAME}, Character")
    scanned = read(text_in(screen_of(phone))).value
    assert scanned == read(code).value.but(id=scanned.id)


def test_text_in_a_field_with_focus_survives_closing_the_page(new_phone, address, tmp_path):
    phone = new_phone().open(address).tap("Menu", "Campaigns").type("Name", "Still typing")
    phone.page.close()
    store = FolderStore(tmp_path / "data", read_only=True)
    assert [store.load(each).campaign.name for each in store.campaign_ids()] == ["Still typing"]


def opens_twice_and_leaves_the_address(phone, address):
    code = (SAMPLES / "umbral" / "character.txt").read_text().strip()
    link, no_code = f"{address}#/import/{code}", re.compile("^(?!.*COMPANION1)")
    phone.open(link).sees(NAME, "New.")
    expect(phone.page).to_have_url(no_code)
    phone.tap("Import")
    for _again in range(2):
        phone.page.goto(link)
        phone.sees("Already here")
        expect(phone.page).to_have_url(no_code)
        phone.page.go_back()
        expect(phone.saying("Already here")).to_have_count(0)
        expect(phone.page).to_have_url(no_code)
        phone.page.wait_for_timeout(PAUSE)
    phone.open().sees(NAME)
    expect(phone.saying("Already here")).to_have_count(0)


def test_a_link_opens_every_time_and_a_reload_does_not_reopen_it(new_phone, address):
    opens_twice_and_leaves_the_address(new_phone(), address)
