"""Files that never change: journal pages and deleted characters.

Each is named by the hash of its content, and has a twin under `backups/`.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from companion.play.archive import Notice, Trouble
from companion.storage import atomic
from companion.storage.disk import Disk, files_in, size_of
from companion.storage.documents import ID_PATTERN
from companion.storage.packing import pack, unpack

PACKED, PLAIN, INDEX = ".json.gz", ".json", ".index.gz"
"""Format 1 did not pack its pages."""


def id_of(content: bytes) -> str:
    from hashlib import blake2s

    return blake2s(content, digest_size=16).hexdigest()


class Sealed:
    def __init__(self, disk: Disk, name: str) -> None:
        self._disk = disk
        self._name = name
        self.folder = disk.path / name
        self._twins = disk.path / "backups" / name

    def write(self, content: bytes) -> str:
        self._disk.own()
        sealed_id, packed = id_of(content), pack(content)
        if not any(file.exists() for file in self._files_of(sealed_id)):
            self._disk.known.add({sealed_id})
        if not _good(self.folder, sealed_id, (PACKED,)):
            atomic.write(self.folder / f"{sealed_id}{PACKED}", packed)
        with suppress(OSError):
            if not _good(self._twins, sealed_id, (PACKED,)):
                atomic.write(self._twins / f"{sealed_id}{PACKED}", packed, durable=False)
        self._disk.needs_tidying = True
        return sealed_id

    def find(self, sealed_id: str) -> bytes | None:
        """Without a word to the player if it is not here."""
        return _good(self.folder, sealed_id) or _good(self._twins, sealed_id)

    def read(self, sealed_id: str) -> bytes | None:
        """What is missing or altered is mended from its twin."""
        if content := _good(self.folder, sealed_id):
            return content
        if content := _good(self._twins, sealed_id):
            self._disk.tell(Notice(Trouble.MENDED, self._name))
            with suppress(OSError):
                for ending in (PACKED, PLAIN):
                    if (file := self.folder / f"{sealed_id}{ending}").exists():
                        self._disk.set_aside(file)
                self.write(content)
        return content

    def file(self, sealed_id: str, ending: str) -> Path:
        if not re.fullmatch(ID_PATTERN, sealed_id):
            raise ValueError(f"not an id: {sealed_id!r}")
        return self.folder / f"{sealed_id}{ending}"

    def ids(self) -> set[str]:
        stems = (file.name.partition(".")[0] for file in self._files())
        return {stem for stem in stems if re.fullmatch(ID_PATTERN, stem)}

    def size(self, sealed_id: str) -> int:
        return sum(map(size_of, self._files_of(sealed_id)))

    def remove(self, sealed_id: str) -> None:
        self._disk.own()
        for file in self._files_of(sealed_id):
            file.unlink(missing_ok=True)

    def pack_plain(self, most: int) -> bool:
        """Pack some of format 1's files. True if there may be more."""
        done = 0
        for sealed_id in dict.fromkeys(it.stem for it in self._files() if it.suffix == PLAIN):
            if done == most:
                return True
            if content := self.find(sealed_id):
                # Reading first tells of an altered one, and sets it aside.
                self.write(self.read(sealed_id) or content)
                for folder in (self._twins, self.folder):
                    (folder / f"{sealed_id}{PLAIN}").unlink(missing_ok=True)
                done += 1
        return False

    def _files(self) -> list[Path]:
        return files_in(self.folder) + files_in(self._twins)

    def _files_of(self, sealed_id: str) -> Iterator[Path]:
        for folder in (self._twins, self.folder):
            yield from (folder / f"{sealed_id}{ending}" for ending in (INDEX, PLAIN, PACKED))


def _good(folder: Path, sealed_id: str, endings: tuple[str, ...] = (PACKED, PLAIN)) -> bytes | None:
    for ending in endings if re.fullmatch(ID_PATTERN, sealed_id) else ():
        with suppress(OSError, ValueError):
            content = unpack((folder / f"{sealed_id}{ending}").read_bytes())
            if id_of(content) == sealed_id:
                return content
    return None
