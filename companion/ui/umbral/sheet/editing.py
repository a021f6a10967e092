"""Controls bound to the character. Each change is stored at once, and typing undoes as one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from companion.rules.edits import Adjust, Path, of_character, set_fields
from companion.rules.model import ItemT
from companion.rules.umbral.character import Character
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button
from companion.ui.sheet.form import Form, stored
from companion.ui.umbral.app import UmbralApp


def hero_form(app: UmbralApp) -> Form[Character]:
    return stored(app, of_character(app.hero.id))


def count_stepper(app: UmbralApp, label: str, field: str, caption: str = "") -> Widget:
    """Play changes these too, so − and + are relative."""
    form = hero_form(app)

    def step(by: int) -> None:
        form.do(Adjust(path=form.path, field=field, by=by), (form.path, field))

    value = getattr(form.subject, field)
    return stepper(app, label, value, form.setter(field), on_step=step, caption=caption)


@dataclass(frozen=True)
class Listed(Generic[ItemT]):
    """One of the character's lists."""

    app: UmbralApp
    field: str
    model: type[ItemT]

    @property
    def path(self) -> Path:
        return of_character(self.app.hero.id, self.field)

    @property
    def items(self) -> tuple[ItemT, ...]:
        items: tuple[ItemT, ...] = getattr(self.app.hero, self.field)
        return items

    def set(self, item_id: int, field: str, value: object) -> None:
        path = (*self.path, item_id)
        self.app.do(set_fields(path, **{field: value}), merge=(path, field))

    def setter(self, item: ItemT, field: str) -> Callable[[Any], None]:
        return partial(self.set, item.id, field)

    def delete_button(self, item: ItemT) -> Button:
        return hero_form(self.app).inside(self.field, item).delete_button()
