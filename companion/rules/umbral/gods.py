"""Who may serve whom, and how each god answers. The gods are only partly listed."""

from enum import StrEnum, auto

from companion.rules.naming import folded
from companion.rules.refusal import Refusal
from companion.rules.umbral.names import Keyword


class Lineage(Keyword):
    HUMAN = auto()
    HIGH_ELF = auto()
    WOOD_ELF = auto()
    DWARF = auto()
    DARK_ELF = auto()
    HALF_ELF = auto()
    HALFLING = auto()
    OGRE = auto()
    ORC = auto()
    GOBLIN = auto()


class Calling(Keyword):
    NONE = auto()
    PRIEST = auto()
    PALADIN = auto()


class Rank(Keyword):
    CHILD = auto()
    ELDER = auto()
    SLEEPING = auto()


class GodReason(StrEnum):
    ORDAINS_NO_ONE = auto()
    SWEARS_NO_ONE = auto()
    NOT_THEIR_GOD = auto()


MURNOS = "Murnos"
FACES_OF_MURNOS = ("Brontar", "Khaerud")
NUCRO = "Nucro"

# None stands for all: humans have the twenty-one gods and the seven orders, not all of them named.
# Which orders take a half-elf is not written, so none is refused.
GODS_OF: dict[Calling, dict[Lineage, tuple[str, ...] | None]] = {
    Calling.PRIEST: {
        Lineage.HUMAN: None,
        Lineage.HIGH_ELF: ("Arcazet", "Aedith"),
        Lineage.WOOD_ELF: ("Zehena", "Sylvara", "Vormoth"),
        Lineage.DWARF: (MURNOS,),
        Lineage.DARK_ELF: (NUCRO, "Cynara", "Pernás"),
    },
    Calling.PALADIN: {
        Lineage.HUMAN: None,
        Lineage.HALF_ELF: None,
        Lineage.DWARF: (MURNOS,),
        Lineage.HIGH_ELF: ("Aedith",),
        Lineage.WOOD_ELF: ("Sylvara",),
        Lineage.DARK_ELF: (NUCRO, "Cynara"),
    },
}
NAMED_GODS = (
    *(god for gods in GODS_OF[Calling.PRIEST].values() for god in gods or ()),
    *FACES_OF_MURNOS,
)
_BY_FOLDED_NAME = {folded(god): god for god in NAMED_GODS}


def known_god(name: str) -> str | None:
    """The god that `name` means, whatever its case or epithet ("brontar el Yunque")."""
    words = folded(name).replace(",", " ").split()
    return _BY_FOLDED_NAME.get(words[0]) if words else None


def spelled(name: str) -> str:
    """A named god in their own spelling; any other name as it was typed."""
    return _BY_FOLDED_NAME.get(folded(name), name) if name == name.strip() else name


def written_rank(god: str, *, in_umbrosia: bool = True) -> Rank | None:
    """None where the rules do not say, and the player does."""
    known = known_god(god)
    if known == NUCRO:
        return Rank.CHILD if in_umbrosia else Rank.SLEEPING
    if known in FACES_OF_MURNOS:
        return Rank.CHILD
    return Rank.ELDER if known == MURNOS else None


def require_may_serve(lineage: Lineage, calling: Calling, god: str = "") -> None:
    if calling is Calling.NONE:
        return
    if lineage not in GODS_OF[calling]:
        priest = calling is Calling.PRIEST
        raise Refusal(GodReason.ORDAINS_NO_ONE if priest else GodReason.SWEARS_NO_ONE)
    allowed, known = GODS_OF[calling][lineage], known_god(god)
    served = MURNOS if known in FACES_OF_MURNOS else known
    if god.strip() and allowed is not None and served not in allowed:
        raise Refusal(GodReason.NOT_THEIR_GOD, god=god, allowed=", ".join(allowed))


def gods_open_to(lineage: Lineage, calling: Calling) -> tuple[str, ...]:
    """For a lineage that may serve any, those that the rules name for that calling."""
    by_lineage = GODS_OF.get(calling, {})
    if lineage not in by_lineage:
        return ()
    named_for_calling = {god for gods in by_lineage.values() for god in gods or ()}
    return by_lineage[lineage] or tuple(god for god in NAMED_GODS if god in named_for_calling)
