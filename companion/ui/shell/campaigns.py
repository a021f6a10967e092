"""Several tables side by side, for those who play at more than one."""

from functools import partial

from companion.play.games import GAMES
from companion.play.library import is_placeholder
from companion.play.record import Record
from companion.rules.edits import set_fields
from companion.ui.engine.app import AnyApp
from companion.ui.forms.titles import distinct_title, who_is_in
from companion.ui.kit.button import Button, Look
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import title_of

MOST_NAMES = 4


def campaigns(app: AnyApp) -> Screen:
    session, here = app.session, app.session.record

    def start(game: str) -> None:
        record = Record.blank(game)
        session.replace({record.id: record}, record.id)
        app.carry_panels()

    def choose(record: Record) -> None:
        session.open(record.id, record.active)
        app.carry_panels()

    def rename(name: str) -> None:
        app.do(set_fields((), name=name), merge="campaign name")

    def delete() -> None:
        session.replace({here.id: None})
        app.carry_panels()
        app.tell(_("Campaign deleted. Undo or its backups can bring it back."))

    rows = [
        list_row(
            distinct_title(record, session.library.all()),
            who_is_in(record, MOST_NAMES),
            partial(choose, record),
            selected=record.id == here.id,
            key=record.id,
        )
        for record in session.library.all()
        if record.id == here.id or not is_placeholder(session.library, record)
    ]
    new = [
        Button(_("New campaign"), partial(start, game), caption=title_of(game), look=Look.RAISED)
        for game in GAMES
    ]
    return Screen(
        [
            note(_("Each campaign has its own characters, house rules and journal.")),
            *rows,
            heading(_("The open campaign")),
            Field(_("Name"), here.campaign.name, rename, key=here.id),
            Button(_("Delete this campaign"), delete, tone=Tone.BAD),
        ],
        title=_("Campaigns"),
        dock=[Grid(new)],
    )
