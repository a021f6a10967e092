"""A fall, and the check that halves it."""

from typing import ClassVar

from companion.rules.dice.source import DiceSource, thrown_for
from companion.rules.gilde.actions.actor import ByCreature
from companion.rules.gilde.actions.hits import Hit, Strike, strike
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import AnyEdge, Edge, Term, roll_check
from companion.rules.gilde.creature import Status, terms_for
from companion.rules.gilde.damage import blast_steps, fall_damage, final, stages_of
from companion.rules.gilde.traits import Skill
from companion.rules.model import Count, Number


class Fell(Strike):
    kind: ClassVar[str] = "gilde.fall"

    fields: int


class Fall(ByCreature):
    """Körper GES against `target` halves the damage. With no target there is no check."""

    fields: Count
    target: Number | None = None
    bonus: Number | None = None
    edge: AnyEdge = Edge.NONE

    def terms(self, campaign: Campaign) -> tuple[Term, ...]:
        return terms_for(campaign.maybe(self.who), Skill.ACROBATICS, self.bonus)

    def run(self, campaign: Campaign, dice: DiceSource) -> tuple[Campaign, Fell]:
        rules, faller = campaign.house_rules, campaign.maybe(self.who)
        name, save = faller.name if faller else "", None
        if self.target is not None:
            with thrown_for(name):
                save = roll_check(dice, self.terms(campaign), self.target, self.edge, rules)
        amount = fall_damage(self.fields)
        steps = blast_steps(amount, rules, saved=bool(save and save.passed))
        stages, dealt = stages_of(amount, steps), final(amount, steps)
        hit = Hit(who=self.who, name=name, save=save, stages=stages, amount=dealt)
        if faller:
            campaign = campaign.with_creature(faller.with_status(Status.FALLING, on=False))
        result = Fell(actor=self.actor, name=name, hits=(hit,), fields=self.fields)
        return strike(campaign, result)
