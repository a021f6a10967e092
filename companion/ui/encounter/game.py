"""What the shared screens know of the open game."""

from typing import Any, TypeAlias

from companion.rules.command import Command
from companion.rules.dice.source import FaceNeeded, ScriptedDice
from companion.rules.edits import Path, set_changed
from companion.rules.encounter.table import AnyTable
from companion.rules.model import Frozen
from companion.rules.refusal import Refusal
from companion.ui.encounter import words  # noqa: F401  The wording of the refusals.
from companion.ui.engine.app import App
from companion.ui.kit.i18n import _
from companion.ui.kit.words import explain

TableApp: TypeAlias = App[Any, Any]


def table_of(app: TableApp) -> AnyTable:
    table: AnyTable = app.campaign
    return table


def foe_name(name: str) -> str:
    return name.strip() or _("Foe")


def objection(app: TableApp, command: Command) -> str:
    """Why the rules would refuse it now. Commands refuse before they ask for a die."""
    try:
        command.run(app.campaign, ScriptedDice(()))
    except Refusal as refusal:
        return explain(refusal)
    except FaceNeeded:
        pass
    return ""


def store(app: TableApp, path: Path, before: Frozen, after: Frozen) -> None:
    """For a form that hands back a whole value. Changes in a row to one field undo as one."""
    edit = set_changed(path, before, after)
    app.do(edit, merge=(path, *edit.values))
