"""Stored fields and their values, as the journal names them."""

from enum import Enum

from companion.play.changes import Value
from companion.rules.gilde.character import Dying
from companion.rules.gilde.creature import Cover, Status
from companion.rules.gilde.spell import Effect, OnSave, SpellKind
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.gilde.weapon import Style
from companion.ui.encounter import words as encounter
from companion.ui.gilde.house_rules.topics import SETTINGS
from companion.ui.gilde.names import say
from companion.ui.kit.i18n import N_, NP_, _

_TRAITS: dict[str, Enum] = {trait.value: trait for trait in (*Attribute, *Skill)}
_BOOKKEEPING = {
    "id",
    "order",
    "turn",
    "acted",
    "moved",
    "elsewhere",
    "who",
    "side",
    "fell_on_turn_of",
    "dying_choice",
    "deleted",
}
_NAMES = {
    **encounter.FIELDS,
    "fight": NP_("gilde", "Fight"),
    "round": N_("Round"),
    "initiative": NP_("gilde", "Initiative"),
    "reputation": N_("Reputation"),
    "night_begun": N_("Game night under way"),
    "attributes": N_("Attributes"),
    "skill_bonuses": N_("Skills"),
    "life": NP_("gilde", "LP"),
    "max_life": N_("Maximum LP"),
    "guard": NP_("gilde", "DP"),
    "max_guard": N_("Maximum DP"),
    "mana": N_("Mana"),
    "max_mana": N_("Maximum mana"),
    "ap": NP_("gilde", "AP"),
    "ap_penalty": N_("AP lost each turn"),
    "movement": NP_("gilde", "Movement"),
    "statuses": NP_("gilde", "Statuses"),
    "cover": NP_("gilde", "Cover"),
    "readied": N_("Action readied"),
    "weapons": N_("Weapons"),
    "notes": N_("Notes"),
    "class_name": N_("Class"),
    "combat_style": N_("Combat style"),
    "level": NP_("gilde", "Level"),
    "experience": N_("Experience"),
    "own_spell_power": N_("Own spell power"),
    "silenced": N_("Cannot speak"),
    "fate_coin": N_("Fate coin"),
    "dying": N_("At 0 LP"),
    "rounds_unconscious": N_("Rounds unconscious"),
    "spells": NP_("gilde", "Spells"),
    "languages": N_("Languages"),
    "gear": N_("Gear"),
    "style": NP_("gilde field", "Kind"),
    "kind": NP_("gilde field", "Kind"),
    "count": N_("Number of dice"),
    "sides": N_("Sides of the die"),
    "bonus": N_("Extra damage"),
    "range": NP_("gilde", "Range"),
    "dice": N_("Dice"),
    "effect": NP_("gilde field", "Effect"),
    "save": NP_("gilde", "Spell save"),
    "save_target": N_("Number to reach"),
    "on_save": NP_("gilde", "Spell save"),
}
_ENUMS: dict[str, type[Enum]] = {
    "statuses": Status,
    "cover": Cover,
    "dying": Dying,
    "style": Style,
    "kind": SpellKind,
    "effect": Effect,
    "save": Attribute,
    "on_save": OnSave,
}


def field_name(field: str) -> str:
    if field in _BOOKKEEPING or field in encounter.BOOKKEEPING:
        return ""
    if field in SETTINGS:
        return _(SETTINGS[field].title)
    return say(_TRAITS[field]) if field in _TRAITS else _(_NAMES.get(field, field))


def value_name(field: str, value: Value) -> str:
    if field in SETTINGS:
        return SETTINGS[field].answer(value) or str(value)
    member = next((each for each in _ENUMS.get(field, ()) if each.value == value), None)
    return say(member) if member else str(value)
