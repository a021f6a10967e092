"""The parts that explain a number or an edge."""

from collections.abc import Iterable
from enum import auto

from companion.rules.model import Frozen
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.states import State


class Source(Keyword):
    TYPED = auto()
    BONUS = auto()
    BASE = auto()
    VIGOR = auto()
    DEXTERITY = auto()
    WILL = auto()
    ATTRIBUTE = auto()
    TRADE = auto()
    GRAZING_TRADE = auto()
    THREAD = auto()
    PROTECTION = auto()
    SARR = auto()
    DRAKH = auto()
    OPEN_DOOR = auto()
    MOBBING = auto()
    BREATH = auto()
    FOE_ATTACK = auto()
    FOE_DEFENCE = auto()
    FEAR = auto()
    RIVAL_DIE = auto()
    RIVAL_BONUS = auto()
    CASTER_TOTAL = auto()
    BOND_IN_DANGER = auto()
    FLAW = auto()
    STEPS = auto()
    DRAIN = auto()
    DOMAIN = auto()
    CONVENIENCE = auto()
    MAGNITUDE = auto()
    GIFT = auto()
    DEAF = auto()
    RUNES = auto()
    MATERIAL = auto()


class Term(Frozen):
    """One addend. `name` is the player's word for it, where there is one."""

    source: Source
    value: int
    name: str = ""
    counted: bool = True
    """False for one that does not stack or was overridden: it is shown, struck out."""


Terms = tuple[Term, ...]


def term(source: Source, value: int, name: str = "", *, counted: bool = True) -> Term:
    return Term(source=source, value=value, name=name, counted=counted)


def nonzero(source: Source, value: int, name: str = "") -> Terms:
    return (term(source, value, name),) if value else ()


def total(terms: Iterable[Term]) -> int:
    return sum(each.value for each in terms if each.counted)


def struck(terms: Iterable[Term]) -> Terms:
    return tuple(term(each.source, each.value, each.name, counted=False) for each in terms)


def overridden(terms: Terms, typed: int | None) -> Terms:
    return terms if typed is None else (*struck(terms), term(Source.TYPED, typed))


class Cause(Keyword):
    CHOSEN = auto()
    STATE = auto()
    FOE_STATE = auto()
    LITH = auto()
    BOND = auto()
    HELP = auto()
    CHARGE = auto()
    FOE_CHARGE = auto()
    FOE_HELPED = auto()
    DISENGAGING = auto()
    DWARF = auto()
    REROLL = auto()


class EdgeSource(Frozen):
    """One reason for advantage or disadvantage. One that is off is listed so it can be chosen."""

    cause: Cause
    edge: Edge
    on: bool = True
    state: State | None = None
    item: int | None = None
    """The bond, the object with Lith, or the object whose Nokh denies the state."""
    on_weapon: bool = False
    """That item is a weapon."""
    name: str = ""
    """The name of that item, or of the foe."""
    denied: bool = False
    """A Nokh keeps this state from counting."""

    @property
    def key(self) -> str:
        shelf = "weapon " if self.on_weapon and not self.state else ""
        return f"{self.cause}:{shelf}{self.state or self.item or ''}"
