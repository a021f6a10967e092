"""The words of the rune chapter. Importing this registers its names and refusals with `say`."""

from collections.abc import Iterable

from companion.rules.umbral.carving import Carving
from companion.rules.umbral.foe import PROTECTION_CAP
from companion.rules.umbral.house_rules import LithApplies
from companion.rules.umbral.objects import ObjectReason, RunedObject
from companion.rules.umbral.rune import (
    Family,
    Fate,
    Function,
    Material,
    Rune,
    RuneReason,
    Workmanship,
)
from companion.ui.kit.i18n import N_, NP_, _, ngettext, pgettext
from companion.ui.kit.words import named, register
from companion.ui.umbral.names import say

_NATURES = {
    Family.KHORN: NP_("rune", "solid"),
    Family.VAEL: NP_("rune", "fluid"),
    Family.SUNN: NP_("rune", "warm"),
    Family.GROTH: NP_("rune", "living"),
    Family.BRENN: NP_("rune", "burning"),
    Family.DHURN: NP_("rune", "still"),
    Family.ZAETH: NP_("rune", "weaving"),
}
_VERBS = {
    Function.KENN: NP_("rune", "names"),
    Function.SARR: NP_("rune", "guards"),
    Function.DRAKH: NP_("rune", "bites"),
    Function.VOHR: NP_("rune", "moves"),
    Function.LITH: NP_("rune", "sees"),
    Function.NOKH: NP_("rune", "denies"),
    Function.THAUM: NP_("rune", "conditions"),
}
_BRIEFLY = {
    Function.KENN: N_("names a thing"),
    Function.SARR: N_("+1 protection"),
    Function.DRAKH: N_("ignores armour"),
    Function.VOHR: N_("−1 encumbrance"),
    Function.LITH: N_("gives advantage"),
    Function.NOKH: N_("no state chosen"),
    Function.THAUM: N_("sets a condition"),
}
_IN_FULL = {
    Function.KENN: N_("It names something. The table says what comes of that."),
    Function.SARR: N_("It guards: +1 protection, up to the limit of {cap}."),
    Function.DRAKH: N_("It bites: a weapon's damage turns {nature}, and armour does not stop it."),
    Function.VOHR: N_("It moves: −1 encumbrance."),
    Function.LITH: N_("It sees: advantage."),
    Function.NOKH: N_("It denies: one state has no effect on the bearer."),
    Function.THAUM: N_("It conditions: the other runes work only while the condition holds."),
}
DETAILS = {
    Function.KENN: N_("What it names"),
    Function.LITH: N_("What it sees"),
    Function.THAUM: N_("The condition"),
}
LITH_SCOPES = {
    LithApplies.TO_SIGHT: N_("Lith helps the rolls that need sight."),
    LithApplies.ALWAYS: N_("Lith helps every roll."),
    LithApplies.WHEN_CHOSEN: N_("Lith helps the rolls you choose."),
}
OUTCOMES = {
    Fate.SINGS: N_("The runes sing."),
    Fate.AS_WRITTEN: N_("It does what is written."),
    Fate.LIES: N_("It lies: the game master changes one position."),
    Fate.DEAD: N_("The material cracks, and the object is dead."),
    Fate.SAVED: N_("Breath saved it, to be carved again."),
}
DRAKH_NEEDS_A_WEAPON = N_("Drakh counts in a fight only if it is carved on a weapon.")


def nature(family: Family) -> str:
    return _(_NATURES[family])


def lame_note(family: Family) -> str:
    wording = _(
        "{family} is a lame family. The rules do not say what that does: the table decides."
    )
    return wording.format(family=say(family))


def verb(function: Function) -> str:
    return _(_VERBS[function])


def rune_name(rune: Rune) -> str:
    return f"{say(rune.family)} {say(rune.function)}"


def rune_names(runes: Iterable[Rune]) -> str:
    return " · ".join(map(rune_name, runes))


def rune_count(count: int) -> str:
    return ngettext("{count} rune", "{count} runes", count).format(count=count)


