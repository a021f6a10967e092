"""Nothing stays that nothing refers to, and what only the player may remove is listed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from companion.play.archive import Discarded, Occasion, Trouble
from companion.storage import versions
from companion.storage.backups import Backups
from companion.storage.campaign_files import CampaignFiles
from companion.storage.disk import Disk, files_in, size_of
from companion.storage.packing import salvage, unpack
from companion.storage.sealed import Sealed

PAGES_PACKED_AT_ONCE = 10

_MENTION = re.compile(rb'"([0-9a-f]{32})"')
_VERSION = re.compile(rb'"version"\s*:\s*(\d{1,9})')
_OUR_FOLDERS = ("campaigns", "pages", "deleted", "backups", "damaged", "workspace")


class Tidying:
    def __init__(
        self, disk: Disk, files: CampaignFiles, backups: Backups, sealed: tuple[Sealed, ...]
    ) -> None:
        self._disk = disk
        self._files = files
        self._backups = backups
        self._sealed = sealed
        self._drafts_cleared = False

    def tidy(self, in_use: set[str]) -> None:
        """`in_use` is what only memory refers to. Removing comes first, as it needs no room."""
        self._disk.own()
        if not self._drafts_cleared:
            self._clear_drafts()
        for campaign_id in self._files.ids():
            if self._files.file(campaign_id) not in self._disk.untouchable:
                self._backups.prune(campaign_id)
        stored = {sealed: sealed.ids() for sealed in self._sealed}
        present = set().union(*stored.values())
        spare = self.unmentioned(present - in_use, self.roots())
        if spare is None:
            return
        known, day = self._disk.known, self._backups.days.count()
        doomed = known.sort_out(spare, (present - spare) | in_use, day)
        for sealed, ids in stored.items():
            for sealed_id in ids & doomed:
                sealed.remove(sealed_id)
        known.forget(doomed)
        more = [sealed.pack_plain(PAGES_PACKED_AT_ONCE) for sealed in self._sealed]
        self._disk.needs_tidying = any(more)

    def roots(self) -> list[Path]:
        """Every file that may name a sealed one, the campaigns first. Some may not be ours."""
        folders = (self._disk.path / name for name in ("campaigns", "incoming", "damaged"))
        found = [file for folder in folders for file in files_in(folder)]
        found += [file for key in self._backups.campaign_ids() for file in self._backups.files(key)]
        return [file for file in found if file.is_file()]

    def unmentioned(self, ids: set[str], roots: Iterable[Path]) -> set[str] | None:
        """None if a newer version wrote here, as it may refer to them in another way."""
        for file in roots:
            if not ids:
                break
            content = _content(file)
            if any(int(version) > versions.current() for version in _VERSION.findall(content)):
                return None
            ids = ids - _mentions(content)
        return ids

    def discarded(self) -> list[Discarded]:
        mentions: dict[Path, set[str]] = {}
        for file in self.roots():
            with suppress(OSError):
                mentions[file] = _mentions(_content(file))
        everywhere = Counter(each for ids in mentions.values() for each in ids)

        def sized(item: Discarded) -> Discarded:
            files = self._files_of(item)
            here = Counter(each for file in files for each in mentions.get(file, ()))
            own = [each for each, count in here.items() if count == everywhere[each]]
            size = sum(sealed.size(each) for sealed in self._sealed for each in own)
            return Discarded(item.file, item.copy, item.is_gone, size + sum(map(size_of, files)))

        return [sized(item) for item in self._unsized()]

    def delete(self, item: Discarded) -> None:
        self._disk.own()
        for file in self._files_of(item):
            with suppress(OSError):
                self._disk.known.add(_mentions(_content(file)))
        gone = {item.file}
        if item.copy and item.is_gone:
            if item.copy.campaign_id in self._files.ids():
                return
            self._backups.remove_all(item.copy.campaign_id)
        else:
            (self._disk.path / item.file).unlink(missing_ok=True)
        if item.copy and (item.is_gone or item.copy.occasion is Occasion.MISSING):
            gone.add(self._disk.name(self._files.file(item.copy.campaign_id)))
        for notice in self._disk.notices:
            if notice.file in gone and notice.trouble is not Trouble.NEWER:
                self._disk.notices[notice] = False
        self._disk.needs_tidying = True

    def _unsized(self) -> Iterator[Discarded]:
        present = self._files.ids()
        for campaign_id in sorted(self._backups.campaign_ids()):
            last = [] if campaign_id in present else self._backups.with_mirror(campaign_id)[:1]
            lasting = (each for each in self._backups.dated(campaign_id) if each.occasion.lasts)
            copies = dict.fromkeys([*last, *lasting])
            # One copy stands for the whole campaign only if it hides no other that must be seen.
            is_gone = bool(last) and len(copies) == 1
            for copy in copies:
                yield Discarded(self._disk.name(self._backups.path(copy)), copy, is_gone)
        for file in files_in(self._disk.path / "damaged"):
            if file.is_file():
                yield Discarded(self._disk.name(file))

    def _files_of(self, item: Discarded) -> list[Path]:
        if item.copy and item.is_gone:
            return self._backups.files(item.copy.campaign_id)
        return [self._disk.path / item.file]

    def _clear_drafts(self) -> None:
        """What a kill left of a write."""
        for name in _OUR_FOLDERS:
            for ending in ("json", "gz"):
                for file in list((self._disk.path / name).rglob(f"*.{ending}.tmp")):
                    file.unlink(missing_ok=True)
        (self._disk.path / "settings.json.tmp").unlink(missing_ok=True)
        self._drafts_cleared = True


def _content(file: Path) -> bytes:
    """An editor may have saved it as UTF-16, which is ASCII between zeros."""
    content = file.read_bytes()
    try:
        content = unpack(content)
    except ValueError:
        content = salvage(content)
    return content.replace(b"\0", b"")


def _mentions(content: bytes) -> set[str]:
    """By their look, so that a file which no longer parses still keeps its pages."""
    return {each.decode() for each in _MENTION.findall(content)}
