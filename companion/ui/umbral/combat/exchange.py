"""What attacks and defences share on screen."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from companion.rules.umbral.actions.exchange import Exchange
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.size import Size, mobbing_bonus
from companion.rules.umbral.turn import Occasion
from companion.ui.forms.dock import assumed, figures, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import N_, _, number, signed
from companion.ui.kit.layout import Row
from companion.ui.kit.lists import heading
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import Keep, for_next_roll
from companion.ui.umbral.rolling.terms import both_sums
from companion.ui.umbral.rolling.wording import GradeNames

ExchangeT = TypeVar("ExchangeT", bound=Exchange)

_OCCASIONS = {
    Occasion.CHARGE: N_(
        "Uses action and movement. The charger attacks with advantage, then defends with "
        "disadvantage."
    ),
    Occasion.OPPORTUNITY: N_("Uses the round's one response."),
    Occasion.LONG_WEAPON: N_("A Long weapon strikes out of turn. Uses the round's one response."),
    Occasion.HELD: N_("The action that was held back. Uses the round's one response."),
    Occasion.DISENGAGING: N_("Whoever pulls away gives the other a free attack with advantage."),
    Occasion.FREE: N_("Uses nothing, because the table says so."),
}


def next_exchange(attempt: ExchangeT) -> ExchangeT:
    return for_next_roll(attempt).but(occasion=Occasion.ACTION, earlier=None)


def title_with_occasion(title: str, attempt: Exchange) -> str:
    """The chips that choose it are out of sight on a small screen."""
    return title if attempt.occasion is Occasion.ACTION else f"{title} · {say(attempt.occasion)}"


def occasion_choice(
    app: UmbralApp,
    attempt: ExchangeT,
    keep: Keep[ExchangeT],
    why_not: Callable[[Occasion], str] = lambda occasion: "",
) -> list[Child]:
    options = [Option(each, say(each), why_not=why_not(each)) for each in Occasion]
    charge = attempt.occasion is Occasion.CHARGE and assumed(app, "combat", say(Occasion.CHARGE))
    meaning = _(_OCCASIONS.get(attempt.occasion, ""))
    return [
        heading(_("How the attack comes"), charge, rule_link(app, "manoeuvres")),
        chips(
            options,
            attempt.occasion,
            lambda occasion: keep(attempt.but(occasion=occasion)),
            columns=3,
        ),
        bool(meaning) and note(meaning),
    ]


def mobbing_choice(
    app: UmbralApp, attempt: ExchangeT, keep: Keep[ExchangeT], counted: int, target: Size
) -> Child:
    earlier = counted if attempt.earlier is None else attempt.earlier
    caption = _("mobbing {bonus}; each +1 takes {count}").format(
        bonus=signed(mobbing_bonus(earlier, target)), count=target.side
    )
    return stepper(
        app,
        _("Already on the target"),
        earlier,
        lambda count: keep(attempt.but(earlier=count)),
        high=99,
        caption=caption,
    )


def workings(app: UmbralApp, preview: Preview) -> Sequence[Child]:
    damage = heading(_("Damage by grade"), assumed(app, "damage", _("Damage by grade")))
    return [note(both_sums(preview)), damage, *assumptions(app, preview)]


def damage_figures(preview: Preview, names: GradeNames) -> Sequence[Child]:
    """In the order of the odds bar under them."""
    if (damage := preview.damage) is None:
        return ()
    hits = sorted((Grade.PARTIAL, Grade.SUCCESS, Grade.FULL), reverse=preview.inverted)
    by_grade = figures(*((names(grade), number(damage[grade])) for grade in hits))
    return [Row([note(_("Damage")), replace(by_grade, grow=1)], gap=20)]
