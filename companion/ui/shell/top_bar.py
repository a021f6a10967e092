"""The character's name, search, undo and the menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from companion.play.journal import Entry
from companion.play.notes import Written
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Room, Widget, present
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.emblem import emblem_of
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Group, Row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import LEAST_ZOOM, Text
from companion.ui.kit.theme import GAP, MARGIN, TARGET, Style, Tone
from companion.ui.kit.words import named, title_of
from companion.ui.results.changes import gist, report_of
from companion.ui.results.open_rolls import open_rolls_button
from companion.ui.shell.menu import menu, search
from companion.ui.shell.roster import roster

# A long name is cut short, but not to less than this.
_LEAST_NAME = 84
_EMBLEM = 32


def in_view(app: AnyApp) -> Any:
    """Nobody while a character is being made: another's name and pools would pass for theirs."""
    making = any(panel.function is app.screens.new_character for panel in app.panels)
    return None if making else app.character


def top_bar(app: AnyApp, tab: Screen | None, has_keys: bool) -> Widget:
    """`tab` is the open tab's screen, while that is in sight."""
    session, character = app.session, in_view(app)
    if character:
        name = named(character.name)
    else:
        name = (tab and tab.title) or title_of(session.record.game)
    who = Button(
        _("Characters"),
        app.opener_once(roster, "roster"),
        caption=name,
        first_stop=has_keys,
        look=Look.PLAIN,
        key="who",
    )
    back = icon(Icon.UNDO, Tone.TEXT if session.can_undo else Tone.LINE)
    shortcut = character is not None and app.screens.shortcut(app)
    magnifier = icon_button(icon(Icon.SEARCH), _("Search"), app.opener_once(search, "search"))
    buttons = [
        session.can_redo
        and replace(icon_button(icon(Icon.REDO), _("Redo"), lambda: redo(app)), key="redo"),
        open_rolls_button(app),
        shortcut and replace(shortcut, key="shortcut"),
        replace(magnifier, key="search"),
        icon_button(back, _("Undo"), lambda: undo(app), repeats=True),
        icon_button(icon(Icon.MORE), _("Menu"), app.opener_once(menu, "menu")),
    ]
    return _Bar(
        buttons,
        who=who,
        picture=emblem_of(character, _EMBLEM) if character else icon(Icon.PEOPLE, Tone.ACCENT),
        subtitle=(tab and tab.subtitle) or None,
    )


@dataclass(frozen=True, kw_only=True)
class _Bar(Group):
    """Short of room, the name goes over the subtitle, or leaves it to the emblem.

    Then the magnifier goes, which the menu also has.
    """

    who: Button = field(compare=False)
    picture: Widget = field(compare=False)
    subtitle: Widget | None = field(compare=False)

    def parts(self) -> Sequence[Widget]:
        return present([replace(self._who(self._title()), grow=1), self.subtitle, *self.children])

    def fitted(self, room: Room) -> Widget:
        buttons, scale = present(self.children), room.text_scale
        beside = self.subtitle.widths(scale)[1] if self.subtitle else 0
        bare = self._who(None).widths(scale)[1]

        def spare() -> float:
            return room.width - bare - beside - TARGET * len(buttons)

        for key in ("search", "shortcut"):
            if spare() < 0:
                buttons = [each for each in buttons if each.key != key]
        title = self._name_within(spare() - GAP, scale)
        subtitle = self.subtitle
        if subtitle and not title and scale == 1:
            subtitle = self._under_the_name(subtitle)
        elif subtitle and spare() < 0:
            subtitle = replace(subtitle, grow=1)
        return Row([self._who(title), Row([subtitle], grow=1), *buttons], gap=0)

    def _name_within(self, width: float, scale: float) -> Widget | None:
        """As a heading if it fits, else in small print, unless a subtitle can carry it."""
        title = self._title()
        if width < min(title.widths(scale)[1] * LEAST_ZOOM + GAP, _LEAST_NAME):
            title = replace(title, style=Style.LABEL)
            if self.subtitle or width < min(title.widths(scale)[1], _LEAST_NAME):
                return None
        return Column([title], width=int(min(title.widths(scale)[1] + 2 * GAP, width)))

    def _under_the_name(self, subtitle: Widget) -> Widget:
        if not isinstance(subtitle, Button):
            return Column([self._title(), subtitle], gap=0, grow=1)
        face = Column([self._title(), *subtitle.parts()], gap=0)
        return replace(subtitle, face=face, padding=(0, 0), flush=False, grow=1)

    def _title(self) -> Text:
        return Text(self.who.caption, Style.TITLE, max_lines=1)

    def _who(self, title: Widget | None) -> Button:
        margin = Column([], width=MARGIN - GAP)
        picture = Column([self.picture], width=TARGET - MARGIN, centred=True)
        return replace(self.who, face=Row([margin, picture, title]), padding=(0, 0))


def undo(app: AnyApp) -> None:
    if app.session.can_undo:
        _report(app, _travel(app, app.session.undo), _("Undone: {what}"), _("Undone."))
    else:
        app.tell(_("Nothing to undo."))


def redo(app: AnyApp) -> None:
    if app.session.can_redo:
        _report(app, _travel(app, app.session.redo), _("Redone: {what}"), _("Redone."))


def _travel(app: AnyApp, move: Callable[[], Entry | None]) -> Entry | None:
    desk, before = app.desk, {each.id for each in app.session.timeline}
    entry = move()
    if app.desk is desk:
        now = {each.id for each in app.session.timeline}
        desk.follow(before - now, now - before)
    return entry


def _report(app: AnyApp, entry: Entry | None, detailed: str, brief: str) -> None:
    what = _step_name(app, entry) if entry else ""
    app.tell(detailed.format(what=what) if what else brief)


def _step_name(app: AnyApp, entry: Entry) -> str:
    """A correction must not read as the roll itself, which still stands when it is undone."""
    told = report_of(app.screens, entry) if entry.corrects is not None else None
    if told and not isinstance(entry.result(), Written):
        return _("the last change to “{roll}”").format(roll=told.title)
    return gist(app.screens, entry)
