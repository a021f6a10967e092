"""Umbral as shared code sees it."""

from collections.abc import Mapping

from companion.rules.campaign import Game
from companion.rules.model import Frozen
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.house_rules import HouseRules


def _sample_party(campaign: Campaign, words: Mapping[str, str]) -> Campaign:
    from companion.rules.umbral.samples import with_sample_party

    return with_sample_party(campaign, lambda word: words[word.name])


def _scene() -> type[Frozen]:
    from companion.rules.umbral.scene import Scene

    return Scene


def _gift() -> type[Frozen]:
    from companion.rules.umbral.gift import Gift

    return Gift


GAME = Game(
    campaign=Campaign,
    character=Character,
    house_rules=HouseRules,
    sample_party=_sample_party,
    scene=_scene,
    gift=_gift,
    shareables={"spell": "spells", "prayer": "prayers", "design": "designs"},
    shown_as={"stamina_lost": "stamina"},
)
