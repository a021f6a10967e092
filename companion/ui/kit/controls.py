"""The client's own controls, declared with only the properties that widgets use.

Flet visits every declared property of a control when it makes it and again when it sends it, and
its own classes have up to seventy. Plain values stand in for its value classes for the same reason.
"""

from collections.abc import Callable, Iterable
from dataclasses import field
from functools import cache
from typing import Any, Literal, TypeAlias, TypeVar, cast, dataclass_transform

import flet as ft

Values: TypeAlias = dict[str, Any]
Along: TypeAlias = Literal["center", "end", "spaceBetween"]
Across: TypeAlias = Literal["center", "stretch"]

T = TypeVar("T", bound=ft.BaseControl)


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
def _control(name: str | None = None) -> Callable[[type[T]], type[T]]:
    """Flet's decorator, typed so that mypy can follow it."""
    return cast(Callable[[type[T]], type[T]], ft.control(name, kw_only=True))


@_control()
class Light(ft.BaseControl):
    expand: int | None = None


Control: TypeAlias = Light | ft.Control


@_control()
class _Flex(Light):
    controls: list[Control] = field(default_factory=list)
    spacing: int | None = None
    alignment: Along | None = None
    scroll: Values | None = None

    def init(self) -> None:
        self._internals["host_expanded"] = True


@_control("Column")
class Column(_Flex):
    horizontal_alignment: Across | None = None
    tight: bool = False
    width: int | None = None

    async def jump_to(self, offset: int) -> None:
        """Scroll there. Negative offsets count from the end."""
        await self._invoke_method("scroll_to", {"offset": offset})


@_control("Row")
class Row(_Flex):
    vertical_alignment: Across | None = None
    wrap: bool = False
    run_spacing: int | None = None
    intrinsic_height: bool = False


@_control("Stack")
class Stack(Light):
    controls: list[Control] = field(default_factory=list)
    fit: Literal["expand"] | None = None
    alignment: Values | None = None
    width: int | None = None
    height: int | None = None


@_control("SafeArea")
class SafeArea(Light):
    content: Control | None = None
    minimum_padding: Values | None = None


@_control("Container")
class Container(Light):
    content: Control | None = None
    alignment: Values | None = None
    padding: Values | None = None
    bgcolor: str | None = None
    gradient: Values | None = None
    border: Values | None = None
    border_radius: int | Values | None = None
    foreground_decoration: Values | None = None
    clip_behavior: Literal["none"] | None = None
    width: int | None = None
    height: int | None = None
    opacity: float | None = None
    offset: Values | None = None
    disabled: bool = False
    ignore_interactions: bool = False
    ink: bool = False
    action: "ft.ClientAction | None" = None
    on_click: ft.ControlEventHandler[Any] | None = None
    on_size_change: ft.EventHandler[ft.LayoutSizeChangeEvent[Any]] | None = None

    def init(self) -> None:
        self._internals["skip_properties"] = ("width", "height", "margin")


@_control("TextButton")
class TextButton(Light):
    content: Control | None = None
    style: Values | None = None
    on_click: ft.ControlEventHandler[Any] | None = None
    on_blur: ft.ControlEventHandler[Any] | None = None


@_control("RadioGroup")
class RadioGroup(Light):
    content: Control | None = None


@_control("Semantics")
class Semantics(Light):
    content: Control | None = None
    label: str | None = None
    container: bool = False
    button: bool | None = None
    selected: bool | None = None
    live_region: bool | None = None
    exclude_semantics: bool = False


@_control("TextSpan")
class TextSpan(Light):
    text: str = ""
    style: Values | None = None


@_control("Text")
class Text(Light):
    value: str = ""
    spans: list[TextSpan] | None = None
    style: Values | None = None
    color: str | None = None
    text_align: Literal["center"] | None = None
    max_lines: int | None = None
    overflow: Literal["ellipsis"] | None = None
    no_wrap: bool = False
    selectable: bool = False
    semantics_label: str | None = None


@_control("Image")
class Image(Light):
    src: str | bytes = ""
    gapless_playback: bool = False
    width: int | None = None
    height: int | None = None
    fit: Literal["contain"] | None = None
    semantics_label: str | None = None
    exclude_from_semantics: bool = False
    rotate: float | None = None
    animate_rotation: Values | None = None

    def init(self) -> None:
        self._internals["skip_properties"] = ("width", "height")


@cache
def padding(across: float, down: float) -> Values:
    return {"left": across, "top": down, "right": across, "bottom": down}


@cache
def border(width: float, colour: str, only: Literal["top", "bottom"] | None = None) -> Values:
    line = {"width": width, "color": colour, "style": "solid"}
    none = line | {"width": 0, "style": "none"}
    sides = "left", "top", "right", "bottom"
    return {side: line if only in (None, side) else none for side in sides}


@cache
def outline(width: float, colour: str, radius: int) -> Values:
    """Drawn over the content, from which a border would take room."""
    return {"border": border(width, colour), "border_radius": radius}


def bands(colours_and_ends: Iterable[tuple[str, float]], *, down: bool = False) -> Values:
    """One gradient with hard stops is far cheaper to redraw than a control for each band."""
    colours: list[str] = []
    stops = [0.0]
    for colour, end in colours_and_ends:
        colours += [colour, colour]
        stops += [end, end]
    x, y = (0, 1) if down else (1, 0)
    return {
        "_type": "linear",
        "begin": {"x": -x, "y": -y},
        "end": {"x": x, "y": y},
        "colors": tuple(colours),
        "stops": tuple(stops[:-1]),
    }
