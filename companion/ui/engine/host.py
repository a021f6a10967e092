"""What the entry point hands to the interface."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from companion.play.archive import Archive
from companion.play.session import Session


class Offline(StrEnum):
    """How the web app stands with its copy of itself on the device."""

    INSTALLED = "installed"
    """The copy was completed on this visit."""
    READY = "ready"
    UPDATE_READY = "update_ready"
    UNAVAILABLE = "unavailable"
    TRY_OUT = "try_out"
    """Over plain HTTP, where a browser keeps no copy."""


@dataclass
class Host:
    """One per process. Each window or browser tab on it shares the session."""

    session: Session
    archive: Archive | None = None
    language: str | None = None
    """Asked for on the command line; it holds until the player picks one."""
    device_language: str | None = None
    """Where the entry point knows it, the first screen need not wait to ask the device."""
    web_app: bool = False
    """True in the installable web app, where the data lives in the browser."""
    first_start: bool = False
    """The first-start screen stands in for the tabs."""
    app_url: str | None = None
    """The web app's own address, without a fragment."""
    offline: Offline | None = None
    """None outside the web app, where everything is on the device anyway."""
    offline_seen: Offline | None = None
    """The news about it that the player has dismissed."""
    tab_notice_seen: bool = False
    """The player has read, at this start, that a Safari tab is no place to stay."""
    data_is_evictable: bool = False
    """True while the browser has not promised to keep the web app's data."""
    restart: Callable[[], None] = lambda: None
    """The web app starts again, in the newest version it has fetched."""
    after_flush: Callable[[], None] = lambda: None
    """The web app copies its files to the browser's database here."""
    watchers: list[Callable[[], None]] = field(default_factory=list)
    tabs: dict[str, Callable[[str, object], None]] = field(default_factory=dict)
    """What takes the answers of each browser tab's scripts, by the id of its `PageChannel`."""

    def page_answered(self, text: str | bytes) -> bool:
        """False for anything but an answer from a tab that is open."""
        try:
            message = json.loads(text)
            tab, name, answer = self.tabs[message["tab"]], message["name"], message["answer"]
        except (ValueError, LookupError, TypeError, RecursionError):
            return False
        tab(str(name), answer)
        return True

    def changed(self) -> None:
        """Redraw every window."""
        for watcher in tuple(self.watchers):
            watcher()

    def flush(self) -> None:
        library = self.session.library
        if library.has_unsaved:
            library.flush()
            self.after_flush()
