"""Plays the app in a WebDriver's browser, through the names it gives to screen readers."""

import re
import time

from tests.engines.webdriver import ELEMENT, until

# Longer than the app is deaf after a button has moved.
PAUSE = 0.7
BUTTONS = "[role=button]"
WORDS = """() => [...document.querySelectorAll("#loading p, flt-semantics-host *")]
  .map((it) => [it.ariaLabel, !it.children.length && it.textContent, it.value])
  .flat().filter(Boolean).join("\\n")"""
ASK_FOR_NAMES = """() => {
  if (document.querySelector("#loading")) return false;
  document.querySelector("flt-semantics-placeholder")?.click();
  return document.querySelectorAll("[role=button]").length > 3;
}"""
MIDDLE_OF = """(selector, pattern) => {
  const fits = (it) => RegExp(pattern).test((it.ariaLabel || it.textContent).trim());
  const box = [...document.querySelectorAll(selector)].find(fits)?.getBoundingClientRect();
  return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
}"""
# No driver reaches the system's dialogs, so the page's request for one ends here.
CATCH_DIALOGS = """() => {
  HTMLInputElement.prototype.click = function () { window.chooser = this; };
  addEventListener("click", (event) => {
    if (!event.target.download) return;
    event.preventDefault();
    window.download = event.target;
  }, true);
}"""
READ_DOWNLOAD = """async () =>
  window.download && [download.download, await (await fetch(download.href)).text()]"""


class Tab:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.run

    def open(self, url):
        """Through a blank page, so that nothing of the last start is left."""
        for address in ("about:blank", url):
            self.driver.ask("/url", {"url": address})
        return self.ready()

    def ready(self):
        self.wait(lambda: self.run(ASK_FOR_NAMES), "the first screen")
        self.run(CATCH_DIALOGS)
        return self

    def wait(self, look, what):
        return until(look, lambda: f"{what}, with this on screen:\n{self.words}\n{self.log}")

    @property
    def log(self):
        return self.run("() => [document.querySelector('progress')?.value, window.log]")

    @property
    def words(self):
        return self.run(WORDS)

    def sees(self, *texts):
        for text in texts:
            self.wait(lambda text=text: text in self.words, repr(text))
        return self

    def tap(self, *names):
        """Waits for each tap's answer: a tap that overtakes it would count as a slip."""
        for name in names:
            place, before = self._place(name, BUTTONS), self.words
            self.driver.click(*place)
            self.wait(lambda before=before: self.words != before, f"an answer to {name!r}")
        return self

    def click(self, name, role=BUTTONS):
        """For what changes no word on screen."""
        self.driver.click(*self._place(name, role))
        return self

    def _place(self, name, role):
        """By a compiled pattern, or by how the name starts."""
        pattern = name.pattern if isinstance(name, re.Pattern) else rf"^{name}(?!\w)"
        return self.wait(lambda: self._at_rest(role, pattern), repr(name))

    def _at_rest(self, role, pattern):
        if place := self.run(MIDDLE_OF, role, pattern):
            time.sleep(PAUSE)
            return place == self.run(MIDDLE_OF, role, pattern) and place
        return None

    def type(self, label, text):
        self.click(label, role="input, textarea")
        self.wait(lambda: self.run("() => document.activeElement.matches('input')"), "the focus")
        time.sleep(PAUSE)
        self.driver.press(text)
        return self

    def downloaded(self):
        """The name and text of the file that the page handed to the browser."""
        return self.wait(lambda: self.run(READ_DOWNLOAD), "a download")

    def choose(self, path):
        attached = "() => window.chooser && document.body.appendChild(chooser)"
        chooser = self.wait(lambda: self.run(attached), "a file dialog")
        self.driver.ask(f"/element/{chooser[ELEMENT]}/value", {"text": str(path)})
        return self
