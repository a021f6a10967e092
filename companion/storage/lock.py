"""One process owns a data folder. The system drops its lock when it ends, however it ends."""

import errno
import os
import sys
import weakref
from collections.abc import Callable
from pathlib import Path

# A phone runs one copy of an app, and the web app's tabs take turns through Web Locks.
_SINGLE_PROCESS = sys.platform in ("emscripten", "android", "ios")


class FolderBusy(OSError):
    def __init__(self, folder: Path) -> None:
        super().__init__(errno.EBUSY, "Another Companion is using this folder", str(folder))


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._close: Callable[[], object] | None = None

    def acquire(self) -> None:
        """Raises `FolderBusy`, or another `OSError` if the folder cannot be written to."""
        if self._close or _SINGLE_PROCESS:
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self._folder / "lock", os.O_RDWR | os.O_CREAT, 0o666)
        try:
            _lock(descriptor)
        except (BlockingIOError, PermissionError):
            os.close(descriptor)
            raise FolderBusy(self._folder) from None
        except OSError:
            # Some network drives have no locks. There a save still backs up another's change.
            pass
        self._close = weakref.finalize(self, os.close, descriptor)

    def release(self) -> None:
        if self._close:
            self._close()
            self._close = None


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