def effect(rune: Rune) -> str:
    """What it does, in two or three words."""
    if rune.function is Function.NOKH and rune.denies:
        return _("cancels {state}").format(state=say(rune.denies))
    return _(_BRIEFLY[rune.function])


def meaning(rune: Rune) -> str:
    """What it does, in a sentence."""
    if rune.function is Function.NOKH and rune.denies:
        wording = _("It denies: {state} has no effect on the bearer.")
        return wording.format(state=say(rune.denies))
    return _(_IN_FULL[rune.function]).format(nature=nature(rune.family), cap=PROTECTION_CAP)


def object_name(thing: RunedObject) -> str:
    return thing.name.strip() or rune_names(thing.inscription.runes)


def condition_of(thing: Carving) -> str:
    """Such as "Lies, hungry"."""
    return say(thing.fate) + (f", {pgettext('object', 'hungry')}" if thing.hungry else "")


def marks_of(carving: Carving) -> list[str]:
    """What a row has to say of it: that it is dead, lies, is hungry or is stowed."""
    marks = [
        "" if carving.fate is Fate.AS_WRITTEN else say(carving.fate),
        _("Hungry") if carving.hungry else "",
        "" if carving.equipped else pgettext("object", "Stowed"),
        _("condition not met") if carving.is_waiting else "",
    ]
    return [*filter(None, marks)]


def _too_many_runes(most: int) -> str:
    wording = ngettext("It holds only {most} rune.", "It holds only {most} runes.", most)
    return wording.format(most=most)


def _no_family_left(most: int) -> str:
    wording = ngettext(
        "Your trade allows {most} family.", "Your trade allows {most} families.", most
    )
    return wording.format(most=most)


# Families and functions keep their names in every language.
register({family: family.capitalize() for family in Family})
register({function: function.capitalize() for function in Function})
register(
    {
        Material.AMETHYST: N_("Amethyst"),
        Material.GOLD: N_("Gold"),
        Material.STONE: N_("Stone"),
        Material.IRON: N_("Iron"),
        Material.STEEL: N_("Steel"),
        Material.SILVER: N_("Silver"),
        Material.BONE: N_("Bone"),
        Material.WOOD: N_("Wood"),
        Material.PAPER: N_("Paper"),
        Material.CLOTH: N_("Cloth"),
    }
)
register(
    {
        Workmanship.COMMON: NP_("workmanship", "Common"),
        Workmanship.FINE: NP_("workmanship", "Fine"),
        Workmanship.MASTERWORK: NP_("workmanship", "Masterwork"),
    }
)
register(
    {
        Fate.SINGS: NP_("object", "Sings"),
        Fate.AS_WRITTEN: NP_("object", "As written"),
        Fate.LIES: NP_("object", "Lies"),
        Fate.DEAD: NP_("object", "Dead"),
        Fate.SAVED: NP_("object", "Saved"),
    }
)
register(
    {
        RuneReason.ZAETH_IS_NEVER_CARVED: N_("No rune of Zaeth is ever carved."),
        RuneReason.MATERIAL_TAKES_NONE: N_("Paper and cloth take no rune."),
        RuneReason.WOOD_TAKES_ONE: N_("Wood takes one rune only."),
        RuneReason.NO_RUNES: N_("An inscription needs at least one rune."),
        RuneReason.TOO_MANY_RUNES: _too_many_runes,
        RuneReason.ALREADY_CARVED: lambda name: _("{name} is carved already.").format(
            name=named(name)
        ),
        RuneReason.OBJECT_IS_DEAD: lambda name: _("{name} is dead, and takes no rune.").format(
            name=named(name)
        ),
        RuneReason.NO_FAMILY_LEFT: _no_family_left,
    }
)
register(
    {
        ObjectReason.RUNES_ARE_SILENT: N_("Its runes are not at work."),
        ObjectReason.DOES_NOT_LIE: N_("These runes do not lie."),
    }
)
