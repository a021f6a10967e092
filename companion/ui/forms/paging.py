"""Long lists, a few rows at a time."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _

T = TypeVar("T")


@dataclass(frozen=True)
class _Pages:
    shown: int = 1


def paged(
    app: AnyApp, key: Hashable, items: Iterable[T], row: Callable[[T], Child], size: int = 12
) -> list[Child]:
    """The first rows and a button for more. `items` is read no further than is shown."""
    pages = app.draft(_Pages, key).shown
    shown = list(islice(items, pages * size + 1))
    more = Button(_("Show more"), lambda: app.keep(_Pages(pages + 1), key), key="more")
    return [*map(row, shown[: pages * size]), len(shown) > pages * size and more]
