"""The entry point of the web app. It runs under Pyodide, in a worker of the page."""

import errno
import json
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import flet as ft

from companion.launch import wiring
from companion.ui.app import AnyApp, App
from companion.ui.host import Host, Offline


class PageLink:
    """Keeps the host and the page around it informed of each other.

    `page` is the `bridge` of build/web_static/worker.js.
    """

    def __init__(self, host: Host, page: Any) -> None:
        self._host = host
        self._page = page
        self._sync_error: OSError | None = None
        host.web_app = True
        host.device_language = page.language
        host.app_url = page.appUrl
        host.after_flush = self._persist
        host.restart = page.restart
        page.onStatus = self._status_changed
        page.onSync = self._synced
        page.flush = self._flush

    def _flush(self) -> bool:
        self._host.flush()
        return not self._host.session.library.has_unsaved

    def _persist(self) -> None:
        # Writing to the files in memory has cleared the error, but only a sync can mend it.
        library = self._host.session.library
        library.save_error = library.save_error or self._sync_error
        self._page.persist()

    def _synced(self, error_name: str) -> None:
        """`error_name` is empty if the files reached the browser's database."""
        library = self._host.session.library
        earlier = self._sync_error
        if bool(error_name) == bool(earlier):
            return
        code = errno.ENOSPC if error_name == "QuotaExceededError" else errno.EIO
        self._sync_error = OSError(code, error_name) if error_name else None
        if library.save_error in (None, earlier):
            library.save_error = self._sync_error
        self._host.changed()

    def _status_changed(self, text: str) -> None:
        status = json.loads(text)
        self._host.offline = Offline(status["offline"])
        self._host.data_is_evictable = not status["persistent"]
        self._host.changed()


def main() -> None:
    page = import_module("companion_page")
    host = wiring.open_host(Path(page.dataDir))
    PageLink(host, page)
    page_main = wiring.page_main(host)
    _load_first_screen(host)
    ft.run(page_main)


def _load_first_screen(host: Host) -> None:
    """Import what it needs now, while the client is still starting."""
    # An error here happens again when the screen is drawn, and is shown then.
    with suppress(Exception):
        app: AnyApp = App(host)
        app.screens.tabs[0].view(app)
