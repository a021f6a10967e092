"""Asks what the dice on the table show, one at a time, for any roll in the app."""

from enum import Enum
from functools import partial

from companion.rules.dice.source import DiceSource, FaceNeeded, ScriptedDice
from companion.rules.refusal import Reason, Refusal
from companion.ui.engine.app import AnyApp, Order
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.kit.base import Tap, Widget
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layers import Announced
from companion.ui.kit.layout import Grid, Row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import say
from companion.ui.results.dice import die as drawn_die
from companion.ui.results.dice import unknown_die
from companion.ui.results.report import Face

MOST_KEYS = 20
MOST_SHOWN = 3
DIE_SIZE = 44


def ask_face(app: AnyApp, order: Order, faces: tuple[int, ...], needed: FaceNeeded) -> Screen:
    if order.is_stale(app.session):
        raise Refusal(Reason.TOO_LATE)

    def go_on(known: tuple[int, ...]) -> None:
        try:
            app.finish(order, ScriptedDice(known), leaving=True)
        except FaceNeeded as following:
            app.replace_panel(ask_face, order, known, following)

    def answer(face: int) -> None:
        go_on((*faces, face))

    def roll_the_rest() -> None:
        app.finish(order, _ThenRandom(faces, app.session.dice), leaving=True)

    die = _("d{sides}").format(sides=needed.sides)
    if needed.sides == 2:
        question, labels = _("Which side is up?"), [_("Heads") + " · 1", _("Tails") + " · 2"]
    else:
        question = _("What does the {die} show?").format(die=die)
        labels = [str(face) for face in range(1, min(needed.sides, MOST_KEYS) + 1)]
    keys = [_key(label, partial(answer, face)) for face, label in enumerate(labels, 1)]
    if needed.sides > MOST_KEYS:
        typed = partial(ask_number, app, NumberQuestion(die, None, answer, 1, needed.sides))
        keys = [Button(_("Type the number"), typed, look=Look.PRIMARY)]
    position = _("Die {position} of {count}").format(position=needed.position, count=needed.count)
    about = " · ".join(say(each) if isinstance(each, Enum) else each for each in needed.about)
    take_back = icon_button(
        icon(Icon.ERASE), _("Take back the last die"), partial(go_on, faces[:-1]), repeats=True
    )
    counter = Announced([needed.count > 1 and Text(position)], grow=1)
    always = app.settings.real_dice
    return Screen(
        [
            Text(question, Style.LARGE),
            bool(about) and Text(about, Style.STRONG),
            Row([*_throw(faces, needed), counter, bool(faces) and take_back]),
            len(faces) >= needed.position
            and note(_("So far: {faces}").format(faces=", ".join(map(str, faces)))),
            Button(_("Roll the rest for me") if faces else _("Roll for me"), roll_the_rest),
            switch(_("Always use my dice"), always, lambda on: app.configure(real_dice=on)),
        ],
        title=_("My dice"),
        dock=[Grid(keys, columns={6: 3, 10: 5, 20: 5}.get(needed.sides, 4))],
    )


def _key(label: str, on_tap: Tap) -> Widget:
    face = Text(label, Style.LARGE, centred=True)
    return Button(label, on_tap, look=Look.RAISED, face=face, padding=(3, 5), repeats=True)


def _throw(faces: tuple[int, ...], needed: FaceNeeded) -> list[Widget]:
    """The latest dice of this throw, and the one that is asked for."""
    known = faces[max(len(faces) - (needed.position - 1), 0) :][-MOST_SHOWN:]
    dice = [drawn_die(Face(needed.sides, face), DIE_SIZE) for face in known]
    return [*dice, unknown_die(needed.sides, DIE_SIZE)]


class _ThenRandom:
    def __init__(self, faces: tuple[int, ...], rest: DiceSource) -> None:
        self._faces = iter(faces)
        self._rest = rest

    def roll(self, sides: int, count: int = 1) -> tuple[int, ...]:
        return tuple(next(self._faces, 0) or self._rest.roll(sides)[0] for _die in range(count))
