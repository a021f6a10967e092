"""What the web app's Python and the page around it tell each other."""

import errno
import json
from typing import Any

from companion.ui.engine.host import Host, Offline


class PageLink:
    """Keeps the host and the page around it informed of each other.

    `page` is the `bridge` of build/web/static/worker.js.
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
        page.onAnswer = host.page_answered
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
