"""One set of controls for something that is stored and for something still being made."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from companion.rules.command import Command
from companion.rules.dice.source import ScriptedDice
from companion.rules.edits import Path, RemoveItem, set_fields, value_at
from companion.rules.model import Item, ItemT
from companion.ui.engine.app import AnyApp
from companion.ui.kit.button import Button, icon_button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named

InnerT = TypeVar("InnerT", bound=Item)

_DRAFT_ID = 1


@dataclass(frozen=True)
class Form(Generic[ItemT]):
    app: AnyApp
    subject: ItemT
    path: Path
    run: Callable[[Command, Hashable], object]

    def do(self, command: Command, merge: Hashable = None) -> None:
        """Commands in a row with one `merge` undo as one."""
        self.run(command, merge)

    def set(self, field: str, value: object) -> None:
        self.do(set_fields(self.path, **{field: value}), (self.path, field))

    def setter(self, field: str) -> Callable[[Any], None]:
        return partial(self.set, field)

    def field(self, field: str, label: str, **look: Any) -> Field:
        return Field(label, getattr(self.subject, field), self.setter(field), key=field, **look)

    def inside(self, among: str, item: InnerT) -> "Form[InnerT]":
        return Form(self.app, item, (*self.path, among, item.id), self.run)

    def delete_button(self) -> Button:
        name = _("Delete {name}").format(name=named(self.subject.name))
        remove = partial(self.do, RemoveItem(path=self.path))
        return icon_button(icon(Icon.DELETE, Tone.MUTED), name, remove)


def stored(app: AnyApp, path: Path) -> Form[Any]:
    """Each change is stored at once."""
    subject = value_at(app.campaign, path)
    return Form(app, subject, path, lambda command, merge: app.do(command, merge=merge))


def drafted(
    app: AnyApp, draft: ItemT, keep: Callable[[ItemT], object], among: str = "characters"
) -> Form[ItemT]:
    """The commands run on a campaign that holds nothing but the draft, in the list `among`."""
    subject, path = draft.but(id=_DRAFT_ID), (among, _DRAFT_ID)

    def run(command: Command, merge: Hashable) -> None:
        alone = type(app.campaign)(house_rules=app.campaign.house_rules, **{among: (subject,)})
        changed, _result = command.run(alone, ScriptedDice(()))
        keep(value_at(changed, path).but(id=draft.id))

    return Form(app, subject, path, run)
