"""Years in the life of a data folder. Nothing goes unseen, and nothing else stays."""

import gzip
import json
import os
import shutil
import tempfile
from pathlib import Path
from unittest import mock

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from companion.play import discards
from companion.play.archive import KEEP_DAYS_OF_USE, Occasion, Trouble
from companion.play.roster import Delete
from companion.play.transfer import Campaigns, everything, pack
from companion.play.transfer_plan import plan_import
from companion.storage.exporting import to_file
from companion.storage.folder import FolderStore
from companion.storage.importing import read
from tests.storage.support import (
    NEXT_SCENE,
    Clock,
    bring,
    noting,
    sample,
    session_on,
    unfolded,
    with_entries,
)

ANY = st.integers(0, 1000)
FOR_EVER = 10**6


def one_of(items, number):
    return items[number % len(items)]


def facts(record):
    """A backup lacks the characters deleted for good since, so those are checked apart."""
    return record.id, record.campaign.but(deleted=()), record.journal


class Life(RuleBasedStateMachine):
    """`owed` is the oracle: each displaced state, and the day of use until which it stays."""

    @initialize()
    def install(self):
        self.no_sync = mock.patch.object(os, "fsync", return_value=None)
        self.no_sync.start()
        self.folder, self.clock = Path(tempfile.mkdtemp()), Clock()
        self.owed, self.days, self.old_files, self.exports = [], set(), [], []
        self.open()
        # Just short of a page, so that play soon seals one and undo opens it again.
        records = tuple(with_entries(sample(game), 99) for game in ("umbral", "gilde"))
        bring(self.session, Campaigns(records))
        self.save()
        self.export()

    def teardown(self):
        if hasattr(self, "folder"):
            self.store.close()
            self.no_sync.stop()
            shutil.rmtree(self.folder)

    def open(self):
        self.store = FolderStore(self.folder, clock=self.clock)
        self.session = session_on(self.store)
        self.library = self.session.library

    def save(self):
        self.library.flush()
        assert self.library.save_error is None
        self.days.add(self.clock().astimezone().date())

    def stored(self):
        return [self.library.get(key) for key in self.store.campaign_ids()]

    def whole(self, record):
        [whole] = unfolded(pack(self.library, record))
        assert whole.journal.length == record.journal.length, "a page is gone"
        return whole

    def owe(self, record, days=FOR_EVER):
        if record.journal.length:
            self.owed.append((facts(self.whole(record)), len(self.days) + days))

    def is_kept(self, state):
        """Among the copies that have a label, as the others may be thinned out tomorrow."""
        own = (it for it in self.store.backups() if it.campaign_id == state[0])
        copies = (self.store.open_backup(it) for it in own if it.occasion is not Occasion.ROUTINE)
        return any(facts(self.whole(record)) == state for record in copies)

    def settle(self):
        """What is in play again is the player's to change."""
        in_play = [facts(self.whole(record)) for record in self.stored()]
        self.owed = [debt for debt in self.owed if debt[0] not in in_play]

    # Playing

    @rule(which=ANY, what=st.sampled_from(["scene", "note", "delete"]))
    def play(self, which, what):
        record = one_of(self.stored() or [self.session.record], which)
        self.session.open(record.id, None)
        who = [each.id for each in record.campaign.characters]
        if what == "scene" or not who:
            self.session.run(NEXT_SCENE)
        else:
            who = one_of(who, which)
            self.session.run(noting(who, str(which)) if what == "note" else Delete(who=who))
        self.save()

    @rule(redo=st.booleans())
    def undo(self, redo):
        before = self.stored()
        self.session.redo() if redo else self.session.undo()
        self.save()
        for record in before:
            if not self.library.get(record.id):
                self.owe(record)
        self.settle()

    @rule(days=st.sampled_from([1, 1, 40, 4000, -1, -4000]))
    def set_the_clock(self, days):
        if 1990 < self.clock().year + days // 365 < 2900:
            self.clock.advance(days=days)

    @rule()
    def play_for_a_fortnight(self):
        for _ in range(KEEP_DAYS_OF_USE // 2 + 1):
            self.clock.advance(days=1)
            self.play(0, "scene")

    # Replacing and deleting

    @rule()
    def export(self):
        self.exports.append(to_file(everything(self.library)))
        self.old_files += [(it, it.read_bytes()) for it in self.folder.glob("campaigns/*.json")]

    @rule(which=ANY, overwrite=st.booleans())
    def import_an_export(self, which, overwrite):
        self.take(read(one_of(self.exports, which)), Occasion.IMPORT, overwrite)

    @precondition(lambda self: self.store.backups())
    @rule(which=ANY)
    def restore(self, which):
        record = self.store.open_backup(one_of(self.store.backups(), which))
        self.take(Campaigns((record,), self.store.read_page), Occasion.RESTORE, True)

    def take(self, parcel, occasion, overwrite):
        plan = plan_import(self.session, parcel, overwrite=overwrite)
        before = {record.id: self.whole(record) for record in self.stored()}
        bring(self.session, parcel, occasion, overwrite=overwrite)
        self.save()
        for arrival, arrived in zip(plan.arrivals, parcel.records, strict=True):
            if (old := before.get(arrived.id)) and old.id in plan.records:
                new = self.whole(self.library.get(old.id))
                kept = old.journal.length - arrival.losses.entries
                assert old.journal.recent[:kept] == new.journal.recent[:kept]
                everyone = (*new.campaign.characters, *new.campaign.deleted)
                assert all(
                    it in (*everyone, *arrival.losses.deleted) for it in old.campaign.deleted
                )
                self.owe(old, KEEP_DAYS_OF_USE)
        self.settle()

    @precondition(lambda self: self.stored())
    @rule(which=ANY)
    def delete(self, which):
        self.owe(record := one_of(self.stored(), which))
        self.session.replace({record.id: None})
        self.save()

    @precondition(lambda self: self.store.discarded())
    @rule(which=ANY)
    def delete_for_good(self, which):
        item = one_of(self.store.discarded(), which)
        if item.copy:
            state = facts(self.whole(self.store.open_backup(item.copy)))
            self.owed = [
                (owed, until)
                for owed, until in self.owed
                if owed != state and not (item.is_gone and owed[0] == state[0])
            ]
        discards.delete_for_good(self.session, self.store, item)
        self.nothing_else_stays()

    @precondition(lambda self: self.session.campaign.deleted)
    @rule()
    def delete_a_character_for_good(self):
        doomed, *kept = self.session.campaign.deleted
        key = self.session.record.id
        discards.delete_character_for_good(self.session, self.store, key, doomed.id)
        assert list(self.library.get(key).campaign.deleted) == kept

    # While the app is closed

    @rule(which=ANY, what=st.sampled_from(["nothing", "older", "remove", "foreign", "junk"]))
    def close(self, which, what):
        before, expected = self.stored(), None
        file, content = one_of(self.old_files, which)
        ours = self.library.get(file.stem) if file.exists() else None
        self.store.close()
        if ours and what == "remove":
            self.owe(ours)
            file.unlink()
            expected = Trouble.MISSING
        elif ours and what == "older" and self.has_all_it_names(content):
            self.owe(ours)
            file.write_bytes(content)
        elif ours and what in ("foreign", "junk") and len(before) > 1:
            other = next(it for it in self.folder.glob("campaigns/*.json") if it != file)
            file.write_bytes(other.read_bytes() if what == "foreign" else b"{")
            expected = Trouble.FOREIGN if what == "foreign" else Trouble.RECOVERED
        self.open()
        after = self.stored()
        told = {notice.trouble for notice in self.store.notices()}
        if what == "older" and ours and facts(self.library.get(ours.id)) != facts(ours):
            assert Trouble.DISPLACED in told
        elif expected is not Trouble.MISSING and what != "older":
            assert after == before
        assert expected in (None, *told)
        if which % 2:
            for notice in self.store.notices():
                self.store.dismiss(notice)
        self.settle()
        self.library.flush()
        self.nothing_else_stays()

    def has_all_it_names(self, content):
        return all(list(self.folder.glob(f"*/{name}.json.gz")) for name in named_by(content))

    # The two promises

    @invariant()
    def nothing_goes_unseen(self):
        for owed, until in self.owed:
            assert len(self.days) >= until or self.is_kept(owed)
        on_disk = FolderStore(self.folder, read_only=True)
        assert [on_disk.load(key) for key in on_disk.campaign_ids()] == self.stored()
        assert {notice.trouble for notice in on_disk.notices()} <= {Trouble.MISSING}

    def nothing_else_stays(self):
        """Where undo holds nothing: after a start, and after deleting for good."""
        named, sealed = set(), set()
        for file in filter(Path.is_file, self.folder.rglob("*")):
            if file.parent.name in ("pages", "deleted"):
                sealed.add(file.name.partition(".")[0])
            elif file.parent.name in ("campaigns", "damaged") or len(file.parent.name) == 32:
                named |= named_by(file.read_bytes())
            else:
                assert file.parent.name == "workspace" or file.name in DEVICE_FILES
        assert sealed <= named
        stored = self.store.campaign_ids()
        listed = [item.copy.campaign_id for item in self.store.discarded() if item.copy]
        assert all(it.campaign_id in (*stored, *listed) for it in self.store.backups())


DEVICE_FILES = ("lock", "settings.json", "days.json", "known.json")


def named_by(content):
    if content == b"{":
        return set()
    document = json.loads(content if content.startswith(b"{") else gzip.decompress(content))
    return {*document["journal"]["pages"], *document["deleted"], *document["awaited"]}


TestLife = Life.TestCase
TestLife.settings = settings(max_examples=8, stateful_step_count=25)
