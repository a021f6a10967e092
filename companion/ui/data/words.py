"""Words for flaws, notices and imports. The command line uses them too, so this needs no Flet."""

import errno
import re
from datetime import datetime

from companion.play.archive import Notice, Trouble
from companion.play.transfer_flaws import Flaw
from companion.play.transfer_plan import CAMPAIGN, Arrival, Outcome
from companion.ui.kit.i18n import N_, _
from companion.ui.kit.words import named, register, title_of

register(
    {
        Flaw.EMPTY: N_("It is empty."),
        Flaw.TOO_LARGE: N_("It is too large: the limit is {megabytes} MB."),
        Flaw.TOO_DEEP: N_("It is nested too deeply: the limit is {limit} levels."),
        Flaw.NOT_TEXT: N_("It is not readable text in UTF-8, UTF-16 or Windows-1252."),
        Flaw.BROKEN_JSON: N_(
            "The JSON is broken at line {line}, column {column}: “{value}” cannot come there. "
            "Look for a missing or extra comma, quote or bracket."
        ),
        Flaw.CUT_SHORT: N_(
            "The JSON breaks off at line {line}, column {column}: its end is missing."
        ),
        Flaw.NOT_OURS: N_("It is neither a Companion export (a JSON file) nor a Companion code."),
        Flaw.BROKEN_CODE: N_("The code is damaged or incomplete. Copy all of it again."),
        Flaw.CODE_CUT_SHORT: N_("The end of the code is missing. Copy all of it again."),
        Flaw.SEVERAL_CODES: N_("It holds {count} codes. Import them one at a time."),
        Flaw.NEWER: N_(
            "It comes from a newer Companion: its format is version {version}, "
            "and this app reads up to version {known}. Update the app."
        ),
        Flaw.MISSING: N_("{place} is missing."),
        Flaw.REPEATED: N_("{place} is there twice."),
        Flaw.UNKNOWN_FIELD: N_("{place} is an unknown field."),
        Flaw.UNKNOWN_VALUE: N_("{place}: “{value}” is unknown. It must be one of: {choices}."),
        Flaw.NOT_A_NUMBER: N_("{place}: “{value}” is not a whole number in plain digits."),
        Flaw.TOO_LOW: N_("{place}: {value} is too low. The least is {limit}."),
        Flaw.TOO_HIGH: N_("{place}: {value} is too high. The most is {limit}."),
        Flaw.TOO_LONG: N_("{place} is too long. The most is {limit}."),
        Flaw.WRONG_VALUE: N_("{place}: “{value}” does not belong there."),
        Flaw.AGAINST_RULES: N_("{place} is against the rules: {rule}"),
    }
)

_TROUBLES = {
    Trouble.RECOVERED: N_(
        "The file of “{campaign}” was damaged, so its last good copy was opened ({when}). "
        "The damaged file is kept as {file}."
    ),
    Trouble.DAMAGED: N_(
        "A campaign’s file is damaged, and no backup of it opens. It is kept as {file}."
    ),
    Trouble.NEWER: N_(
        "A newer version of Companion wrote {file}. It is left untouched: "
        "update the app to open it."
    ),
    Trouble.UNREADABLE: N_("The system does not let Companion read {file}. It is left untouched."),
    Trouble.JOURNAL_MENDED: N_(
        "A file of old journal entries was damaged or missing, so its copy was opened. "
        "Nothing is lost."
    ),
    Trouble.JOURNAL_GAP: N_(
        "Some old journal entries cannot be read. Characters and campaigns are not affected."
    ),
    Trouble.SETTINGS_RESET: N_(
        "The settings were damaged and are back at their defaults. The file is kept as {file}."
    ),
}

_KINDS = {
    "campaign": N_("Campaign"),
    "character": N_("Character"),
    "house_rules": N_("House rules"),
    "scene": N_("Scene"),
    "spell": N_("Spell"),
    "prayer": N_("Prayer"),
    "design": N_("Rune design"),
}

_OUTCOMES = {
    Outcome.ADDED: N_("New."),
    Outcome.ALREADY_HERE: N_("Already here, and the same."),
    Outcome.COPIED: N_("Yours is different, and is kept. This one is added as “{name}”."),
    Outcome.REPLACED: N_("Replaces yours."),
    Outcome.FOLLOWED: N_("Brings this phone up to date with the table."),
}


def when(moment: datetime) -> str:
    local = moment.astimezone()
    return _("{year}-{month}-{day} {time}").format(
        year=local.year, month=f"{local:%m}", day=f"{local:%d}", time=f"{local:%H:%M}"
    )


def notice_text(notice: Notice) -> str:
    return _(_TROUBLES[notice.trouble]).format(
        campaign=named(notice.campaign),
        # The two ends of an id are enough to find its file.
        file=re.sub(r"(?<=/[0-9a-f]{8})[0-9a-f-]+(?=[0-9a-f]{4})", "…", notice.file),
        when=when(notice.copy_from) if notice.copy_from else "",
    )


def kind_name(kind: str) -> str:
    return _(_KINDS.get(kind, kind.replace("_", " ").capitalize()))


def outcome_text(arrival: Arrival) -> str:
    name = arrival.new_name
    if arrival.kind == CAMPAIGN and name.isdecimal():
        name = f"{title_of(arrival.game)} {name}"
    return _(_OUTCOMES[arrival.outcome]).format(name=name)


def cause_of(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _("The storage is full.")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return _("Companion is not allowed to write to its data folder.")
    if error.errno == errno.EBUSY:
        return _("Another Companion is using the data folder.")
    return _("The system says: {message}.").format(message=error.strerror or error)
