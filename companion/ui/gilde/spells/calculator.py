"""The parts of any screen that casts: its choices, its odds and its main button."""

from companion.rules import dice
from companion.rules.gilde.actions.spells import spell_odds
from companion.rules.gilde.spell import Effect
from companion.rules.gilde.variables import Derived, Variable, used_in, values_of
from companion.ui.forms.dock import roll_buttons
from companion.ui.gilde.app import objection
from companion.ui.gilde.assumptions import guard_note, rounding_note
from companion.ui.gilde.choices import bonus_choice
from companion.ui.gilde.names import say
from companion.ui.gilde.odds import amounts
from companion.ui.gilde.spells.casting import Casting
from companion.ui.gilde.spells.targets import target_rows
from companion.ui.gilde.timing import out_of_turn, timing_choice
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import N_, NP_, _
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style
from companion.ui.tray.preview import chances, error_in

_DERIVED = {
    Derived.SPELL_POWER: N_("Spell power"),
    Derived.LEVEL_BONUS: N_("Level bonus"),
    Derived.LEVEL: NP_("gilde", "Level"),
}


def cast_rows(casting: Casting) -> list[Child]:
    timing = timing_choice(casting.app, casting.who, casting.spell.ap)
    if out_of_turn(casting.app, casting.who):
        return [*timing, *target_rows(casting), *caster_rows(casting)]
    return [*target_rows(casting), *timing, *caster_rows(casting)]


def caster_rows(casting: Casting) -> list[Child]:
    """Blindness, the values that the dice use, and what is assumed."""
    return [
        casting.blinded
        and switch(
            _("It needs no sight"),
            casting.draft.aims_by_ear,
            lambda on: casting.keep(aims_by_ear=on),
            caption=_("Otherwise the blind miss"),
        ),
        *(_variable(casting, each) for each in used_in(casting.spell.dice)),
        _assumption(casting),
    ]


def cast_figures(casting: Casting) -> list[Child]:
    """With one target, what reaches them after cover and save; otherwise the dice alone."""
    spell, aims, variables = casting.spell, casting.aims, casting.variables
    if not spell.dice.strip() or error_in(spell.dice, variables):
        return []
    aim = aims[0] if len(aims) == 1 else None
    try:
        odds = spell_odds(casting.app.campaign, spell, variables, aim, blind=casting.misses)
    except dice.DiceError:
        return [chances(spell.dice, variables)]
    if aim and casting.can_be_reduced:
        reaching = _("What reaches {name}").format(name=casting.target_names[0])
        return [Text(reaching, Style.CAPTION), amounts(odds)]
    return [amounts(odds)]


def cast_buttons(casting: Casting, label: str) -> Widget:
    text = casting.spell.dice.strip()
    broken = text and error_in(text, casting.variables)
    return roll_buttons(
        casting.app,
        label,
        casting.action,
        why_not=_("mend the dice") if broken else objection(casting.app, casting.action),
        then=casting.done,
        rolls_dice=bool(text or (casting.spell.save and casting.aims)),
    )


def _assumption(casting: Casting) -> Child:
    if casting.spell.effect is Effect.GUARD:
        return guard_note(casting.app)
    return bool(casting.aims) and casting.can_be_reduced and rounding_note(casting.app)


def _variable(casting: Casting, variable: Variable) -> Widget:
    app, typed = casting.app, casting.draft.typed

    def write(value: int | None) -> None:
        others = {name: it for name, it in typed.items() if name is not variable}
        casting.keep(typed=others if value is None else {**others, variable: value})

    label = _(_DERIVED[variable]) if isinstance(variable, Derived) else say(variable)
    usual = values_of(casting.caster, app.campaign.house_rules)[variable]
    if casting.caster is None:
        return bonus_choice(app, label, None, typed.get(variable, usual), write)
    return bonus_choice(app, label, usual, typed.get(variable), write)
