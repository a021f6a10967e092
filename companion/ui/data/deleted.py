"""All that stays until the player deletes it for good, of every campaign, with its size."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from companion.play import discards
from companion.play.archive import Discarded
from companion.play.record import Record
from companion.play.roster import BringBack
from companion.rules.model import Item
from companion.ui.data.archive import archive_of
from companion.ui.data.glance import glance, open_restore
from companion.ui.data.words import cause_of, occasion_text, short_path, size_text, when
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import screens_of
from companion.ui.forms.paging import paged
from companion.ui.forms.titles import distinct_title
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Column, Grid, card
from companion.ui.kit.lists import heading, ruled
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named

T = TypeVar("T")

ROWS = 6


@dataclass(frozen=True)
class _Doomed:
    name: str
    about: str
    size: int
    delete: Callable[[], None]
    caveat: str = ""


def deleted(app: AnyApp) -> Screen:
    discarded = archive_of(app).discarded() if app.host.archive else []
    records = sorted(app.session.library.all(), key=lambda it: it.id != app.session.record.id)
    characters = [(it, each) for it in records for each in reversed(it.campaign.deleted)]
    campaigns = [each for each in discarded if each.copy]
    files = [each for each in discarded if not each.copy]
    rows = [
        *_section(app, _("Characters"), characters, lambda pair: _character(app, *pair)),
        *_section(app, _("Campaigns"), campaigns, partial(_campaign, app, campaigns)),
        *_section(app, _("Damaged files"), files, partial(_file, app)),
    ]
    about = _("All this stays on this device until you delete it for good.")
    return Screen(
        [note(about), *rows] if rows else [Text(_("Nothing is deleted."))], title=_("Deleted")
    )


def _section(
    app: AnyApp, title: str, items: list[T], row: Callable[[T], Widget]
) -> Iterator[Child]:
    if items:
        yield heading(title)
        yield from paged(app, ("deleted", title), items, row, size=ROWS)


def _character(app: AnyApp, record: Record, character: Item) -> Widget:
    session, archive = app.session, app.host.archive

    def bring_back() -> None:
        session.open(record.id, record.active)
        app.do(BringBack(who=character.id), then=app.close_all)

    def delete() -> None:
        discards.delete_character_for_good(session, archive_of(app), record.id, character.id)

    summary = screens_of(record.game).summary(character)
    doomed = _Doomed(
        named(character.name),
        " · ".join(filter(None, [distinct_title(record, session.library.all()), summary])),
        archive.size_of_deleted(record, character) if archive else 0,
        delete,
        _("The journal keeps their entries, and older backups may still have them in play."),
    )
    return _row(app, doomed, bring_back, f"{record.id} {character.id}")


def _campaign(app: AnyApp, among: list[Discarded], item: Discarded) -> Widget:
    archive, copy = archive_of(app), item.copy
    assert copy
    seen = glance(archive, copy)
    others = (glance(archive, each.copy) for each in among if each.copy)
    said = " · ".join(filter(None, [when(copy.at), occasion_text(copy.occasion)]))
    doomed = _Doomed(
        seen.title(app, *others) if seen else _("This copy cannot be opened"),
        f"{said}\n{seen.about()}" if seen else said,
        item.size,
        partial(discards.delete_for_good, app.session, archive, item),
        _("Its journal and all its backups go with it.")
        if item.is_gone
        else _("Only this copy goes. The campaign stays as it is now."),
    )
    return _row(app, doomed, partial(open_restore, app, copy) if seen else None, item.file)


def _file(app: AnyApp, item: Discarded) -> Widget:
    delete = partial(discards.delete_for_good, app.session, archive_of(app), item)
    return _row(app, _Doomed(short_path(item.file), "", item.size, delete), None, item.file)


def _row(app: AnyApp, doomed: _Doomed, bring_back: Tap | None, key: str) -> Widget:
    spoken_back = _("Bring back {name}").format(name=doomed.name)
    spoken_delete = _("Delete {name} for good").format(name=doomed.name)
    buttons = [
        bring_back and Button(_("Bring back"), bring_back, spoken=spoken_back),
        Button(
            _("Delete for good"),
            app.opener(_confirm, doomed),
            caption=size_text(doomed.size),
            tone=Tone.BAD,
            spoken=spoken_delete,
        ),
    ]
    words = Column(
        [Text(doomed.name, Style.STRONG), doomed.about != "" and note(doomed.about)], gap=0
    )
    return ruled(Column([words, Grid(buttons)], padding=(0, 6)), key=key)


def _confirm(app: AnyApp, doomed: _Doomed) -> Screen:
    def delete() -> None:
        try:
            doomed.delete()
        except OSError as error:
            app.tell(cause_of(error))
        else:
            app.host.after_flush()
            app.tell(_("Deleted for good."))
        app.close()

    ending = _("This frees {size}. It cannot be undone, and nor can any step before it.")
    return Screen(
        [
            card(Text(doomed.name, Style.TITLE), doomed.about != "" and note(doomed.about)),
            Text(ending.format(size=size_text(doomed.size))),
            doomed.caveat != "" and note(doomed.caveat),
        ],
        title=_("Delete for good?"),
        dock=[
            Grid(
                [
                    Button(_("Keep it"), app.close),
                    Button(_("Delete for good"), delete, tone=Tone.BAD),
                ]
            )
        ],
    )
