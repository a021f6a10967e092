"""The changes of a journal entry, in words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from companion.play.changes import Change, Value
from companion.play.journal import Entry
from companion.rules.campaign import Result
from companion.ui.engine.games import GameScreens
from companion.ui.kit.i18n import N_, _, ngettext, number
from companion.ui.kit.words import named
from companion.ui.results.report import Report, report

GIST_CHANGES = 4
_SHARED_FIELDS = {
    "name": N_("Name"),
    "characters": N_("Characters"),
    "house_rules": N_("House rules"),
    "scene": N_("Scene"),
    "waiting": N_("Damage that waits"),
    "colour": N_("Colour"),
    "emblem": N_("Emblem"),
    "identity": "",
}


def load_wording(screens: GameScreens) -> None:
    """The game's, and that of the results which every game has."""
    from companion.ui.results import free_roll, notes  # noqa: F401 (each registers its report)

    screens.load_wording()


def report_of(screens: GameScreens, entry: Entry) -> Report | None:
    if entry.kind is None:
        return None
    if entry.kind not in Result.by_kind:
        load_wording(screens)
    result = entry.result()
    return worded(screens, result) if result else None


def worded(screens: GameScreens, result: Result) -> Report:
    if report.dispatch(type(result)) is report.dispatch(object):
        load_wording(screens)
    return report(result)


def gist(screens: GameScreens, entry: Entry) -> str:
    """An entry in one short line. Characters who come or go stand for all that goes with them."""
    if told := report_of(screens, entry):
        return f"{told.title} · {told.headline}"
    if roster := next((run for run in _runs(entry.changes) if _is_roster(run[0])), None):
        return _roster_line(roster, GIST_CHANGES)
    worded = list(islice(_worded(screens, entry.changes), GIST_CHANGES + 1))
    lines = list(lines_for(screens, worded[:GIST_CHANGES]))
    cut = len(lines) > 2 or len(worded) > GIST_CHANGES
    return "; ".join(lines[:2]) + ("…" if cut else "")


def change_lines(screens: GameScreens, entry: Entry) -> Iterator[str]:
    return lines_for(screens, entry.changes)


def lines_for(screens: GameScreens, changes: Iterable[Change]) -> Iterator[str]:
    """Such as "Iria · Stamina: 12 → 9" and "Foes: + Wolf, + Troll"."""
    for run in _runs(_worded(screens, changes)):
        if _is_roster(run[0]):
            yield _roster_line(run, len(run))
        else:
            whats = ", ".join(_what(screens, change) for change in run)
            yield f"{_where(screens, run[0])}: {whats}"


def _worded(screens: GameScreens, changes: Iterable[Change]) -> Iterator[Change]:
    """Without the fields that a game leaves unnamed, which are only its bookkeeping."""
    return (each for each in changes if all(_field(screens, step.field) for step in each.path))


def _runs(changes: Iterable[Change]) -> Iterator[list[Change]]:
    """Neighbours that change the same field. Characters who come are apart from those who go."""

    def place(change: Change) -> object:
        return change.path[:-1], change.path[-1].field, _is_roster(change) and change.after is None

    return (list(run) for _place, run in groupby(changes, place))


def _is_roster(change: Change) -> bool:
    return len(change.path) == 1 and change.character is not None


def _roster_line(run: Sequence[Change], most: int) -> str:
    count = len(run)
    if run[0].after is None:
        wording = ngettext(
            "Character removed ({names})", "{count} characters removed ({names})", count
        )
    else:
        wording = ngettext("Character added ({names})", "{count} characters added ({names})", count)
    names = ", ".join(named(change.path[0].name) for change in run[:most])
    return wording.format(count=count, names=names + ("…" if count > most else ""))


def _field(screens: GameScreens, name: str) -> str:
    if name == "episode":
        return _(screens.episode)
    return _(_SHARED_FIELDS[name]) if name in _SHARED_FIELDS else screens.field_name(name)


def _where(screens: GameScreens, change: Change) -> str:
    *above, last = change.path
    owners = [
        _field(screens, step.field) if step.id is None else named(step.name) for step in above
    ]
    return " · ".join([*owners, _field(screens, last.field)])


def _what(screens: GameScreens, change: Change) -> str:
    last = change.path[-1]

    def value(stored: Value) -> str:
        if isinstance(stored, tuple):
            is_scale = all(isinstance(each, int) for each in stored)
            return ("/" if is_scale else ", ").join(map(value, stored))
        if last.id is not None or last.field == "name":
            return named(str(stored))
        if isinstance(stored, bool):
            return _("yes") if stored else _("no")
        text = screens.value_name(last.field, stored)
        return number(stored) if isinstance(stored, int) and text == str(stored) else text or "–"

    if change.before is None:
        return f"+\u00a0{value(change.after)}"
    if change.after is None:
        return f"−\u00a0{value(change.before)}"
    return f"{value(change.before)} → {value(change.after)}"
