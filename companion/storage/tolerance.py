"""Reading data as people write it, guided by the models: any letter case, numbers in quotes."""

import re
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from companion.play.transfer_flaws import Flaw
from companion.rules.refusal import Refusal
from companion.storage.spelling import spelled
from companion.storage.text import brief

Place: TypeAlias = tuple[str | int, ...]
Tidier: TypeAlias = Callable[[Any, Place], Any]
ModelT = TypeVar("ModelT", bound=BaseModel)

# "1.000" is a thousand in Spain and Germany and one elsewhere, so it is not guessed at.
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,18})(?:[.,]00?)?")
_LARGEST = 2**53


def parse(model: type[ModelT], data: object, place: Place = ()) -> ModelT:
    """`data` as a `model`, or a `Refusal` that names the place and the cause."""
    try:
        return model.model_validate(tidy(model, data, place))
    except ValidationError as error:
        raise _explained(error, place) from error


def tidy(annotation: Any, data: object, place: Place = ()) -> Any:
    """`data` spelled as the models spell it. What cannot be mended is left for validation."""
    return _tidier(annotation)(data, place)


def refusal(flaw: Flaw, place: Place, **facts: int | str) -> Refusal:
    steps = (f"[{step}]" if isinstance(step, int) else f".{brief(step)}" for step in place)
    return Refusal(flaw, place="".join(steps).removeprefix("."), **facts)


@cache
def _tidier(annotation: Any) -> Tidier:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _tidier(arguments[0])
    if origin is Literal:
        return _choice({str(value): value for value in arguments})
    if origin in (Union, UnionType):
        return _either(arguments)
    if origin in (tuple, list, frozenset) and len(set(arguments) - {...}) == 1:
        return _each(_tidier(arguments[0]))
    if origin in (dict, Mapping):
        return _mapping(_tidier(arguments[0]), _tidier(arguments[1]))
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        by_name = {member.name.lower(): member.value for member in annotation}
        return _choice({str(value): value for value in by_name.values()}, by_name)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return _fields(annotation)
    plain: dict[object, Tidier] = {int: _number, str: _text, bool: _truth}
    return plain.get(annotation, lambda value, _: value)


def _fields(model: type[BaseModel]) -> Tidier:
    annotations: dict[str, Any] = {
        name: field.annotation for name, field in model.model_fields.items()
    }
    names = {spelled(name): name for name in annotations}

    def tidy_fields(data: Any, place: Place) -> Any:
        if not isinstance(data, dict):
            return data
        tidied = {}
        for key, value in data.items():
            name = key if key in annotations else names.get(spelled(key))
            if name is None:
                raise refusal(Flaw.UNKNOWN_FIELD, (*place, key))
            if name in tidied:
                raise refusal(Flaw.REPEATED, (*place, key))
            tidied[name] = _tidier(annotations[name])(value, (*place, key))
        return {name: tidied[name] for name in annotations if name in tidied}

    return tidy_fields


def _each(item: Tidier) -> Tidier:
    def tidy_items(data: Any, place: Place) -> Any:
        if not isinstance(data, list):
            return data
        return [item(value, (*place, index)) for index, value in enumerate(data)]

    return tidy_items


def _mapping(key: Tidier, item: Tidier) -> Tidier:
    def tidy_pairs(data: Any, place: Place) -> Any:
        if not isinstance(data, dict):
            return data
        return {key(k, (*place, k)): item(value, (*place, k)) for k, value in data.items()}

    return tidy_pairs


def _either(options: tuple[Any, ...]) -> Tidier:
    tidiers = [_tidier(option) for option in options if option is not NoneType]

    def tidy_option(data: Any, place: Place) -> Any:
        if data is None or (len(tidiers) > 1 and type(data) in options):
            return data
        refusals = []
        for tidier in tidiers:
            try:
                return tidier(data, place)
            except Refusal as error:
                refusals.append(error)
        # The option that got furthest is the one that was meant.
        raise max(refusals, key=lambda error: len(str(error.facts["place"])))

    return tidy_option


def _choice(values: Mapping[str, Any], aliases: Mapping[str, Any] | None = None) -> Tidier:
    named = {**(aliases or {}), **values}
    known = {spelled(name): value for name, value in named.items() if name[:1].isalpha()}

    def tidy_choice(data: Any, place: Place) -> Any:
        text = str(data).strip()
        if text in values:
            return values[text]
        if isinstance(data, str) and spelled(text) in known:
            return known[spelled(text)]
        raise refusal(Flaw.UNKNOWN_VALUE, place, value=brief(data), choices=", ".join(values))

    return tidy_choice


def _number(data: Any, place: Place) -> int:
    if type(data) is not int:
        number = _WHOLE_NUMBER.fullmatch(str(data).strip().replace("−", "-"))
        if number is None:
            raise refusal(Flaw.NOT_A_NUMBER, place, value=brief(data))
        data = int(number[1])
    if abs(data) > _LARGEST:
        raise refusal(Flaw.WRONG_VALUE, place, value=brief(data))
    return int(data)


def _text(data: Any, _: Place) -> Any:
    return str(data) if type(data) is int else data


def _truth(data: Any, _: Place) -> Any:
    return data.strip() if isinstance(data, str) else data


def _explained(error: ValidationError, base: Place) -> Refusal:
    detail = error.errors(include_url=False)[0]
    place, context = (*base, *detail["loc"]), detail.get("ctx", {})
    if detail["type"] == "missing":
        return refusal(Flaw.MISSING, place)
    if isinstance(cause := context.get("error"), Refusal):
        return refusal(Flaw.AGAINST_RULES, place, rule=f"{str(cause).lower().replace('_', ' ')}.")
    if "max_length" in context:
        return refusal(Flaw.TOO_LONG, place, limit=context["max_length"])
    value = brief(detail["input"])
    if "ge" in context:
        return refusal(Flaw.TOO_LOW, place, value=value, limit=context["ge"])
    if "le" in context:
        return refusal(Flaw.TOO_HIGH, place, value=value, limit=context["le"])
    return refusal(Flaw.WRONG_VALUE, place, value=value)
