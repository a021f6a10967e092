"""Joins storage, play and the interface."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import flet as ft

from companion.launch import LaunchError
from companion.play.library import Library
from companion.play.session import Session
from companion.storage.folder import FolderBusy, FolderStore
from companion.ui.engine.host import Host

PageMain = Callable[[ft.Page], None]


def open_host(data_dir: Path, *, language: str | None = None) -> Host:
    """The one session of this process. A folder that is only read-only still opens."""
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        next(data_dir.iterdir(), None)
        store = FolderStore(data_dir)
        library = Library(store)
    except FolderBusy as error:
        raise LaunchError(
            f"Companion is already running with the data in {data_dir}. "
            "Use its window or browser tab, or close it first."
        ) from error
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror or error
        raise LaunchError(
            f"cannot use {data_dir} as the data folder: {cause}. Choose another with --data-dir."
        ) from error
    return Host(Session(library), archive=store, language=language)


def page_main(host: Host) -> PageMain:
    from companion.ui.shell.start import start

    return partial(start, host=host)


def close_host(host: Host) -> None:
    host.flush()
    if error := host.session.library.save_error:
        from companion.storage.rescue import rescue

        file = rescue(host.session.library)
        advice = f'\nGet them back with: companion import --replace "{file}"' if file else ""
        raise LaunchError(f"the latest changes could not be saved: {error}{advice}")
