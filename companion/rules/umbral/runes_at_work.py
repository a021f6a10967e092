"""Which of a character's runes bear on one roll, and which of them charge for it."""

from collections.abc import Iterable

from companion.rules.umbral.carving import Runed
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.rune import Function
from companion.rules.umbral.terms import Cause, EdgeSource


def seeing(hero: Character, rules: HouseRules, wielded: Weapon | None) -> tuple[Runed, ...]:
    """Those whose Lith may help."""
    return tuple(
        each
        for each in hero.runed
        if _acts(each, rules, wielded)
        and each.carving.working(Function.LITH, in_hand=_is(each, wielded))
    )


def hungry_for(
    hero: Character | None,
    rules: HouseRules,
    edges: Iterable[EdgeSource],
    *,
    wielded: Weapon | None = None,
    uses: Iterable[Runed] = (),
) -> tuple[Runed, ...]:
    """Each charges once, however many of its runes serve the roll."""
    if hero is None or not rules.rolls_feed_hunger:
        return ()
    helping = (it for it in edges if it.denied or (it.cause is Cause.LITH and it.on))
    serving = {(it.item, it.on_weapon) for it in helping} | {(it.id, it.is_weapon) for it in uses}
    return tuple(
        each
        for each in hero.runed
        if each.carving.hungry
        and each.carving.is_awake
        and _acts(each, rules, wielded)
        and (_is(each, wielded) or (each.id, each.is_weapon) in serving)
    )


def _is(runed: Runed, weapon: Weapon | None) -> bool:
    return weapon is not None and runed.is_weapon and runed.id == weapon.id


def _acts(runed: Runed, rules: HouseRules, wielded: Weapon | None) -> bool:
    return not runed.is_weapon or not rules.weapon_runes_need_use or _is(runed, wielded)
