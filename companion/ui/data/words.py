"""Words for flaws, notices and imports. The command line uses them too, so this needs no Flet."""

import errno
import re
from collections.abc import Iterator
from datetime import datetime

from companion.play.archive import Notice, Occasion, Trouble
from companion.play.arrivals import CAMPAIGN, Arrival, Outcome
from companion.play.losses import Losses
from companion.play.transfer import Campaigns
from companion.play.transfer_flaws import Flaw
from companion.ui.kit.i18n import N_, _, ngettext
from companion.ui.kit.words import named, register, title_of

MOST_NAMES = 12

register(
    {
        Flaw.EMPTY: N_("It is empty."),
        Flaw.TOO_LARGE: N_("It is too large: the limit is {megabytes} MB."),
        Flaw.TOO_DEEP: N_("It is nested too deeply: the limit is {limit} levels."),
        Flaw.TOO_MANY: N_("It lists too many things: the limit is {limit}."),
        Flaw.TOO_MANY_CAMPAIGNS: N_("It holds too many campaigns: the limit is {limit}."),
        Flaw.TOO_MANY_CHARACTERS: N_("It holds too many characters: the limit is {limit}."),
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
        Flaw.ONE_PART: N_(
            "It is one part of a looping code. Scan that inside Companion, "
            "or have it shown as one dense code."
        ),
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
    Trouble.FOREIGN: N_(
        "Another campaign’s file was copied over that of “{campaign}”, so its last copy was "
        "opened ({when}). The other file is kept as {file}."
    ),
    Trouble.DISPLACED: N_(
        "The file of “{campaign}” was replaced by one that lacks your last changes here ({when}). "
        "They are kept under Backups."
    ),
    Trouble.CHANGED_OUTSIDE: N_(
        "Another program changed {file} while it was open. Its version is kept under Backups."
    ),
    Trouble.MISSING: N_(
        "The file of “{campaign}” is missing. Its last copy is kept under Deleted."
    ),
    Trouble.MENDED: N_(
        "A file in {file} was damaged or missing, so its copy was opened. Nothing is lost."
    ),
    Trouble.DELETED_LOST: N_(
        "A deleted character of “{campaign}” cannot be read. Those in play are not affected."
    ),
    Trouble.JOURNAL_GAP: N_(
        "Some old journal entries cannot be read. Characters and campaigns are not affected."
    ),
    Trouble.SETTINGS_RESET: N_(
        "The settings were damaged and are back at their defaults. The file is kept as {file}."
    ),
}

_OCCASIONS = {
    Occasion.RESTORE: N_("before a restore"),
    Occasion.IMPORT: N_("before an import"),
    Occasion.DELETED: N_("when it was deleted"),
    Occasion.MISSING: N_("last copy of a missing file"),
    Occasion.DISPLACED: N_("changed by another program"),
}

_KINDS = {
    "campaign": N_("Campaign"),
    "character": N_("Character"),
    "house_rules": N_("House rules"),
    "scene": N_("Scene"),
    "gift": N_("Belonging"),
    "foe": N_("Foe"),
    "encounter": N_("Encounter"),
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


def when(moment: datetime, *, seconds: bool = False) -> str:
    local = moment.astimezone()
    time = f"{local:%H:%M:%S}" if seconds else f"{local:%H:%M}"
    return _("{year}-{month}-{day} {time}").format(
        year=local.year, month=f"{local:%m}", day=f"{local:%d}", time=time
    )


def notice_text(notice: Notice) -> str:
    return _(_TROUBLES[notice.trouble]).format(
        campaign=named(notice.campaign),
        file=short_path(notice.file),
        when=when(notice.copy_from) if notice.copy_from else "",
    )


def short_path(file: str) -> str:
    """The two ends of an id are enough to find its file."""
    return re.sub(r"(?<=/[0-9a-f]{8})[0-9a-f-]+(?=[0-9a-f]{4})", "…", file)


def occasion_text(occasion: Occasion) -> str:
    return _(_OCCASIONS[occasion]) if occasion in _OCCASIONS else ""


def size_text(size: int) -> str:
    if size < 999_500:
        return f"{max(round(size / 1000), 1)}\u00a0kB"
    whole, tenths = divmod(round(size / 100_000), 10)
    return _("{whole}.{tenths}\u00a0MB").format(whole=whole, tenths=tenths)


def entries(count: int) -> str:
    return ngettext("{count} entry", "{count} entries", count).format(count=count)


def loss_lines(losses: Losses) -> Iterator[str]:
    if count := losses.entries:
        yield ngettext(
            "Drops {count} entry from your journal.",
            "Drops {count} entries from your journal.",
            count,
        ).format(count=count)
    if count := len(losses.deleted):
        names = ", ".join(named(each.name) for each in losses.deleted[:MOST_NAMES])
        yield ngettext(
            "Drops a deleted character: {names}",
            "Drops {count} deleted characters: {names}",
            count,
        ).format(count=count, names=names + ("…" if count > MOST_NAMES else ""))


def left_out(parcel: Campaigns) -> Iterator[str]:
    if count := parcel.entries_left_out:
        yield ngettext(
            "{count} old journal entry is not in this file.",
            "{count} old journal entries are not in this file.",
            count,
        ).format(count=count)
    if count := parcel.deleted_left_out:
        yield ngettext(
            "{count} deleted character is not in this file.",
            "{count} deleted characters are not in this file.",
            count,
        ).format(count=count)


def kind_name(kind: str) -> str:
    return _(_KINDS.get(kind, kind.replace("_", " ").capitalize()))


def outcome_text(arrival: Arrival) -> str:
    if arrival.is_returning and arrival.outcome is Outcome.REPLACED:
        return _("Updates yours, who is kept under Deleted.")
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
