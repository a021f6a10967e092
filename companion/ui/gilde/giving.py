"""Handing a weapon to another character, on this phone or by code."""

from functools import partial

from companion.rules.command import Together
from companion.rules.edits import RemoveItem, of_character
from companion.rules.gilde.character import Character
from companion.rules.gilde.gift import Gift
from companion.rules.model import find
from companion.ui.forms.paging import paged
from companion.ui.gilde.app import GildeApp
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text
from companion.ui.kit.words import named


def start_giving(app: GildeApp, giver: int, weapon: int) -> None:
    app.open(giving if len(app.campaign.characters) > 1 else by_code, giver, weapon)


def giving(app: GildeApp, giver: int, weapon: int) -> Screen:
    gift, leaves, parting = _parts(app, giver, weapon)

    def receiver(taker: Character) -> Child:
        def given() -> None:
            app.close()
            app.tell(_("{taker} has it now.").format(taker=named(taker.name)))

        both = Together(commands=(parting, gift.command(taker.id)))
        return Button(named(taker.name), partial(app.do, both, then=given))

    others = (each for each in app.campaign.characters if each.id != giver)
    return Screen(
        [leaves, heading(_("Who receives it")), Grid(paged(app, "receivers", others, receiver))],
        title=_("Give {name}").format(name=named(gift.name)),
        dock=[Button(_("Someone on another phone"), app.opener(by_code, giver, weapon))],
    )


def by_code(app: GildeApp, giver: int, weapon: int) -> Screen:
    from companion.ui.data.share import gift_screen

    return gift_screen(app, *_parts(app, giver, weapon))


def _parts(app: GildeApp, giver: int, weapon: int) -> tuple[Gift, Child, RemoveItem]:
    hero = app.campaign.character(giver)
    gift = Gift(weapon=find(hero.weapons, weapon).but(id=0))
    leaves = _("{thing} leaves the sheet of {name}.")
    said = card(Text(leaves.format(thing=named(gift.name), name=named(hero.name))))
    return gift, said, RemoveItem(path=of_character(giver, "weapons", weapon))
