"""Screens opened over the tabs, and how one is written down so that it opens again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from importlib import import_module
from types import FunctionType
from typing import Any

from companion.rules.model import Frozen
from companion.ui.kit.screen import Screen

_PACKAGE = "companion."


@dataclass(frozen=True, eq=False)
class Panel:
    key: str
    function: Callable[..., Screen]
    arguments: tuple[Any, ...] = ()
    keywords: Mapping[str, Any] = field(default_factory=dict)
    resumed: bool = False
    """From before a restart. If it cannot be shown, it closes."""

    def view(self, app: object) -> Screen:
        return self.function(app, *self.arguments, **self.keywords)

    @cached_property
    def stored(self) -> list[Any] | None:
        """None for one that holds a closure, such as the number pad."""
        try:
            keywords = {name: _written(value) for name, value in self.keywords.items()}
            return [self.key, _name(self.function), _written(self.arguments), keywords]
        except TypeError:
            return None

    @classmethod
    def restored(cls, stored: Any) -> "Panel":
        key, name, arguments, keywords = stored
        function = _named(name)
        if function.__annotations__["return"] is not Screen:
            raise TypeError(f"{name} is no screen")
        keywords = {name: _read(value) for name, value in keywords.items()}
        return cls(str(key), function, _read(arguments), keywords, resumed=True)


def _name(thing: Any) -> str:
    is_plain = isinstance(thing, FunctionType | type) and "<" not in thing.__qualname__
    if not is_plain or not thing.__module__.startswith(_PACKAGE) or "." in thing.__qualname__:
        raise TypeError(f"{thing!r} cannot be found again")
    return f"{thing.__module__.removeprefix(_PACKAGE)}.{thing.__qualname__}"


def _named(name: str) -> Any:
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(_PACKAGE + module), attribute)


def _written(value: object) -> Any:
    if isinstance(value, Enum):
        return {"enum": _name(type(value)), "member": value.name}
    if isinstance(value, Frozen):
        return {"model": _name(type(value)), "fields": value.model_dump(mode="json")}
    if type(value) is tuple:
        return [_written(each) for each in value]
    if value is None or isinstance(value, int | str):
        return value
    raise TypeError(f"{type(value).__name__} is not stored")


def _read(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_read, value))
    if not isinstance(value, dict):
        return value
    if "enum" in value:
        return _named(value["enum"])[value["member"]]
    return _named(value["model"]).model_validate(value["fields"])
