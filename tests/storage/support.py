from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import pytest

from companion.play.archive import Occasion
from companion.play.jobs import finish
from companion.play.journal import Journal
from companion.play.library import Library
from companion.play.session import Session
from companion.play.transfer import Campaigns
from companion.play.transfer_plan import applying, plan_import
from companion.rules.edits import Adjust, of_character, set_fields
from companion.rules.refusal import Refusal
from companion.storage import versions
from companion.storage.folder import FolderStore
from companion.storage.importing import read

SAMPLES = Path(__file__).parent / "samples" / "1"
NAME = "Pernás Müller-Ñuño ß"
NEXT_VERSION = versions.current() + 1
FROM_NEXT_VERSION = f'{{"format": "companion", "version": {NEXT_VERSION}}}'


def as_next_version(saved):
    return saved.replace(b'"version":%d' % versions.current(), b'"version":%d' % NEXT_VERSION)


class Clock:
    def __init__(self):
        self.now = datetime(2026, 3, 1, 19, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **span):
        self.now += timedelta(**span)


@cache
def sample(game):
    [record] = read((SAMPLES / game / "campaigns.json").read_bytes()).records
    return record


def in_scene(record, scene):
    return replace(record, campaign=record.campaign.but(scene=scene))


NEXT_SCENE = Adjust(path=(), field="scene", by=1, high=10**9)


def noting(character_id, text):
    return set_fields(of_character(character_id), notes=text)


def bring(session, parcel, occasion=Occasion.IMPORT, **choices):
    plan = plan_import(session, parcel, **choices)
    finish(applying(session, session.library.store, plan, occasion))
    return [arrival.outcome for arrival in plan.arrivals]


def restore(session, backup):
    store = session.library.store
    parcel = Campaigns((store.open_backup(backup),), store.read_page)
    return bring(session, parcel, Occasion.RESTORE, overwrite=True)


def unfolded(parcel):
    """Its campaigns with every entry at hand, as they can be compared however they were sealed."""

    def whole(record):
        return Journal(recent=[entry for page in parcel.pages_of(record) for entry in page])

    return tuple(replace(record, journal=whole(record)) for record in parcel.records)


def with_entries(record, count):
    entries = islice(cycle(record.journal.recent), count)
    numbered = (entry.but(scene=number) for number, entry in enumerate(entries, 1))
    return replace(record, journal=Journal(recent=tuple(numbered)))


def session_on(store, *records):
    for record in records:
        store.save(record)
    return Session(Library(store))


def restarted(store, **options):
    store.close()
    return FolderStore(store.path, **options)


def file_of(store, record):
    return store.path / "campaigns" / f"{record.id}.json"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def refused(source):
    with pytest.raises(Refusal) as caught:
        read(source)
    return caught.value.reason, caught.value.facts
