"""Gilde's scene code, and what it does on a player's phone."""

from typing import Self

from pydantic import Field

from companion.rules.command import Command
from companion.rules.dice.source import DiceSource
from companion.rules.encounter import scene
from companion.rules.gilde.actions.guild import EndNight, NightEnded
from companion.rules.gilde.actions.turns import EndFight
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import Cover, Foe, Status
from companion.rules.gilde.house_rules import HouseRules


class KnownFoe(scene.KnownFoe):
    """Nobody rolls against a foe's numbers, so none is ever told."""

    statuses: tuple[Status, ...] = ()
    cover: Cover = Cover.NONE

    def told_to(self, known: Foe | None) -> Foe:
        return (known or Foe(secret=True)).but(statuses=self.statuses, cover=self.cover)


class Scene(scene.Scene):
    house_rules: HouseRules = Field(default_factory=HouseRules)
    foes: tuple[KnownFoe, ...] = ()

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        return cls(
            name=campaign.fight_name,
            house_rules=campaign.house_rules,
            episode=campaign.episode,
            scene=campaign.scene,
            round=campaign.fight.round if campaign.fight else 0,
            foes=tuple(
                KnownFoe(id=foe.id, name=foe.name, statuses=foe.statuses, cover=foe.cover)
                for foe in campaign.foes
                if not foe.is_down
            ),
        )

    def command(self) -> Command:
        return FollowScene(scene=self)


class FollowScene(Command):
    """A fight or a game night that is over ends here too. Turns stay the player's to pass."""

    scene: Scene

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, NightEnded | None]:
        told, result = self.scene, None
        campaign = campaign.but(house_rules=told.house_rules)
        if self._ends_the_fight(campaign):
            ended, _ = EndFight().run(campaign, dice)
            campaign = scene.with_those_who_stay(ended, campaign, told.foes)
        if told.episode > campaign.episode:
            campaign, result = EndNight().run(campaign, dice)
        if fight := campaign.fight:
            # A player who waits for their turn steps into the code's round by taking it.
            reached = max(fight.round, told.round - fight.elsewhere)
            campaign = campaign.but(fight=fight.but(round=reached))
        campaign = campaign.but(episode=told.episode, scene=told.scene, fight_name=told.name)
        return scene.with_known_foes(campaign, told.foes), result

    def _ends_the_fight(self, campaign: Campaign) -> bool:
        """A player may roll initiative first and scan second: that fight is the code's."""
        told = self.scene
        later = (told.episode, told.scene) > (campaign.episode, campaign.scene)
        scanned_before = any(foe.origin is not None for foe in campaign.foes)
        return campaign.in_fight and later and (not told.round or scanned_before)
