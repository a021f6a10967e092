"""Choosing one rune: its family, its function and its place in the order."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from companion.rules.refusal import Reason, Refusal, why_not
from companion.rules.umbral.rune import (
    FOREIGN_FACTOR,
    LAME_FAMILIES,
    Family,
    Function,
    Rune,
    next_rune,
    require_carvable,
)
from companion.rules.umbral.states import State
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.impulses.states import state_chips
from companion.ui.umbral.names import say
from companion.ui.umbral.runes import draft
from companion.ui.umbral.runes.bench import Bench
from companion.ui.umbral.runes.glyphs import glyph
from companion.ui.umbral.runes.names import DETAILS, lame_note, meaning, nature, rune_name, verb

Put = Callable[[Rune, Hashable], object]
"""Takes the changed rune, and the key under which edits undo as one."""


def add_rune(app: UmbralApp, bench: Bench) -> None:
    app.keep(next_rune(bench.read(app).runes))
    app.open(pick_rune, bench, None)


def _rune_at(app: UmbralApp, bench: Bench, position: int | None) -> tuple[Rune, Put]:
    """With no position it is a new one, which is only a draft until it is added."""
    runes = bench.read(app).runes
    if position is None:
        return app.draft_or(runes[-1]), lambda rune, _merge: app.keep(rune)
    if position >= len(runes):
        raise Refusal(Reason.GONE)
    return runes[position], partial(bench.put, app, position)


def pick_rune(app: UmbralApp, bench: Bench, position: int | None) -> Screen:
    inscription, (rune, put) = bench.read(app), _rune_at(app, bench, position)
    count, foreign = len(inscription.runes), _foreign(app, bench)

    def add() -> None:
        bench.put(app, count, rune)
        app.close()

    def remove(place: int) -> None:
        bench.write(app, inscription.without_rune(place))
        app.close()

    def move(place: int, to: int) -> None:
        bench.write(app, inscription.moved(place, to))
        app.replace_panel(pick_rune, bench, to)

    def describe(text: str) -> None:
        put(rune.but(detail=text), ("rune", position))

    order: Child = None
    removal: Child = None
    if position is not None and count > 1 and not bench.fixed:
        places = [Option(place, str(place + 1)) for place in range(count)]
        order = chips(places, position, partial(move, position), lead=pgettext("rune", "Position"))
        removal = icon_button(icon(Icon.DELETE), _("Remove the rune"), partial(remove, position))
    denied = Button(
        say(rune.denies) if rune.denies else _("Choose the state"),
        app.opener(_pick_state, bench, position),
        caption=_("change the state") if rune.denies else "",
    )
    done = Button(_("Done"), app.close) if position is not None else Button(_("Add"), add)
    does = Span(f"\n{meaning(rune)}", Style.SMALL, Tone.MUTED)
    return Screen(
        [
            heading(_("Family · ×2 takes twice the days and silver") if foreign else _("Family")),
            Grid([_family(rune, each, put, foreign=each in foreign) for each in Family], columns=4),
            heading(_("Function")),
            Grid([_function(rune, each, put) for each in Function], columns=4),
            rune.function in DETAILS and Field(_(DETAILS[rune.function]), rune.detail, describe),
            order,
            rune.family in LAME_FAMILIES and note(lame_note(rune.family)),
        ],
        title=_("Rune {number}").format(number=1 + (count if position is None else position)),
        actions=[removal],
        figures=[
            Row(
                [
                    glyph(rune.family, rune.function, 56, lit=True),
                    Text(rune_name(rune), Style.STRONG, then=(does,), grow=1),
                ],
                gap=12,
            )
        ],
        dock=[Grid([rune.function is Function.NOKH and denied, replace(done, look=Look.PRIMARY)])],
    )


def _foreign(app: UmbralApp, bench: Bench) -> set[Family]:
    own = draft.chosen(app).own_families(app.campaign) if bench.at_forge else Family
    return set(Family).difference(own)


def _family(rune: Rune, family: Family, put: Put, *, foreign: bool) -> Button:
    return _tile(
        (family, rune.function),
        say(family),
        f"{nature(family)} ×{FOREIGN_FACTOR}" if foreign else nature(family),
        lambda: put(rune.but(family=family), None),
        selected=family is rune.family,
        refused=_("never carved") if why_not(partial(require_carvable, family)) else "",
    )


def _function(rune: Rune, function: Function, put: Put) -> Button:
    """A state or a detail belongs to one function, and does not pass to the next."""
    chosen = function is rune.function
    changed = rune if chosen else Rune(family=rune.family, function=function)
    choose = partial(put, changed, None)
    return _tile((rune.family, function), say(function), verb(function), choose, selected=chosen)


def _tile(
    shape: tuple[Family, Function],
    name: str,
    caption: str,
    on_tap: Tap,
    *,
    selected: bool,
    refused: str = "",
) -> Button:
    tone = Tone.MUTED if refused else Tone.ACCENT if selected else Tone.TEXT
    small = Span(f"\n{refused or caption}", Style.CAPTION, Tone.MUTED)
    words = Text(name, tone=Tone.MUTED if refused else Tone.TEXT, then=(small,), centred=True)
    return Button(
        name,
        on_tap,
        caption=caption,
        why_not=refused,
        selected=selected,
        face=Column([glyph(*shape, 34, tone), words], gap=0, centred=True),
        padding=(0, 5),
        grow=1,
    )


def _pick_state(app: UmbralApp, bench: Bench, position: int | None) -> Screen:
    rune, put = _rune_at(app, bench, position)

    def choose(state: State) -> None:
        put(rune.but(denies=state), None)
        app.close()

    chosen = [rune.denies] if rune.denies else []
    return Screen(state_chips(chosen, choose), title=_("The state that Nokh cancels"))
