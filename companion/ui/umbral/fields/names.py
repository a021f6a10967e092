"""Stored fields and their values in words."""

from enum import Enum

from companion.play.changes import Value
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.combat import WeaponKind, Wielding
from companion.rules.umbral.gods import Calling, Lineage
from companion.rules.umbral.rune import Family, Fate, Material, Workmanship
from companion.rules.umbral.size import Size
from companion.rules.umbral.spell import Verb
from companion.rules.umbral.states import Impulse, State
from companion.ui.encounter import words as encounter
from companion.ui.kit.i18n import N_, NP_, _
from companion.ui.umbral.house_rules.topics import SETTINGS
from companion.ui.umbral.names import say

# They hold ids, which would mean nothing to a reader.
BOOKKEEPING = (
    "id",
    "facing",
    "attackers",
    "at_stranger",
    "guarding",
    "trade",
    "weapon",
    "thread_id",
    "maker",
    "binding",
)

_FIELDS = {
    "lone_foe": N_("The foe"),
    **encounter.FIELDS,
    "attack_bonus": N_("Bonus to attack"),
    "defence_bonus": N_("Bonus to defend"),
    "round": NP_("umbral", "Round"),
    "lineage": N_("Lineage"),
    "size": N_("Size"),
    "vigor": N_("Vigor"),
    "dexterity": NP_("umbral", "Dexterity"),
    "will": N_("Will"),
    "extra_attributes": N_("More attributes"),
    "trades": N_("Trades"),
    "threads": N_("Threads"),
    "armour": N_("Protection"),
    "protection": N_("Protection"),
    "stamina": N_("Stamina"),
    "max_stamina": N_("Full stamina"),
    "essence_spent": N_("Essence spent"),
    "breath": N_("Breath"),
    "debt": N_("Debt"),
    "corruption": N_("Corruption"),
    "encumbrance": N_("Encumbrance"),
    "states": N_("States"),
    "weapons": N_("Weapons"),
    "bonds": N_("Bonds"),
    "flaws": N_("Flaws"),
    "feats": N_("Feats"),
    "paths": N_("Paths"),
    "gear": N_("Gear"),
    "notes": N_("Notes"),
    "spells": N_("Spells"),
    "faith": N_("Faith"),
    "prayers": N_("Prayers"),
    "errands": N_("Errands"),
    "families": N_("Families"),
    "designs": N_("Designs"),
    "objects": N_("Runed objects"),
    "bindings": N_("Bindings"),
    "works": N_("Works"),
    "milestones": N_("Milestones"),
    "money": N_("Money tier"),
    "money_dropped": N_("Tiers dropped"),
    "turn": NP_("umbral", "This round"),
    "this_scene": N_("This scene"),
    "flaw_refunded": N_("A flaw gave breath back"),
    "grade": NP_("umbral trait", "Grade"),
    "devout": N_("Devout"),
    "runic": N_("Runic"),
    "kind": N_("Kind"),
    "potency": N_("Potency"),
    "wielding": N_("Attribute"),
    "long": NP_("occasion", "Long weapon"),
    "grazes": N_("The trade only grazes"),
    "present": NP_("umbral field", "Present"),
    "level": N_("Level"),
    "count": N_("Quantity"),
    "thread": N_("Thread"),
    "verb": N_("Verb"),
    "reach": NP_("umbral field", "Reach"),
    "duration": N_("Duration"),
    "scope": N_("Scope"),
    "drain": NP_("umbral field", "Drain"),
    "harmful": NP_("umbral field", "Harmful"),
    "calling": N_("Calling"),
    "god": N_("God"),
    "gift": NP_("umbral field", "Gift"),
    "precepts": N_("Precepts"),
    "domain": N_("Domain"),
    "convenience": N_("Convenience"),
    "magnitude": N_("Magnitude"),
    "elder": NP_("umbral field", "Elder"),
    "beyond_face": N_("Belongs to Murnos"),
    "done": NP_("umbral field", "Fulfilled"),
    "material": N_("Material"),
    "runes": N_("Runes"),
    "workmanship": N_("Workmanship"),
    "open_door": N_("Open door"),
    "carving": N_("Runes"),
    "in_umbrosia": N_("In Umbrosia"),
    "inscription": N_("Inscription"),
    "fate": N_("Outcome"),
    "hungry": N_("Hungry"),
    "says": N_("What it really says"),
    "equipped": N_("Equipped"),
    "condition_met": N_("Condition met"),
    "spell": N_("Spell"),
    "uses": N_("Uses"),
    "given_away": N_("Given away"),
    "uses_left": N_("Uses left"),
    "rule": N_("The rule it changes"),
    "acted": N_("Action used"),
    "moved": N_("Movement used"),
    "responded": N_("Response used"),
    "charged": N_("Charging"),
    "helped": N_("Helped"),
    "holding": N_("Holding"),
    "raised_grade": N_("Grade raised"),
    "waived_debt": N_("Debt waived"),
    "kept_precept": N_("Precept kept"),
    "deaf": N_("the Deaf"),
    "impulses": N_("Impulses faced"),
    "attack": NP_("umbral number", "Attack"),
    "defence": N_("Defence"),
    "fear": N_("Fear"),
    "drakh": N_("Its blows pass armour"),
    "partial": NP_("grade", "Partial"),
    "success": NP_("grade", "Success"),
    "full": NP_("grade", "Full"),
} | {field: setting.title for field, setting in SETTINGS.items()}

_CHOICES: dict[str, type[Enum]] = {
    "lineage": Lineage,
    "size": Size,
    "states": State,
    "families": Family,
    "kind": WeaponKind,
    "wielding": Wielding,
    "verb": Verb,
    "calling": Calling,
    "material": Material,
    "workmanship": Workmanship,
    "fate": Fate,
    "impulses": Impulse,
    "casting_attribute": Attribute,
}


def field_name(field: str) -> str:
    hidden = (*BOOKKEEPING, *encounter.BOOKKEEPING)
    return "" if field in hidden else _(_FIELDS.get(field, field))


def value_name(field: str, value: Value) -> str:
    if field in SETTINGS and (answer := SETTINGS[field].answer(value)):
        return answer
    member = next((each for each in _CHOICES.get(field, ()) if each.value == value), None)
    return say(member) if member else str(value).replace("_", " ")
