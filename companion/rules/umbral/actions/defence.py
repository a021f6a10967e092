"""Defending: Dexterity and protection against the foe's Attack."""

from collections.abc import Iterator
from typing import ClassVar

from companion.rules.refusal import Reason, Refusal
from companion.rules.umbral.actions.attempt import (
    FollowUp,
    Outcome,
    RollResult,
    Setup,
)
from companion.rules.umbral.actions.exchange import Exchange
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.campaign import LONE_FOE, Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import damage_by_grade, defence_scale
from companion.rules.umbral.edges import disadvantage, foe_edges
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.house_rules import ChargeLasts
from companion.rules.umbral.size import Size, mobbing_bonus
from companion.rules.umbral.states import PARRYING, STRIKING
from companion.rules.umbral.terms import Cause, EdgeSource, Source, nonzero, struck, term
from companion.rules.umbral.turn import Occasion


class Defence(Exchange):
    """Free and without limit. Its grades are the attacker's."""

    reacting: ClassVar[bool] = True

    def _potency(self, foe: Foe) -> int:
        return foe.scaled_potency if self.potency is None else self.potency

    def setup(self, campaign: Campaign, hero: Character | None) -> Setup:
        rules, foe = campaign.house_rules, campaign.foe_or_lone(self.foe)
        protection = hero.protection_terms if hero else ()
        if foe.drakh and rules.drakh_ignores_protection:
            protection = struck(protection)
        wards = hero.wards if hero else ()
        sarrs = (each for each in protection if each.source is Source.SARR)
        counted = hero.turn.earlier_than(foe.id) if hero else 0
        earlier = counted if self.earlier is None else self.earlier
        return Setup(
            terms=(hero.attribute_term(Attribute.DEXTERITY), *protection) if hero else (),
            threshold_terms=(
                term(Source.FOE_ATTACK, foe.attack, foe.name),
                *nonzero(
                    Source.MOBBING, mobbing_bonus(earlier, hero.size if hero else Size.NORMAL)
                ),
            ),
            natures=PARRYING,
            edges=(*self._openings(hero, foe), *foe_edges(foe, STRIKING, rules)),
            scale=defence_scale(rules),
            damage=damage_by_grade(self._potency(foe), rules),
            uses=tuple(ward for ward, sarr in zip(wards, sarrs, strict=True) if sarr.counted),
        )

    def _openings(self, hero: Character | None, foe: Foe) -> Iterator[EdgeSource]:
        if hero and hero.turn.charged:
            yield disadvantage(Cause.CHARGE)
        if self.occasion is Occasion.CHARGE:
            yield disadvantage(Cause.FOE_CHARGE, foe.name)
        if self.occasion is Occasion.DISENGAGING:
            yield disadvantage(Cause.DISENGAGING, foe.name)
        if foe.turn.helped:
            yield disadvantage(Cause.FOE_HELPED, foe.name)

    def pay(self, campaign: Campaign, hero: Character | None) -> Campaign:
        foe = campaign.foe(self.foe)
        counting = campaign.in_fight and foe.id != LONE_FOE
        foe_turn = foe.turn.marking(self.occasion) if counting else foe.turn
        if self.occasion in (Occasion.ACTION, Occasion.CHARGE):
            foe_turn = foe_turn.but(charged=self.occasion is Occasion.CHARGE)
        if hero:
            turn = hero.turn.attacked_by(foe.id) if counting else hero.turn
            if campaign.house_rules.charge_lasts is ChargeLasts.ONE_DEFENCE:
                turn = turn.but(charged=False)
            campaign = campaign.with_character(hero.but(turn=turn))
        return campaign.with_foe(foe.but(turn=foe_turn.but(helped=False))).but(facing=foe.id)

    def victims(self, campaign: Campaign, foes: tuple[int, ...]) -> tuple[Character | Foe, ...]:
        if self.who is None:
            raise Refusal(Reason.NEEDS_CHARACTER)
        return (campaign.character(self.who),)

    def settle(self, campaign: Campaign, outcome: Outcome) -> tuple[Campaign, RollResult]:
        foe = campaign.foe(self.foe)
        return campaign, outcome.result(DefenceResult, foe=foe.name, potency=self._potency(foe))


class DefenceResult(RollResult):
    kind: ClassVar[str] = "umbral.defence"
    attempt: Defence
    foe: str
    potency: int

    @property
    def critical(self) -> bool:
        return self.roll.natural == 1

    def own_follow_ups(self, before: Campaign) -> tuple[FollowUp, ...]:
        return (FollowUp.CANCEL_DAMAGE,) if self.damage else ()
