"""Choices not yet acted on. Models among them go to the workspace; the rest end with the window."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from companion.rules.lifetime import Lasts, after
from companion.rules.model import Frozen

MOST_KEPT = 300
"""For each campaign. Those of things long gone make way in the end."""


class Kept(NamedTuple):
    period: tuple[int, ...]
    value: Any
    """Plain JSON, from a restart until a screen asks for it."""


class Common(NamedTuple):
    """The key of a draft that is no character's, and so stays when another comes into view."""

    key: Hashable = None


def slot(who: int | None, kind: type, key: Hashable) -> str:
    if isinstance(key, Common):
        who, key = None, key.key
    return f"{who} {kind.__module__}.{kind.__qualname__} {key!r}"


def read(drafts: dict[str, Kept], name: str, kind: type, period: tuple[int, ...]) -> Any:
    """None if there is none, or if what was stored no longer fits its model."""
    kept = drafts.get(name)
    if kept and issubclass(kind, Frozen) and not isinstance(kept.value, kind):
        del drafts[name]
        with suppress(ValueError):
            drafts[name] = kept._replace(value=kind.model_validate(kept.value))
        kept = drafts.get(name)
    if kept is None or not isinstance(kept.value, kind):
        return None
    if kept.period != period and isinstance(kept.value, Frozen):
        return after(Lasts.FIGHT, kept.value)
    return kept.value


def write(drafts: dict[str, Kept], name: str, draft: object, period: tuple[int, ...]) -> None:
    drafts.pop(name, None)
    drafts[name] = Kept(period, draft)
    if len(drafts) > MOST_KEPT:
        del drafts[next(iter(drafts))]


def spent(before: Mapping[str, Kept], now: Mapping[str, Kept]) -> dict[str, tuple[Kept, Kept]]:
    """Those that lost what was chosen for one roll, and nothing else."""
    return {
        name: (old, new)
        for name, old in before.items()
        if (new := now.get(name, old)) is not old
        and isinstance(old.value, Frozen)
        and new.value == after(Lasts.ROLL, old.value)
    }


def storable(drafts: Mapping[str, Kept]) -> dict[str, Kept]:
    return {name: kept for name, kept in drafts.items() if isinstance(kept.value, Frozen | dict)}
