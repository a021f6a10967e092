"""The advantage and disadvantage that a character brings to any roll."""

from collections.abc import Collection, Iterator

from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.house_rules import HouseRules, LithApplies
from companion.rules.umbral.runes_at_work import seeing
from companion.rules.umbral.states import Nature, hinders
from companion.rules.umbral.terms import Cause, EdgeSource


def advantage(cause: Cause, name: str = "") -> EdgeSource:
    return EdgeSource(cause=cause, edge=Edge.ADVANTAGE, name=name)


def disadvantage(cause: Cause, name: str = "") -> EdgeSource:
    return EdgeSource(cause=cause, edge=Edge.DISADVANTAGE, name=name)


def own_edges(
    hero: Character,
    natures: Collection[Nature],
    rules: HouseRules,
    *,
    reacting: bool,
    wielded: Weapon | None = None,
) -> Iterator[EdgeSource]:
    """Those that do not cover this roll come switched off."""
    for state in hero.states:
        covers = hinders(state, natures, rules)
        nokh = hero.denier_of(state, wielded) if covers else None
        yield EdgeSource(
            cause=Cause.STATE,
            edge=Edge.DISADVANTAGE,
            on=covers and nokh is None,
            state=state,
            denied=nokh is not None,
            item=nokh.id if nokh else None,
            on_weapon=nokh is not None and nokh.is_weapon,
            name=nokh.name if nokh else "",
        )
    by_sight = rules.lith_applies is LithApplies.TO_SIGHT and Nature.SIGHT in natures
    sees = by_sight or rules.lith_applies is LithApplies.ALWAYS
    for each in seeing(hero, rules, wielded):
        yield advantage(Cause.LITH, each.name).but(on=sees, item=each.id, on_weapon=each.is_weapon)
    if hero.turn.helped:
        yield advantage(Cause.HELP).but(on=not reacting)


def foe_edges(foe: Foe, natures: Collection[Nature], rules: HouseRules) -> Iterator[EdgeSource]:
    """A foe never rolls, so what would hinder it helps the player who does."""
    for state in foe.states:
        on = rules.foe_states_give_advantage and hinders(state, natures, rules)
        yield advantage(Cause.FOE_STATE, foe.name).but(on=on, state=state)
