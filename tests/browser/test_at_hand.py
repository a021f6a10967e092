"""The last of a dozen saved spells, by a finger on a small phone."""

import re

import pytest

from companion.play.record import Record, new_id
from companion.storage.folder import FolderStore
from tests.support.browser import SMALL_PHONE, served
from tests.support.magic import give, spells
from tests.support.parties import with_samples

pytestmark = pytest.mark.browser


def swipe_left(page, y):
    touch = page.context.new_cdp_session(page)
    for kind, x in [("touchStart", 340), *(("touchMove", x) for x in range(300, 0, -40))]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(500)


def test_swipes_and_two_taps_cast_the_twelfth_spell(new_phone, tmp_path):
    player = give(with_samples("umbral").switch_to("Iria"), spells=spells(12))
    with FolderStore(tmp_path) as store:
        store.save(Record(new_id(), "umbral", player.campaign, active=player.character.id))

    with served(tmp_path) as address:
        phone = new_phone(size=SMALL_PHONE, has_touch=True).open(address).tap("Spells")
        first = phone.button("Cast +5: Spark 1").bounding_box()
        middle = first["y"] + first["height"] / 2
        for _ in range(5):
            swipe_left(phone.page, middle)
        phone.page.wait_for_timeout(1000)
        phone.page.touchscreen.tap(310, middle)
        phone.sees("against 6", re.compile(r"^Spark 12\s"))
