"""Handing an object or a work to another character."""

from collections.abc import Callable
from functools import partial

from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp

Giving = Callable[..., tuple[Campaign, None]]
"""An action that lacks only `to`, the id of the character who receives."""


def give_button(app: UmbralApp, name: str, giving: Giving) -> Button:
    alone = len(app.campaign.characters) < 2
    return Button(
        _("Give to…"),
        app.opener(_receivers, name, giving),
        look=Look.RAISED,
        why_not=_("no one else here") if alone else "",
    )


def _receivers(app: UmbralApp, name: str, giving: Giving) -> Screen:
    def give(taker: Character) -> None:
        app.session.perform(partial(giving, to=taker.id))
        app.close()
        app.tell(_("{taker} has it now.").format(taker=named(taker.name)))

    def row(taker: Character) -> Child:
        return list_row(named(taker.name), "", partial(give, taker), key=taker.id)

    others = (each for each in app.campaign.characters if each.id != app.hero.id)
    return Screen(paged(app, "receivers", others, row), title=_("Give {name} to").format(name=name))
