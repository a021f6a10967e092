"""Files, the clipboard and the share sheet of the device."""

import asyncio
import logging
import re
import unicodedata
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from weakref import WeakKeyDictionary

import flet as ft

from companion.play.jobs import Job
from companion.rules.refusal import Refusal
from companion.ui.data.page_files import FAILURES, LABELS, PageFile, Way, type_of
from companion.ui.data.progress import if_quick, work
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
    """A download in a browser, and a save dialog elsewhere. `then` runs once it is saved."""

    async def save() -> None:
        with _failing_as(app, _(FAILURES[Way.SAVE])):
            if path := await _picker(app).service.save_file(file_name=name, src_bytes=content):
                app.tell(_("Saved as {name}.").format(name=path))
                if then:
                    then()

    if app.page:
        PageFile(app, app.page, name, content, then).hand_over(Way.SAVE)
    else:
        app.run(save)


def share_file(app: AnyApp, name: str, content: bytes, then: Tap | None = None) -> None:
    """`then` runs only if the device says that the file was taken."""

    async def share() -> None:
        with _failing_as(app, _(FAILURES[Way.SHARE])):
            file = ft.ShareFile.from_bytes(content, mime_type=type_of(name), name=name)
            sheet = ft.Share()
            result = await sheet.share_files([file], share_position_origin=share_origin())
            if then and result.status is ft.ShareResultStatus.SUCCESS:
                then()

    if app.page:
        PageFile(app, app.page, name, content, then).hand_over(Way.SHARE)
    else:
        app.run(share)


def share_origin() -> "ft.Offset":
    """An iPad's sheet must point at a spot on screen. This is one however the iPad is turned."""
    page = ft.context.page
    middle = min(page.width or 2, page.height or 2) / 2
    return ft.Offset(middle, middle)


@dataclass(frozen=True)
class Outgoing:
    """A file that a screen offers."""

    name: str
    content: Callable[[], bytes | Job[bytes]]
    subject: object
    """All that the content depends on. A browser gets the file anew when this changes."""
    then: Tap | None = None


def file_buttons(app: AnyApp, file: Outgoing) -> Widget:
    """For a dock."""
    return Grid([file_button(app, file, Way.SHARE), file_button(app, file, Way.SAVE, Look.PRIMARY)])


def file_button(app: AnyApp, file: Outgoing, way: Way, look: Look = Look.CHIP) -> Button:
    def deliver(content: bytes) -> None:
        (share_file if way is Way.SHARE else save_file)(app, file.name, content, file.then)

    def make() -> None:
        made = file.content()
        deliver(made) if isinstance(made, bytes) else work(
            app, _("Writing the file"), made, deliver
        )

    if held := _held(app, file):
        return Button(_(LABELS[way]), look=look, gesture=held.gesture(way))
    return Button(_(LABELS[way]), make, look=look)


@dataclass(frozen=True)
class _Held:
    basis: object = None
    file: PageFile | None = None


def _held(app: AnyApp, file: Outgoing) -> PageFile | None:
    """In a browser, a file that is quickly made goes to the page ahead of the tap."""
    basis = file.name, file.subject
    if app.page and app.draft(_Held).basis != basis:
        app.keep(_Held(basis))
        with suppress(Refusal, OSError):  # The tap meets it again, and says so.
            made = file.content()
            if (content := made if isinstance(made, bytes) else if_quick(made)) is not None:
                held = PageFile(app, app.page, file.name, content, file.then)
                held.hold()
                app.keep(_Held(basis, held))
    return app.draft(_Held).file


def paste_button(app: AnyApp, then: Callable[[str], object]) -> Button:
    failure = _("Paste into the field instead: the clipboard cannot be read.")

    def pasted(text: str | None) -> None:
        app.tell(failure) if text is None else then(text)

    async def read() -> None:
        with _failing_as(app, failure):
            clipboard = ft.Clipboard()
            pasted(await clipboard.get() or "")

    if app.page:
        return Button(_("Paste"), gesture=app.page.gesture("paste", None, pasted))
    return Button(_("Paste"), partial(app.run, read))


@dataclass(frozen=True)
class Copy:
    text: str

    def action(self) -> ft.ClientAction:
        return ft.CopyToClipboard(self.text)


@dataclass(frozen=True)
class ShareText:
    text: str

    def action(self) -> ft.ClientAction:
        action, origin = ft.ShareText(self.text), share_origin()
        # Flet's action has no field for it, but runs the same method as its service.
        action.args["share_position_origin"] = {"x": origin.x, "y": origin.y}
        return action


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
