"""An attack as someone has set it up, and all that its button has to say."""

from typing import Annotated, Any

from pydantic import Field

from companion.rules.gilde.actions.attacks import Attack, Overrides
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import total_of
from companion.rules.gilde.cost import Timing
from companion.rules.gilde.creature import Cover, Who
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.targets import who_moved
from companion.rules.gilde.weapon import Style, Weapon
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen, lookup
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.names import say
from companion.ui.gilde.opponents import go_for, opponent_of
from companion.ui.gilde.phrases import clipped, weapon_dice
from companion.ui.gilde.timing import back_to_own_turn, timing_of
from companion.ui.gilde.wording import price_parts
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.words import named

IMPROVISED = 0
LONGEST_NAME = 16


class AttackDraft(Frozen):
    weapon_id: int | None = None
    """None for the first that they have."""
    improvised: Weapon = Field(default_factory=Weapon)
    usual_bonus: int = 0
    """For someone with no sheet."""
    bonus: Annotated[int | None, Lasts.ROLL] = None
    overrides: Annotated[Overrides, Lasts.ROLL] = Field(default_factory=Overrides)
    said_of: Annotated[Who | None, Lasts.ROLL] = None
    """The target that `overrides` describe."""
    passing: Annotated[Who | None, Lasts.ROLL] = None
    """The target of an opportunity attack, if not the one who moved."""


class Plan:
    """`weapon_id` is for a button that has a weapon of its own."""

    def __init__(self, app: GildeApp, who: Who | None, weapon_id: int | None = None) -> None:
        campaign, draft = app.campaign, app.draft(AttackDraft, who)
        self.app, self.who, self.attacker = app, who, campaign.maybe(who)
        usual = self._weapon(draft)
        if weapon_id not in (None, usual):
            draft = draft.but(weapon_id=weapon_id, bonus=None)
        self.draft = draft
        timing = timing_of(app, who, Deed.ATTACK.ap, attack=True)
        self.mover = who_moved(campaign, who) if timing is Timing.OPPORTUNITY else None
        self.attack = Attack(
            who=who,
            weapon=self._weapon(draft),
            target=draft.said_of,
            bonus=draft.bonus if who else draft.usual_bonus,
            overrides=draft.overrides,
            timing=timing,
        ).aimed_at(self._target())

    def keep(self, **changes: Any) -> None:
        self.app.keep(self.draft.but(**changes), self.who)

    def aim_at(self, target: Who | None) -> None:
        if self.mover:
            self.keep(passing=target)
        else:
            go_for(self.app, self.who, target)

    def describe(self, changed: Attack) -> None:
        self.keep(overrides=changed.overrides, said_of=changed.target)

    def done(self) -> None:
        self.keep()
        self.app.spend(AttackDraft, self.who)
        back_to_own_turn(self.app, self.who)

    def _weapon(self, draft: AttackDraft) -> int | Weapon:
        own = self.attacker.weapons if self.attacker and draft.weapon_id != IMPROVISED else ()
        return (lookup(own, draft.weapon_id) or own[0]).id if own else draft.improvised

    def _target(self) -> Who | None:
        if self.mover:
            instead = self.draft.passing
            return instead if instead and self.app.campaign.is_there(instead) else self.mover
        opponent = opponent_of(self.app, self.who)
        return opponent.who if opponent else None


def dice_of(campaign: Campaign, attack: Attack) -> str:
    return weapon_dice(attack.wielded(campaign), total_of(attack.terms(campaign)))


def weapon_name(campaign: Campaign, attack: Attack) -> str:
    return clipped(attack.wielded(campaign).name, LONGEST_NAME)


def uses(campaign: Campaign, attack: Attack) -> list[str]:
    """Everything but the weapon that decides what a tap on its button does."""
    target, situation = campaign.maybe(attack.target), attack.situation(campaign)
    shot = attack.wielded(campaign).style is Style.RANGED
    parts = [
        target and clipped(named(target.name), LONGEST_NAME),
        situation.flanking and pgettext("gilde", "Flanking"),
        situation.prone and pgettext("gilde", "Prone"),
        attack.overrides.prone is False and _("Not prone"),
        shot
        and (situation.cover is not Cover.NONE or bool(attack.overrides.cover))
        and say(situation.cover),
        situation.blind and _("Cannot see"),
        attack.overrides.blind is False and _("Can see"),
        attack.who and attack.bonus is not None and _("set by hand"),
        *price_parts(campaign, attack.who, Deed.ATTACK.ap, attack.timing),
    ]
    return [part for part in parts if isinstance(part, str) and part]
