"""Gilde, as shared code knows it."""

from companion.rules.campaign import Game
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.house_rules import HouseRules

GAME = Game(
    campaign=Campaign,
    character=Character,
    house_rules=HouseRules,
    shareables={"spell": "spells"},
    shown_as={"dying_choice": "dying"},
)
