"""What an import or a backup would change, with the choices that it leaves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from companion.play.transfer import CHARACTER, HOUSE_RULES, Campaigns, Parcel, Piece
from companion.play.transfer_plan import Arrival, Home, apply_plan, homes_for, plan_import
from companion.rules.encounter.scene import Scene
from companion.ui.data.archive import archive_of
from companion.ui.data.words import cause_of, kind_name, outcome_text
from companion.ui.engine.app import AnyApp
from companion.ui.engine.games import screens_of
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child, Widget, present
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, ngettext
from companion.ui.kit.layout import Row, card
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named, title_of
from companion.ui.results.changes import lines_for
from companion.ui.shell.titles import campaign_title, who_is_in

FEW_NAMES, MOST_NAMES = 4, 12


@dataclass(frozen=True)
class Incoming:
    parcel: Parcel
    overwrite: bool = False
    home: tuple[str, int | None] | None = None
    is_backup: bool = False


def preview(app: AnyApp, incoming: Incoming) -> Screen:
    parcel = incoming.parcel
    homes = homes_for(app.session, parcel) if isinstance(parcel, Piece) else []
    home = next((each for each in homes if each.key == incoming.home), None)
    plan = plan_import(app.session, parcel, overwrite=incoming.overwrite, home=home)

    def choose(**choices: Any) -> None:
        app.replace_panel(preview, replace(incoming, **choices))

    def accept() -> None:
        try:
            apply_plan(app.session, archive_of(app), plan)
        except OSError as error:
            reason = _("Nothing was replaced, because no backup could be made first.")
            return app.tell(f"{reason} {cause_of(error)}")
        app.close_all()
        if incoming.is_backup:
            return app.tell(_("Restored. Undo takes it back."))
        return app.tell(_("Imported. Undo takes it back."))

    def home_row(each: Home) -> Widget:
        chosen = plan.home is not None and each.key == plan.home.key
        row = list_row(*_home_words(each), lambda: choose(home=each.key), selected=chosen)
        return Row([row], key=str(each.key))

    # A player with one campaign need not be told of it.
    ask = len(homes) > 1 or any(each.owner for each in homes)
    ways = [Option(False, _("Keep both")), Option(True, _("Replace mine"))]
    return Screen(
        [
            *(_card(app, parcel, index, arrival) for index, arrival in enumerate(plan.arrivals)),
            *_left_out(parcel),
            _is_behind(parcel, plan.home)
            and note(_("This phone has counted further. Is it an old code?"), Tone.BAD),
            *([heading(_("Where it goes")), *paged(app, "homes", homes, home_row)] if ask else ()),
        ],
        title=_("Restore a backup") if incoming.is_backup else _("Import"),
        dock=[
            plan.has_clash
            and chips(ways, incoming.overwrite, lambda on: choose(overwrite=on), look=Look.RAISED),
            Button(
                _("Restore") if incoming.is_backup else _("Import"),
                accept,
                look=Look.PRIMARY,
                why_not="" if plan.records else _("There is nothing new in it"),
            ),
        ],
    )


def _card(app: AnyApp, parcel: Parcel, index: int, arrival: Arrival) -> Widget:
    differences = lines_for(screens_of(arrival.game), arrival.differences)
    lines = present(paged(app, ("differences", index), differences, note))
    return card(
        *_subject(parcel, index, arrival),
        Text(outcome_text(arrival), Style.STRONG),
        bool(lines) and Text(_("Differences (yours → this one)"), Style.SMALL),
        *lines,
        key=index,
    )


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
    else:
        yield note(f"{kind} · {game}")
        yield Text(named(arrival.name), Style.TITLE)
        if arrival.kind == CHARACTER:
            yield note(screens_of(parcel.game).summary(parcel.value))


def _is_behind(parcel: Parcel, home: Home | None) -> bool:
    scene = parcel.value if isinstance(parcel, Piece) else None
    return isinstance(scene, Scene) and home is not None and scene.is_behind(home.record.campaign)


def _left_out(parcel: Parcel) -> Iterator[Child]:
    if isinstance(parcel, Campaigns) and (count := parcel.entries_left_out):
        yield note(
            ngettext(
                "{count} old journal entry is not in this file.",
                "{count} old journal entries are not in this file.",
                count,
            ).format(count=count)
        )


def _home_words(home: Home) -> tuple[str, str]:
    title = campaign_title(home.record)
    if home.owner:
        return named(home.owner.name), title
    return title, who_is_in(home.record, FEW_NAMES)
