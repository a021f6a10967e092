"""The parts of any screen that casts: its choices, its odds and its main button."""

from companion.rules.gilde.cost import out_of_turn
from companion.rules.gilde.spell import Effect
from companion.rules.gilde.variables import Variable, used_in, values_of
from companion.ui.forms.dock import roll_buttons
from companion.ui.forms.fold import fold
from companion.ui.gilde.app import objection
from companion.ui.gilde.assumptions import guard_note, rounding_note
from companion.ui.gilde.choices import bonus_choice
from companion.ui.gilde.odds import expectation
from companion.ui.gilde.phrases import clipped, joined
from companion.ui.gilde.spells.casting import LONGEST_NAME, Casting, variable_name
from companion.ui.gilde.spells.targets import target_rows
from companion.ui.gilde.timing import timing_choice
from companion.ui.kit.base import Child, Widget, present
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import _
from companion.ui.tray.preview import chances, error_in


def cast_rows(casting: Casting, *rare: Child) -> list[Child]:
    """Out of turn, the timing is the first thing to choose; in turn it is a rare one."""
    app, who, spell = casting.app, casting.who, casting.spell
    timing, waiting = timing_choice(app, who, spell.ap), out_of_turn(app.campaign, who)
    values = [_variable(casting, each) for each in used_in(spell.dice)] if who else []
    folded = present([*(() if waiting else timing), *values, *rare])
    more = fold(app, ("cast", who, spell.id, casting.slot), _("More choices"), "", lambda: folded)
    return [
        *(timing if waiting else ()),
        *target_rows(casting),
        casting.cast.is_blinded(app.campaign)
        and switch(
            _("It needs no sight"),
            casting.draft.by_ear,
            lambda on: casting.keep(by_ear=on),
            caption=_("Otherwise the blind miss"),
        ),
        *(more if folded else ()),
        spell.effect is Effect.GUARD and guard_note(app),
        (spell.save is not None or spell.minds_cover) and rounding_note(app),
    ]


def values_to_type(casting: Casting) -> list[Child]:
    """With no sheet, what the dice call for is asked beside them."""
    return [] if casting.who else [_variable(casting, each) for each in used_in(casting.spell.dice)]


def cast_figures(casting: Casting) -> list[Child]:
    """With one target, what reaches them after cover and save; otherwise the dice alone."""
    campaign, cast, text = casting.app.campaign, casting.cast, casting.spell.dice
    variables = cast.variables(campaign)
    if not text.strip() or error_in(text, variables):
        return []
    aim = cast.aims[0] if len(cast.aims) == 1 else None
    if forecast := cast.forecast(campaign, aim):
        return [expectation(forecast, campaign.maybe(aim.who) if aim else None)]
    return [chances(text, variables)]


def cast_buttons(casting: Casting, label: str) -> Widget:
    app, cast, text = casting.app, casting.cast, casting.spell.dice.strip()
    broken = text and error_in(text, cast.variables(app.campaign))
    return roll_buttons(
        app,
        label,
        cast,
        caption=joined(
            clipped(casting.spell.name if casting.spell.id else text, LONGEST_NAME), *casting.uses()
        ),
        why_not=_("mend the dice") if broken else objection(app, cast),
        then=casting.done,
        rolls_dice=bool(text or (casting.spell.save and cast.aims)),
    )


def _variable(casting: Casting, variable: Variable) -> Widget:
    app, caster = casting.app, casting.app.campaign.maybe(casting.who)
    field, typed = ("typed", casting.draft.typed) if caster else ("usual", casting.draft.usual)

    def write(value: int | None) -> None:
        others = {name: it for name, it in typed.items() if name is not variable}
        casting.keep(**{field: others if value is None else {**others, variable: value}})

    label, usual = variable_name(variable), values_of(caster, app.campaign.house_rules)[variable]
    if caster is None:
        return bonus_choice(app, label, None, typed.get(variable, usual), write)
    return bonus_choice(app, label, usual, typed.get(variable), write)
