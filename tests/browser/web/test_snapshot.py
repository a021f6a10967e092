"""A start from the snapshot is as fresh as a slow one, and a bad snapshot is only slow."""

import json
import re

import pytest
from playwright.sync_api import expect

import web.bytecode
import web.snapshot
from tests.browser.web.test_keeping import name_campaign
from tests.support.browser import PATIENCE, Phone, context_options
from tests.support.site import Site, next_version
from tests.support.snapshot import HOLDS, IS_STORED, KEEP, PUT_BACK

pytestmark = pytest.mark.xdist_group("web app")

ENTRY = "companion.launch.browser"
AFTER_WAKING = """
import gc, js, json, os, random, sys
loaded = sorted(name for name in sys.modules if name.startswith("companion"))
from companion.play.clock import now
from companion.play.record import new_id
from companion.rules.dice.source import RandomDice
from companion.ui.kit import i18n
from companion.ui.shell.warm_up import unbuilt_models
gc.unfreeze()
js.eval("Date.now = () => Date.UTC(2077, 6, 1)")
print(json.dumps({
    "chance": [RandomDice().roll(12, 30), new_id(), random.random()],
    "year": now().year,
    "languages": [i18n.language(), os.environ["LANG"], i18n._catalogue.cache_info().currsize],
    "loaded": loaded,
    "unbuilt": [model.__name__ for model in unbuilt_models()],
    "alive": sorted({type(each).__name__ for each in gc.get_objects()}),
}))
"""
UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => (installing.onstatechange = resolve));
}"""
SECRET = "The ferryman of Quoth"


@pytest.fixture(scope="module")
def woken(files):
    """What two Pythons, woken from one snapshot, say of themselves."""
    node = web.bytecode.find_node()
    printed = web.snapshot.check(files, entry=ENTRY, node=node, code=AFTER_WAKING)
    first, second = map(json.loads, printed.splitlines())
    return first, second


def test_no_dice_or_ids_are_repeated(woken):
    first, second = (each["chance"] for each in woken)
    assert all(one != other for one, other in zip(first, second, strict=True))


def test_the_clock_is_the_devices(woken):
    assert woken[0]["year"] == 2077


def test_it_has_all_of_the_app_and_has_started_none_of_it(woken):
    python = woken[0]
    assert {"companion.ui.umbral.runes.tab", "companion.ui.gilde.game"} <= set(python["loaded"])
    assert python["unbuilt"] == []
    assert not {"Session", "FolderStore", "Settings", "RandomDice"} & {*python["alive"]}
    assert python["languages"] == ["en", "C.UTF-8", 0]


def test_the_build_fails_if_pyodide_has_changed_under_it(files):
    script = "pyodide/pyodide.asm.mjs"
    changed = files | {script: files[script].replace(b'["loadDynamicLibrary"]', b'["load"]')}
    with pytest.raises(web.snapshot.SnapshotError, match="loadDynamicLibrary is not a function"):
        web.snapshot.check(changed, entry=ENTRY, node=web.bytecode.find_node())


@pytest.fixture(scope="module")
def installed(browser, files):
    """A device whose snapshot was made while it held a player's campaign."""
    site, context = Site(files), browser.new_context(**context_options())
    first = Phone(context.new_page(), makes_snapshots=True).open(site.url)
    name_campaign(first, SECRET)
    first.page.evaluate("quickStart.stop(), quickStart.discard()")
    first.page.reload()
    expect_snapshot(first, "made")
    first.page.evaluate(KEEP)
    first.page.close()
    yield context, site
    context.close()
    site.stop()


@pytest.fixture
def device(installed):
    """Starts the app with that snapshot in place."""
    context, site = installed
    phone = Phone(context.new_page())

    def start(*, damaged=False, script=""):
        phone.page.goto(f"{site.url}manifest.json")
        phone.page.evaluate(PUT_BACK.replace("document.baseURI", json.dumps(site.url)), damaged)
        phone.page.add_init_script(script or "0")
        return phone.open(site.url)

    start.page, start.site = phone.page, site
    yield start
    phone.page.close()


def expect_snapshot(phone, state):
    expect(phone.page.locator("html")).to_have_attribute("data-snapshot", state, timeout=PATIENCE)


def expect_slow_start(phone):
    expect_snapshot(phone, re.compile("due|made|none"))


@pytest.mark.browser
def test_it_holds_no_data_and_starts_in_the_language_of_today(device):
    phone = device(script="Object.defineProperty(navigator, 'languages', { value: ['de'] })")
    expect_snapshot(phone, "used")
    assert phone.page.evaluate(HOLDS, "companion.launch.browser")
    assert not phone.page.evaluate(HOLDS, SECRET)
    phone.sees("Kampagnen", SECRET)


@pytest.mark.browser
def test_it_is_not_used_in_another_time_zone(device):
    devtools = device.page.context.new_cdp_session(device.page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Chatham"})
    expect_slow_start(device())


@pytest.mark.browser
def test_a_damaged_one_gives_way_to_a_slow_start(device):
    phone = device(damaged=True)
    expect_slow_start(phone)
    phone.button("Menu").wait_for()


@pytest.mark.browser
def test_one_that_never_gets_to_the_screen_is_given_up(device):
    phone = device()
    for _ in range(2):  # Each is a start that the phone ended halfway.
        assert phone.page.evaluate("quickStart.find().then(Boolean)")
    expect_slow_start(phone.open())


@pytest.mark.browser
def test_it_does_not_outlive_its_version(device):
    phone = device()
    device.site.files = next_version(device.site.files)
    phone.page.evaluate(UPDATE)
    phone.page.reload()
    expect_slow_start(phone)
    assert not phone.page.evaluate(IS_STORED)
