"""Runes: what can be carved, on what, how hard it is and what it costs."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import Self

from pydantic import model_validator

from companion.rules.model import Frozen, Item, Name, Text
from companion.rules.refusal import Refusal
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.names import Keyword
from companion.rules.umbral.states import State
from companion.rules.umbral.terms import Source, Terms, nonzero, term

BASE_THRESHOLD = 9
PER_EXTRA_RUNE = 3
PER_RESISTANCE = 3
MOST_RUNES = 3
MOST_FAMILIES = 4
FOREIGN_FACTOR = 2
OPEN_DOOR_POTENCY = 3
OPEN_DOOR_WEAPON_BONUS = 2


class RuneReason(StrEnum):
    ZAETH_IS_NEVER_CARVED = auto()
    MATERIAL_TAKES_NONE = auto()
    WOOD_TAKES_ONE = auto()
    NO_RUNES = auto()
    TOO_MANY_RUNES = auto()
    ALREADY_CARVED = auto()
    OBJECT_IS_DEAD = auto()
    NO_FAMILY_LEFT = auto()


class Family(Keyword):
    KHORN = auto()
    VAEL = auto()
    SUNN = auto()
    GROTH = auto()
    BRENN = auto()
    DHURN = auto()
    ZAETH = auto()


LAME_FAMILIES = (Family.BRENN, Family.DHURN)


class Function(Keyword):
    KENN = auto()
    SARR = auto()
    DRAKH = auto()
    VOHR = auto()
    LITH = auto()
    NOKH = auto()
    THAUM = auto()


class Material(Keyword):
    AMETHYST = auto()
    GOLD = auto()
    STONE = auto()
    IRON = auto()
    STEEL = auto()
    SILVER = auto()
    BONE = auto()
    WOOD = auto()
    PAPER = auto()
    CLOTH = auto()


# Paper and cloth have none: they take no rune.
RESISTANCE = {
    Material.AMETHYST: -1,
    Material.GOLD: -1,
    Material.STONE: 0,
    Material.IRON: 0,
    Material.STEEL: 1,
    Material.SILVER: 1,
    Material.BONE: 2,
    Material.WOOD: 3,
}


class Workmanship(Keyword):
    COMMON = auto()
    FINE = auto()
    MASTERWORK = auto()


RUNES_HELD = {Workmanship.COMMON: 1, Workmanship.FINE: 2, Workmanship.MASTERWORK: 3}


class Fate(Keyword):
    SINGS = auto()
    AS_WRITTEN = auto()
    LIES = auto()
    DEAD = auto()
    SAVED = auto()
    """Breath kept it from dying. The runes did not take, and it can be carved again."""


FATES = {
    Grade.FULL: Fate.SINGS,
    Grade.SUCCESS: Fate.AS_WRITTEN,
    Grade.PARTIAL: Fate.LIES,
    Grade.FAILURE: Fate.DEAD,
}


def require_carvable(family: Family) -> None:
    if family is Family.ZAETH:
        raise Refusal(RuneReason.ZAETH_IS_NEVER_CARVED)


def room_on(material: Material) -> int:
    return 0 if material not in RESISTANCE else 1 if material is Material.WOOD else MOST_RUNES


def threshold_for(material: Material, runes: int) -> int:
    return BASE_THRESHOLD + PER_EXTRA_RUNE * (runes - 1) + PER_RESISTANCE * RESISTANCE[material]


def require_room(material: Material, workmanship: Workmanship | None, runes: int) -> None:
    if not room_on(material):
        raise Refusal(RuneReason.MATERIAL_TAKES_NONE)
    if material is Material.WOOD and runes > room_on(material):
        raise Refusal(RuneReason.WOOD_TAKES_ONE)
    most = RUNES_HELD[workmanship] if workmanship else MOST_RUNES
    if runes > most:
        raise Refusal(RuneReason.TOO_MANY_RUNES, most=most)


class Rune(Frozen):
    family: Family
    function: Function
    denies: State | None = None
    """The state that a Nokh cancels."""
    detail: Name = ""
    """What a Kenn names, what a Lith sees, or the condition of a Thaum."""

    @model_validator(mode="after")
    def _can_be_carved(self) -> Self:
        require_carvable(self.family)
        return self


def next_rune(runes: tuple[Rune, ...]) -> Rune:
    """One to start from: of the last one's family, with a function that is not there yet."""
    unused = next(each for each in Function if all(each is not it.function for it in runes))
    return Rune(family=runes[-1].family, function=unused)


class Inscription(Item):
    """Runes in order on a material. Kept with a name, it is a design."""

    material: Material
    runes: tuple[Rune, ...]
    workmanship: Workmanship | None = None
    """None is whichever it takes to hold the runes."""
    open_door: bool = False
    notes: Text = ""

    @model_validator(mode="after")
    def _fits(self) -> Self:
        require_room(self.material, self.workmanship, len(self.runes))
        if not self.runes:
            raise Refusal(RuneReason.NO_RUNES)
        return self

    @property
    def threshold_terms(self) -> Terms:
        return (
            term(Source.BASE, BASE_THRESHOLD),
            *nonzero(Source.RUNES, PER_EXTRA_RUNE * (len(self.runes) - 1)),
            *nonzero(Source.MATERIAL, PER_RESISTANCE * RESISTANCE[self.material]),
        )

    @property
    def threshold(self) -> int:
        return threshold_for(self.material, len(self.runes))

    @property
    def families(self) -> tuple[Family, ...]:
        return tuple(dict.fromkeys(rune.family for rune in self.runes))

    @property
    def actual_workmanship(self) -> Workmanship:
        """The one that was chosen, or else the least that holds the runes."""
        enough = (each for each, held in RUNES_HELD.items() if held >= len(self.runes))
        return self.workmanship or next(enough)

    @property
    def potency(self) -> int | None:
        """Written only for three runes and an open door."""
        return OPEN_DOOR_POTENCY if self.open_door and len(self.runes) == MOST_RUNES else None

    def with_rune(self, position: int, rune: Rune) -> Self:
        """In place of the one there, or after the last."""
        return self.but(runes=(*self.runes[:position], rune, *self.runes[position + 1 :]))

    def without_rune(self, position: int) -> Self:
        return self.but(runes=(*self.runes[:position], *self.runes[position + 1 :]))

    def moved(self, position: int, to: int) -> Self:
        runes = list(self.runes)
        runes.insert(to, runes.pop(position))
        return self.but(runes=tuple(runes))

    def remade(self, material: Material, count: int, spare: tuple[Rune, ...] = ()) -> Self:
        """Cut or filled up to `count` runes, `spare` ones first, on work that is fine enough."""
        runes = (*self.runes, *spare)[:count]
        while len(runes) < count:
            runes = (*runes, next_rune(runes))
        holds = self.workmanship is not None and RUNES_HELD[self.workmanship] >= count
        return self.but(
            material=material, runes=runes, workmanship=self.workmanship if holds else None
        )

    def cost(self, families: Collection[Family | str] = tuple(Family)) -> int:
        """In days, and as many bags of silver, for a smith of these `families`."""
        own = set(map(Family, families))
        return sum(1 if rune.family in own else FOREIGN_FACTOR for rune in self.runes)


def first_inscription(family: Family = Family.KHORN) -> Inscription:
    return Inscription(material=Material.IRON, runes=(Rune(family=family, function=Function.SARR),))
