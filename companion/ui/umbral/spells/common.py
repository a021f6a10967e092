"""What casting and praying share on screen."""

from collections.abc import Callable
from enum import Enum
from fractions import Fraction
from typing import TypeVar

from companion.rules.refusal import Refusal
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.check import success_or_better
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.prayer import PrayerReason
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.spell import SpellReason
from companion.rules.umbral.turn import Occasion, TurnReason
from companion.ui.forms.dock import assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import N_, _, number, pgettext
from companion.ui.kit.lists import heading
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.readout import NO_FIGURE, Figure
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import Keep, edge_choice, for_next_roll, overrides
from companion.ui.umbral.rolling.dock import attempt_dock
from companion.ui.umbral.rolling.terms import sum_with_die

_BRIEFLY: dict[Enum, str] = {
    SpellReason.DRAIN_PAST_GRADE: N_("grade too low"),
    SpellReason.VERB_NEEDS_GRADE: N_("grade too low"),
    SpellReason.NO_THREAD: N_("no thread"),
    SpellReason.NOT_ENOUGH_ESSENCE: N_("low on essence"),
    PrayerReason.ONLY_GRACE_AT_CAP: N_("debt is full"),
    PrayerReason.PAST_PALADIN_MAGNITUDE: N_("priests only"),
    PrayerReason.ELDER_IN_COMBAT: N_("not in a fight"),
    PrayerReason.NO_GIFT: N_("no gift"),
    TurnReason.ACTION_USED: N_("action used"),
}

DeedT = TypeVar("DeedT", Cast, Pray)


def briefly(refusal: Refusal) -> str:
    """Short enough for a chip."""
    return _(_BRIEFLY.get(refusal.reason, N_("not now")))


def success_chance(preview: Preview) -> Fraction:
    return success_or_better(preview.odds) if preview.odds else Fraction()


def damage_figure(preview: Preview) -> Figure:
    return _("Damage"), number(preview.damage[Grade.SUCCESS]) if preview.damage else NO_FIGURE


def harm_switch(harmful: bool, on_change: Callable[[bool], object]) -> Button:
    caption = _("Neither armour nor resisting stops it.") if harmful else ""
    return switch(_("Harmful"), harmful, on_change, caption=caption)


def damage_by_grade(app: UmbralApp, preview: Preview) -> Child:
    if not preview.damage:
        return None
    grades = " · ".join(
        f"{say(grade)}\u00a0{damage}" for grade, damage in preview.damage.items() if damage
    )
    text = _("Damage: {grades}")
    return heading(text.format(grades=grades), assumed(app, "damage", _("Damage")))


def the_roll(
    app: UmbralApp, deed: DeedT, preview: Preview, keep: Keep[DeedT], *marks: Child
) -> list[Child]:
    """The bonus with its sources, the edge, what it costs in a fight, and the overrides."""
    return [
        heading(sum_with_die(preview), *marks),
        *edge_choice(deed, preview, keep),
        *overrides(app, deed, preview, keep),
        *assumptions(app, preview),
    ]


def occasion_choice(app: UmbralApp, deed: DeedT, keep: Keep[DeedT]) -> Child:
    hero = app.character
    if hero is None or not app.campaign.in_fight:
        return None
    unheld = _("none is held") if hero.turn.holding is None else ""
    options = [
        Option(Occasion.ACTION, pgettext("what it costs", "Action")),
        Option(Occasion.HELD, pgettext("what it costs", "Held action"), why_not=unheld),
        Option(Occasion.FREE, pgettext("what it costs", "Nothing")),
    ]
    return chips(options, deed.occasion, lambda it: keep(deed.but(occasion=it)), lead=_("It takes"))


def deed_dock(
    app: UmbralApp, deed: DeedT, preview: Preview, keep: Keep[DeedT], label: str
) -> list[Child]:
    def afresh() -> None:
        keep(for_next_roll(deed).but(occasion=Occasion.ACTION))

    def anyway() -> None:
        keep(deed.but(occasion=Occasion.FREE))

    return attempt_dock(app, deed, preview, label, then=afresh, anyway=anyway)
