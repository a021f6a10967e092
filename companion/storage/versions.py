"""The format's version, and the steps that bring an older document up to it."""

from collections.abc import Callable
from typing import Any, TypeAlias

from companion.play.transfer_flaws import Flaw
from companion.rules.refusal import Refusal

Json: TypeAlias = dict[str, Any]

FORMAT = "companion"


def _to_version_2(document: Json) -> Json:
    from companion.storage.migrations import TO_VERSION_2
    from companion.storage.migrations.step import migrate

    return migrate(document, TO_VERSION_2)


MIGRATIONS: list[Callable[[Json], Json]] = [_to_version_2]
"""The first step turns a document of version 1, of any `kind`, into version 2, and so on.

Any change to a stored model needs a step, even one that returns the document as it is: the higher
number is what makes an older app leave the file alone.
"""


def current() -> int:
    return len(MIGRATIONS) + 1


def header(kind: str) -> Json:
    return {"format": FORMAT, "version": current(), "kind": kind}


def upgraded(document: object) -> Json:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Refusal(Flaw.NOT_OURS)
    if "version" not in document:
        raise Refusal(Flaw.MISSING, place="version")
    version = document["version"]
    if type(version) is not int or version < 1:
        raise Refusal(Flaw.WRONG_VALUE, place="version", value=ascii(version)[:40])
    if version > current():
        raise Refusal(Flaw.NEWER, version=version, known=current())
    for number, step in enumerate(MIGRATIONS[version - 1 :], version + 1):
        document = {**step(document), "version": number}
    return document
