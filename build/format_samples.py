"""The frozen samples of a format version: a played campaign of each game, in every form."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime
from enum import Enum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from companion.play import roster, transfer
from companion.play.journal import Journal
from companion.play.library import Library
from companion.play.record import Record
from companion.play.session import Session
from companion.play.transfer import Campaigns, Parcel, Piece
from companion.rules.campaign import AnyCampaign
from companion.rules.command import Command
from companion.rules.dice.source import ScriptedDice
from companion.rules.edits import of_character, set_fields
from companion.rules.encounter.handing import packed_encounter
from companion.rules.encounter.prepared import StartEncounter
from companion.rules.encounter.table import Group, Prepared
from companion.rules.model import Frozen, add
from companion.storage.exporting import to_file
from companion.storage.folder import FolderStore

NAME = "Pernás Müller-Ñuño ß"
EVENING = datetime(2026, 3, 1, 19, tzinfo=UTC)


def write_samples(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for game, campaign_id, (campaign, roll) in (
        ("umbral", "a" * 32, _umbral()),
        ("gilde", "b" * 32, _gilde()),
    ):
        with TemporaryDirectory() as scratch, FolderStore(scratch) as store:
            record = _played(
                store, Record(campaign_id, game, _at_the_ford(campaign), active=1), roll
            )
            older, recent = record.journal.recent[:1], record.journal.recent[1:]
            journal = Journal(pages=(store.write_page(older),), recent=recent)
            store.save(replace(record, journal=journal))
            others = shutil.ignore_patterns("lock", "backups")
            shutil.copytree(scratch, folder / game / "folder", ignore=others)
            for kind, parcel in _parcels(record).items():
                (folder / game / f"{kind}.json").write_bytes(to_file(parcel))
                (folder / game / f"{kind}.txt").write_bytes(f"{store.to_code(parcel)}\n".encode())


def _word(word: Enum) -> str:
    return word.name.replace("_", " ").capitalize()


def _umbral() -> tuple[AnyCampaign, Command]:
    from companion.rules.umbral.actions.check import Check
    from companion.rules.umbral.campaign import Campaign
    from companion.rules.umbral.samples import with_sample_party

    campaign = with_sample_party(Campaign(name="El Umbral"), _word)
    campaign = campaign.but(house_rules=campaign.house_rules.but(thresholds=(8, 12, 16)))
    return campaign, Check(who=1, attribute="vigor", threshold=12)


def _gilde() -> tuple[AnyCampaign, Command]:
    from companion.rules.gilde.actions.checks import RollCheck
    from companion.rules.gilde.campaign import Campaign
    from companion.rules.gilde.creature import Who
    from companion.rules.gilde.samples import with_sample_party
    from companion.rules.gilde.traits import Attribute

    campaign = with_sample_party(Campaign(name="Die Gilde"), _word)
    campaign = campaign.but(house_rules=campaign.house_rules.but(opportunity_ap=1))
    return campaign, RollCheck(who=Who(id=1), trait=Attribute.STRENGTH, target=15)


def _at_the_ford(table: Any) -> AnyCampaign:
    groups = (Group(entry=table.bestiary[0].id, count=2),)
    table = table.but(prepared=add(table.prepared, Prepared(name="The ford", groups=groups)))
    begun: AnyCampaign = StartEncounter(encounter=table.prepared[-1].id).foes_brought(table)
    return begun


def _played(store: FolderStore, record: Record, roll: Command) -> Record:
    session = Session(Library(store), clock=lambda: EVENING)
    session.replace({record.id: record}, record.id)
    session.run(set_fields(of_character(1), name=NAME))
    session.run(roster.Duplicate(who=2))
    session.run(roster.Delete(who=session.campaign.characters[-1].id))
    session.open(record.id, record.active)
    session.run(roll, ScriptedDice([9]))
    session.library.configure(language="es", last_export=EVENING)
    session.library.flush()
    return session.record


def _parcels(record: Record) -> dict[str, Parcel]:
    campaign: Any = record.campaign
    hero = campaign.characters[0]
    values: dict[str, Frozen] = {
        transfer.CHARACTER: hero,
        transfer.HOUSE_RULES: campaign.house_rules,
        transfer.SCENE: transfer.scene_of(record),
        transfer.GIFT: record.rules.gift()(weapon=hero.weapons[0].but(id=0)),
        transfer.FOE: campaign.bestiary[0].but(id=0),
        transfer.ENCOUNTER: packed_encounter(campaign, campaign.prepared[-1]),
    }
    for kind, field in record.rules.shareables.items():
        values[kind] = next(item for each in campaign.characters for item in getattr(each, field))
    pieces = {kind: Piece(record.game, kind, value) for kind, value in values.items()}
    return {"campaigns": Campaigns((record,)), **pieces}
