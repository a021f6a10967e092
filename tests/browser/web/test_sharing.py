"""Import and export on the device itself, where Python is trimmed and the files are a database."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from companion.play.journal import PAGE_SIZE, Journal
from companion.play.transfer import Campaigns
from companion.storage.exporting import to_file
from companion.storage.importing import read
from tests.browser.test_data import opens_twice_and_leaves_the_address
from tests.storage.support import NAME, SAMPLES, sample
from tests.support.browser import PATIENCE, SMALL_PHONE
from tests.support.camera import screen_of, text_in

pytestmark = [pytest.mark.browser, pytest.mark.xdist_group("web app")]

MENU = ("Menu", "Import, export and backups")


def test_a_link_a_qr_code_and_a_file_in_the_web_app(new_phone, site, tmp_path):
    code = (SAMPLES / "umbral" / "character.txt").read_text().strip()
    phone = new_phone(size=SMALL_PHONE).open(f"{site.url}#/import/{code}")
    phone.sees(NAME).tap("Import", *MENU, f"{NAME}, Character")
    link = text_in(screen_of(phone))

    record = sample("gilde")
    record = replace(record, journal=Journal(recent=record.journal.recent * 5 * PAGE_SIZE))
    content = to_file(Campaigns((record,)))
    (tmp_path / "table.json").write_bytes(content.decode().encode("cp1252"))
    phone.tap("Back", "Import, From")
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("Choose a file")
    chooser.value.set_files(tmp_path / "table.json")
    expect(phone.saying("Die Gilde").first).to_be_attached(timeout=PATIENCE)
    phone.tap("Import")
    expect(phone.button("Back")).to_have_count(0, timeout=PATIENCE)
    phone.page.wait_for_timeout(1000)

    phone.open().tap(*MENU, "This campaign")
    with phone.page.expect_download(timeout=PATIENCE) as download:
        phone.tap("Save file")
    assert download.value.path().read_bytes() == content

    assert link.startswith(f"{site.url}#/import/")
    assert read(link).value.but(id=1) == read(code).value.but(id=1)


def test_a_link_opens_every_time_in_the_web_app(new_phone, site):
    opens_twice_and_leaves_the_address(new_phone(), site.url)
