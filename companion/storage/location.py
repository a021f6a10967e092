"""Where the data lives unless the player says otherwise."""

import os
from pathlib import Path


def default_folder() -> Path:
    """The folder that a packaged app is given, or else the user's own data folder."""
    if packaged := os.environ.get("FLET_APP_STORAGE_DATA"):
        return Path(packaged)
    from platformdirs import user_data_path

    return user_data_path("companion", appauthor=False)
