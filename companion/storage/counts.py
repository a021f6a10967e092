"""Limits on how much an import may hold. A few kilobytes of code can unpack to a million things."""

from typing import Any, NamedTuple

from companion.play.transfer_flaws import Flaw
from companion.rules.refusal import Refusal
from companion.storage.migrations.step import each, get

MAX_CAMPAIGNS = 1_000
MAX_CHARACTERS = 5_000


class Limits(NamedTuple):
    objects: int
    values: int


PACKED = Limits(objects=50_000, values=500_000)
"""For a code or a gzip file, whose size says nothing of its content."""
PLAIN = Limits(objects=500_000, values=5_000_000)
"""For a file, apart from its journals."""


def check_strings(text: str, limits: Limits) -> None:
    """At the speed of counting letters, before anything looks at each string."""
    if text.count('"') - text.count('\\"') > 4 * limits.values:
        raise Refusal(Flaw.TOO_MANY, limit=limits.values)


def check_values(without_strings: str, limits: Limits) -> None:
    if without_strings.count("{") > limits.objects:
        raise Refusal(Flaw.TOO_MANY, limit=limits.objects)
    if without_strings.count(",") + without_strings.count("[") > limits.values:
        raise Refusal(Flaw.TOO_MANY, limit=limits.values)


def check_document(document: dict[str, Any]) -> None:
    tables = each(document, "campaigns") or [document]
    if len(tables) > MAX_CAMPAIGNS:
        raise Refusal(Flaw.TOO_MANY_CAMPAIGNS, limit=MAX_CAMPAIGNS)
    campaigns = [get(table, "campaign") for table in tables]
    count = sum(len(each(it, name)) for it in campaigns for name in ("characters", "deleted"))
    if count > MAX_CHARACTERS:
        raise Refusal(Flaw.TOO_MANY_CHARACTERS, limit=MAX_CHARACTERS)
