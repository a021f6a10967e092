"""Umbral as shared code sees it."""

from companion.rules.campaign import Game
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.house_rules import HouseRules

GAME = Game(
    campaign=Campaign,
    character=Character,
    house_rules=HouseRules,
    shareables={"spell": "spells", "prayer": "prayers", "design": "designs"},
    shown_as={"stamina_lost": "stamina"},
)
