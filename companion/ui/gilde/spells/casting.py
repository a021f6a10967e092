"""A spell as someone has set it up: its targets, and what holds for one cast."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from companion.rules.campaign import Action
from companion.rules.gilde.actions.spells import Aim, cast, variables_for
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import Status, Who
from companion.rules.gilde.spell import Effect, Spell
from companion.rules.gilde.variables import Variable
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.opponents import opponent_of
from companion.ui.gilde.spells import results  # noqa: F401  The wording of what is cast here.
from companion.ui.gilde.timing import back_to_own_turn, back_to_the_fight, timing_of
from companion.ui.kit.words import named


@dataclass(frozen=True)
class _Draft:
    aims: tuple[Aim, ...] | None = None
    """None until chosen: help then goes to the caster, and harm to their last opponent."""
    spell_id: int = 0
    """What is said of each target, typed over a sheet or done by ear holds for this spell only."""
    typed: Mapping[Variable, int] = field(default_factory=dict)
    aims_by_ear: bool = False


def _bare(aims: tuple[Aim, ...] | None) -> tuple[Aim, ...] | None:
    return aims and tuple(Aim(who=aim.who) for aim in aims)


class Casting:
    """Harm and help remember their targets apart."""

    def __init__(self, app: GildeApp, who: Who | None, spell: Spell) -> None:
        self.app, self.who, self.spell = app, who, spell
        self.caster = app.campaign.maybe(who)
        self.helps = spell.effect.helps
        self.harms = not self.helps and (spell.effect is Effect.DAMAGE or spell.save is not None)
        self._key = who, self.helps, self.harms

    @property
    def draft(self) -> _Draft:
        draft = self.app.draft(_Draft, self._key)
        if draft.spell_id == self.spell.id:
            return draft
        return _Draft(_bare(draft.aims), self.spell.id)

    def keep(self, **changes: Any) -> None:
        self.app.keep(replace(self.draft, **changes), self._key)

    @property
    def variables(self) -> Mapping[str, int]:
        return variables_for(self.caster, self.app.campaign.house_rules, self.draft.typed)

    @property
    def aims(self) -> tuple[Aim, ...]:
        chosen, lookup = self.draft.aims, self.app.campaign.lookup
        left = tuple(aim for aim in chosen or () if (it := lookup(aim.who)) and not it.is_gone)
        if left or chosen == ():
            return left
        usual = opponent_of(self.app, self.who) if self.harms else self.helps and self.caster
        return (Aim(who=usual.who),) if usual and self.who else ()

    @property
    def target_names(self) -> list[str]:
        return [named(self.app.campaign.creature(aim.who).name) for aim in self.aims if aim.who]

    @property
    def can_be_reduced(self) -> bool:
        return self.spell.save is not None or self.spell.minds_cover

    @property
    def blinded(self) -> bool:
        blind = self.caster is not None and Status.BLIND in self.caster.statuses
        return blind and self.spell.effect is Effect.DAMAGE

    @property
    def misses(self) -> bool:
        return self.blinded and not self.draft.aims_by_ear

    @property
    def action(self) -> Action[Campaign]:
        return partial(
            cast,
            who=self.who,
            spell=self.spell,
            aims=self.aims,
            typed=self.draft.typed,
            blind=self.misses,
            timing=timing_of(self.app, self.who),
        )

    def done(self) -> None:
        """The targets stay. What was said about each, or typed over a sheet, held for one cast."""
        back_to_own_turn(self.app, self.who)
        self.keep(aims=_bare(self.draft.aims), typed={} if self.who else self.draft.typed)
        back_to_the_fight(self.app, self.who)
