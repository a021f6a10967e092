"""Weapon attacks, which always hit unless something stops them."""

from typing import ClassVar

from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.actions.hits import Hit, Strike
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import Term, total_of
from companion.rules.gilde.cost import Timing, cost_of
from companion.rules.gilde.creature import Cover, Creature, Status, Who, terms_for
from companion.rules.gilde.damage import (
    SITUATION_DIE,
    Situation,
    Step,
    attack_steps,
    final,
    stages_of,
    sure_miss,
)
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.weapon import Style, Weapon, roll_weapon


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


def situation_of(attacker: Creature | None, target: Creature | None) -> Situation:
    """What the sheets know. Flanking is a matter of the map."""
    return Situation(
        prone=target is not None and Status.PRONE in target.statuses,
        cover=target.cover if target else Cover.NONE,
        blind=attacker is not None and Status.BLIND in attacker.statuses,
    )


def attack(
    campaign: Campaign,
    dice: DiceSource,
    *,
    weapon: Weapon,
    who: Who | None = None,
    target: Who | None = None,
    bonus: int | None = None,
    situation: Situation | None = None,
    timing: Timing = Timing.TURN,
) -> tuple[Campaign, Attacked]:
    """Rolls and pays. The damage waits for `hits.apply`."""
    rules = campaign.house_rules
    attacker, victim = campaign.maybe(who), campaign.maybe(target)
    cost = cost_of(campaign, who, Deed.ATTACK.ap, timing)
    situation = situation or situation_of(attacker, victim)
    terms = terms_for(attacker, weapon.style.attribute, bonus)
    throws: tuple[tuple[int, ...], ...] = ()
    amount = flank = prone = 0
    if not sure_miss(weapon.style, situation):
        throws = roll_weapon(dice, weapon, rules)
        amount = sum(map(sum, throws)) + total_of(terms) + weapon.bonus
        with thrown_for(Step.FLANKING):
            flank = dice.roll(SITUATION_DIE)[0] if situation.flanking else 0
        with thrown_for(Step.PRONE):
            prone = dice.roll(SITUATION_DIE)[0] if situation.prone else 0
    steps = attack_steps(amount, flank, prone, weapon.style, situation, rules)
    hit = Hit(
        who=target,
        name=victim.name if victim else "",
        stages=stages_of(amount, steps),
        amount=final(amount, steps),
    )
    result = Attacked(
        actor=who.character_id if who else None,
        name=attacker.name if attacker else "",
        cost=cost,
        hits=(hit,),
        weapon=weapon.name,
        style=weapon.style,
        sides=weapon.sides,
        throws=throws,
        terms=terms,
        weapon_bonus=weapon.bonus,
    )
    return result.paid(campaign), result
