"""The last resort for changes that the data folder will not take."""

import tempfile
from pathlib import Path

from companion.play.library import Library
from companion.play.transfer import pack
from companion.storage.exporting import to_file


def rescue(library: Library) -> Path | None:
    """Export the unsaved campaigns to the system's temporary folder, if there is room there."""
    records = library.unsaved()
    if not records:
        return None
    content = to_file(pack(library, *records))
    try:
        with tempfile.NamedTemporaryFile(prefix="companion-", suffix=".json", delete=False) as file:
            file.write(content)
    except OSError:
        return None
    return Path(file.name)
