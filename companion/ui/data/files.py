"""Files, the clipboard and the share sheet of the device."""

import asyncio
import logging
import re
import unicodedata
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary

import flet as ft

from companion.play.jobs import Job
from companion.ui.data.progress import work
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Tap, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid

log = logging.getLogger(__name__)

LONGEST_STEM = 60


def file_name(*parts: str, extension: str) -> str:
    """Plain letters, digits and dashes: a player's name for something never becomes a path."""
    plain = unicodedata.normalize("NFKD", " ".join(parts).casefold()).encode("ascii", "ignore")
    stem = "-".join(re.findall("[a-z0-9]+", f"companion {plain.decode()}"))
    return f"{stem[:LONGEST_STEM]}.{extension}"


def save_file(app: AnyApp, name: str, content: bytes, then: Tap | None = None) -> None:
    """A download in a browser, and a save dialog elsewhere. `then` runs unless it is cancelled."""

    async def save() -> None:
        with _failing_as(app, _("The file could not be saved.")):
            path = await _picker(app).service.save_file(file_name=name, src_bytes=content)
            # A browser does not say what became of a download.
            if path or ft.context.page.web:
                app.tell(_("Saved as {name}.").format(name=path or name))
                if then:
                    then()

    app.run(save)


def share_file(
    app: AnyApp, name: str, content: bytes, mime_type: str, then: Tap | None = None
) -> None:
    """A browser with no share sheet downloads the file instead."""

    async def share() -> None:
        with _failing_as(app, _("This device cannot share a file. Save it instead.")):
            file = ft.ShareFile.from_bytes(content, mime_type=mime_type, name=name)
            sheet = ft.Share()
            result = await sheet.share_files([file])
            if then and result.status is not ft.ShareResultStatus.DISMISSED:
                then()

    app.run(share)


def file_buttons(
    app: AnyApp,
    name: str,
    content: Callable[[], bytes | Job[bytes]],
    mime_type: str,
    then: Tap | None = None,
) -> Widget:
    """For a dock. The content is made at the tap, as that can take a while."""

    def hand_over(to: Callable[[bytes], None]) -> None:
        made = content()
        to(made) if isinstance(made, bytes) else work(app, _("Writing the file"), made, to)

    share = partial(hand_over, lambda made: share_file(app, name, made, mime_type, then))
    save = partial(hand_over, lambda made: save_file(app, name, made, then))
    return Grid(
        [
            Button(_("Share file"), share),
            Button(_("Save file"), save, look=Look.PRIMARY),
        ]
    )


def paste(app: AnyApp, then: Callable[[str], object]) -> None:
    async def read() -> None:
        with _failing_as(app, _("Paste into the field instead: the clipboard cannot be read.")):
            clipboard = ft.Clipboard()
            then(await clipboard.get() or "")

    app.run(read)


@dataclass(frozen=True)
class Copy:
    text: str

    def action(self) -> ft.ClientAction:
        return ft.CopyToClipboard(self.text)


@dataclass(frozen=True)
class ShareText:
    text: str

    def action(self) -> ft.ClientAction:
        return ft.ShareText(self.text)


@dataclass(frozen=True)
class PickFile:
    """Opens the file dialog. The same button's tap calls `when_picked`."""

    app: AnyApp

    def action(self) -> ft.ClientAction:
        service = _picker(self.app).service
        return ft.PickFiles(service, with_data=True, cancel_upload_on_window_blur=False)

    def when_picked(self, then: Callable[[bytes], object]) -> None:
        async def wait() -> None:
            if files := await _picker(self.app).next_choice():
                then(files[0].bytes or b"")

        self.app.run(wait)


class _Picker:
    def __init__(self) -> None:
        self.service = ft.FilePicker(on_result=self._chosen)
        self._choice: asyncio.Future[list[ft.FilePickerFile]] | None = None

    def next_choice(self) -> Awaitable[list[ft.FilePickerFile]]:
        # Some browsers never report a cancelled dialog.
        self._resolve([])
        self._choice = asyncio.get_running_loop().create_future()
        return self._choice

    def _chosen(self, event: ft.FilePickerResultEvent) -> None:
        self._resolve(event.files)

    def _resolve(self, files: list[ft.FilePickerFile]) -> None:
        choice, self._choice = self._choice, None
        if choice and not choice.done():
            choice.set_result(files)


_pickers: WeakKeyDictionary[AnyApp, _Picker] = WeakKeyDictionary()


def _picker(app: AnyApp) -> _Picker:
    """One for each window. Flet drops a service that nothing refers to."""
    if app not in _pickers:
        _pickers[app] = _Picker()
    return _pickers[app]


@contextmanager
def _failing_as(app: AnyApp, message: str) -> Iterator[None]:
    try:
        yield
    except (RuntimeError, TimeoutError):
        log.warning(message, exc_info=True)
        app.tell(message)
