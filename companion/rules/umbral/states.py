"""States of the body and of the head. Each gives disadvantage, and none stacks."""

from collections.abc import Collection
from enum import auto
from typing import Annotated

from pydantic import AfterValidator

from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.names import Keyword

BLEEDING_PER_ROUND = 1


class State(Keyword):
    STUNNED = auto()
    BLEEDING = auto()
    BROKEN = auto()
    ENTANGLED = auto()
    BLINDED = auto()

    SHAKEN = auto()
    TERRIFIED = auto()
    HEATED = auto()
    ENRAGED = auto()
    SICKENED = auto()
    FROZEN = auto()
    SMITTEN = auto()
    ENTHRALLED = auto()
    DOWNCAST = auto()
    CRUSHED = auto()


class Impulse(Keyword):
    FEAR = auto()
    FURY = auto()
    HORROR = auto()
    DESIRE = auto()
    GRIEF = auto()


class Nature(Keyword):
    """What a roll is, as far as states care."""

    OFFENSIVE = auto()
    SOCIAL = auto()
    MOVING = auto()
    DEFENDING = auto()
    SIGHT = auto()


STRIKING = (Nature.OFFENSIVE, Nature.SIGHT)
PARRYING = (Nature.DEFENDING, Nature.SIGHT)

MILD_AND_GRAVE = {
    Impulse.FEAR: (State.SHAKEN, State.TERRIFIED),
    Impulse.FURY: (State.HEATED, State.ENRAGED),
    Impulse.HORROR: (State.SICKENED, State.FROZEN),
    Impulse.DESIRE: (State.SMITTEN, State.ENTHRALLED),
    Impulse.GRIEF: (State.DOWNCAST, State.CRUSHED),
}
HEAD_STATES = tuple(state for pair in MILD_AND_GRAVE.values() for state in pair)
BODY_STATES = tuple(state for state in State if state not in HEAD_STATES)
MILDER = {grave: mild for mild, grave in MILD_AND_GRAVE.values()}

COVERS = {
    State.BROKEN: (Nature.OFFENSIVE, Nature.SOCIAL),
    State.ENTANGLED: (Nature.MOVING, Nature.DEFENDING),
    State.BLINDED: (Nature.SIGHT,),
}


def hinders(state: State, natures: Collection[Nature], rules: HouseRules) -> bool:
    if state is State.STUNNED:
        return True
    if state is State.BLEEDING:
        return rules.bleeding_hinders
    if state in HEAD_STATES:
        return rules.head_states_hinder
    return any(nature in natures for nature in COVERS[state])


def head_state(states: tuple[State, ...]) -> State | None:
    return next((state for state in reversed(states) if state in HEAD_STATES), None)


def _tidy(states: tuple[State, ...]) -> tuple[State, ...]:
    """Each once, in a fixed order, and of the head only the last one given."""
    head = head_state(states)
    return (*(state for state in BODY_STATES if state in states), *((head,) if head else ()))


States = Annotated[tuple[State, ...], AfterValidator(_tidy)]


def without(states: tuple[State, ...], state: State | None) -> tuple[State, ...]:
    return tuple(each for each in states if each is not state)


def toggled(states: tuple[State, ...], state: State) -> tuple[State, ...]:
    """A choice made by hand: it replaces any other state of the head."""
    return without(states, state) if state in states else _tidy((*states, state))


def suffering(states: tuple[State, ...], state: State, rules: HouseRules) -> tuple[State, ...]:
    """A state that the rules inflict. Of two of the head the graver stays, else the newer."""
    milder = state in MILDER.values() and head_state(states) in MILDER
    return states if milder and rules.graver_head_state_stays else _tidy((*states, state))
