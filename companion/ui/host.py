"""What the entry point hands to the interface."""

from collections.abc import Callable
from dataclasses import dataclass, field

from companion.play.session import Session


@dataclass
class Host:
    """One per process. Each window or browser tab on it shares the session."""

    session: Session
    language: str | None = None
    """Asked for on the command line; it holds until the player picks one."""
    web_app: bool = False
    """True in the installable web app, where the data lives in the browser."""
    after_flush: Callable[[], None] = lambda: None
    """The web app copies its files to the browser's database here."""
    watchers: list[Callable[[], None]] = field(default_factory=list)

    def changed(self) -> None:
        """Redraw every window."""
        for watcher in tuple(self.watchers):
            watcher()

    def flush(self) -> None:
        library = self.session.library
        if library.has_unsaved:
            library.flush()
            self.after_flush()
