"""What a first roll or a first visit to a tab would have to load, done early and in small steps."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.rules.model import Frozen
from companion.ui.app import AnyApp


def steps(app: AnyApp) -> Iterator[Callable[[], object]]:
    """None of them changes anything, and any may be left out."""
    yield from _schemas(Frozen)
    for tab in app.screens.tabs:
        yield partial(tab.view, app)
    yield from _schemas(Frozen)


def _schemas(base: type[Frozen]) -> Iterator[Callable[[], object]]:
    for model in base.__subclasses__():
        if not model.__pydantic_complete__:
            yield model.model_rebuild
        yield from _schemas(model)
