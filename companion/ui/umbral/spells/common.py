"""What casting and praying share on screen."""

import math
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from typing import TypeVar

from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.prayer import PrayerReason
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.spell import SpellReason
from companion.rules.umbral.turn import Occasion, TurnReason
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import N_, _, percent, pgettext
from companion.ui.kit.measure import text_widths
from companion.ui.kit.text import note
from companion.ui.kit.theme import Style
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.choices import Keep
from companion.ui.umbral.rolling.dock import attempt_dock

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


def briefly(reason: Enum) -> str:
    """Short enough for a chip."""
    return _(_BRIEFLY.get(reason, N_("not now")))


def lead_width(*leads: str) -> int:
    """That of the widest label beside a builder's rows, so that the rows line up."""
    return math.ceil(max(text_widths(each, Style.LEGEND)[0] for each in leads))


def chance_or_no_roll(chance: Fraction | None) -> str:
    return _("no roll") if chance is None else percent(chance)


def pill(label: str, on_tap: Callable[[], object], caption: str = "", why_not: str = "") -> Button:
    return Button(label, on_tap, caption=caption, why_not=why_not, look=Look.RAISED)


def harm_choice(
    harmful: bool, damage: int, on_choose: Callable[[bool], object], extra: Sequence[Child]
) -> Child:
    options = [
        Option(True, _("Harms"), _("{damage} damage").format(damage=damage)),
        Option(False, _("Is resisted")),
    ]
    return chips(options, harmful, on_choose, extra=extra)


def damage_dealt(damage: int | None) -> str:
    return _("{damage} damage").format(damage=damage) if damage else ""


def damage_on_success(preview: Preview) -> str:
    return damage_dealt((preview.damage and preview.damage[Grade.SUCCESS]) or None)


def damage_by_grade(damage: Mapping[Grade, int] | None) -> list[Child]:
    if not damage:
        return []
    grades = " · ".join(f"{say(grade)}\u00a0{dealt}" for grade, dealt in damage.items() if dealt)
    text = _("Damage: {grades}").format(grades=grades)
    unstopped = _("Neither armour nor resisting stops it.")
    return [note(f"{text}\n{unstopped}"), Assumed(_("Damage"), "damage")]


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


def deed_dock(app: UmbralApp, deed: DeedT, preview: Preview, label: str, what: str) -> list[Child]:
    """The draft of a saved one is kept under its id."""

    def anyway() -> None:
        app.keep(app.draft(type(deed), deed.saved).but(occasion=Occasion.FREE), deed.saved)

    def spent() -> None:
        app.spend(type(deed), deed.saved)

    return attempt_dock(
        app, deed, preview, label, then=spent, anyway=anyway, what=what, breath=False
    )
