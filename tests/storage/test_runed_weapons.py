from companion.rules.umbral.character import Character
from companion.storage.migrations import runed_weapons
from companion.storage.migrations.step import migrate

SARR = {"material": "iron", "runes": [{"family": "khorn", "function": "sarr"}]}


def opened(weapons, objects):
    sheet = {"weapons": weapons, "objects": objects}
    document = {"kind": "character", "game": "umbral", "character": sheet}
    return Character.model_validate(migrate(document, [runed_weapons.STEP])["character"])


def test_the_two_records_become_one_with_both_names_and_notes():
    thing = {"id": 4, "name": "Skullsinger", "inscription": SARR, "hungry": True, "notes": "Hums."}
    hero = opened([{"id": 2, "name": "Axe", "notes": "Old."}], [{**thing, "weapon": 2}])
    (axe,) = hero.weapons
    assert (axe.name, axe.notes, hero.objects) == ("Axe", "Old.\nSkullsinger\nHums.", ())
    assert (axe.carving.hungry, hero.protection) == (True, 1)


def test_a_second_object_on_a_weapon_and_one_whose_weapon_is_gone_stay_objects():
    links = enumerate([1, 1, 7, None], 1)
    hero = opened([{"id": 1}], [{"id": n, "inscription": SARR, "weapon": to} for n, to in links])
    assert [thing.id for thing in hero.objects] == [2, 3, 4]
    assert hero.protection == 4
