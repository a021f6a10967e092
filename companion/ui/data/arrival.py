"""One thing in a preview: what it is, what becomes of it, and what it would cost."""

from collections.abc import Iterator
from itertools import islice

from companion.play.archive import KEEP_DAYS_OF_USE
from companion.play.arrivals import Arrival, Outcome
from companion.play.transfer import HOUSE_RULES, Campaigns, Parcel, Piece
from companion.rules.campaign import Persona
from companion.rules.encounter.handing import Encounter
from companion.rules.encounter.scene import Scene
from companion.rules.encounter.table import Foe
from companion.ui.data.words import kind_name, loss_lines, outcome_text, when
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import screens_of
from companion.ui.forms.paging import paged
from companion.ui.forms.titles import campaign_title, who_is_in
from companion.ui.kit.base import Child, present
from companion.ui.kit.emblem import emblem_of
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Row, card
from companion.ui.kit.lists import heading
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named, title_of
from companion.ui.results.changes import gist, lines_for

MOST_NAMES = 12
ENTRIES_AT_FIRST = 3


def arrival_lines(app: AnyApp, parcel: Parcel, index: int, arrival: Arrival) -> Iterator[Child]:
    older = _("This one is older than yours, which last changed on {when}.")
    yield card(
        *_subject(parcel, index, arrival),
        Text(outcome_text(arrival), Style.STRONG),
        arrival.ours_changed is not None
        and note(older.format(when=when(arrival.ours_changed)), Tone.BAD),
        *(Text(line, tone=Tone.BAD) for line in loss_lines(arrival.losses)),
        key=index,
    )
    differences = lines_for(screens_of(arrival.game), arrival.differences)
    if lines := present(paged(app, ("differences", index), differences, Text)):
        yield heading(_("Differences (yours → this one)"))
        yield from lines
    if isinstance(parcel, Campaigns) and arrival.outcome is Outcome.REPLACED:
        yield from _dropped_entries(app, parcel.records[index].id, arrival)
        kept = _("Yours stays under Backups for {days} days of use.")
        yield note(kept.format(days=KEEP_DAYS_OF_USE))


def _dropped_entries(app: AnyApp, campaign_id: str, arrival: Arrival) -> Iterator[Child]:
    library, screens = app.session.library, screens_of(arrival.game)
    ours = library.get(campaign_id)
    if ours and arrival.losses.entries:
        dropped = islice(library.newest_first(ours.journal), arrival.losses.entries)
        lines = (f"{when(it.at)} · {said}" for it in dropped if (said := gist(screens, it)))
        yield heading(_("Entries that go, newest first"))
        yield from paged(app, ("dropped", campaign_id), lines, Text, size=ENTRIES_AT_FIRST)


def _subject(parcel: Parcel, index: int, arrival: Arrival) -> Iterator[Child]:
    kind, game = kind_name(arrival.kind), title_of(arrival.game)
    if isinstance(parcel, Campaigns):
        yield note(kind)
        yield Text(campaign_title(parcel.records[index]), Style.TITLE)
        yield note(who_is_in(parcel.records[index], MOST_NAMES))
    elif arrival.kind == HOUSE_RULES:
        yield note(game)
        yield Text(kind, Style.TITLE)
    elif isinstance(parcel.value, Scene):
        yield note(f"{kind} · {game}")
        yield Text(arrival.name.strip() or f"{kind} {parcel.value.scene}", Style.TITLE)
    elif isinstance(parcel.value, Persona):
        yield note(f"{kind} · {game}")
        yield Row([emblem_of(parcel.value, 36), Text(named(arrival.name), Style.TITLE, grow=1)])
        yield note(screens_of(parcel.game).summary(parcel.value))
    else:
        yield note(f"{kind} · {game}")
        yield Text(named(arrival.name), Style.TITLE)
        yield from _foes(parcel)


def _foes(piece: Piece) -> Iterator[Child]:
    if isinstance(piece.value, Foe):
        yield note(screens_of(piece.game).encounter().numbers(piece.value))
    elif isinstance(piece.value, Encounter):
        yield note(", ".join(f"{it.count} × {named(it.foe.name)}" for it in piece.value.groups))
