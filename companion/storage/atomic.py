"""Writing a file so that a kill or a power cut leaves the old one or the new one."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

# Windows refuses to replace a file while a virus scanner or an export has it open.
_PAUSES = (0.01, 0.03, 0.1) if sys.platform == "win32" else ()


def write(path: Path, content: bytes, *, durable: bool = True) -> None:
    """`durable` waits for the disk. Without it a kill is still safe, but a power cut is not."""
    if not path.parent.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
        _sync_folder(path.parent.parent)
    _write_through(path.with_name(f"{path.name}.tmp"), path, [content], durable)


def move(file: Path, target: Path) -> None:
    _replace(file, target)
    _sync_folder(target.parent)


def write_for_player(path: Path, chunks: Iterable[bytes]) -> None:
    """Outside the data folder: a file keeps its permissions, and its neighbours are not ours."""
    draft = path.with_name(f".companion-{os.urandom(8).hex()}.tmp")
    mode = None
    if path.exists():
        if not os.access(path, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        mode = stat.S_IMODE(path.stat().st_mode)
    _write_through(draft, path, chunks, True, mode)


def _write_through(
    draft: Path, path: Path, chunks: Iterable[bytes], durable: bool, mode: int | None = None
) -> None:
    try:
        with draft.open("wb") as file:
            if mode is not None:
                with suppress(OSError):  # A memory stick may have no permissions.
                    draft.chmod(mode)
            file.writelines(chunks)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


def _replace(draft: Path, path: Path) -> None:
    for pause in _PAUSES:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """Make a rename last. Windows and some file systems cannot sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
