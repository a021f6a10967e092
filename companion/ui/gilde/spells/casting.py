"""A spell as someone has set it up, and all that its button has to say."""

from typing import Annotated, Any

from pydantic import Field

from companion.rules.gilde.actions.spells import Aim, CastSpell
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import Who
from companion.rules.gilde.spell import Spell
from companion.rules.gilde.targets import opposes, usual_target
from companion.rules.gilde.variables import Derived, Variable, used_in
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.names import say, short
from companion.ui.gilde.opponents import go_for, opponent_of
from companion.ui.gilde.phrases import clipped
from companion.ui.gilde.timing import back_to_own_turn, back_to_the_fight, timing_of
from companion.ui.gilde.wording import edge_text, price_parts
from companion.ui.kit.i18n import N_, NP_, _, number, signed
from companion.ui.kit.words import named

LONGEST_NAME = 16
SAVES = {
    None: NP_("gilde save", "Roll it here"),
    True: NP_("gilde stage", "Saved"),
    False: NP_("gilde save", "Save failed"),
}
_DERIVED = {
    Derived.SPELL_POWER: N_("Spell power"),
    Derived.LEVEL_BONUS: N_("Level bonus"),
    Derived.LEVEL: NP_("gilde", "Level"),
}


class _Draft(Frozen):
    aims: Annotated[tuple[Aim, ...] | None, Lasts.ROLL] = None
    """None until chosen: help then goes to the caster, and harm to their opponent."""
    typed: Annotated[dict[Variable, int], Lasts.ROLL] = Field(default_factory=dict)
    usual: dict[Variable, int] = Field(default_factory=dict)
    """For someone with no sheet."""
    by_ear: Annotated[bool, Lasts.FIGHT] = False


class Casting:
    """Each spell has its own choices. `slot` tells apart the spells that are in no book."""

    def __init__(self, app: GildeApp, who: Who | None, spell: Spell, slot: str = "") -> None:
        self.app, self.who, self.spell, self.slot = app, who, spell, slot
        self._key = who, spell.id, slot
        self.draft = app.draft(_Draft, self._key)
        typed, used = self.draft.typed if who else self.draft.usual, used_in(spell.dice)
        self.cast = CastSpell(
            who=who,
            spell=spell.id or spell,
            aims=self._aims(),
            typed={name: value for name, value in typed.items() if name in used},
            by_ear=self.draft.by_ear,
            timing=timing_of(app, who, spell.ap),
        )

    def keep(self, **changes: Any) -> None:
        self.app.keep(self.draft.but(**changes), self._key)

    def choose(self, target: Who | None) -> None:
        """The first tap replaces the target that was only a guess. Further ones add to it."""
        start = self.cast.but(aims=()) if self.draft.aims is None else self.cast
        self.keep(aims=start.toggling(target).aims if target else ())

    def forget(self) -> None:
        self.app.spend(_Draft, self._key)

    def done(self) -> None:
        """A single foe becomes the caster's opponent. No other target outlasts the cast."""
        aims = self.cast.aims
        only = aims[0].who if len(aims) == 1 and self.spell.harms else None
        if only and self.who and opposes(self.who, only):
            go_for(self.app, self.who, only)
        self.forget()
        back_to_own_turn(self.app, self.who)
        back_to_the_fight(self.app, self.who)

    def uses(self) -> list[str]:
        """Everything but the spell that decides what a tap on its button does."""
        campaign, cast, spell = self.app.campaign, self.cast, self.spell
        parts = [self._aim_text(aim) for aim in cast.aims]
        if not parts and spell.effect.helps and self.who:
            parts.append(_("Someone else"))
        if self.who:
            parts += [f"{variable_name(name)} {number(it)}" for name, it in cast.typed.items()]
        if cast.is_blinded(campaign):
            parts.append(_("It needs no sight") if cast.by_ear else _("Cannot see"))
        return parts + price_parts(campaign, self.who, spell.ap, cast.timing, spell.mana)

    def _aims(self) -> tuple[Aim, ...]:
        campaign, chosen = self.app.campaign, self.draft.aims
        left = tuple(aim for aim in chosen or () if aim.who and campaign.is_there(aim.who))
        if left or chosen == ():
            return left
        opponent = opponent_of(self.app, self.who)
        usual = usual_target(campaign, self.who, self.spell, opponent.who if opponent else None)
        return (Aim(who=usual),) if usual else ()

    def _aim_text(self, aim: Aim) -> str:
        spell, campaign = self.spell, self.app.campaign
        target = campaign.maybe(aim.who)
        said = [say(aim.cover)] if aim.cover and spell.minds_cover else []
        if spell.save and aim.saved is not None:
            said.append(_(SAVES[aim.saved]))
        elif spell.save:
            said.append(edge_text(aim.edge, campaign.house_rules))
            if aim.save_bonus is not None:
                said.append(f"{short(spell.save)} {signed(aim.save_bonus)}")
        name = clipped(named(target.name), LONGEST_NAME) if target else ""
        details = ", ".join(filter(None, said))
        return f"{name} ({details})" if details else name


def names_of(campaign: Campaign, cast: CastSpell) -> list[str]:
    return [named(target.name) for aim in cast.aims if (target := campaign.lookup(aim.who))]


def variable_name(variable: Variable) -> str:
    return _(_DERIVED[variable]) if isinstance(variable, Derived) else say(variable)
