"""Writing a file so that a kill or a power cut leaves the old one or the new one."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

# Windows refuses to replace a file while a virus scanner or an export has it open.
_PAUSES = (0.01, 0.03, 0.1) if sys.platform == "win32" else ()


def write(path: Path, content: bytes, *, durable: bool = True) -> None:
    """`durable` waits for the disk. Without it a kill is still safe, but a power cut is not."""
    if not path.parent.is_dir():
        path.parent.mkdir(parents=True, exist_ok=True)
        _sync_folder(path.parent.parent)
    draft = path.with_name(f"{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _replace(draft, path)
    except OSError:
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
