"""Keeping spells and prayers: what their editors have in common."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar, cast

from companion.rules.model import add, drop, put
from companion.rules.umbral.prayer import Prayer
from companion.rules.umbral.spell import Spell
from companion.ui.kit.base import Tap
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.screen import Screen, later
from companion.ui.umbral.app import UmbralApp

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

    def change(self, app: UmbralApp, item: KeptT, typed: str = "") -> None:
        """`typed` names the text field that it came from, so that a word undoes as one."""
        merge = (self.field, item.id, typed) if typed else None
        self._store(app, put(self.items(app), item), merge)

    def add(self, app: UmbralApp, item: KeptT, editor: Editor) -> None:
        self._store(app, add(self.items(app), item))
        app.open(editor, self.items(app)[-1].id)

    def keep_button(self, app: UmbralApp, item: KeptT, editor: Editor) -> Button:
        return Button(
            _("Keep it"),
            lambda: self.add(app, item, editor),
            caption=_("under a name"),
            why_not="" if app.character else _("no character"),
            look=Look.RAISED,
        )

    @staticmethod
    def vary_button(vary: Tap) -> Button:
        return Button(_("Vary it"), vary, caption=_("this one stays as it is"), look=Look.RAISED)

    def editor(self, app: UmbralApp, item: KeptT, title: str, builder: Screen) -> Screen:
        """The builder, between the item's name and its notes."""

        def delete() -> None:
            app.close()
            self._store(app, drop(self.items(app), item.id))

        def rename(name: str) -> None:
            self.change(app, item.but(name=name), "name")

        def put_first() -> None:
            self._store(app, tuple(sorted(self.items(app), key=lambda it: it.id != item.id)))

        first = Button(
            _("Put it first"),
            put_first,
            caption=_("The first {count} are one tap away on this tab.").format(count=AT_HAND),
            why_not=_("first already") if self.items(app)[0].id == item.id else "",
            look=Look.RAISED,
        )
        share = app.opener(later("data.share", "share_shareable"), self.kind, item.id)
        return replace(
            builder,
            title=title,
            actions=[
                icon_button(icon(Icon.SHARE), _("Share"), share),
                icon_button(icon(Icon.DELETE), _("Delete"), delete),
            ],
            body=[
                Field(_("Name"), item.name, rename, autofocus=not item.name),
                *builder.body,
                Field(
                    _("Notes"),
                    item.notes,
                    lambda it: self.change(app, item.but(notes=it), "notes"),
                    lines=2,
                    key="notes",
                ),
                first,
            ],
        )

    def _store(self, app: UmbralApp, items: tuple[KeptT, ...], merge: Hashable = None) -> None:
        app.edit_character(lambda hero: hero.but(**{self.field: items}), merge)


SPELLBOOK: Book[Spell] = Book("spell", "spells")
PRAYER_BOOK: Book[Prayer] = Book("prayer", "prayers")
