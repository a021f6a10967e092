"""The panels that hand something over: as a QR code, a text code, a file or by the share sheet."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from companion.play.transfer import (
    CHARACTER,
    HOUSE_RULES,
    Campaigns,
    Parcel,
    Piece,
    everything,
    pack,
)
from companion.rules.model import Item, find
from companion.rules.refusal import Refusal
from companion.ui.app import AnyApp
from companion.ui.data import files
from companion.ui.data.links import archive_of, link_start
from companion.ui.data.qr import qr_code
from companion.ui.data.words import kind_name
from companion.ui.i18n import _, ngettext
from companion.ui.screen import Screen
from companion.ui.shell.roster import campaign_title, headcount
from companion.ui.theme import Style, Tone
from companion.ui.widgets.base import Child
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.layout import Grid, card
from companion.ui.widgets.lists import heading
from companion.ui.widgets.text import Text, note
from companion.ui.words import named

JSON = "application/json"
LONGEST_SHOWN_CODE = 5000


def share_character(app: AnyApp, character_id: int) -> Screen:
    return _piece(
        app, Piece(app.session.record.game, CHARACTER, app.campaign.character(character_id))
    )


def share_house_rules(app: AnyApp) -> Screen:
    return _piece(app, Piece(app.session.record.game, HOUSE_RULES, app.campaign.house_rules))


def share_keepsake(app: AnyApp, kind: str, item_id: int) -> Screen:
    """`kind` is one of the game's `keepsakes`, and the item is the chosen character's."""
    record = app.session.record
    item: Item = find(getattr(app.hero, record.rules.keepsakes[kind]), item_id)
    return _piece(app, Piece(record.game, kind, item))


def export_campaign(app: AnyApp) -> Screen:
    packer = partial(pack, app.session.library, app.session.record)
    return _campaigns(app, _("Export this campaign"), packer)


def export_everything(app: AnyApp) -> Screen:
    return _campaigns(app, _("Export everything"), partial(everything, app.session.library))


def _piece(app: AnyApp, piece: Piece) -> Screen:
    kind, code, start = kind_name(piece.kind), _code(app, piece), link_start(app)
    title = kind if piece.kind == HOUSE_RULES else named(piece.name)
    qr = qr_code(start, code, _("QR code")) if code else None

    def save() -> None:
        name = files.file_name(piece.game, piece.name or kind, extension="json")
        files.save_file(app, name, archive_of(app).to_file(piece))

    if qr is None:
        advice = _("This is too much for a QR code. Send the code or the file instead.")
    elif start:
        advice = _("Scan it with a phone’s camera, and Companion opens with the import.")
    else:
        advice = _("Scan it with a phone’s camera, copy the text, and paste it under Import.")
    dense = _("It is dense: turn up the brightness and hold the camera close.")
    return Screen(
        [qr, note(advice), qr and qr.dense and note(dense), *_code_text(start + code)],
        title=title,
        dock=[
            Grid([*_code_buttons(app, start, code), Button(_("Save file"), save, look=Look.RAISED)])
        ],
    )


def _campaigns(app: AnyApp, title: str, packer: Callable[..., Campaigns]) -> Screen:
    """The file is made at the tap, since it takes reading the whole journal."""
    brief = packer(journals=False)
    records, library = brief.records, app.session.library
    if not records:
        return Screen([note(_("There is nothing to export yet."))], title=title)
    label = (records[0].campaign.name or records[0].game) if len(records) == 1 else ""
    name = files.file_name(f"{app.session.clock().astimezone():%Y-%m-%d}", label, extension="json")

    def exported() -> None:
        if len(records) >= len(everything(library, journals=False).records):
            app.configure(last_export=app.session.clock())

    def save() -> None:
        files.save_file(app, name, archive_of(app).to_file(packer()), exported)

    def share() -> None:
        files.share_file(app, name, archive_of(app).to_file(packer()), JSON, exported)

    code = _code(app, brief)
    contents = [
        Text(f"{campaign_title(record)} · {headcount(len(record.campaign.characters))}")
        for record in records
    ]
    length = ngettext(
        "The code leaves out the journal. It is {count} character long.",
        "The code leaves out the journal. It is {count} characters long.",
        len(code),
    ).format(count=len(code))
    return Screen(
        [
            card(*contents),
            note(_("The file holds characters, house rules, foes and the whole journal.")),
            heading(_("As a text code")),
            note(length if code else _("This is too much for a code. Send the file instead.")),
            Grid(_code_buttons(app, "", code)),
        ],
        title=title,
        dock=[
            Grid(
                [
                    Button(_("Share file"), share, look=Look.RAISED),
                    Button(_("Save file"), save, look=Look.PRIMARY),
                ]
            )
        ],
    )


def _code_text(text: str) -> list[Child]:
    shown = Text(text, Style.CAPTION, Tone.MUTED, selectable=True)
    return [card(shown)] if 0 < len(text) <= LONGEST_SHOWN_CODE else []


def _code_buttons(app: AnyApp, start: str, code: str) -> list[Child]:
    if not code:
        return []
    copy, share = (_("Copy link"), _("Share link")) if start else (_("Copy code"), _("Share code"))
    copied = partial(app.tell, _("Copied."))
    return [
        Button(copy, copied, look=Look.RAISED, gesture=files.Copy(start + code)),
        Button(share, look=Look.RAISED, gesture=files.ShareText(start + code)),
    ]


@dataclass(frozen=True)
class _Encoded:
    parcel: Parcel | None = None
    code: str = ""


def _code(app: AnyApp, parcel: Parcel) -> str:
    """Empty past the limit. A button must hold it before the tap, so it is kept between redraws."""
    if app.draft(_Encoded).parcel != parcel:
        archive = archive_of(app)
        try:
            app.keep(_Encoded(parcel, archive.to_code(parcel)))
        except Refusal:
            app.keep(_Encoded(parcel))
    return app.draft(_Encoded).code
