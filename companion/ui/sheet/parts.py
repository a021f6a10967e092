"""The pieces that make a sheet look like one."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from companion.ui.engine.app import AnyApp
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.kit.base import Child, Tap, Widget, present
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.emblem import emblem_of
from companion.ui.kit.i18n import _, number
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.pools import tag
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
from companion.ui.sheet.looks import look_panel

_LONGEST_PREVIEW = 70


def header(app: AnyApp, about: str, edit: Tap, figure: Child = None) -> Widget:
    """The emblem, which opens its choice; the name, which opens the editor; and one figure."""
    hero = app.hero
    emblem = Button(
        _("Colour and emblem"),
        app.opener(look_panel),
        look=Look.PLAIN,
        face=emblem_of(hero, 60),
        padding=(0, 2),
    )
    under = (
        Span(f"\n{about}  " if about else "\n", Style.LEGEND, Tone.MUTED),
        Span(_("edit"), Style.LEGEND, Tone.ACCENT),
    )
    words = Row([Text(named(hero.name), Style.TITLE, then=under, grow=1)])
    name = Button(_("Edit the sheet"), edit, look=Look.PLAIN, face=words, padding=(0, 2), grow=1)
    return Row([emblem, name, figure], gap=10, key="header")


def figure(label: str, value: str, on_tap: Tap, *, spoken: str = "") -> Button:
    """A large number over its label, flat since a tap rolls nothing."""
    face = Text(
        value, Style.FIGURE, then=(Span(f"\n{label}", Style.CAPTION, Tone.MUTED),), centred=True
    )
    return Button(spoken or f"{label}: {value}", on_tap, look=Look.PLAIN, face=face, padding=(3, 4))


def states_button(states: Sequence[tuple[str, Tone]], add: str, spoken: str, on_tap: Tap) -> Button:
    """Their tags, ending in the words `add`."""
    labels = [*(tag(*each) for each in states), Text(add, Style.SMALL, Tone.ACCENT)]
    return Button(
        spoken,
        on_tap,
        caption=", ".join(name for name, _tone in states),
        look=Look.PLAIN,
        face=Row(labels, wraps=True, gap=6),
        padding=(0, 4),
        grow=1,
    )


def additions(*links: Child) -> Child:
    """Ways to begin the sections that are empty, and so not shown."""
    return bool(present(links)) and Row(links, wraps=True, gap=0, key="additions")


def score_chips(
    app: AnyApp,
    label: str,
    value: int,
    on_choose: Callable[[int], object],
    usual: Iterable[int],
    limits: tuple[int, int],
    show: Callable[[int], str] = number,
) -> Widget:
    """The usual values in one tap, and the pad for any other."""
    options = [Option(each, show(each), spoken=f"{label} {show(each)}") for each in usual]
    beyond = all(option.value != value for option in options)
    other = Button(
        show(value) if beyond else "…",
        partial(ask_number, app, NumberQuestion(label, value, on_choose, *limits)),
        selected=beyond,
        spoken=f"{label}: {show(value) if beyond else _('Another number')}",
    )
    return chips(options, value, on_choose, extra=[other])


def labelled(name: str, about: str) -> Widget:
    """The line over a row of choices."""
    return Text(name, then=(Span(f"  {about}", Style.LEGEND, Tone.MUTED),) if about else ())


def shortened(text: str) -> str:
    """The start of `text`, on one line."""
    line = " ".join(text[: 4 * _LONGEST_PREVIEW].split())
    return line if len(line) <= _LONGEST_PREVIEW else line[:_LONGEST_PREVIEW].rstrip() + "…"


def facts(rows: Iterable[tuple[str, str]]) -> Widget:
    """To read and not to tap. Each row is a fact and the small print under it."""
    lines = (Text(it, then=(Span(f"\n{under}", Style.LEGEND, Tone.MUTED),)) for it, under in rows)
    return Column(list(lines))
