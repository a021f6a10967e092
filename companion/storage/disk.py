"""The data folder as its parts share it: who may write, and what the player must be told."""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar
from zlib import crc32

from companion.play.archive import Notice, Trouble
from companion.play.transfer_flaws import Flaw
from companion.rules.refusal import Refusal
from companion.storage import atomic
from companion.storage.known import Known
from companion.storage.lock import FolderLock

T = TypeVar("T")


class Disk:
    def __init__(self, path: Path, read_only: bool) -> None:
        self.path = path
        self.read_only = read_only
        self.lock = FolderLock(path)
        self.known = Known(path)
        self.notices: dict[Notice, bool] = {}
        """False once it is dismissed."""
        self.untouchable: set[Path] = set()
        self.needs_tidying = True

    def own(self, file: Path | None = None) -> None:
        """Every write starts here."""
        if self.read_only or file in self.untouchable:
            raise OSError(errno.EPERM, "This must not be changed", str(file or self.path))
        self.lock.acquire()

    def read(self, file: Path, parse: Callable[[bytes], T]) -> T | None:
        """None if the file is absent or must be left alone; `ValueError` if it is damaged."""
        try:
            return parse(file.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            trouble = Trouble.UNREADABLE
        except ValueError as error:
            if not is_newer(error):
                raise
            trouble = Trouble.NEWER
        self.untouchable.add(file)
        self.tell(Notice(trouble, self.name(file)))
        return None

    def set_aside(self, file: Path, replacement: bytes | None = None) -> str:
        """Move a damaged file to `damaged/`, and say where it is now."""
        try:
            self.own(file)
            content = file.read_bytes()
            stem, _dot, ending = file.name.partition(".")
            aside = self.path / "damaged" / f"{stem}-{crc32(content):08x}.{ending}"
            atomic.write(aside, content)
            if replacement is None:
                file.unlink()
            else:
                atomic.write(file, replacement)
        except OSError:
            return self.name(file)
        return self.name(aside)

    def name(self, file: Path) -> str:
        return file.relative_to(self.path).as_posix()

    def tell(self, notice: Notice) -> None:
        self.notices.setdefault(notice, True)


def is_newer(error: ValueError) -> bool:
    return isinstance(error, Refusal) and error.reason is Flaw.NEWER


def files_in(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []


def size_of(file: Path) -> int:
    try:
        return file.stat().st_size
    except OSError:
        return 0
