import json

from companion.storage.importing import read
from tests.storage.support import SAMPLES


def opened(**lone_foe):
    document = json.loads((SAMPLES / "umbral" / "campaigns.json").read_bytes())
    document["campaigns"][0]["campaign"]["lone_foe"] |= lone_foe
    return read(json.dumps(document).encode()).records[0].campaign


def test_a_foe_that_nobody_typed_is_not_invented():
    assert opened().foes == ()


def test_typed_numbers_become_a_told_foe_and_start_no_fight():
    campaign = opened(defence=15, stamina_lost=3)
    (foe,) = campaign.foes
    assert (foe.defence, foe.stamina_lost, foe.tracked, campaign.in_fight) == (15, 3, False, False)
    assert campaign.bestiary == opened().bestiary


def test_a_named_one_outlasts_the_scene_in_the_bestiary():
    kind = opened(name="Wight", notes="fears bells", stamina_lost=3).bestiary[-1]
    assert (kind.name, kind.notes, kind.stamina, kind.tracked) == ("Wight", "fears bells", 10, True)
