"""Weapon attacks, which always hit unless something stops them."""

from typing import ClassVar, Self

from pydantic import Field

from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.actions.actor import ByCreature
from companion.rules.gilde.actions.hits import Hit, Strike, strike
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import Term, total_of
from companion.rules.gilde.cost import Timing, cost_of, pay, usual_timing
from companion.rules.gilde.creature import Cover, Status, Who, terms_for
from companion.rules.gilde.damage import (
    SITUATION_DIE,
    Situation,
    Step,
    attack_odds,
    attack_steps,
    final,
    stages_of,
    sure_miss,
)
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.forecast import Forecast, against
from companion.rules.gilde.targets import usual_opponent
from companion.rules.gilde.weapon import Style, Weapon, roll_weapon
from companion.rules.model import Frozen, Number, find


class Attacked(Strike):
    kind: ClassVar[str] = "gilde.attack"

    weapon: str = ""
    style: Style
    sides: int
    throws: tuple[tuple[int, ...], ...] = ()
    """The weapon's dice, then its critical dice. Empty for a sure miss."""
    terms: tuple[Term, ...] = ()
    weapon_bonus: int = 0

    @property
    def critical(self) -> bool:
        return len(self.throws) > 1


class Overrides(Frozen):
    """What the table says of one attack. What is left as None comes from the sheets."""

    flanking: bool = False
    prone: bool | None = None
    cover: Cover | None = None
    blind: bool | None = None

    def for_another_target(self) -> Self:
        return self.but(prone=None, cover=None)


class Attack(ByCreature):
    correctable: ClassVar[bool] = True

    weapon: int | Weapon
    """The id of one of their own, or one that is improvised."""
    target: Who | None = None
    bonus: Number | None = None
    overrides: Overrides = Field(default_factory=Overrides)
    timing: Timing = Timing.TURN

    def wielded(self, campaign: Campaign) -> Weapon:
        if isinstance(self.weapon, Weapon):
            return self.weapon
        attacker = campaign.maybe(self.who)
        return find(attacker.weapons if attacker else (), self.weapon)

    def terms(self, campaign: Campaign) -> tuple[Term, ...]:
        attribute = self.wielded(campaign).style.attribute
        return terms_for(campaign.maybe(self.who), attribute, self.bonus)

    def situation(self, campaign: Campaign) -> Situation:
        said = {name: value for name, value in self.overrides if value is not None}
        return self._on_the_sheets(campaign)._replace(**said)

    def saying(self, campaign: Campaign, **said: bool | Cover) -> Self:
        """What is switched back to what the sheets say follows them again."""
        known = self._on_the_sheets(campaign)._asdict()
        differing = {
            name: None if name != "flanking" and value == known[name] else value
            for name, value in said.items()
        }
        return self.but(overrides=self.overrides.but(**differing))

    def aimed_at(self, target: Who | None) -> Self:
        """The cover of one target, or their lying prone, is not another's."""
        another = self.target not in (None, target)
        overrides = self.overrides.for_another_target() if another else self.overrides
        return self.but(target=target, overrides=overrides)

    def again(self, campaign: Campaign) -> "Attack":
        """The next attack with this weapon. What was said for one roll is not said again."""
        self.wielded(campaign)
        return Attack(
            who=self.who,
            weapon=self.weapon,
            target=self.target and usual_opponent(campaign, self.who, self.target),
            bonus=None if self.who else self.bonus,
            timing=usual_timing(campaign, self.who, Deed.ATTACK.ap),
        )

    def forecast(self, campaign: Campaign) -> Forecast | None:
        """None for too many dice to count."""
        weapon = self.wielded(campaign)
        added = total_of(self.terms(campaign)) + weapon.bonus
        odds = attack_odds(weapon, added, self.situation(campaign), campaign.house_rules)
        return against(campaign.maybe(self.target), odds) if odds else None

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Attacked]:
        rules = campaign.house_rules
        attacker, victim = campaign.maybe(self.who), campaign.maybe(self.target)
        cost = cost_of(campaign, self.who, Deed.ATTACK.ap, self.timing)
        weapon, terms = self.wielded(campaign), self.terms(campaign)
        name, situation = attacker.name if attacker else "", self.situation(campaign)
        throws: tuple[tuple[int, ...], ...] = ()
        amount = flank = prone = 0
        if not sure_miss(weapon.style, situation):
            with thrown_for(name):
                throws = roll_weapon(dice, weapon, rules)
                flank = _extra_die(dice, Step.FLANKING) if situation.flanking else 0
                prone = _extra_die(dice, Step.PRONE) if situation.prone else 0
            amount = sum(map(sum, throws)) + total_of(terms) + weapon.bonus
        steps = attack_steps(amount, flank, prone, weapon.style, situation, rules)
        hit = Hit(
            who=self.target,
            name=victim.name if victim else "",
            stages=stages_of(amount, steps),
            amount=final(amount, steps),
        )
        result = Attacked(
            actor=self.actor,
            name=name,
            cost=cost,
            hits=(hit,),
            weapon=weapon.name,
            style=weapon.style,
            sides=weapon.sides,
            throws=throws,
            terms=terms,
            weapon_bonus=weapon.bonus,
        )
        return strike(pay(campaign, cost), result, weapon.name or name)

    def _on_the_sheets(self, campaign: Campaign) -> Situation:
        """Flanking is a matter of the map, and on no sheet."""
        attacker, target = campaign.maybe(self.who), campaign.maybe(self.target)
        return Situation(
            prone=target is not None and Status.PRONE in target.statuses,
            cover=target.cover if target else Cover.NONE,
            blind=attacker is not None and Status.BLIND in attacker.statuses,
        )


def _extra_die(dice: DiceSource, cause: Step) -> int:
    with thrown_for(cause):
        return dice.roll(SITUATION_DIE)[0]
