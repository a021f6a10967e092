"""Controls bound to the character. Each change is stored at once, and typing undoes as one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from companion.rules.model import ItemT, add, drop, find, next_id, put
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, icon_button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp


def setter(app: UmbralApp, field: str) -> Callable[[Any], None]:
    def store(value: Any) -> None:
        app.edit_character(lambda hero: hero.but(**{field: value}), merge=(app.who, field))

    return store


def count_stepper(app: UmbralApp, label: str, field: str, caption: str = "") -> Widget:
    return stepper(app, label, getattr(app.hero, field), setter(app, field), caption=caption)


@dataclass(frozen=True)
class _Added:
    field: str = ""
    item_id: int = 0


@dataclass(frozen=True)
class Listed(Generic[ItemT]):
    """One of the character's lists."""

    app: UmbralApp
    field: str
    model: type[ItemT]

    @property
    def items(self) -> tuple[ItemT, ...]:
        items: tuple[ItemT, ...] = getattr(self.app.hero, self.field)
        return items

    def add(self, item: ItemT | None = None) -> int:
        item_id = next_id(self.items)
        self._store(add(self.items, item or self.model()))
        self.app.keep(_Added(self.field, item_id), self.app.place)
        return item_id

    def set(self, item_id: int, field: str, value: object) -> None:
        changed = find(self.items, item_id).but(**{field: value})
        self._store(put(self.items, changed), merge=(self.app.who, self.field, item_id, field))

    def setter(self, item: ItemT, field: str) -> Callable[[Any], None]:
        return partial(self.set, item.id, field)

    def name_field(
        self,
        item: ItemT,
        label: str,
        *,
        hint: str = "",
        rename: Callable[[str], object] | None = None,
    ) -> Field:
        """It takes the focus when the item was just added."""
        just_added = self.app.draft(_Added, self.app.place) == _Added(self.field, item.id)
        on_change = rename or self.setter(item, "name")
        return Field(label, item.name, on_change, hint=hint, autofocus=just_added, grow=1)

    def delete_button(self, item: ItemT) -> Button:
        name = _("Delete {name}").format(name=named(item.name))
        return icon_button(
            icon(Icon.DELETE, Tone.MUTED), name, lambda: self._store(drop(self.items, item.id))
        )

    def _store(self, items: tuple[ItemT, ...], merge: object = None) -> None:
        self.app.edit_character(lambda hero: hero.but(**{self.field: items}), merge)
