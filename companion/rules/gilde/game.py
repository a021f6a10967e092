"""Gilde, as shared code knows it."""

import re
from collections.abc import Mapping

from companion.rules.campaign import Game
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.model import Frozen


def _sample_party(campaign: Campaign, words: Mapping[str, str]) -> Campaign:
    from companion.rules.gilde.samples import with_sample_party

    def respell(dice: str) -> str:
        return re.sub("[A-Za-z]+", lambda found: words.get(found[0], found[0]), dice)

    return with_sample_party(campaign, lambda word: words[word.name], respell)


def _scene() -> type[Frozen]:
    from companion.rules.gilde.scene import Scene

    return Scene


def _gift() -> type[Frozen]:
    from companion.rules.gilde.gift import Gift

    return Gift


GAME = Game(
    campaign=Campaign,
    character=Character,
    house_rules=HouseRules,
    sample_party=_sample_party,
    scene=_scene,
    gift=_gift,
    shareables={"spell": "spells"},
    shown_as={"dying_choice": "dying"},
)
