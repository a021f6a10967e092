"""The words that all of Umbral's screens share. Importing this registers them with `say`."""

from companion.rules.umbral.attributes import ATTRIBUTES, Attribute
from companion.rules.umbral.character import BreathReason
from companion.rules.umbral.combat import WeaponKind, Wielding
from companion.rules.umbral.gods import Lineage
from companion.rules.umbral.grades import Edge, Grade
from companion.rules.umbral.size import Size
from companion.rules.umbral.states import Impulse, Nature, State
from companion.rules.umbral.turn import TurnReason
from companion.ui.kit.i18n import N_, NP_, _
from companion.ui.kit.words import register, say

__all__ = ["attribute_name", "foe_name", "say"]


def attribute_name(name: str) -> str:
    """One of the three, or one that the table added."""
    return say(Attribute(name)) if name in ATTRIBUTES else name


def foe_name(name: str) -> str:
    """A foe whose numbers were not told has none."""
    return name.strip() or _("The foe")


register(
    {
        Attribute.VIGOR: N_("Vigor"),
        Attribute.DEXTERITY: NP_("umbral", "Dexterity"),
        Attribute.WILL: N_("Will"),
    }
)
register(
    {
        Grade.FAILURE: NP_("grade", "Failure"),
        Grade.PARTIAL: NP_("grade", "Partial"),
        Grade.SUCCESS: NP_("grade", "Success"),
        Grade.FULL: NP_("grade", "Full"),
    }
)
register(
    {
        Edge.DISADVANTAGE: N_("Disadvantage"),
        Edge.NONE: N_("Normal"),
        Edge.ADVANTAGE: N_("Advantage"),
    }
)
register(
    {
        State.STUNNED: N_("Stunned"),
        State.BLEEDING: N_("Bleeding"),
        State.BROKEN: N_("Broken"),
        State.ENTANGLED: N_("Entangled"),
        State.BLINDED: N_("Blinded"),
        State.SHAKEN: N_("Shaken"),
        State.TERRIFIED: N_("Terrified"),
        State.HEATED: N_("Heated"),
        State.ENRAGED: N_("Enraged"),
        State.SICKENED: N_("Sickened"),
        State.FROZEN: N_("Frozen"),
        State.SMITTEN: N_("Smitten"),
        State.ENTHRALLED: N_("Enthralled"),
        State.DOWNCAST: N_("Downcast"),
        State.CRUSHED: N_("Crushed"),
    }
)
register(
    {
        Impulse.FEAR: N_("Fear"),
        Impulse.FURY: N_("Fury"),
        Impulse.HORROR: N_("Horror"),
        Impulse.DESIRE: N_("Desire"),
        Impulse.GRIEF: N_("Grief"),
    }
)
register(
    {
        Nature.OFFENSIVE: N_("offensive rolls"),
        Nature.SOCIAL: N_("social rolls"),
        Nature.MOVING: N_("moving"),
        Nature.DEFENDING: N_("defending"),
        Nature.SIGHT: N_("what needs sight"),
    }
)
register(
    {
        Size.MINUTE: NP_("size", "Minute"),
        Size.TINY: NP_("size", "Tiny"),
        Size.SMALL: NP_("size", "Small"),
        Size.NORMAL: NP_("size", "Normal"),
        Size.LARGE: NP_("size", "Large"),
        Size.HUGE: NP_("size", "Huge"),
        Size.BOUNDLESS: NP_("size", "Boundless"),
    }
)
register(
    {
        Lineage.HUMAN: N_("Human"),
        Lineage.HIGH_ELF: N_("High elf"),
        Lineage.WOOD_ELF: N_("Wood elf"),
        Lineage.DWARF: N_("Dwarf"),
        Lineage.DARK_ELF: N_("Dark elf"),
        Lineage.HALF_ELF: N_("Half-elf"),
        Lineage.HALFLING: N_("Halfling"),
        Lineage.OGRE: N_("Ogre"),
        Lineage.ORC: N_("Orc"),
        Lineage.GOBLIN: N_("Goblin"),
    }
)
register(
    {
        BreathReason.NO_BREATH: N_("No breath is left this episode."),
        BreathReason.BREATH_IS_FULL: N_("Breath is full already."),
        BreathReason.ALREADY_RAISED: N_("Breath has shifted a grade this scene already."),
        BreathReason.ALREADY_WAIVED: N_("Breath has waived a debt this scene already."),
        BreathReason.ALREADY_REFUNDED: N_("A flaw has given breath back this episode already."),
    }
)
register(
    {
        TurnReason.ACTION_USED: N_("This round's action is used."),
        TurnReason.MOVEMENT_USED: N_("This round's movement is used."),
        TurnReason.RESPONSE_USED: N_("This round's response is used."),
        TurnReason.NOTHING_HELD: N_("No action is being held."),
    }
)
register(
    {
        WeaponKind.DAGGER: NP_("weapon kind", "Dagger"),
        WeaponKind.HAND: NP_("weapon kind", "Hand weapon"),
        WeaponKind.TWO_HANDED: NP_("weapon kind", "Two-hander"),
        WeaponKind.BOW: NP_("weapon kind", "Bow"),
        WeaponKind.CROSSBOW: NP_("weapon kind", "Crossbow"),
        WeaponKind.FIREARM: NP_("weapon kind", "Firearm"),
    }
)
register(
    {
        Wielding.VIGOR: N_("Vigor"),
        Wielding.DEXTERITY: NP_("umbral", "Dexterity"),
        Wielding.EITHER: NP_("wielding", "Either"),
        Wielding.THROWN: NP_("wielding", "Thrown"),
        Wielding.FIRED: NP_("wielding", "Fired"),
    }
)
