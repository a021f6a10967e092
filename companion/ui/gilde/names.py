"""Gilde's terms and refusals. Importing `say` from here makes sure that they are registered."""

from collections.abc import Callable

from companion.rules.gilde.character import Dying
from companion.rules.gilde.check import Edge, Outcome
from companion.rules.gilde.cost import Timing
from companion.rules.gilde.creature import Cover, Status
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.spell import Effect, OnSave, SpellKind
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.gilde.weapon import Style
from companion.ui.kit.i18n import N_, NP_, _, ngettext
from companion.ui.kit.words import named, register, say

__all__ = ["say", "short"]

_ABBREVIATIONS = {
    Attribute.STRENGTH: NP_("gilde", "STR"),
    Attribute.DEXTERITY: NP_("gilde", "DEX"),
    Attribute.CONSTITUTION: NP_("gilde", "CON"),
    Attribute.WILLPOWER: NP_("gilde", "WIL"),
    Attribute.INTELLIGENCE: NP_("gilde", "INT"),
    Attribute.SOCIAL: NP_("gilde", "SOC"),
}


def short(trait: Attribute | Skill) -> str:
    return _(_ABBREVIATIONS[trait]) if isinstance(trait, Attribute) else say(trait)


def _about(message: str) -> Callable[[str], str]:
    return lambda name: _(message).format(name=named(name))


