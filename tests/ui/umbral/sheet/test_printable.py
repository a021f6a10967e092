import pytest

from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.ui.kit import i18n
from companion.ui.kit.printable import Line
from companion.ui.shell.add_character import sample_party
from companion.ui.umbral.sheet.printable import printable

RING = {"material": "gold", "runes": [{"family": "khorn", "function": "kenn", "detail": "Ash"}]}
ON_PAPER = {
    "name": "Iria",
    "lineage": "orc",
    "size": "large",
    "vigor": 1,
    "dexterity": 2,
    "will": 3,
    "extra_attributes": [{"name": "Wits", "value": 2}],
    "trades": [{"id": 1, "name": "Smith", "runic": True}],
    "threads": [{"name": "Fire"}],
    "armour": 2,
    "stamina_lost": 1,
    "essence_spent": 1,
    "breath": 1,
    "debt": 1,
    "corruption": 2,
    "encumbrance": 2,
    "states": ["bleeding"],
    "weapons": [{"name": "Axe", "notes": "Notched"}],
    "bonds": [{"name": "Teo", "notes": "Brother"}],
    "flaws": [{"name": "Proud", "notes": "Very"}],
    "feats": [{"name": "Keen", "notes": "Ears"}],
    "paths": [{"name": "Warden", "notes": "North"}],
    "gear": [{"name": "Rope", "notes": "Hemp"}],
    "notes": "Owes silver",
    "spells": [{"name": "Dart", "notes": "Loud"}],
    "faith": {"calling": "priest", "god": "Aedith", "gift": "Mend", "precepts": "Shelter"},
    "prayers": [{"name": "Bless", "notes": "Softly"}],
    "errands": [{"name": "Find the well", "god": "Nucro"}],
    "families": ["sunn"],
    "designs": [{**RING, "name": "Signet", "notes": "Small"}],
    "objects": [{"name": "Band", "inscription": RING, "notes": "Warm"}],
    "bindings": [{"name": "Wand", "spell": {"name": "Spark", "potency": 1}}],
    "works": [{"name": "Horn", "rule": "No fear"}],
    "milestones": 2,
    "money": 3,
    "money_dropped": 1,
}
ONLY_ON_SCREEN = {"identity", "colour", "emblem"}
GONE_BY_THE_NEXT_EPISODE = {"id", "turn", "this_scene", "flaw_refunded"}


def test_every_stored_field_is_accounted_for():
    assert {*ON_PAPER, *ONLY_ON_SCREEN, *GONE_BY_THE_NEXT_EPISODE} == set(Character.model_fields)


@pytest.mark.parametrize("field", ON_PAPER)
def test_each_field_shows_on_paper(field):
    without = {name: value for name, value in ON_PAPER.items() if name != field}
    assert printable(Campaign(), Character(**without)) != printable(
        Campaign(), Character(**ON_PAPER)
    )


def test_all_that_the_player_wrote_is_printed():
    def written(value, key=""):
        if isinstance(value, dict):
            return [text for name, each in value.items() for text in written(each, name)]
        if isinstance(value, list):
            return [text for each in value for text in written(each)]
        typed = key in ("name", "notes", "god", "gift", "precepts", "rule", "detail")
        return [value] if typed else []

    page = repr(printable(Campaign(), Character(**ON_PAPER)))
    assert [text for text in written(ON_PAPER) if text not in page] == []


def test_the_figures_carry_their_formula():
    vitals = printable(Campaign(), Character(**ON_PAPER)).figures[0]
    assert Line("Stamina", "11 / 12", "10 + 2 × Vigor 1") in vitals
    assert Line("Defence", "13", "9 + 2 Dexterity + 2 protection") in vitals


@pytest.mark.parametrize(("language", "title"), [("es", "Oficios"), ("de", "Metiers")])
def test_it_is_printed_in_the_players_language(language, title):
    i18n.use(language)
    campaign = sample_party("umbral").run(Campaign(), None)[0]
    assert {printable(campaign, hero).sections[0].title for hero in campaign.characters} == {title}
