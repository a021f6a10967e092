"""The things that a sheet lists. A new one exists only once it has a name."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from companion.rules.command import Command
from companion.rules.dice.source import ScriptedDice
from companion.rules.edits import Path, add_item, set_fields, value_at
from companion.rules.model import ItemT
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child
from companion.ui.kit.field import Field
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.screen import Screen
from companion.ui.sheet.form import Form


def item_form(
    app: AnyApp,
    among: Path,
    item_id: int | None,
    blank: ItemT,
    editor: Callable[[Any, int], Screen],
) -> Form[ItemT]:
    """For the panel `editor(app, item_id)`. With no id it is a draft, until its first letter."""
    # One key for the whole name, whose first letter is typed before the item has an id.
    naming = app.place, "name"
    if item_id is not None:
        path = (*among, item_id)

        def store(command: Command, merge: Hashable) -> None:
            app.do(command, merge=naming if merge == (path, "name") else merge)

        return Form(app, value_at(app.campaign, path), path, store)
    draft = app.draft_or(blank, among)

    def run(command: Command, merge: Hashable) -> None:
        changed, _result = command.run(draft, ScriptedDice(()))
        if not changed.name.strip():
            app.keep(changed, among)
            return
        app.do(add_item(among, changed), merge=naming)
        app.keep(blank, among)
        app.replace_panel(editor, value_at(app.campaign, among)[-1].id)

    return Form(app, draft, (), run)


def growing_list(
    form: Form[Any],
    among: str,
    blank: ItemT,
    labels: tuple[str, str],
    rest: Callable[[Form[ItemT]], tuple[Sequence[Child], Child]],
    *,
    hint: str = "",
    focus: bool = False,
    rename: Callable[[ItemT, str], object] | None = None,
) -> list[Child]:
    """A name field for each item and an empty one, which typing makes an item.

    `labels` name the two kinds of field. `rest` gives what stands beside and below an item's.
    With `focus`, the empty one takes the keyboard.
    """
    items: tuple[ItemT, ...] = getattr(form.subject, among)
    path = (*form.path, among)

    def write(place: int, name: str) -> None:
        if place == len(items):
            if name.strip():
                form.do(add_item(path, blank.but(name=name)), (path, place))
        elif rename:
            rename(items[place], name)
        else:
            form.do(set_fields((*path, items[place].id), name=name), (path, place))

    def line(place: int, item: ItemT | None) -> Child:
        # Keyed by place, so that the field being typed in keeps the focus as it becomes an item.
        beside, below = rest(form.inside(among, item)) if item else ((), None)
        label, name = (labels[0], item.name) if item else (labels[1], "")
        typing, keyboard = partial(write, place), focus and item is None
        field = Field(label, name, typing, hint=hint, autofocus=keyboard, grow=1, key="name")
        return Column([Row([field, *beside], key="name"), below], key=f"{among} {place}")

    return [line(place, item) for place, item in enumerate((*items, None))]
