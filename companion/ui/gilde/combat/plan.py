"""An attack as someone has set it up: with what, at whom, and in which situation."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from companion.rules.campaign import Action
from companion.rules.gilde.actions import attacks
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import total_of
from companion.rules.gilde.creature import Creature, Who, terms_for
from companion.rules.gilde.damage import Situation
from companion.rules.gilde.weapon import Weapon
from companion.rules.model import lookup
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat import results  # noqa: F401  The wording of what is rolled here.
from companion.ui.gilde.opponents import opponent_of
from companion.ui.gilde.timing import back_to_own_turn, timing_of

IMPROVISED = 0


@dataclass(frozen=True)
class AttackDraft:
    weapon_id: int | None = None
    improvised: Weapon = field(default_factory=Weapon)
    bonus: int | None = None
    overrides: dict[str, Any] = field(default_factory=dict)
    """Where the situation differs from what the sheets say. It holds for one `encounter` only."""
    encounter: Hashable = None
    used: bool = False


@dataclass(frozen=True)
class Plan:
    attacker: Creature | None
    target: Creature | None
    weapon: Weapon
    situation: Situation
    modifier: int
    action: Action[Campaign]


def _encounter(app: GildeApp, target: Creature | None) -> Hashable:
    """A target in one scene: the next fight's foes take the ids of those who are gone."""
    return app.campaign.episode, app.campaign.scene, target and (target.who, target.name)


def plan_of(app: GildeApp, who: Who | None, draft: AttackDraft) -> Plan:
    attacker, target = app.campaign.maybe(who), opponent_of(app, who)
    weapons = attacker.weapons if attacker and draft.weapon_id != IMPROVISED else ()
    weapon = lookup(weapons, draft.weapon_id) or next(iter(weapons), draft.improvised)
    aimed = target.who if target else None
    situation = attacks.situation_of(attacker, target)
    if draft.encounter == _encounter(app, target):
        situation = situation._replace(**draft.overrides)
    action = partial(
        attacks.attack,
        who=who,
        weapon=weapon,
        target=aimed,
        bonus=draft.bonus,
        situation=situation,
        timing=timing_of(app, who, attack=True),
    )
    modifier = total_of(terms_for(attacker, weapon.style.attribute, draft.bonus))
    return Plan(attacker, target, weapon, situation, modifier, action)


def overridden(
    app: GildeApp, draft: AttackDraft, plan: Plan, changes: dict[str, Any]
) -> AttackDraft:
    """What is switched back to what the sheets say follows them again."""
    known = attacks.situation_of(plan.attacker, plan.target)._asdict()
    wanted = plan.situation._asdict() | changes
    differing = {name: it for name, it in wanted.items() if it != known[name]}
    return replace(draft, overrides=differing, encounter=_encounter(app, plan.target))


def after_attack(app: GildeApp, who: Who | None, draft: AttackDraft) -> None:
    """What was typed over a sheet holds for one roll."""
    back_to_own_turn(app, who)
    app.keep(replace(draft, bonus=None if who else draft.bonus, used=True), who)
