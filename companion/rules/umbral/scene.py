"""Umbral's scene code, and what it does on a player's phone."""

from typing import Self

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.encounter import scene
from companion.rules.model import Count, Frozen, Number
from companion.rules.umbral.actions import time
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.foe import Foe, Protection
from companion.rules.umbral.house_rules import ASSUMED, HouseRules
from companion.rules.umbral.size import Size
from companion.rules.umbral.states import States


class Numbers(Frozen):
    """All that a player needs to roll against a foe. Stamina and notes are never told."""

    attack: Number
    defence: Number
    potency: Count
    protection: Protection = 0
    fear: Count | None = None
    vigor: Number = 0
    drakh: bool = False


class KnownFoe(scene.KnownFoe):
    size: Size = Size.NORMAL
    states: States = ()
    charged: bool = False
    helped: bool = False
    numbers: Numbers | None = None

    @classmethod
    def of(cls, foe: Foe) -> Self:
        numbers = Numbers(**{name: getattr(foe, name) for name in Numbers.model_fields})
        return cls(
            id=foe.id,
            name=foe.name,
            size=foe.size,
            states=foe.states,
            charged=foe.turn.charged,
            helped=foe.turn.helped,
            numbers=None if foe.secret else numbers,
        )

    def told_to(self, known: Foe | None) -> Foe:
        """Numbers that the player has already learnt stay, even if the code hides them."""
        foe = known or Foe(secret=True)
        if self.numbers:
            foe = foe.but(**dict(self.numbers), secret=False)
        turn = foe.turn.but(charged=self.charged, helped=self.helped)
        return foe.but(size=self.size, states=self.states, turn=turn)


class Scene(scene.Scene):
    house_rules: HouseRules = ASSUMED
    foes: tuple[KnownFoe, ...] = ()
    fights_ended: Count = 0

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        return cls(
            name=campaign.fight_name,
            house_rules=campaign.house_rules,
            episode=campaign.episode,
            scene=campaign.scene,
            fights_ended=campaign.fights_ended,
            round=campaign.round,
            foes=tuple(KnownFoe.of(foe) for foe in campaign.foes if not foe.is_down),
        )

    def command(self) -> Command:
        return FollowScene(scene=self)


class FollowScene(Command):
    """Time that has passed renews what it always does. Bleeding is left to the player's turn."""

    scene: Scene

    def run(
        self, campaign: Campaign, dice: DiceSource
    ) -> tuple[Campaign, time.NewScene | time.NewEpisode | None]:
        told, before = self.scene, campaign
        campaign, result = self._caught_up(campaign.but(house_rules=told.house_rules), dice)
        campaign = scene.with_those_who_stay(campaign, before, told.foes)
        if told.round > campaign.round:
            campaign = time.fresh_turns(campaign, carry_over=True) if campaign.round else campaign
            campaign = campaign.but(round=told.round)
        campaign = campaign.but(
            episode=told.episode,
            scene=told.scene,
            fights_ended=told.fights_ended,
            fight_name=told.name,
        )
        return scene.with_known_foes(campaign, told.foes), result

    def _caught_up(
        self, campaign: Campaign, dice: DiceSource
    ) -> tuple[Campaign, time.NewScene | time.NewEpisode | None]:
        told = self.scene
        if told.episode > campaign.episode:
            return time.BeginEpisode().run(campaign.but(episode=told.episode - 1), dice)
        if told.is_behind(campaign):
            return campaign, None
        if told.scene > campaign.scene:
            return time.BeginScene().run(campaign.but(scene=told.scene - 1), dice)
        if told.fights_ended > campaign.fights_ended:
            return time.fight_over(campaign), None
        return campaign, None
