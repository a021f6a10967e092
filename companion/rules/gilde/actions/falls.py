"""A fall, and the check that halves it."""

from typing import ClassVar

from companion.rules.dice.source import DiceSource
from companion.rules.gilde.actions.hits import Hit, Strike
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import AnyEdge, Edge, roll_check
from companion.rules.gilde.creature import Status, Who, terms_for
from companion.rules.gilde.damage import blast_steps, fall_damage, final, stages_of
from companion.rules.gilde.traits import Skill


class Fell(Strike):
    kind: ClassVar[str] = "gilde.fall"

    fields: int

    def paid(self, campaign: Campaign) -> Campaign:
        faller = campaign.maybe(self.hits[0].who)
        if faller is None or Status.FALLING not in faller.statuses:
            return campaign
        return campaign.with_creature(faller.with_status(Status.FALLING, on=False))


def fall(
    campaign: Campaign,
    dice: DiceSource,
    *,
    fields: int,
    who: Who | None = None,
    target: int | None = None,
    bonus: int | None = None,
    edge: AnyEdge = Edge.NONE,
) -> tuple[Campaign, Fell]:
    """Körper GES against `target` halves the damage. With no target there is no check."""
    rules = campaign.house_rules
    faller = campaign.maybe(who)
    name = faller.name if faller else ""
    terms = terms_for(faller, Skill.ACROBATICS, bonus)
    save = None if target is None else roll_check(dice, terms, target, edge, rules)
    amount = fall_damage(fields)
    steps = blast_steps(amount, rules, saved=bool(save and save.passed))
    hit = Hit(
        who=who, name=name, save=save, stages=stages_of(amount, steps), amount=final(amount, steps)
    )
    result = Fell(actor=who.character_id if who else None, name=name, hits=(hit,), fields=fields)
    return result.paid(campaign), result
