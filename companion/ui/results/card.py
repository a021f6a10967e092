"""The result card: what was rolled, how it went, why, and what can follow."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.play.history import Played
from companion.rules.model import lookup
from companion.ui.engine.app import AnyApp
from companion.ui.forms.dock import figures
from companion.ui.kit.base import Child, Widget, present
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layers import Announced
from companion.ui.kit.layout import Column, Grid, Row, card
from companion.ui.kit.marks import Mark, mark
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.results.changes import load_wording, worded
from companion.ui.results.dice import MOMENT_TONES, die, makes
from companion.ui.results.report import Face, Moment, Report, follow_ups, with_actor

LARGE_DICE = 2
SMALL_DICE = 9


def result_card(app: AnyApp, played: Played, *, compact: bool, closes: bool = True) -> Widget:
    """It never scrolls. What a long result has beyond the card's room is one tap away."""
    result = played.result
    assert result is not None
    if played.id <= app.desk.resumed_at:
        load_wording(app.screens)  # The tab that brings its follow-ups may not be loaded.
    told = worded(app.screens, result)
    if result.actor != app.who and (other := lookup(app.campaign.characters, result.actor)):
        told = replace(told, title=with_actor(other.name, told.title))
    # A screen reader speaks only what changes, and two rolls in a row may read the same.
    fresh = replace(told, title=told.title + "\u00a0" * (app.rolls % 2))
    lines = _lines(told)
    room = (4 if compact else 6) - 2 * bool(told.figures)
    cut = len(lines) > room or len(told.faces) > SMALL_DICE
    shown = Announced([replace(line, max_lines=3) for line in lines[:room]], gap=1, grow=1)
    more = icon_button(
        icon(Icon.RIGHT, Tone.ACCENT, 20), _("Show everything"), app.opener(details, told)
    )
    close = closes and icon_button(
        icon(Icon.CLOSE, Tone.MUTED, 20), _("Close the result"), app.dismiss_result
    )
    offers = present(follow_ups(result, app, played))
    buttons = [each for each in offers if isinstance(each, Button)]
    others = [each for each in offers if not isinstance(each, Button)]
    answer = Column(
        [
            _head(fresh, app.spins, close),
            len(told.faces) > LARGE_DICE and _small_dice(_foremost(told.faces), app.spins),
            bool(told.figures) and Announced([figures(*told.figures)]),
            bool(lines or cut) and Row([shown, cut and more], gap=0),
        ],
        gap=4,
        fill=Tone.CARD,
        edge=MOMENT_TONES[told.moment] if told.moment else None,
        padding=(12, 8),
    )
    return Column([answer, *others, bool(buttons) and Grid(buttons)], key="result")


def folded_card(app: AnyApp, played: Played) -> Widget:
    """One line, which a tap opens."""
    assert played.result is not None
    told = worded(app.screens, played.result)
    title = Span(f"  {told.title}", Style.LEGEND, Tone.MUTED)
    words = Text(told.headline, Style.STRONG, told.tone, then=(title,), max_lines=2, grow=1)
    line = Button(
        _("Show the result"),
        partial(app.desk.fold, played.id, folded=False),
        caption=f"{told.title} · {told.headline}",
        look=Look.PLAIN,
        face=Row([words, icon(Icon.DOWN, Tone.ACCENT, 20)]),
        padding=(12, 0),
        grow=1,
    )
    return Column([Row([line])], fill=Tone.CARD, key="folded result")


def sample_cards() -> list[Widget]:
    """For the client to practise on, unseen: a plain roll, a moment and a dropped die."""
    digits, faces = "0123456789", (Face(12, 12), Face(20, 7, kept=False))
    plain = Report(digits, digits, summary=digits, faces=faces[:1], mark=Mark.WHOLE_STAVE)
    lit = replace(plain, faces=faces, moment=Moment.BEST)
    return [
        card(_head(plain, 0, None)),
        Column([_head(lit, 0, None)], fill=Tone.CARD, edge=Tone.GREAT, padding=(12, 8)),
    ]


def details(app: AnyApp, told: Report, more: Sequence[Child] = ()) -> Screen:
    """A report in full."""
    many = len(told.faces) > LARGE_DICE
    whole = card(
        _head(told, 0, None),
        many and _small_dice(told.faces, 0),
        bool(told.figures) and figures(*told.figures),
        *_lines(told),
    )
    return Screen([whole, *more], title=pgettext("of a roll", "Result"))


def _head(told: Report, spins: int, close: Child) -> Widget:
    dice = told.faces if len(told.faces) <= LARGE_DICE else ()
    style = Style.HEADLINE if len(told.headline) < 12 else Style.TITLE
    title = Text(told.title, Style.LEGEND, Tone.MUTED, then=_natural(told), max_lines=3)
    headline: Widget = Text(told.headline, style, told.tone)
    if told.mark:
        headline = Row([mark(told.mark, told.tone, 22), replace(headline, grow=1)], gap=2)
    outcome = Announced([title, headline], gap=0, grow=1)
    summary = bool(told.summary) and Announced([Text(told.summary, Style.SMALL)])
    words = Column([Row([outcome, close], gap=0), summary], gap=0, grow=1)
    size = 52 if len(dice) < 2 else 42
    drawn = [die(face, size, spins, told.moment) for face in dice]
    return Row([Row(drawn, gap=2), words], gap=8) if drawn else replace(words, grow=0)


def _natural(told: Report) -> tuple[Span, ...]:
    """Says in words what the die's colour says."""
    moment = told.moment
    face = next((each for each in told.faces if moment and makes(each, moment)), None)
    if face is None or moment is None or moment is Moment.BACKLASH:
        return ()
    words = _("Natural {face}").format(face=face.value)
    return (Span(f" · {words}", Style.LEGEND, MOMENT_TONES[moment]),)


def _foremost(faces: Sequence[Face]) -> Sequence[Face]:
    """Of more dice than the card has room for, those that count come first."""
    if len(faces) <= SMALL_DICE:
        return faces
    return sorted(faces, key=lambda face: not face.kept)[:SMALL_DICE]


def _small_dice(faces: Sequence[Face], spins: int) -> Widget:
    return Row([die(face, 30, spins) for face in faces], gap=4, wraps=True)


def _lines(told: Report) -> list[Text]:
    return [*(Text(effect) for effect in told.effects), *(note(line) for line in told.workings)]
