"""How a game describes its house rules. Every text here is marked with `N_`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _

Store: TypeAlias = Callable[[Any], object]
Editor: TypeAlias = Callable[[AnyApp, Any, Store], Sequence[Child]]
"""The controls for a rule, from its value and a way to store another."""


@dataclass(frozen=True)
class OneOf:
    """The editor of a rule that is a choice."""

    answers: Mapping[Any, str]

    def __call__(self, app: AnyApp, value: object, store: Store) -> Sequence[Child]:
        return [chips([Option(each, _(text)) for each, text in self.answers.items()], value, store)]


def either(when_true: str, when_false: str) -> OneOf:
    return OneOf({True: when_true, False: when_false})


@dataclass(frozen=True)
class Setting:
    field: str
    title: str
    editor: Editor
    why: str
    """What the rules leave open."""
    merges: bool = False
    """Changes in a row, such as the letters of a word, undo as one."""

    def answer(self, value: object) -> str:
        """Empty unless it is a choice."""
        return _(self.editor.answers.get(value, "")) if isinstance(self.editor, OneOf) else ""


@dataclass(frozen=True)
class Topic:
    title: str
    settings: tuple[Setting, ...]


Topics: TypeAlias = Mapping[str, Topic]


def topic(title: str, *settings: Setting) -> Topic:
    return Topic(title, settings)


def by_field(topics: Topics) -> dict[str, Setting]:
    return {setting.field: setting for each in topics.values() for setting in each.settings}
