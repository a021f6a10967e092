"""What a released format version stored must open for ever, and mean what it meant."""

import json
from functools import cache

import jsonschema
import pytest

import schema
from companion.play.games import GAMES
from companion.play.library import Library
from companion.play.session import Session
from companion.play.transfer import Piece, everything, piece_models
from companion.play.transfer_flaws import Flaw
from companion.storage.exporting import to_code, to_file
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from companion.storage.packing import unpack
from tests.storage.support import NAME, SAMPLES, refused, sample, unfolded

DESIGN = (SAMPLES / "umbral" / "design.json").read_text(encoding="utf-8")


@cache
def validator():
    return jsonschema.Draft202012Validator(json.loads(schema.SCHEMA.read_bytes()))


def test_the_committed_schema_is_current():
    committed = json.loads(schema.SCHEMA.read_bytes())
    assert committed == schema.schema(), "see “Changing the format” in docs/data.md"
    jsonschema.Draft202012Validator.check_schema(committed)


def test_all_that_we_write_fits_the_schema(store, record):
    store.save(record)
    store.save_settings(store.load_settings())
    store.write_page(record.journal.recent)
    pieces = [read(file.read_bytes()) for file in (SAMPLES / record.game).glob("*.json")]
    files = (file for file in store.path.rglob("*.json*") if file.stem not in ("days", "known"))
    documents = [*map(to_file, pieces), *(unpack(file.read_bytes()) for file in files)]
    assert len(documents) == len(pieces) + 7
    for document in documents:
        validator().validate(json.loads(document))
    assert not validator().is_valid(json.loads(DESIGN.replace('"sunn"', '"moon"')))


def test_the_frozen_umbral_campaign():
    campaign = sample("umbral").campaign
    fighter, mage, priest, smith = campaign.characters
    assert (campaign.name, campaign.scene) == ("El Umbral", 2)
    assert campaign.house_rules.thresholds == (8, 12, 16)
    assert (fighter.name, fighter.vigor, fighter.stamina, fighter.defence) == (NAME, 3, 16, 13)
    assert (mage.spells[0].name, mage.spells[0].potency, mage.essence()) == ("Fire dart", 1, 8)
    assert (priest.faith.god, priest.prayers[2].magnitude) == ("Aedith", 2)
    assert (smith.designs[0].material, smith.designs[0].threshold) == ("steel", 12)
    assert [each.name for each in campaign.deleted] == ["Iria 2"]
    result = sample("umbral").journal.recent[-1].result()
    assert (result.kind, result.actor, result.attempt.threshold) == ("umbral.check", 1, 12)


def test_the_frozen_gilde_campaign():
    campaign = sample("gilde").campaign
    fighter, mage, *_ = campaign.characters
    assert (campaign.name, campaign.house_rules.opportunity_ap) == ("Die Gilde", 1)
    assert (fighter.name, fighter.level, fighter.life, fighter.guard) == (NAME, 3, 26, 6)
    assert (mage.attributes.constitution, mage.spells[0].name) == (-2, "Fireball")
    assert fighter.spells[0].dice == "1w10+KON"
    result = sample("gilde").journal.recent[-1].result()
    assert (result.kind, result.check.total) == ("gilde.check", 12)


@pytest.mark.parametrize("game", GAMES)
def test_the_frozen_data_folder_opens(game):
    store = FolderStore(SAMPLES / game / "folder", read_only=True)
    library = Library(store)
    assert Session(library).character.name == NAME
    assert library.settings.language == "es"
    assert unfolded(everything(library)) == (sample(game),)
    assert store.notices() == []


@pytest.mark.parametrize(
    "file", sorted(SAMPLES.parent.glob("*/*/*.json")), ids=lambda file: "-".join(file.parts[-3:])
)
def test_a_frozen_code_holds_what_its_file_does(file):
    """A code leaves out what is at its default, so this also fails if a default changes."""
    parcel = read(file.read_bytes())
    assert read(file.with_suffix(".txt").read_bytes()) == parcel
    assert read(to_file(parcel)) == read(to_code(parcel)) == parcel


@pytest.mark.parametrize("game", GAMES)
def test_the_current_version_is_frozen_in_every_form(game):
    frozen = schema.SAMPLES / game
    assert {file.stem for file in frozen.glob("*.json")} == {"campaigns", *piece_models(game)}


@pytest.mark.parametrize("game", GAMES)
def test_the_frozen_folder_of_version_2_opens_in_its_fight(game):
    frozen = SAMPLES.with_name("2") / game
    library = Library(store := FolderStore(frozen / "folder", read_only=True))
    [record] = unfolded(everything(library))
    assert (record,) == unfolded(read((frozen / "campaigns.json").read_bytes()))
    assert [foe.name for foe in record.campaign.foes] == ["Goblin 1", "Goblin 2"]
    assert (record.campaign.characters[0].name, len(record.campaign.deleted)) == (NAME, 1)
    assert record.journal.recent[-1].result().kind == f"{game}.check"
    assert store.notices() == []


def test_every_sample_character_survives_a_code(record):
    for character in record.campaign.characters:
        piece = Piece(record.game, "character", character)
        assert read(to_code(piece)) == piece


def test_runes_and_gods_in_any_case():
    assert read(DESIGN.replace('"sunn"', '"SUNN"').replace('"drakh"', '"Drakh"')) == read(DESIGN)
    campaign = (SAMPLES / "umbral" / "campaigns.json").read_bytes()
    assert read(campaign.replace(b'"Aedith"', b'"AEDITH"')).records == (sample("umbral"),)


def test_an_unknown_rune_is_named_with_its_place():
    flaw, facts = refused(DESIGN.replace('"sunn"', '"moon"'))
    assert (flaw, facts["value"]) == (Flaw.UNKNOWN_VALUE, "moon")
    assert facts["place"] == "design.runes[0].family"
    assert "khorn" in facts["choices"]


def test_what_no_character_could_do_is_refused():
    flaw, facts = refused(DESIGN.replace('"steel"', '"paper"'))
    assert (flaw, facts["place"]) == (Flaw.AGAINST_RULES, "design")


def test_a_frozen_schema_is_not_rewritten(monkeypatch, tmp_path):
    released = tmp_path / "schema.json"
    released.write_text("{}")
    monkeypatch.setattr(schema, "SCHEMA", released)
    monkeypatch.setattr(schema, "SAMPLES", SAMPLES)
    monkeypatch.setattr("sys.argv", ["schema"])
    with pytest.raises(SystemExit, match="Add a migration"):
        schema.main()
    assert released.read_text() == "{}"
