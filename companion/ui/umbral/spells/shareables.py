"""Keeping spells and prayers: what their editors have in common."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar, cast

from companion.rules.edits import PutFirst, RemoveItem, add_item, of_character, set_changed
from companion.rules.umbral.prayer import Prayer
from companion.rules.umbral.spell import Spell
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.spells.common import pill

AT_HAND = 12
"""How many of each book are a tap away, whichever page of the tab is open."""

KeptT = TypeVar("KeptT", Spell, Prayer)
Editor = Callable[[UmbralApp, int], Screen]


@dataclass(frozen=True)
class Book(Generic[KeptT]):
    kind: str
    """Its name among the game's shareables."""
    field: str

    def items(self, app: UmbralApp) -> tuple[KeptT, ...]:
        return cast("tuple[KeptT, ...]", getattr(app.hero, self.field))

    def change(self, app: UmbralApp, before: KeptT, after: KeptT, typed: str = "") -> None:
        """`typed` names the text field that it came from, so that a word undoes as one."""
        path = of_character(app.hero.id, self.field, before.id)
        if after != before:
            app.do(set_changed(path, before, after), merge=(path, typed) if typed else None)

    def keep_button(self, app: UmbralApp, item: KeptT, editor: Editor) -> Child:
        def keep() -> None:
            app.do(add_item(of_character(app.hero.id, self.field), item))
            app.open(editor, self.items(app)[-1].id)

        return app.character is not None and pill(pgettext("for later", "Keep"), keep)

    @staticmethod
    def vary_button(vary: Tap) -> Button:
        return pill(_("Vary it"), vary, _("this one stays as it is"))

    def editor(self, app: UmbralApp, item: KeptT, title: str, builder: Screen) -> Screen:
        """The builder, between the item's name and its notes."""

        path = of_character(app.hero.id, self.field, item.id)

        def rename(name: str) -> None:
            self.change(app, item, item.but(name=name), "name")

        first = Button(
            _("Put it first"),
            partial(app.do, PutFirst(path=path)),
            caption=_("The first {count} are one tap away on this tab.").format(count=AT_HAND),
            why_not=_("first already") if self.items(app)[0].id == item.id else "",
            look=Look.RAISED,
        )
        return replace(
            builder,
            title=title,
            actions=[
                share_button(app, self.kind, item.id),
                icon_button(icon(Icon.DELETE), _("Delete"), partial(app.do, RemoveItem(path=path))),
            ],
            body=[
                Field(_("Name"), item.name, rename, autofocus=not item.name),
                *builder.body,
                Field(
                    _("Notes"),
                    item.notes,
                    lambda it: self.change(app, item, item.but(notes=it), "notes"),
                    lines=2,
                    key="notes",
                ),
                first,
            ],
        )


def share_button(app: UmbralApp, kind: str, item_id: int) -> Button:
    def share() -> None:
        from companion.ui.data.share import share_shareable

        app.open(share_shareable, kind, item_id)

    return icon_button(icon(Icon.SHARE), _("Share"), share)


SPELLBOOK: Book[Spell] = Book("spell", "spells")
PRAYER_BOOK: Book[Prayer] = Book("prayer", "prayers")
