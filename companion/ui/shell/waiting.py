"""Rolled damage that has no target yet. It stays in sight until it is placed or dismissed."""

from dataclasses import dataclass, replace
from functools import partial

from companion.rules.campaign import Waiting
from companion.rules.edits import DismissDamage
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child, Room, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layers import Announced
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.text import Text
from companion.ui.kit.theme import MARGIN, Style, Tone
from companion.ui.kit.words import named


@dataclass(frozen=True, kw_only=True)
class _Strip(Row):
    def fitted(self, room: Room) -> Widget:
        words, *buttons = self.parts()
        taken = sum(each.widths(room.text_scale)[1] + self.gap for each in buttons)
        if words.widths(room.text_scale)[0] + taken <= room.width:
            return self
        return Column([replace(words, grow=0), Grid(buttons)], gap=2)


def waiting_strip(app: AnyApp) -> Child:
    """The oldest first. It makes way for the panel that it opens."""
    placing = app.panels and app.panels[-1].function is app.screens.place_damage
    if placing or not app.campaign.waiting:
        return None
    damage: Waiting
    damage, *others = app.campaign.waiting
    source = named(damage.name)
    if others:
        source = _("{source}, and {count} more").format(source=source, count=len(others))
    words: list[Child] = [
        Text(_("{amount} damage waits").format(amount=damage.amount), Style.STRONG),
        bool(damage.name or others) and Text(source, Style.CAPTION, Tone.MUTED, max_lines=2),
    ]
    place = app.opener(app.screens.place_damage, damage.id)
    row = [
        Announced(words, gap=0, grow=1),
        Button(_("Dismiss"), partial(app.do, DismissDamage(waiting=damage.id)), look=Look.RAISED),
        Button(_("Place"), place, look=Look.PRIMARY),
    ]
    return Column([_Strip(row, key=damage.id)], fill=Tone.CHOSEN, padding=(MARGIN, 2), ruled=True)
