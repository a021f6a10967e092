"""What a screen reader is told."""

import re

import pytest

from tests.support.browser import SMALL_PHONE

pytestmark = pytest.mark.browser

LISTEN = """() => {
  window.said = [];
  const live = document.querySelectorAll("[aria-live]");
  const note = (changes) => changes.forEach(({ addedNodes }) =>
    addedNodes.forEach((node) => said.push(node.textContent)));
  live.forEach((region) => new MutationObserver(note).observe(region, { childList: true }));
}"""
NAMES = """() => [...document.querySelectorAll("[role=button], input, textarea")]
  .map((control) => (control.ariaLabel || control.textContent).trim())"""


def test_results_are_announced_and_every_control_has_a_name(new_phone, address):
    phone = new_phone(size=SMALL_PHONE).open(address).tap("Sample party")
    phone.page.evaluate(LISTEN)
    for count in (1, 2):
        phone.tap("My dice", re.compile("^9$"))
        phone.page.wait_for_function(
            "count => said.filter((text) => text.includes('Success')).length === count", arg=count
        )
    for screen in ("Sheet", "Spells", "Runes", "Table", "Change states", "Search the rules"):
        assert all(phone.tap(screen).page.evaluate(NAMES)), screen
