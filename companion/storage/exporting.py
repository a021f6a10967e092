"""From a parcel to a file or a code. The same data always gives the same bytes."""

import os
from collections.abc import Callable, Iterator
from io import BytesIO

from companion.play.jobs import Job, finish
from companion.play.journal import Entry
from companion.play.record import Record
from companion.play.transfer import Campaigns, Parcel
from companion.rules.model import Frozen, highest_id
from companion.storage import codes, counts, text, versions
from companion.storage.serialising import to_json
from companion.storage.versions import Json

_ENTRY_MARGIN = b"\n" + b" " * 8


def to_file(parcel: Parcel) -> bytes:
    """UTF-8 JSON for people to read: every field, indented, and a line per journal entry."""
    return finish(writing(parcel))


def writing(parcel: Parcel) -> Job[bytes]:
    file = BytesIO()
    for chunk, share in chunks(parcel):
        file.write(chunk)
        yield share
    return file.getvalue()


def chunks(parcel: Parcel) -> Iterator[tuple[bytes, float]]:
    """The file bit by bit, with the share that is done. One page is in memory at a time."""
    marker = os.urandom(16).hex()
    frame = _indented(_document(parcel, lambda _record: marker, brief=False), b"\n") + b"\n"
    *starts, end = frame.split(to_json(marker))
    if isinstance(parcel, Campaigns):
        done, total = 0, sum(len(record.journal.pages) + 1 for record in parcel.records)
        for start, record in zip(starts, parcel.records, strict=True):
            yield start + b"[", done / total
            comma = b""
            for page in parcel.pages_of(record):
                lines = b",".join(_ENTRY_MARGIN + to_json(entry, brief=True) for entry in page)
                done += 1
                if lines:
                    yield comma + lines, done / total
                    comma = b","
            yield _ENTRY_MARGIN[:-2] + b"]" if comma else b"]", done / total
    yield end, 1


def to_code(parcel: Parcel) -> str:
    """Fields at their default are left out, which is what makes a character fit in a QR code."""

    def entries(record: Record) -> list[Entry]:
        assert isinstance(parcel, Campaigns)
        return [entry for page in parcel.pages_of(record) for entry in page]

    content = to_json(_document(parcel, entries, brief=True), brief=True)
    code = codes.encode(content)
    # No code is made that would be refused.
    text.check_counts(content.decode(), counts.PACKED)
    return code


def _document(parcel: Parcel, journal: Callable[[Record], object], *, brief: bool) -> Json:
    if isinstance(parcel, Campaigns):
        tables = [
            {
                "id": record.id,
                "game": record.game,
                "active": record.active,
                "last_id": max(record.last_id, highest_id(record.campaign)),
                "campaign": _plain(record.campaign, brief),
                "journal": journal(record),
            }
            for record in parcel.records
        ]
        return {**versions.header("campaigns"), "campaigns": tables}
    dated = {"as_of": parcel.as_of} if parcel.as_of else {}
    value = _plain(parcel.value, brief)
    return {**versions.header(parcel.kind), "game": parcel.game, **dated, parcel.kind: value}


def _plain(value: object, brief: bool) -> object:
    if isinstance(value, Frozen):
        fields = type(value).model_fields
        return {
            name: _plain(item, brief)
            for name, item in value
            if not brief or item != fields[name].get_default(call_default_factory=True)
        }
    if isinstance(value, tuple):
        return [_plain(item, brief) for item in value]
    if isinstance(value, frozenset):
        return sorted((_plain(item, brief) for item in value), key=to_json)
    return value


def _indented(value: object, margin: bytes) -> bytes:
    if not value:
        return to_json(value)
    inner = margin + b"  "
    if isinstance(value, dict):
        lines = (to_json(str(key)) + b": " + _indented(item, inner) for key, item in value.items())
        return b"{" + inner + (b"," + inner).join(lines) + margin + b"}"
    if isinstance(value, list):
        lines = (_indented(item, inner) for item in value)
        return b"[" + inner + (b"," + inner).join(lines) + margin + b"]"
    return to_json(value)