register(
    {
        Attribute.STRENGTH: NP_("gilde", "Strength"),
        Attribute.DEXTERITY: NP_("gilde", "Dexterity"),
        Attribute.CONSTITUTION: NP_("gilde", "Constitution"),
        Attribute.WILLPOWER: NP_("gilde", "Willpower"),
        Attribute.INTELLIGENCE: NP_("gilde", "Intelligence"),
        Attribute.SOCIAL: NP_("gilde", "Social"),
    }
)
register(
    {
        Skill.ARCANA: NP_("gilde", "Arcana"),
        Skill.LORE: NP_("gilde", "Lore"),
        Skill.INTIMIDATION: NP_("gilde", "Intimidation"),
        Skill.SLEIGHT_OF_HAND: NP_("gilde", "Sleight of hand"),
        Skill.CRAFT: NP_("gilde", "Craft"),
        Skill.MEDICINE: NP_("gilde", "Medicine"),
        Skill.STEALTH: NP_("gilde", "Stealth"),
        Skill.ARTS: NP_("gilde", "Arts"),
        Skill.ACROBATICS: NP_("gilde", "Acrobatics"),
        Skill.ATHLETICS: NP_("gilde", "Athletics"),
        Skill.INSIGHT: NP_("gilde", "Insight"),
        Skill.NATURE: NP_("gilde", "Nature"),
        Skill.PERSUASION: NP_("gilde", "Persuasion"),
        Skill.DECEPTION: NP_("gilde", "Deception"),
        Skill.ANIMAL_HANDLING: NP_("gilde", "Animal handling"),
        Skill.PERCEPTION: NP_("gilde", "Perception"),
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
        Outcome.CRITICAL_FAILURE: NP_("gilde", "Critical failure"),
        Outcome.FAILURE: NP_("gilde", "Failure"),
        Outcome.SUCCESS: NP_("gilde", "Success"),
        Outcome.CRITICAL_SUCCESS: NP_("gilde", "Critical success"),
    }
)
register(
    {
        Status.PRONE: NP_("gilde", "Prone"),
        Status.BLIND: NP_("gilde", "Blind"),
        Status.GRAPPLED: NP_("gilde", "Grappled"),
        Status.FALLING: NP_("gilde", "Falling"),
    }
)
register({Cover.NONE: N_("No cover"), Cover.HALF: N_("Half cover"), Cover.FULL: N_("Full cover")})
register(
    {
        Dying.CHOOSING: NP_("gilde", "Dying"),
        Dying.LAST_STAND: NP_("gilde", "Last stand"),
        Dying.FIGHTING_ON: NP_("gilde", "Fighting on"),
        Dying.UNCONSCIOUS: NP_("gilde", "Unconscious"),
        Dying.STABLE: NP_("gilde", "Stable"),
        Dying.DEAD: NP_("gilde", "Dead"),
    }
)
register(
    {
        Style.MELEE: NP_("gilde", "Melee"),
        Style.FINESSE: NP_("gilde", "Finesse"),
        Style.RANGED: NP_("gilde", "Ranged"),
    }
)
register(
    {
        SpellKind.SPELL: NP_("gilde", "Spell"),
        SpellKind.CLASS_ACTION: NP_("gilde", "Class action"),
        SpellKind.STYLE_ACTION: NP_("gilde", "Style action"),
    }
)
register(
    {
        Effect.DAMAGE: N_("Damage"),
        Effect.HEALING: N_("Healing"),
        Effect.GUARD: NP_("gilde", "DP"),
        Effect.OTHER: NP_("gilde effect", "Other"),
    }
)
register({OnSave.HALF: N_("A save halves"), OnSave.NOTHING: N_("A save negates")})
register(
    {
        Deed.MOVE: NP_("gilde", "Move"),
        Deed.ATTACK: NP_("gilde", "Attack"),
        Deed.SWAP_WEAPONS: NP_("gilde", "Swap weapons"),
        Deed.GRAPPLE: NP_("gilde", "Grapple"),
        Deed.SHOVE: NP_("gilde", "Shove"),
        Deed.BREAK_FREE: NP_("gilde", "Break free"),
        Deed.REPOSITION: NP_("gilde", "Reposition"),
        Deed.TAKE_COVER: NP_("gilde", "Take cover"),
        Deed.STAND_UP: NP_("gilde", "Stand up"),
        Deed.USE: NP_("gilde", "Use something"),
        Deed.FREE: NP_("gilde", "Free action"),
    }
)
register(
    {
        Timing.TURN: NP_("gilde timing", "Own turn"),
        Timing.OPPORTUNITY: NP_("gilde timing", "Opportunity"),
        Timing.READIED: NP_("gilde timing", "Readied"),
        Timing.FREE: NP_("gilde timing", "Free"),
    }
)
register(
    {
        Why.NO_MANA: N_("Needs {need} mana, {have} left"),
        Why.NO_AP: N_("Needs {need} AP, {have} left"),
        Why.CANNOT_SPEAK: N_("Cannot speak"),
        Why.NOT_THEIR_TURN: _about(N_("{name} has the turn")),
        Why.TURN_IS_OVER: N_("Your turn is over"),
        Why.OWN_TURN: N_("Not on one's own turn"),
        Why.NOTHING_READIED: N_("Nothing readied"),
        Why.ALREADY_READIED: N_("An action is readied already"),
        Why.MUST_CHOOSE: _about(N_("{name} is dying: choose first")),
        Why.OUT_OF_ACTION: _about(N_("{name} cannot act")),
        Why.DEAD: _about(N_("{name} is dead")),
        Why.STILL_DYING: _about(N_("{name} is still dying")),
        Why.CANNOT_MOVE: N_("Held fast"),
        Why.NOT_PRONE: N_("Not prone"),
        Why.NOT_GRAPPLED: N_("Not grappled"),
        Why.NOT_DYING: N_("Not dying"),
        Why.NOT_UNCONSCIOUS: N_("Not unconscious"),
        Why.COIN_NOT_DUE: lambda rounds: ngettext(
            "In {rounds} round", "In {rounds} rounds", rounds
        ).format(rounds=rounds),
        Why.NO_FATE_COIN: N_("No fate coin"),
        Why.NO_FIGHT: N_("No fight is on"),
        Why.NOBODY: N_("There is nobody for that"),
        Why.NO_SPLIT: N_("This table does not split a rest"),
    }
)
