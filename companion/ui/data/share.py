"""The panels that hand over a character or something smaller, by QR code, text code or file."""

from collections.abc import Sequence
from functools import partial

from companion.play.transfer import GIFT, HOUSE_RULES, Piece, character_of
from companion.rules.command import Command
from companion.rules.gift import Gift
from companion.rules.model import Item, find
from companion.ui.data import files
from companion.ui.data.archive import archive_of
from companion.ui.data.codes import code_buttons, code_of
from companion.ui.data.links import link_start
from companion.ui.data.page_files import Way
from companion.ui.data.qr import qr_lines
from companion.ui.data.words import kind_name
from companion.ui.engine.app import AnyApp
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named

LONGEST_SHOWN_CODE = 5000
GIFT_CODE_SIZE = 280
"""On a small phone it has to fit below all that leaves the giver."""


def share_character(app: AnyApp, character_id: int) -> Screen:
    session = app.session
    return piece_screen(app, character_of(session.library.store, session.record, character_id))


def share_house_rules(app: AnyApp) -> Screen:
    return piece_screen(app, Piece(app.session.record.game, HOUSE_RULES, app.campaign.house_rules))


def share_shareable(app: AnyApp, kind: str, item_id: int) -> Screen:
    """`kind` is one of the game's `shareables`, and the item is the chosen character's."""
    record = app.session.record
    item: Item = find(getattr(app.hero, record.rules.shareables[kind]), item_id)
    return piece_screen(app, Piece(record.game, kind, item))


def piece_screen(app: AnyApp, piece: Piece, more: Sequence[Child] = ()) -> Screen:
    kind, code, start = kind_name(piece.kind), code_of(app, piece), link_start(app)
    title = _("Share “{name}”").format(name=piece.name) if piece.name.strip() else kind

    name = files.file_name(piece.game, piece.name or kind, extension="json")
    file = files.Outgoing(name, lambda: archive_of(app).writing(piece), piece)

    return Screen(
        [*qr_lines(app, start, code), *more, *_code_text(start + code)],
        title=title,
        dock=[Grid([*code_buttons(app, start, code), files.file_button(app, file, Way.SAVE)])],
    )


def gift_screen(app: AnyApp, gift: Gift, leaves: Child, parting: Command) -> Screen:
    """Neither phone can tell that the other has it, so it stays until the giver says so."""
    code, start = code_of(app, Piece(app.session.record.game, GIFT, gift)), link_start(app)

    def parted() -> None:
        app.close_all()
        app.tell(_("Given away. Undo takes it back."))

    part = Button(
        _("They have it"),
        partial(app.do, parting, then=parted),
        caption=_("take it off this sheet"),
        look=Look.PRIMARY,
        key=MAIN_BUTTON,
    )
    return Screen(
        [leaves, *qr_lines(app, start, code, GIFT_CODE_SIZE), Grid(code_buttons(app, start, code))],
        title=_("Give {name}").format(name=named(gift.name)),
        dock=[part],
    )


def _code_text(text: str) -> list[Child]:
    shown = Text(text, Style.CAPTION, Tone.MUTED, selectable=True)
    return [shown] if 0 < len(text) <= LONGEST_SHOWN_CODE else []
