"""A weapon that has come by code."""

from companion.rules.gilde.gift import Gift
from companion.ui.engine.offer import Offer
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.weapons import weapon_text
from companion.ui.kit.layout import card
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import named


def receiving(app: GildeApp, offer: Offer) -> Screen:
    gift: Gift = offer.gift
    return Screen([card(Text(named(gift.name), Style.TITLE), note(weapon_text(gift.weapon)))])
