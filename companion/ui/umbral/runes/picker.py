"""Choosing one rune: its family, its function and its place in the order."""

from functools import partial

from companion.rules.refusal import Reason, Refusal, why_not
from companion.rules.umbral.rune import (
    FOREIGN_FACTOR,
    LAME_FAMILIES,
    Family,
    Function,
    Rune,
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


def pick_rune(app: UmbralApp, bench: Bench, position: int) -> Screen:
    rune, count = _rune_at(bench, position), len(bench.read().runes)

    def remove() -> None:
        bench.remove(position)
        app.close()

    def describe(text: str) -> None:
        bench.put(position, rune.but(detail=text), ("rune", position))

    denied = Button(
        say(rune.denies) if rune.denies else _("Choose the state"),
        app.opener(_pick_state, bench, position),
        caption=_("change the state") if rune.denies else "",
        look=Look.OUTLINED,
    )
    does = Span(f"\n{meaning(rune)}", Style.SMALL, Tone.MUTED)
    return Screen(
        [
            heading(
                _("Family · ×2 takes twice the days and silver") if _foreign(bench) else _("Family")
            ),
            Grid([_family(bench, position, rune, each) for each in Family], columns=4),
            heading(_("Function")),
            Grid([_function(bench, position, rune, each) for each in Function], columns=4),
            rune.function in DETAILS and Field(_(DETAILS[rune.function]), rune.detail, describe),
            count > 1 and _order(bench, position, count),
            rune.family in LAME_FAMILIES and note(lame_note(rune.family)),
        ],
        title=_("Rune {number}").format(number=position + 1),
        actions=[
            bench.resizable
            and count > 1
            and icon_button(icon(Icon.DELETE), _("Remove the rune"), remove)
        ],
        figures=[
            Row(
                [
                    glyph(rune.family, rune.function, 56, lit=True),
                    Text(rune_name(rune), Style.STRONG, then=(does,), grow=1),
                ],
                gap=12,
            )
        ],
        dock=[
            Grid(
                [
                    rune.function is Function.NOKH and denied,
                    Button(_("Done"), app.close, look=Look.PRIMARY),
                ]
            )
        ],
    )


def _rune_at(bench: Bench, position: int) -> Rune:
    runes = bench.read().runes
    if position >= len(runes):
        raise Refusal(Reason.GONE)
    return runes[position]


def _foreign(bench: Bench) -> set[Family]:
    app = bench.app
    own = draft.current(app).own_families(app.campaign) if bench.at_forge else Family
    return set(Family).difference(own)


def _family(bench: Bench, position: int, rune: Rune, family: Family) -> Button:
    foreign = family in _foreign(bench)
    return _tile(
        (family, rune.function),
        say(family),
        f"{nature(family)} ×{FOREIGN_FACTOR}" if foreign else nature(family),
        lambda: bench.put(position, rune.but(family=family)),
        selected=family is rune.family,
        refused=_("never carved") if why_not(partial(require_carvable, family)) else "",
    )


def _function(bench: Bench, position: int, rune: Rune, function: Function) -> Button:
    """A state or a detail belongs to one function, and does not pass to the next."""
    chosen = function is rune.function
    changed = rune if chosen else Rune(family=rune.family, function=function)
    put = partial(bench.put, position, changed)
    return _tile((rune.family, function), say(function), verb(function), put, selected=chosen)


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
        padding=(0, 3),
        grow=1,
    )


def _order(bench: Bench, position: int, count: int) -> Child:
    def move(to: int) -> None:
        bench.move(position, to)
        bench.app.replace_panel(pick_rune, bench, to)

    places = [Option(place, str(place + 1)) for place in range(count)]
    return chips(places, position, move, lead=pgettext("rune", "Position"))


def _pick_state(app: UmbralApp, bench: Bench, position: int) -> Screen:
    rune = _rune_at(bench, position)

    def choose(state: State) -> None:
        bench.put(position, rune.but(denies=state))
        app.close()

    chosen = [rune.denies] if rune.denies else []
    return Screen(state_chips(chosen, choose), title=_("The state that Nokh cancels"))
