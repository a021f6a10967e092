"""A runed weapon was a weapon and an object that pointed at it. Now the weapon holds its runes."""

from companion.storage.migrations.step import Json, Step, each, get, take

_CARVING = ("inscription", "fate", "hungry", "says", "equipped", "condition_met")
_LONGEST_NOTES = 100_000


def _character(character: Json) -> None:
    """Of several objects on one weapon only the first acted as it. The others stay objects."""
    weapons = {get(weapon, "id"): weapon for weapon in reversed(each(character, "weapons"))}
    for thing in each(character, "objects"):
        link = take(thing, "weapon")
        weapon = weapons.pop(link, None) if link else None
        if weapon is not None and _merged(weapon, thing):
            objects = get(character, "objects")
            objects[:] = [other for other in objects if other is not thing]


def _merged(weapon: Json, thing: Json) -> bool:
    """A name that the object had to itself goes into the notes."""
    its_name = get(thing, "name", "")
    name = get(weapon, "name") or its_name
    parts = [get(weapon, "notes"), its_name if its_name != name else "", get(thing, "notes")]
    notes = "\n".join(filter(None, parts))
    if len(notes) > _LONGEST_NOTES:
        return False
    take(weapon, "name")
    take(weapon, "notes")
    carving = {field: get(thing, field) for field in _CARVING if get(thing, field) is not None}
    weapon.update(name=name, notes=notes, carving=carving)
    return True


def _carving_result(result: Json) -> None:
    result["is_weapon"] = take(get(result, "made"), "weapon") is not None


STEP = Step("umbral", pieces={"character": _character}, results={"umbral.carve": _carving_result})
