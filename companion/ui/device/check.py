"""Tries what the app needs of a device, and gives a report that a player can send on."""

import sys
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from companion import __version__
from companion.ui.data.files import Copy
from companion.ui.device.trials import (
    Finding,
    Trial,
    Verdict,
    runs_in_page,
    trials_for,
    try_in_python,
)
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import N_, _
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.lists import heading, ruled
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone

NAMES = {
    Trial.STORAGE: N_("Storage"),
    Trial.OFFLINE: N_("Offline copy"),
    Trial.SHARING: N_("Sharing a file"),
    Trial.CLIPBOARD: N_("Clipboard"),
    Trial.CAMERA: N_("Camera"),
    Trial.AWAKE: N_("Keeping the screen on"),
}
VERDICTS = {
    Verdict.WORKS: (N_("It works"), Tone.GOOD),
    Verdict.FAILED: (N_("Did not work"), Tone.BAD),
    Verdict.MISSING: (N_("Not offered here"), Tone.BAD),
    Verdict.CANCELLED: (N_("Opened, then cancelled"), Tone.MUTED),
}
UNASKED = (Trial.STORAGE, Trial.OFFLINE)
"""The others need a tap each, and may ask for a permission."""


@dataclass
class _Check:
    findings: dict[Trial, Finding] = field(default_factory=dict)
    start_ms: int | None = None
    lines: list[str] = field(default_factory=list)

    def found(self, answer: dict[str, str]) -> None:
        self.findings[Trial(answer["trial"])] = Finding(
            Verdict(answer["verdict"]), answer["detail"]
        )

    def learn(self, about: dict[str, Any]) -> None:
        self.start_ms, self.lines = about["start_ms"], about["lines"]


def open_check(app: AnyApp) -> None:
    check = _Check(lines=[sys.platform])
    app.open(_screen, check)
    if app.page:
        app.page.call("about", None, check.learn)
    for trial in filter(UNASKED.__contains__, trials_for(app)):
        if app.page and runs_in_page(app, trial):
            app.page.call("try", trial, check.found)
        else:
            _run(app, check, trial)


def _run(app: AnyApp, check: _Check, trial: Trial) -> None:
    async def attempt() -> None:
        check.findings[trial] = await try_in_python(app, trial)

    app.run(attempt)


def _screen(app: AnyApp, check: _Check) -> Screen:
    report, start = _report(app, check), _start(check)
    copied = partial(app.tell, _("Copied."))
    about = _("Try each, then copy the report and send it to whoever gave you Companion.")
    return Screen(
        [
            note(about),
            *(_row(app, check, trial) for trial in trials_for(app)),
            bool(start) and ruled(Text(_("Time to start"), Style.STRONG), note(start)),
            heading(_("The report holds nothing of your games")),
            Text(report, Style.CAPTION, Tone.MUTED, selectable=True),
        ],
        title=_("Check this device"),
        dock=[Button(_("Copy report"), copied, look=Look.PRIMARY, gesture=Copy(report))],
    )


def _row(app: AnyApp, check: _Check, trial: Trial) -> Widget:
    name, (said, tone) = _(NAMES[trial]), _outcome(check, trial)
    spoken = _("Try: {name}").format(name=name)
    if app.page and runs_in_page(app, trial):
        button = Button(
            _("Try"), spoken=spoken, gesture=app.page.gesture("try", trial, check.found)
        )
    else:
        button = Button(_("Try"), partial(_run, app, check, trial), spoken=spoken)
    words = Column([Text(name, Style.STRONG), note(said, tone)], gap=0, grow=1)
    return ruled(Row([words, button]), key=trial)


def _outcome(check: _Check, trial: Trial) -> tuple[str, Tone]:
    if (finding := check.findings.get(trial)) is None:
        return _("Not tried yet"), Tone.MUTED
    word, tone = VERDICTS[finding.verdict]
    return " · ".join(filter(None, [_(word), finding.detail])), tone


def _start(check: _Check) -> str:
    """Only a page knows when it began to load."""
    return "" if check.start_ms is None else f"{check.start_ms} ms"


def _report(app: AnyApp, check: _Check) -> str:
    found = (f"{_(NAMES[trial])}: {_outcome(check, trial)[0]}" for trial in trials_for(app))
    evictable = [_("The browser may clear the data.")] if app.host.data_is_evictable else []
    start = [_("Time to start") + f": {_start(check)}"] if _start(check) else []
    return "\n".join([f"Companion {__version__}", *found, *evictable, *start, *check.lines])
