"""The changes of a journal entry, in words."""

from companion.play.changes import Change, Value
from companion.play.journal import Entry
from companion.ui.games import GameScreens
from companion.ui.i18n import N_, _, number
from companion.ui.results.report import Report, report
from companion.ui.words import named

_SHARED_FIELDS = {
    "name": N_("Name"),
    "characters": N_("Characters"),
    "house_rules": N_("House rules"),
    "episode": N_("Episode"),
    "scene": N_("Scene"),
}


def report_of(screens: GameScreens, entry: Entry) -> Report | None:
    if entry.kind is None:
        return None
    screens.load_wording()
    result = entry.result()
    return report(result) if result else None


def gist(screens: GameScreens, entry: Entry) -> str:
    """An entry in one short line."""
    if told := report_of(screens, entry):
        return f"{told.title} · {told.headline}"
    lines = [change_text(screens, change) for change in entry.changes[:2]]
    return "; ".join(lines) + ("…" if len(entry.changes) > 2 else "")


def change_text(screens: GameScreens, change: Change) -> str:
    """Such as "Iria · Stamina: 12 → 9" or "Iria · Weapons: + Bow"."""
    *above, last = change.path

    def field(name: str) -> str:
        return _(_SHARED_FIELDS[name]) if name in _SHARED_FIELDS else screens.field_name(name)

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
    return f"{' · '.join([*where, field(last.field)])}: {what}"
