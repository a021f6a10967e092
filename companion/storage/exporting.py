"""From a parcel to a file or a code. The same data always gives the same bytes."""

from companion.play.transfer import Campaigns, Parcel
from companion.rules.model import Frozen
from companion.storage import codes, versions
from companion.storage.serialising import to_json
from companion.storage.versions import Json


def to_file(parcel: Parcel) -> bytes:
    """UTF-8 JSON for people to read: every field, indented, and a line per journal entry."""
    return _indented(_document(parcel, brief=False), b"\n") + b"\n"


def to_code(parcel: Parcel) -> str:
    """Fields at their default are left out, which is what makes a character fit in a QR code."""
    return codes.encode(to_json(_document(parcel, brief=True)))


def _document(parcel: Parcel, *, brief: bool) -> Json:
    if isinstance(parcel, Campaigns):
        tables = [
            {
                "id": record.id,
                "game": record.game,
                "active": record.active,
                "last_id": record.last_id,
                "campaign": _plain(record.campaign, brief),
                "journal": list(record.journal.recent),
            }
            for record in parcel.records
        ]
        return {**versions.header("campaigns"), "campaigns": tables}
    value = _plain(parcel.value, brief)
    return {**versions.header(parcel.kind), "game": parcel.game, parcel.kind: value}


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
