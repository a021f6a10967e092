"""`companion export` and `companion import`. Each returns its exit status."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from companion.play.archive import Notice, Trouble
from companion.play.arrivals import Outcome, Plan
from companion.play.jobs import finish
from companion.play.library import Library
from companion.play.plain_text import without_controls
from companion.play.session import Session
from companion.play.transfer import HOUSE_RULES, Campaigns, Parcel, everything
from companion.play.transfer_plan import applying, plan_import
from companion.rules.refusal import Refusal
from companion.storage import atomic
from companion.storage.exporting import chunks
from companion.storage.folder import FolderBusy, FolderStore
from companion.storage.text import brief
from companion.ui.data import words
from companion.ui.kit.words import explain, named, title_of

PATIENCE_SECONDS = 3.0
QUIET_SECONDS = 0.5


class _Stop(Exception):
    """The command gives up, for the reason in its message."""


def export_command(file: str | None, data_dir: Path) -> int:
    """It only reads the data folder, so the app may be running. A partial export exits with 1."""
    try:
        _check_readable(data_dir)
        store = FolderStore(data_dir, read_only=True)
        parcel = everything(Library(store))
        if not parcel.records:
            _say(sys.stderr, f"companion: there is no campaign to export in {data_dir}.")
        try:
            if file is None or file == "-":
                _write_out(_shown_chunks(parcel))
            else:
                _write_file(file, parcel, lambda: _is_whole(store))
        finally:
            _tell_notices(_notices(store))
    except _Stop as stop:
        _say(sys.stderr, f"companion: {stop}")
        return 1
    if _is_whole(store):
        return 0
    _say(sys.stderr, "companion: the export lacks what is missing or could not be read.")
    return 1


def import_command(file: str, data_dir: Path, *, replace: bool = False) -> int:
    """What clashes with something here is added beside it, or with `replace` takes its place."""
    source = "standard input" if file == "-" else file
    try:
        _check_readable(data_dir)
        # Read first: a refused file must not even create the folder.
        parcel = _read(file, FolderStore(data_dir, read_only=True))
        with _owned(data_dir) as store:
            session = Session(Library(store))
            plan = plan_import(session, parcel, overwrite=replace)
            with _progress("Importing") as show:
                finish(applying(session, store, plan), show)
            session.library.flush()
            _tell_notices(store.notices())
            if session.library.save_error:
                # The import ends here, so only the files still count as referring to a page.
                with suppress(OSError):
                    store.drop_leftovers()
                raise session.library.save_error
    except Refusal as refusal:
        problem = f"cannot import {source}. {explain(refusal)} Nothing was changed."
    except FolderBusy:
        problem = (
            f"the app is running with the data in {data_dir}. "
            "Import from within it, or close it first. Nothing was changed."
        )
    except OSError as error:
        problem = f"cannot save to {data_dir}: {error.strerror or error}."
    except _Stop as stop:
        problem = str(stop)
    else:
        _report(plan)
        for line in words.left_out(parcel) if isinstance(parcel, Campaigns) else ():
            _say(sys.stdout, line)
        return 0
    _say(sys.stderr, f"companion: {problem}")
    return 1


def _notices(store: FolderStore) -> list[Notice]:
    return list(dict.fromkeys([*store.notices(), *store.still_missing()]))


def _is_whole(store: FolderStore) -> bool:
    """It is known only once every page of the journals has been read."""
    return all(map(_is_harmless, _notices(store)))


def _is_harmless(notice: Notice) -> bool:
    mended = (Trouble.RECOVERED, Trouble.FOREIGN, Trouble.MENDED, Trouble.SETTINGS_RESET)
    return notice.trouble in mended or notice.file == "settings.json"


def _owned(data_dir: Path) -> FolderStore:
    """Another import lets go of the folder in a moment; a running app does not."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(FolderBusy):
            return FolderStore(data_dir)
        time.sleep(0.05)
    return FolderStore(data_dir)


def _check_readable(data_dir: Path) -> None:
    for folder in (data_dir, data_dir / "campaigns"):
        try:
            next(folder.iterdir(), None)
        except FileNotFoundError:
            return
        except OSError as error:
            raise _Stop(f"cannot use {folder} as a folder: {error.strerror}.") from error


def _read(file: str, store: FolderStore) -> Parcel:
    try:
        with _progress("Reading") as show:
            if file == "-":
                return finish(store.reading(sys.stdin.buffer if sys.stdin else b""), show)
            with Path(file).expanduser().open("rb") as opened:
                return finish(store.reading(opened), show)
    except (OSError, RuntimeError) as error:
        raise _Stop(f"cannot read {file}: {getattr(error, 'strerror', error)}.") from error


