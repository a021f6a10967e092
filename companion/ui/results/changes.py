"""The changes of a journal entry, in words."""

from collections.abc import Iterable, Iterator
from functools import partial
from importlib import import_module
from itertools import groupby, islice
from operator import itemgetter

from companion.play.changes import Change, Value
from companion.play.journal import Entry
from companion.ui.games import GameScreens
from companion.ui.i18n import N_, _, number
from companion.ui.results.report import Report, report
from companion.ui.words import named

GIST_CHANGES = 4
_SHARED_FIELDS = {
    "name": N_("Name"),
    "characters": N_("Characters"),
    "house_rules": N_("House rules"),
    "scene": N_("Scene"),
}


def report_of(screens: GameScreens, entry: Entry) -> Report | None:
    if entry.kind is None:
        return None
    import_module("companion.ui.tray.result")
    screens.load_wording()
    result = entry.result()
    return report(result) if result else None


def gist(screens: GameScreens, entry: Entry) -> str:
    """An entry in one short line."""
    if told := report_of(screens, entry):
        return f"{told.title} · {told.headline}"
    worded = list(islice(_worded(screens, entry.changes), GIST_CHANGES + 1))
    lines = [
        f"{where}: {', '.join(what for _where, what in same)}"
        for where, same in groupby(worded[:GIST_CHANGES], itemgetter(0))
    ]
    cut = len(lines) > 2 or len(worded) > GIST_CHANGES
    return "; ".join(lines[:2]) + ("…" if cut else "")


def change_lines(screens: GameScreens, entry: Entry) -> Iterator[str]:
    return lines_for(screens, entry.changes)


def lines_for(screens: GameScreens, changes: Iterable[Change]) -> Iterator[str]:
    return (f"{where}: {what}" for where, what in _worded(screens, changes))


def _worded(screens: GameScreens, changes: Iterable[Change]) -> Iterator[tuple[str, str]]:
    """Without the fields that a game leaves unnamed, which are only its bookkeeping."""
    for change in changes:
        if all(_field(screens, step.field) for step in change.path):
            yield _change_text(screens, change)


def _field(screens: GameScreens, name: str) -> str:
    if name == "episode":
        return _(screens.episode)
    return _(_SHARED_FIELDS[name]) if name in _SHARED_FIELDS else screens.field_name(name)


def _change_text(screens: GameScreens, change: Change) -> tuple[str, str]:
    """Where and what, such as "Iria · Stamina" and "12 → 9", or "Foes" and "+ Wolf"."""
    *above, last = change.path

    field = partial(_field, screens)

    def value(stored: Value) -> str:
        if last.id is not None or last.field == "name":
            return named(str(stored))
        if isinstance(stored, bool):
            return _("yes") if stored else _("no")
        text = screens.value_name(last.field, stored)
        return number(stored) if isinstance(stored, int) and text == str(stored) else text or "–"

    where = [field(step.field) if step.id is None else named(step.name) for step in above]
    if change.before is None:
        what = f"+ {value(change.after)}"
    elif change.after is None:
        what = f"− {value(change.before)}"
    else:
        what = f"{value(change.before)} → {value(change.after)}"
    return " · ".join([*where, field(last.field)]), what
