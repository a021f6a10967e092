from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

import pytest

from companion.play.library import Library
from companion.play.session import Session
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


def next_scene(campaign, dice):
    return campaign.but(scene=campaign.scene + 1), None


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
