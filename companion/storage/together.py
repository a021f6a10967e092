"""Several campaigns changed as one step, which a kill leaves whole or absent.

The new files gather in `incoming/`. Once `ready` is there too, they count, and whoever opens the
folder next finishes moving them.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from companion.storage import atomic
from companion.storage.disk import files_in


class Together:
    def __init__(self, data: Path) -> None:
        self._folder = data / "incoming"
        self._campaigns = data / "campaigns"
        self._ready = self._folder / "ready"

    def commit(self, contents: Mapping[str, bytes], removals: Iterable[str]) -> None:
        try:
            for campaign_id, content in contents.items():
                atomic.write(self._folder / f"{campaign_id}.json", content)
            atomic.write(self._ready, " ".join(removals).encode())
        except OSError:
            with suppress(OSError):
                self._clear()
            raise

    def finish(self, remove: Callable[[str], None]) -> None:
        """Carry out a step that was committed, and clear away one that was not."""
        if not self._folder.is_dir():
            return
        for campaign_id, file in self.committed().items():
            if file is None:
                remove(campaign_id)
            else:
                self._campaigns.mkdir(exist_ok=True)
                atomic.move(file, self._campaigns / file.name)
        self._clear()

    def committed(self) -> dict[str, Path | None]:
        """Each campaign's new file, or None if it goes."""
        try:
            removals = self._ready.read_text(encoding="ascii", errors="replace").split()
        except OSError:
            return {}
        return dict.fromkeys(removals) | {file.stem: file for file in self._folder.glob("*.json")}

    def _clear(self) -> None:
        self._ready.unlink(missing_ok=True)
        for file in files_in(self._folder):
            file.unlink()
        self._folder.rmdir()
