"""Version 1 kept one foe beside the table, whether or not the player had ever set its numbers."""

from companion.storage.migrations.step import Json, Step, each, get, take

_UNTOUCHED = {
    "name": "",
    "attack": 12,
    "defence": 12,
    "protection": 0,
    "max_stamina": 10,
    "stamina_lost": 0,
    "potency": 4,
    "size": "normal",
    "fear": None,
    "vigor": 0,
    "drakh": False,
    "states": [],
    "notes": "",
}


def _becomes_a_told_foe(campaign: Json) -> None:
    """One that has a name is also kept in the bestiary, since told foes end with the scene."""
    foe = take(campaign, "lone_foe")
    if all(get(foe, field, usual) == usual for field, usual in _UNTOUCHED.items()):
        return
    take(foe, "id")
    name = get(foe, "name", "")
    if name and all(get(kind, "name") != name for kind in each(campaign, "bestiary")):
        kind = dict(foe)
        for of_the_fight in ("stamina_lost", "states", "turn"):
            take(kind, of_the_fight)
        _append(campaign, "bestiary", kind)
    _append(campaign, "foes", foe | {"remote": True})


def _append(campaign: Json, field: str, foe: Json) -> None:
    new_id = max((get(other, "id", 0) for other in each(campaign, field)), default=0) + 1
    campaign[field] = [*take(campaign, field, []), foe | {"id": new_id}]


STEP = Step("umbral", campaign=_becomes_a_told_foe)
