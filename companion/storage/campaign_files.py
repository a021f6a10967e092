"""Each campaign's own file. No write replaces a state that is kept nowhere else."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from companion.play.archive import Backup, Notice, Occasion, Trouble
from companion.play.record import Record
from companion.storage import atomic, documents
from companion.storage.backups import Backups
from companion.storage.deleted import DeletedCharacters
from companion.storage.disk import Disk, is_newer
from companion.storage.documents import ID_PATTERN, Saved
from companion.storage.together import Together

RUNS_REMEMBERED = 20


class CampaignFiles:
    def __init__(self, disk: Disk, backups: Backups, deleted: DeletedCharacters) -> None:
        self._disk = disk
        self._backups = backups
        self._deleted = deleted
        self._together = Together(disk.path)
        self._run = os.urandom(4).hex()
        self._saves: dict[str, dict[str, int]] = {}
        self._last_seen: dict[str, tuple[int, int] | None] = {}
        self._unmatched: set[str] = set()
        """Campaigns whose twin is the only copy of a state, and could not be kept yet."""
        self._overtaken: set[str] = set()
        """Campaigns whose file another program has changed since this app's last save."""

    def ids(self) -> list[str]:
        committed = self._together.committed()
        stems = {file.stem for file in (self._disk.path / "campaigns").glob("*.json")}
        present = (it for it in stems | committed.keys() if committed.get(it, True))
        return sorted(stem for stem in present if re.fullmatch(ID_PATTERN, stem))

    def file(self, campaign_id: str) -> Path:
        if not re.fullmatch(ID_PATTERN, campaign_id):
            raise ValueError(f"not an id: {campaign_id!r}")
        return self._disk.path / "campaigns" / f"{campaign_id}.json"

    # Reading

    def load(self, campaign_id: str) -> Record | None:
        file = self._together.committed().get(campaign_id) or self.file(campaign_id)
        self._last_seen[campaign_id] = _fingerprint(file)
        try:
            read = self._disk.read(file, lambda it: (it, documents.load_record(it, campaign_id)))
        except ValueError:
            return self._recover(campaign_id, Trouble.RECOVERED) or self._give_up(campaign_id)
        if read is None:
            return None
        content, saved = read
        is_foreign = saved.head.id not in ("", campaign_id)
        if is_foreign and (record := self._recover(campaign_id, Trouble.FOREIGN)):
            return record
        self._saves[campaign_id] = saved.head.saves
        self._spare_foreign_mirror(campaign_id, content)
        self._match_mirror(content, saved)
        return self._deleted.joined(saved)

    def open_backup(self, backup: Backup) -> Saved:
        return documents.load_record(self._backups.content(backup), backup.campaign_id)

    def tell_of_missing(self) -> None:
        """Until the player has seen it, or the campaign is back."""
        for campaign_id in sorted(set(self._backups.campaign_ids()) - set(self.ids())):
            if mirror := self._backups.mirror_of(campaign_id):
                self._disk.tell(self.missing_notice(mirror))

    def missing_notice(self, last_copy: Backup) -> Notice:
        name = ""
        with suppress(OSError, ValueError):
            name = self.open_backup(last_copy).record.campaign.name
        return Notice(Trouble.MISSING, self._disk.name(self.file(last_copy.campaign_id)), name)

    def _match_mirror(self, content: bytes, saved: Saved) -> None:
        """The twin is what this device saved last. A file that does not follow it displaced it."""
        campaign_id = saved.record.id
        if not (mirror := self._backups.mirror_of(campaign_id)):
            return
        with suppress(OSError, ValueError):
            if self._backups.content(mirror) == content:
                return
            ours = self.open_backup(mirror)
            if not saved.head.follows(ours.head) and not _same(ours.record, saved.record):
                file, name = self._disk.name(self.file(campaign_id)), ours.record.campaign.name
                self._disk.tell(Notice(Trouble.DISPLACED, file, name, mirror.at))
                self._unmatched.add(campaign_id)
                self._disk.own()
                self._keep_unmatched(campaign_id)
            self._disk.own()
            self._backups.mirror(campaign_id, content)

    def _spare_foreign_mirror(self, campaign_id: str, content: bytes = b"") -> None:
        """A twin that a newer version wrote, or that cannot be read now, may be the newest copy."""
        if not (mirror := self._backups.mirror_of(campaign_id)):
            return
        try:
            if self._backups.content(mirror) != content:
                self.open_backup(mirror)
        except (OSError, ValueError) as error:
            if isinstance(error, OSError) or is_newer(error):
                trouble = Trouble.UNREADABLE if isinstance(error, OSError) else Trouble.NEWER
                self._disk.tell(Notice(trouble, self._disk.name(self._backups.path(mirror))))
                self._unmatched.add(campaign_id)

    def _keep_unmatched(self, campaign_id: str) -> None:
        if campaign_id in self._unmatched and (mirror := self._backups.mirror_of(campaign_id)):
            self._backups.move_in(campaign_id, self._backups.path(mirror), Occasion.DISPLACED)
        self._unmatched.discard(campaign_id)

    def _recover(self, campaign_id: str, trouble: Trouble) -> Record | None:
        file = self.file(campaign_id)
        self._spare_foreign_mirror(campaign_id)
        for backup in self._backups.with_mirror(campaign_id):
            with suppress(OSError, ValueError):
                saved = self.open_backup(backup)
                if saved.head.id not in ("", campaign_id):
                    continue
                kept_as = self._disk.set_aside(file, self._backups.content(backup))
                # If it could not be set aside, the next save finds a file it does not know.
                mended = kept_as != self._disk.name(file)
                self._last_seen[campaign_id] = _fingerprint(file) if mended else None
                self._saves[campaign_id] = saved.head.saves
                self._disk.tell(Notice(trouble, kept_as, saved.record.campaign.name, backup.at))
                return self._deleted.joined(saved)
        return None

    def _give_up(self, campaign_id: str) -> Record | None:
        self._last_seen[campaign_id] = None
        self._disk.tell(Notice(Trouble.DAMAGED, self._disk.set_aside(self.file(campaign_id))))
        return None

    # Writing

    def save(self, record: Record) -> None:
        self.finish_step()
        content = self._prepare(record)
        atomic.write(self.file(record.id), content)
        self._written(record, content)

    def save_together(self, records: Mapping[str, Record | None]) -> None:
        self.finish_step()
        kept = [record for record in records.values() if record]
        removals = [campaign_id for campaign_id, record in records.items() if record is None]
        for campaign_id in removals:
            self._make_way(campaign_id)
        contents = {record.id: self._prepare(record) for record in kept}
        self._together.commit(contents, removals)
        for record in kept:
            # Renaming keeps a fingerprint, so a retry after a failed move knows its own file.
            self._last_seen[record.id] = _fingerprint(self._together.committed()[record.id])
        self.finish_step()
        for record in kept:
            self._written(record, contents[record.id])

    def finish_step(self) -> None:
        self._disk.own()
        self._together.finish(self._retire)

    def remove(self, campaign_id: str) -> None:
        self.finish_step()
        self._make_way(campaign_id)
        self._retire(campaign_id)

    def back_up(self, campaign_id: str, occasion: Occasion) -> None:
        file = self.file(campaign_id)
        self._disk.own(file)
        is_unchanged = self._last_seen.get(campaign_id) in (None, _fingerprint(file))
        if occasion in (Occasion.RESTORE, Occasion.IMPORT) and not is_unchanged:
            # What is about to be replaced is this app's last save, and the file no longer is.
            mirror = self._backups.mirror_of(campaign_id)
            file = self._backups.path(mirror) if mirror else file
        with suppress(FileNotFoundError):
            self._backups.keep(campaign_id, file.read_bytes(), occasion)
            with suppress(OSError):
                self._backups.prune(campaign_id)
            self._disk.needs_tidying = True

    def keep_last_copy(self, campaign_id: str) -> None:
        """Of a campaign that has no file. From now on only the player can remove it."""
        self._disk.own()
        copies = self._backups.dated(campaign_id)
        if mirror := self._backups.mirror_of(campaign_id):
            self._backups.move_in(campaign_id, self._backups.path(mirror), Occasion.MISSING)
        elif copies and not copies[0].occasion.lasts:
            self._backups.relabel(copies[0], Occasion.DELETED)

    def _make_way(self, campaign_id: str) -> None:
        """Keep whatever is on disk that this app has not seen."""
        file = self.file(campaign_id)
        if campaign_id not in self._last_seen:
            self.load(campaign_id)
        self._disk.own(file)
        self._keep_unmatched(campaign_id)
        found, expected = _fingerprint(file), self._last_seen[campaign_id]
        if found is None and expected is None:
            self.keep_last_copy(campaign_id)
        elif found not in (None, expected) and not self._is_mirrored(campaign_id):
            self.back_up(campaign_id, Occasion.DISPLACED)
            self._last_seen[campaign_id] = found
            self._overtaken.add(campaign_id)
            self._disk.tell(Notice(Trouble.CHANGED_OUTSIDE, self._disk.name(file)))

    def _is_mirrored(self, campaign_id: str) -> bool:
        mirror = self._backups.mirror_of(campaign_id)
        content = self.file(campaign_id).read_bytes()
        return mirror is not None and self._backups.path(mirror).read_bytes() == content

    def _prepare(self, record: Record) -> bytes:
        self._make_way(record.id)
        if self._backups.is_due(record.id):
            with suppress(OSError):
                self.back_up(record.id, Occasion.ROUTINE)
        saves = self._saves.get(record.id, {})
        others = [(run, count) for run, count in saves.items() if run != self._run]
        saves = dict([*others[-RUNS_REMEMBERED:], (self._run, saves.get(self._run, 0) + 1)])
        self._saves[record.id] = saves
        deleted = self._deleted.seal(record)
        return documents.dump_record(record, deleted, self._deleted.awaited(record.id), saves)

    def _written(self, record: Record, content: bytes) -> None:
        file = self.file(record.id)
        is_back = self._backups.mirror_of(record.id) is None
        self._last_seen[record.id] = _fingerprint(file)
        self._overtaken.discard(record.id)
        with suppress(OSError):
            self._backups.mirror(record.id, content)
            self._disk.needs_tidying |= self._backups.days.note_use()
            if is_back:
                self._release_last_copy(record)

    def _release_last_copy(self, record: Record) -> None:
        """A last copy that has just been brought back is an ordinary backup again."""
        file = self._disk.name(self.file(record.id))
        for notice in self._disk.notices:
            if (notice.trouble, notice.file) == (Trouble.MISSING, file):
                self._disk.notices[notice] = False
        for backup in self._backups.dated(record.id):
            with suppress(ValueError):
                if backup.occasion.lasts:
                    kept = self._deleted.joined(self.open_backup(backup), is_backup=True)
                    if _same(kept, record):
                        self._backups.relabel(backup, Occasion.ROUTINE)

    def _retire(self, campaign_id: str) -> None:
        file = self.file(campaign_id)
        self._deleted.forget(campaign_id)
        self._disk.needs_tidying = True
        if campaign_id in self._overtaken and (mirror := self._backups.mirror_of(campaign_id)):
            # The other program's version has its copy. What the player deletes is the twin.
            file.unlink(missing_ok=True)
            self._backups.move_in(campaign_id, self._backups.path(mirror), Occasion.DELETED)
        elif file.exists():
            self._backups.drop_mirror(campaign_id)
            if self._was_never_used(campaign_id):
                file.unlink()
                self._backups.remove_all(campaign_id)
            else:
                self._backups.move_in(campaign_id, file, Occasion.DELETED)
        else:
            self.keep_last_copy(campaign_id)
        self._last_seen[campaign_id] = None

    def _was_never_used(self, campaign_id: str) -> bool:
        with suppress(ValueError):
            saved = documents.load_record(self.file(campaign_id).read_bytes(), campaign_id)
            blank = _same(saved.record, Record.blank(saved.head.game)) and not saved.head.deleted
            return blank and not self._backups.dated(campaign_id)
        return False


def _same(one: Record, other: Record) -> bool:
    return (one.campaign, one.journal) == (other.campaign, other.journal)


def _fingerprint(file: Path | None) -> tuple[int, int] | None:
    try:
        status = file.stat() if file else None
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status else None
