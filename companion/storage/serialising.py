"""Values as JSON, with the models in them."""

import pydantic_core

from companion.rules.model import Frozen


def to_json(value: object, *, brief: bool = False) -> bytes:
    """`brief` leaves out the fields of models that are None. Journals are full of them."""
    _build_schemas(value)
    return pydantic_core.to_json(value, exclude_none=brief)


def _build_schemas(value: object) -> None:
    """Pydantic 2.13 cannot write a model that has so far only been read inside another."""
    if isinstance(value, Frozen):
        type(value).model_rebuild()
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            _build_schemas(item)
