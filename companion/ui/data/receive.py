"""Taking in a file, a pasted code or a link."""

from dataclasses import dataclass
from functools import partial

from companion.play.transfer import Parcel
from companion.play.transfer_flaws import MAX_CODE_BYTES
from companion.rules.refusal import Refusal
from companion.ui.data import files
from companion.ui.data.archive import archive_of
from companion.ui.data.links import IMPORT_ROUTE
from companion.ui.data.preview import Incoming, preview
from companion.ui.data.progress import work
from companion.ui.data.refusals import worded
from companion.ui.data.scanner import with_scanner
from companion.ui.engine.app import AnyApp
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.layers import Announced
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone


@dataclass(frozen=True)
class _Inbox:
    text: str = ""
    refusal: Refusal | None = None


def open_import(app: AnyApp) -> None:
    app.keep(_Inbox())
    app.open(receive)


def follow_link(app: AnyApp, route: str) -> None:
    """A link only opens the preview: nothing changes until the player agrees."""
    app.close_all()
    open_import(app)
    take(app, route.removeprefix(IMPORT_ROUTE))


def take(app: AnyApp, source: bytes | str) -> None:
    text = app.draft(_Inbox).text

    def show(parcel: Parcel) -> None:
        app.keep(_Inbox(text))
        app.open(preview, Incoming(parcel))

    def refuse(error: Refusal | OSError) -> None:
        if isinstance(error, OSError):
            raise error
        app.keep(_Inbox(text, error))

    work(app, _("Reading the file"), archive_of(app).reading(source), show, refuse)


def receive(app: AnyApp) -> Screen:
    inbox, pick = app.draft(_Inbox), files.PickFile(app)
    problem = inbox.refusal is not None and card(
        Text(_("This cannot be imported"), Style.STRONG, Tone.BAD),
        Text(worded(inbox.refusal)),
        note(_("Nothing was changed.")),
    )
    no_scanner = _("This app has no scanner. Read a QR code with the camera app, and paste it.")
    return Screen(
        [
            Announced([problem], key="problem"),
            note(_("Nothing is imported until you have seen what it changes.")),
            with_scanner(app, Button(_("Scan a code")), lambda: None)
            if app.page
            else note(no_scanner),
            Button(
                _("Choose a file"),
                partial(pick.when_picked, partial(take, app)),
                gesture=pick,
                key="file",
            ),
            heading(_("Or paste a code that you were sent")),
            Field(
                _("Code or link"),
                inbox.text,
                lambda text: app.keep(_Inbox(text)),
                lines=3,
                limit=2 * MAX_CODE_BYTES,
                exact=True,
            ),
        ],
        title=_("Import"),
        dock=[
            Grid(
                [
                    files.paste_button(app, partial(take, app)),
                    Button(
                        _("Preview"),
                        partial(take, app, inbox.text),
                        look=Look.PRIMARY,
                        why_not="" if inbox.text.strip() else _("no code yet"),
                    ),
                ]
            )
        ],
    )
