"""Rare choices, folded to one line that says what is chosen."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Row
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone


@dataclass(frozen=True)
class _Fold:
    is_open: bool = False


def fold(
    app: AnyApp, key: Hashable, label: str, summary: str, content: Callable[[], Sequence[Child]]
) -> list[Child]:
    """`content` is described only while the fold is open."""
    is_open = app.draft(_Fold, key).is_open
    chosen = (Span(f"  {summary}", Style.SMALL),) if summary else ()
    words = Text(label, Style.SMALL, Tone.MUTED, then=chosen, grow=1)
    line = Button(
        label,
        lambda: app.keep(_Fold(not is_open), key),
        caption=", ".join(filter(None, [summary, _("unfolded") if is_open else _("folded")])),
        look=Look.ROW,
        face=Row([words, icon(Icon.UP if is_open else Icon.DOWN, Tone.ACCENT, 18)]),
        padding=(0, 4),
        grow=1,
        key=f"fold {key}",
    )
    return [replace(line, look=Look.PLAIN), *content()] if is_open else [line]


def close_fold(app: AnyApp, key: Hashable) -> None:
    app.keep(_Fold(), key)
