"""Aiming a spell: its targets with their cover and saves, its odds and the button that casts it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from companion.rules import dice
from companion.rules.campaign import Action
from companion.rules.gilde.actions.spells import Aim, cast, save_odds, spell_odds, variables_for
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import Cover, Status, Who
from companion.rules.gilde.spell import Effect, Spell
from companion.rules.gilde.variables import Derived, Variable, used_in, values_of
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.assumptions import guard_note, rounding_note
from companion.ui.gilde.choices import (
    back_to_own_turn,
    back_to_the_fight,
    bonus_choice,
    cover_chips,
    creature_options,
    edge_choice,
    folded,
    objection,
    opponent_of,
    out_of_turn,
    timing_choice,
    timing_of,
)
from companion.ui.gilde.names import joined, say, short
from companion.ui.gilde.odds import amounts
from companion.ui.gilde.spells import results  # noqa: F401  The wording of what is cast here.
from companion.ui.i18n import N_, NP_, _, percent, pgettext
from companion.ui.screen import Screen
from companion.ui.theme import Style, Tone
from companion.ui.tray.preview import chances, error_in
from companion.ui.widgets.base import Child, Widget
from companion.ui.widgets.choices import Option, chips, switch, toggles
from companion.ui.widgets.dock import assumed, roll_buttons
from companion.ui.widgets.icons import Icon, icon
from companion.ui.widgets.lists import heading, list_row
from companion.ui.widgets.text import Text, note
from companion.ui.words import named

_DERIVED = {
    Derived.SPELL_POWER: N_("Spell power"),
    Derived.LEVEL_BONUS: N_("Level bonus"),
    Derived.LEVEL: NP_("gilde", "Level"),
}
_SAVES = {
    None: NP_("gilde save", "Roll it here"),
    True: NP_("gilde stage", "Saved"),
    False: NP_("gilde save", "Save failed"),
}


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
    """`spell` as `who` has set it up. Harm and help remember their targets apart."""

    def __init__(self, app: GildeApp, who: Who | None, spell: Spell) -> None:
        self.app, self.who, self.spell = app, who, spell
        self.caster = app.campaign.maybe(who)
        self.helps = spell.effect in (Effect.HEALING, Effect.GUARD)
        self.harms = not self.helps and (spell.effect is Effect.DAMAGE or spell.save is not None)
        self._key = who, self.helps, self.harms
        self.variables = variables_for(self.caster, app.campaign.house_rules, self._draft.typed)

    @property
    def _draft(self) -> _Draft:
        draft = self.app.draft(_Draft, self._key)
        if draft.spell_id == self.spell.id:
            return draft
        return _Draft(_bare(draft.aims), self.spell.id)

    def _keep(self, **changes: Any) -> None:
        self.app.keep(replace(self._draft, **changes), self._key)

    @property
    def aims(self) -> tuple[Aim, ...]:
        chosen, lookup = self._draft.aims, self.app.campaign.lookup
        left = tuple(aim for aim in chosen or () if (it := lookup(aim.who)) and not it.is_gone)
        if left or chosen == ():
            return left
        usual = opponent_of(self.app, self.who) if self.harms else self.helps and self.caster
        return (Aim(who=usual.who),) if usual and self.who else ()

    @property
    def target_names(self) -> list[str]:
        return [named(self.app.campaign.creature(aim.who).name) for aim in self.aims if aim.who]

    @property
    def _blinded(self) -> bool:
        blind = self.caster is not None and Status.BLIND in self.caster.statuses
        return blind and self.spell.effect is Effect.DAMAGE

    @property
    def _misses(self) -> bool:
        return self._blinded and not self._draft.aims_by_ear

    @property
    def action(self) -> Action[Campaign]:
        return partial(
            cast,
            who=self.who,
            spell=self.spell,
            aims=self.aims,
            typed=self._draft.typed,
            blind=self._misses,
            timing=timing_of(self.app, self.who),
        )

    def done(self) -> None:
        """The targets stay. What was said about each, or typed over a sheet, held for one cast."""
        back_to_own_turn(self.app, self.who)
        self._keep(aims=_bare(self._draft.aims), typed={} if self.who else self._draft.typed)
        back_to_the_fight(self.app, self.who)

    def rows(self) -> list[Child]:
        timing = timing_choice(self.app, self.who, self.spell.ap)
        if out_of_turn(self.app, self.who):
            return [*timing, *self.target_rows(), *self.other_rows()]
        return [*self.target_rows(), *timing, *self.other_rows()]

    def target_rows(self) -> list[Child]:
        campaign = self.app.campaign
        first = campaign.creatures if self.helps else (*campaign.foes, *campaign.characters)
        present, aims = [each for each in first if not each.is_gone], self.aims
        if not present:
            return []
        chosen = [aim.who for aim in aims]
        shown, more = folded(self.app, self.who, present, present, chosen)

        def toggle(who: Who | None) -> None:
            kept = tuple(aim for aim in aims if aim.who != who)
            self._keep(aims=kept if len(kept) < len(aims) else (*aims, Aim(who=who)))

        detailed = self.spell.save or self._cover_counts
        return [
            heading(_("Targets")),
            toggles(creature_options(shown), chosen, toggle, columns=3, extra=[more]),
            *(self._aim_row(aim) for aim in aims if detailed),
        ]

    @property
    def _cover_counts(self) -> bool:
        return self.spell.is_magic and self.spell.effect is Effect.DAMAGE

    def _aim_row(self, aim: Aim) -> Widget:
        assert aim.who is not None
        target = self.app.campaign.creature(aim.who)
        chance = percent(save_odds(self.app.campaign, self.spell, aim))
        saves = _("saves {chance}").format(chance=chance)
        about = joined(
            self._cover_counts and say(aim.cover or target.cover),
            self.spell.save and (saves if aim.saved is None else _(_SAVES[aim.saved])),
        )
        edit = self.app.opener(_aim_panel, self.who, self.spell, aim.who)
        key, more = f"aim {aim.who.side} {aim.who.id}", icon(Icon.RIGHT, Tone.MUTED)
        return list_row(named(target.name), about, edit, trailing=more, key=key)

    def aim_choices(self, who: Who) -> list[Child]:
        app, target = self.app, self.app.campaign.creature(who)
        aim = next((each for each in self.aims if each.who == who), Aim(who=who))

        def keep(**changes: Any) -> None:
            self._keep(aims=tuple(aim.but(**changes) if it.who == who else it for it in self.aims))

        def cover(chosen: Cover) -> None:
            keep(cover=chosen)

        rows: list[Child] = [
            self._cover_counts and cover_chips(aim.cover or target.cover, cover),
            self._cover_counts and note(_("Only full cover helps against a spell: it halves.")),
        ]
        if save := self.spell.save:
            options = [Option(saved, _(label)) for saved, label in _SAVES.items()]
            rows += [heading(pgettext("gilde", "Spell save"), assumed(app, "check", _("Check")))]
            rows += [chips(options, aim.saved, lambda saved: keep(saved=saved))]
            if aim.saved is None:
                typed = aim.save_bonus
                rows += edge_choice(app, aim.edge, lambda edge: keep(edge=edge))
                rows += [
                    bonus_choice(
                        app,
                        short(save),
                        target.modifier(save),
                        typed,
                        lambda it: keep(save_bonus=it),
                    )
                ]
        return rows

    def other_rows(self) -> list[Child]:
        """Blindness, the values that the dice use, and what is assumed."""
        by_ear = self._draft.aims_by_ear
        return [
            self._blinded
            and switch(
                _("It needs no sight"),
                by_ear,
                lambda on: self._keep(aims_by_ear=on),
                caption=_("Otherwise the blind miss"),
            ),
            *map(self._variable, used_in(self.spell.dice)),
            self._assumption(),
        ]

    def _assumption(self) -> Child:
        if self.spell.effect is Effect.GUARD:
            return guard_note(self.app)
        halves = bool(self.aims and (self.spell.save or self._cover_counts))
        return halves and rounding_note(self.app)

    def _variable(self, variable: Variable) -> Widget:
        typed = self._draft.typed

        def write(value: int | None) -> None:
            others = {name: it for name, it in typed.items() if name is not variable}
            self._keep(typed=others if value is None else {**others, variable: value})

        label = _(_DERIVED[variable]) if isinstance(variable, Derived) else say(variable)
        usual = values_of(self.caster, self.app.campaign.house_rules)[variable]
        if self.caster is None:
            return bonus_choice(self.app, label, None, typed.get(variable, usual), write)
        return bonus_choice(self.app, label, usual, typed.get(variable), write)

    def figures(self) -> list[Child]:
        """With one target, what reaches them after cover and save; otherwise the dice alone."""
        text, aims = self.spell.dice, self.aims
        if not text.strip() or error_in(text, self.variables):
            return []
        aim = aims[0] if len(aims) == 1 else None
        try:
            odds = spell_odds(
                self.app.campaign, self.spell, self.variables, aim, blind=self._misses
            )
        except dice.DiceError:
            return [chances(text, self.variables)]
        reduced = aim and (self.spell.save or self._cover_counts)
        reaching = _("What reaches {name}")
        return [
            bool(reduced) and Text(reaching.format(name=self.target_names[0]), Style.CAPTION),
            amounts(odds),
        ]

    def main_button(self, label: str) -> Widget:
        text = self.spell.dice.strip()
        broken = text and error_in(text, self.variables)
        return roll_buttons(
            self.app,
            label,
            self.action,
            why_not=_("mend the dice") if broken else objection(self.app, self.action),
            then=self.done,
            rolls_dice=bool(text or (self.spell.save and self.aims)),
        )


def _aim_panel(app: GildeApp, caster: Who | None, spell: Spell, target: Who) -> Screen:
    rows = Casting(app, caster, spell).aim_choices(target)
    return Screen(rows, title=named(app.campaign.creature(target).name))
