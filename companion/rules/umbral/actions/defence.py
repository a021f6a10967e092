"""Defending: Dexterity and protection against the foe's Attack."""

from collections.abc import Hashable, Iterator
from typing import Annotated, ClassVar, Self

from companion.rules.lifetime import Lasts
from companion.rules.model import Count, lookup
from companion.rules.umbral.actions.attempt import Outcome, RollResult, Setup
from companion.rules.umbral.actions.exchange import Exchange
from companion.rules.umbral.actions.follow_up import FollowUp
from companion.rules.umbral.actions.harm import Harm, Landing, harm
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import damage_by_grade, defence_scale
from companion.rules.umbral.edges import disadvantage, foe_edges
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.house_rules import ChargeLasts
from companion.rules.umbral.roll import Preview, Roll
from companion.rules.umbral.size import Size, mobbing_bonus
from companion.rules.umbral.states import PARRYING, STRIKING
from companion.rules.umbral.targets import standing
from companion.rules.umbral.terms import Cause, EdgeSource, Source, nonzero, struck, term
from companion.rules.umbral.turn import Occasion


class Defence(Exchange):
    """Free and without limit. Its grades are the attacker's."""

    reacting: ClassVar[bool] = True

    named_damage: Annotated[Count | None, Lasts.ROLL] = None
    """What the game master says that it deals, once they have heard the total."""

    def potency_in(self, campaign: Campaign) -> int | None:
        told = self.told(campaign)
        return told.scaled_potency if told and self.potency is None else self.potency

    def target_size(self, campaign: Campaign) -> Size:
        hero = self.hero(campaign)
        return hero.size if hero else Size.NORMAL

    def mobbing(self, campaign: Campaign) -> int:
        earlier = self._counted(campaign) if self.earlier is None else self.earlier
        return mobbing_bonus(earlier, self.target_size(campaign))

    def _counted(self, campaign: Campaign) -> int:
        """Whoever keeps a foe's Attack to themselves also adds its mobbing."""
        if self.told(campaign) is None:
            return 0
        if hero := self.hero(campaign):
            return campaign.earlier_on(hero, self.foe)
        return sum(foe.turn.at_stranger and foe.id != self.foe for foe in standing(campaign))

    def premise(self, campaign: Campaign) -> Hashable:
        """A foe who had already fallen would not have struck."""
        return lookup(standing(campaign), self.foe) is not None

    def following(self, choice: FollowUp) -> Self:
        """Another result is for the game master to price anew."""
        changes = choice in (FollowUp.REROLL, FollowUp.RAISE)
        return super().following(choice).but(named_damage=None if changes else self.named_damage)

    def aimed_at(self, foes: tuple[int, ...]) -> Self:
        return super().aimed_at(foes).but(named_damage=None)

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        rules, foe, told = campaign.house_rules, self.opponent(campaign), self.told(campaign)
        protection = hero.protection_terms if hero else ()
        if foe and foe.drakh and rules.drakh_ignores_protection:
            protection = struck(protection)
        wards = hero.wards if hero else ()
        sarrs = (each for each in protection if each.source is Source.SARR)
        mobbing = nonzero(Source.MOBBING, self.mobbing(campaign))
        attack = (term(Source.FOE_ATTACK, told.attack, told.name), *mobbing) if told else ()
        potency = self.potency_in(campaign)
        return Setup(
            terms=(hero.attribute_term(Attribute.DEXTERITY), *protection) if hero else (),
            threshold_terms=attack,
            untold=None if told else mobbing,
            natures=PARRYING,
            edges=(*self._openings(hero, foe), *(foe_edges(foe, STRIKING, rules) if foe else ())),
            scale=defence_scale(rules),
            damage=None if potency is None else damage_by_grade(potency, rules),
            uses=tuple(ward for ward, sarr in zip(wards, sarrs, strict=True) if sarr.counted),
        )

    def _openings(self, hero: Character | None, foe: Foe | None) -> Iterator[EdgeSource]:
        name = foe.name if foe else ""
        if hero and hero.turn.charged:
            yield disadvantage(Cause.CHARGE)
        if self.occasion is Occasion.CHARGE:
            yield disadvantage(Cause.FOE_CHARGE, name)
        if self.occasion is Occasion.DISENGAGING:
            yield disadvantage(Cause.DISENGAGING, name)
        if foe and foe.turn.helped:
            yield disadvantage(Cause.FOE_HELPED, name)

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        foe = self.opponent(campaign)
        if hero:
            turn = hero.turn.attacked_by(foe.id) if foe else hero.turn
            if campaign.house_rules.charge_lasts is ChargeLasts.ONE_DEFENCE:
                turn = turn.but(charged=False)
            campaign = campaign.with_character(hero.but(turn=turn))
        if foe is None:
            return campaign
        turn = foe.turn.marking(self.occasion)
        if self.occasion in (Occasion.ACTION, Occasion.CHARGE):
            turn = turn.but(charged=self.occasion is Occasion.CHARGE)
        turn = turn.but(helped=False, at_stranger=turn.at_stranger or hero is None)
        return campaign.with_foe(foe.but(turn=turn)).but(facing=foe.id).engaged()

    def damage(self, preview: Preview, roll: Roll) -> int | None:
        return super().damage(preview, roll) if self.named_damage is None else self.named_damage

    def land(self, campaign: Campaign, damage: int) -> tuple[Campaign, tuple[Harm, ...], Landing]:
        if (hero := self.hero(campaign)) is None:
            return campaign, (), Landing.SAID
        campaign, done = harm(campaign, hero, damage)
        return campaign, (done,), Landing.LANDED

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        foe, potency = self.foe_name(campaign), self.potency_in(campaign)
        return campaign, outcome.result(DefenceResult, foe=foe, potency=potency)


class DefenceResult(RollResult):
    kind: ClassVar[str] = "umbral.defence"
    attempt: Defence
    foe: str
    potency: int | None

    @property
    def critical(self) -> bool:
        return self.roll.natural == 1

    @property
    def awaits_damage(self) -> bool:
        """Only the game master knows what it deals, and has not said yet."""
        missed = self.roll.grade is Grade.FAILURE
        return self.damage is None and not missed and FollowUp.CANCEL_DAMAGE not in self.taken

    def own_follow_ups(self, before: Campaign) -> tuple[FollowUp, ...]:
        return (FollowUp.CANCEL_DAMAGE,) if self.damage or self.awaits_damage else ()