@contextmanager
def _progress(verb: str) -> Iterator[Callable[[float], None]]:
    """One line that a terminal keeps rewriting, once the work has proved slow."""
    start, shown = time.monotonic(), ""

    def write(text: str) -> None:
        sys.stderr.write(text)
        sys.stderr.flush()

    def show(share: float) -> None:
        nonlocal shown
        line = f"{verb}: {share:.0%}"
        is_slow = time.monotonic() - start >= QUIET_SECONDS
        if is_slow and line != shown and sys.stderr and sys.stderr.isatty():
            write(f"\r{(shown := line)}")

    try:
        yield show
    finally:
        if shown:
            write("\r" + " " * len(shown) + "\r")


def _shown_chunks(parcel: Campaigns) -> Iterator[bytes]:
    with _progress("Exporting") as show:
        for chunk, share in chunks(parcel):
            yield chunk
            show(share)


def _write_out(content: Iterable[bytes]) -> None:
    if not sys.stdout:
        raise _Stop("cannot write to standard output: it is closed.")
    try:
        sys.stdout.flush()
        sys.stdout.buffer.writelines(content)
        sys.stdout.buffer.flush()
    except OSError as error:
        # Python would try to flush again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise _Stop(f"cannot write to standard output: {error.strerror}.") from error


def _write_file(file: str, parcel: Campaigns, is_whole: Callable[[], bool]) -> None:
    """An earlier export may hold the only good copy, so only a whole one replaces it."""
    if not os.path.basename(file):  # noqa: PTH119 - Path drops the final slash.
        raise _Stop(f"cannot write “{file}”: give the name of a file, not of a folder.")
    path, count = Path(file), len(parcel.records)

    def content() -> Iterator[bytes]:
        yield from _shown_chunks(parcel)
        if replacing and not is_whole():
            raise _Stop(
                f"{path} was left as it is, since it may hold what this export lacks. "
                "Export to a new file instead."
            )

    try:
        path = path.expanduser()
        replacing = path.is_file() and path.stat().st_size > 0
        if replacing and not count:
            raise _Stop(f"{path} was left as it is.")
        if path.is_file() or (path.parent.is_dir() and not path.exists()):
            atomic.write_for_player(path.resolve(), content())
        else:
            # A pipe or a device takes it as it comes. Anything else gives the right error.
            with path.open("wb") as opened:
                opened.writelines(content())
    except (OSError, RuntimeError) as error:
        raise _Stop(f"cannot write {path}: {getattr(error, 'strerror', error)}.") from error
    what = "1 campaign" if count == 1 else f"{count} campaigns"
    ending = ", replacing the file that was there." if replacing else "."
    _say(sys.stderr, f"Exported {what} to {path}{ending}")


def _report(plan: Plan) -> None:
    if not plan.arrivals:
        _say(sys.stdout, "There is no campaign in it. Nothing was changed.")
    for arrival in plan.arrivals:
        name = "" if arrival.kind == HOUSE_RULES else f" “{brief(named(arrival.name))}”"
        what = f"{words.kind_name(arrival.kind)}{name} ({title_of(arrival.game)})"
        if plan.home:
            owner = f"“{brief(named(plan.home.owner.name))}” in " if plan.home.owner else ""
            what += f", for {owner}the campaign “{brief(named(plan.home.record.campaign.name))}”"
        _say(sys.stdout, f"{what}: {words.outcome_text(arrival)}")
        for line in words.loss_lines(arrival.losses):
            _say(sys.stdout, f"  {line}")
        if arrival.kind == HOUSE_RULES:
            for change in arrival.differences:
                _say(sys.stdout, f"  {change.path[-1].field}: {change.before} -> {change.after}")
    if any(arrival.outcome is Outcome.REPLACED for arrival in plan.arrivals):
        _say(sys.stdout, "What was replaced can be restored from the app's backups.")


def _tell_notices(notices: Iterable[Notice]) -> None:
    for notice in notices:
        _say(sys.stderr, f"companion: {words.notice_text(notice)}")


def _say(stream: TextIO | None, line: str) -> None:
    """A line that the stream's own encoding cannot hold goes out as UTF-8."""
    if stream is None:
        return
    line = without_controls(line)
    try:
        content = f"{line}\n".encode(stream.encoding)
    except UnicodeEncodeError:
        content = f"{line}\n".encode("utf-8", "backslashreplace")
    with suppress(OSError):
        stream.flush()
        stream.buffer.write(content)
        stream.buffer.flush()
