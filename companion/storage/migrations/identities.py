"""Version 1 told characters apart by name alone. Theirs is an identity that says so."""

from zlib import crc32

from companion.rules.naming import folded
from companion.storage.migrations.step import Json, Step, get


def _identify(character: Json) -> None:
    if not get(character, "identity"):
        known = folded(str(get(character, "name", "")))
        character["identity"] = f"v1-{crc32(known.encode(errors='replace')):08x}"


STEP = Step(pieces={"character": _identify})
