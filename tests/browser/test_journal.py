"""A note, on a small phone: written, found again after a restart, and copied in a recap."""

import pytest

from tests.support.browser import SAMPLES, SMALL_PHONE, served

pytestmark = pytest.mark.browser

NOTE = "The ferryman knows Teo"


def test_a_note_is_kept_found_and_recapped(new_phone, tmp_path):
    with served(tmp_path) as address:
        phone = new_phone(size=SMALL_PHONE).open(address).tap(SAMPLES)
        phone.tap("Menu", "Add a note").type("Note", NOTE).tap("Add to the journal")
        phone.sees("Noted in the journal").page.close()

    with served(tmp_path) as address:
        phone = new_phone(size=SMALL_PHONE).open(address)
        phone.tap("Search").type("Rules, notes", "ferry").sees(NOTE)
        phone.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        phone.tap("Menu", "Journal").sees(NOTE).tap("Share recap", "Copy").sees("Copied")
        assert f"• {NOTE}" in phone.page.evaluate("navigator.clipboard.readText()")
