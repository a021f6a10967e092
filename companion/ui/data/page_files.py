"""Sharing and saving a file in a browser, which the page does itself (launch/page/files.js).

Safari allows neither once the tap is over. So a file that is quickly made waits in the page before
the tap, and one that takes longer gets a panel for a second tap where the browser asks for one.
"""

import os
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from enum import StrEnum

from companion.ui.engine.app import AnyApp
from companion.ui.engine.page import PageCall, PageChannel
from companion.ui.kit.base import Tap
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import N_, _
from companion.ui.kit.layout import Grid
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style

TYPES = {
    "json": "application/json",
    "html": "text/html",
    "md": "text/markdown",
    "txt": "text/plain",
}


def type_of(name: str) -> str:
    return TYPES[name.rpartition(".")[2]]


class Way(StrEnum):
    SHARE = "share"
    SAVE = "save"


LABELS = {Way.SHARE: N_("Share file"), Way.SAVE: N_("Save file")}
FAILURES = {
    Way.SHARE: N_("This device cannot share a file. Save it instead."),
    Way.SAVE: N_("The file could not be saved."),
}


class Outcome(StrEnum):
    SHARED = "shared"
    DOWNLOADING = "downloading"
    """A browser never says what became of a download."""
    DISMISSED = "dismissed"
    FAILED = "failed"
    NEEDS_TAP = "needs_tap"
    GONE = "gone"
    """The page was reloaded, or holds another file by now."""


@dataclass(frozen=True)
class PageFile:
    app: AnyApp
    page: PageChannel
    name: str
    content: bytes
    then: Tap | None = None
    """Runs once the file is known to have left."""
    id: str = field(default_factory=lambda: os.urandom(8).hex())

    def hold(self) -> None:
        self.page.call("hold", self._whole())

    def gesture(self, way: Way) -> PageCall:
        """For a file that the page holds."""
        return self.page.gesture("file", self._order(way), self._answered)

    def hand_over(self, way: Way) -> None:
        """After the tap."""
        self.page.call("file", self._order(way) | self._whole() | {"late": True}, self._answered)

    def _whole(self) -> dict[str, object]:
        return {"id": self.id, "base64": urlsafe_b64encode(self.content).decode()}

    def _order(self, way: Way) -> dict[str, object]:
        name = self.name
        if way is Way.SHARE and name.endswith(".json"):
            # Chrome shares only the kinds of file on its list. An import goes by content.
            name = name.removesuffix("json") + "txt"
        return {"id": self.id, "way": way, "name": name, "type": type_of(name)}

    def _answered(self, answer: dict[str, str]) -> None:
        app, way, outcome = self.app, Way(answer["way"]), Outcome(answer["outcome"])
        if outcome is Outcome.GONE:
            self.hand_over(way)
        elif outcome is Outcome.FAILED:
            app.tell(_(FAILURES[way]))
        elif outcome is not Outcome.DISMISSED:
            app.panels = [each for each in app.panels if each.function not in (_ready, _arrived)]
            if outcome is Outcome.NEEDS_TAP:
                app.open(_ready, self, way)
            elif outcome is Outcome.SHARED:
                self.has_left()
            elif self.then:
                app.open(_arrived, self)
            else:
                app.tell(_("Downloading {name}.").format(name=self.name))

    def has_left(self) -> None:
        if self.then:
            self.then()


def _ready(app: AnyApp, file: PageFile, way: Way) -> Screen:
    why = _("This browser wants one more tap before it lets a file out.")
    return Screen(
        [Text(file.name, Style.STRONG), note(why)],
        title=_("The file is ready"),
        dock=[Button(_(LABELS[way]), look=Look.PRIMARY, gesture=file.gesture(way))],
    )


def _arrived(app: AnyApp, file: PageFile) -> Screen:
    def confirm() -> None:
        app.close()
        file.has_left()

    why = _("A browser does not say whether a download worked. Look among your downloads.")
    return Screen(
        [Text(file.name, Style.STRONG), note(why)],
        title=_("Did the file arrive?"),
        dock=[
            Grid([Button(_("No"), app.close), Button(_("It is there"), confirm, look=Look.PRIMARY)])
        ],
    )
