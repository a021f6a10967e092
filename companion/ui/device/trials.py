"""What "Check this device" tries, and how a package does. A browser's are in page/check.js."""

import asyncio
from enum import StrEnum
from typing import NamedTuple

import flet as ft

from companion.ui.data.files import share_origin
from companion.ui.device.services import ANSWER_SECONDS
from companion.ui.engine.app import AnyApp


class Trial(StrEnum):
    STORAGE = "storage"
    OFFLINE = "offline"
    SHARING = "sharing"
    CLIPBOARD = "clipboard"
    CAMERA = "camera"
    AWAKE = "awake"


class Verdict(StrEnum):
    WORKS = "works"
    FAILED = "failed"
    MISSING = "missing"
    CANCELLED = "cancelled"


class Finding(NamedTuple):
    verdict: Verdict
    detail: str = ""


def trials_for(app: AnyApp) -> list[Trial]:
    """Only the web app has an offline copy, and only a browser scans."""
    skipped = {Trial.OFFLINE: not app.host.web_app, Trial.CAMERA: app.page is None}
    return [trial for trial in Trial if not skipped.get(trial)]


def runs_in_page(app: AnyApp, trial: Trial) -> bool:
    """The local server keeps its data on the disk, not in the browser."""
    return app.page is not None and (app.host.web_app or trial is not Trial.STORAGE)


async def try_in_python(app: AnyApp, trial: Trial) -> Finding:
    try:
        return Finding(await _TRIALS[trial](app))
    except (RuntimeError, OSError) as error:
        return Finding(Verdict.FAILED, f"{type(error).__name__}: {error}")


async def _storage(app: AnyApp) -> Verdict:
    library = app.session.library
    library.store.save_settings(library.settings)
    return Verdict.WORKS


async def _sharing(app: AnyApp) -> Verdict:
    file = ft.ShareFile.from_bytes(b"Companion", mime_type="text/plain", name="companion-check.txt")
    sheet = ft.Share()
    result = await sheet.share_files([file], share_position_origin=share_origin())
    return Verdict.CANCELLED if result.status is ft.ShareResultStatus.DISMISSED else Verdict.WORKS


async def _clipboard(app: AnyApp) -> Verdict:
    clipboard = ft.Clipboard()
    await clipboard.get()
    return Verdict.WORKS


async def _awake(app: AnyApp) -> Verdict:
    lock = ft.Wakelock()
    async with asyncio.timeout(ANSWER_SECONDS):
        await lock.enable()  # type: ignore[no-untyped-call]
        is_held = await lock.is_enabled()
        if not app.settings.keep_awake:
            await lock.disable()  # type: ignore[no-untyped-call]
    return Verdict.WORKS if is_held else Verdict.FAILED


_TRIALS = {
    Trial.STORAGE: _storage,
    Trial.SHARING: _sharing,
    Trial.CLIPBOARD: _clipboard,
    Trial.AWAKE: _awake,
}
