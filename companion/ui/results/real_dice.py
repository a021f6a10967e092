"""Asks what the dice on the table show, one at a time, for any roll in the app."""

from enum import Enum
from functools import partial

from companion.rules.dice.source import DiceSource, FaceNeeded, ScriptedDice
from companion.ui.app import AnyApp, Roll
from companion.ui.i18n import _
from companion.ui.results.dice import die as drawn_die
from companion.ui.results.dice import unknown_die
from companion.ui.results.report import Face
from companion.ui.screen import Screen
from companion.ui.theme import Style
from companion.ui.widgets.base import Widget
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.choices import switch
from companion.ui.widgets.layers import Announced
from companion.ui.widgets.layout import Grid, Row
from companion.ui.widgets.numbers import NumberQuestion, ask_number
from companion.ui.widgets.text import Text, note
from companion.ui.words import say

MOST_KEYS = 20
MOST_SHOWN = 4


def ask_face(app: AnyApp, roll: Roll, faces: tuple[int, ...], needed: FaceNeeded) -> Screen:
    def answer(face: int) -> None:
        try:
            app.finish(roll, ScriptedDice((*faces, face)), leaving=True)
        except FaceNeeded as following:
            app.replace_panel(ask_face, roll, (*faces, face), following)

    def roll_the_rest() -> None:
        app.finish(roll, _ThenRandom(faces, app.session.dice), leaving=True)

    die = _("d{sides}").format(sides=needed.sides)
    if needed.sides == 2:
        question, labels = _("Which side is up?"), [_("Heads") + " · 1", _("Tails") + " · 2"]
    else:
        question = _("What does the {die} show?").format(die=die)
        labels = [str(face) for face in range(1, min(needed.sides, MOST_KEYS) + 1)]
    keys: list[Widget] = [
        Button(label, partial(answer, face), look=Look.RAISED, repeats=True)
        for face, label in enumerate(labels, 1)
    ]
    if needed.sides > MOST_KEYS:
        typed = partial(ask_number, app, NumberQuestion(die, None, answer, 1, needed.sides))
        keys = [Button(_("Type the number"), typed, look=Look.PRIMARY)]
    position = _("Die {position} of {count}").format(position=needed.position, count=needed.count)
    about = " · ".join(say(each) if isinstance(each, Enum) else each for each in needed.about)
    always = app.settings.real_dice
    return Screen(
        [
            Text(question, Style.LARGE),
            bool(about) and Text(about, Style.STRONG),
            _throw(faces, needed),
            needed.count > 1 and Announced([Text(position)]),
            len(faces) >= needed.position
            and note(_("So far: {faces}").format(faces=", ".join(map(str, faces)))),
            Button(_("Roll the rest for me") if faces else _("Roll for me"), roll_the_rest),
            switch(_("Always use my dice"), always, lambda on: app.configure(real_dice=on)),
        ],
        title=_("My dice"),
        dock=[Grid(keys, columns=5 if needed.sides in (10, 20) else 4)],
    )


def _throw(faces: tuple[int, ...], needed: FaceNeeded) -> Widget:
    """The latest dice of this throw, and the one that is asked for."""
    known = faces[len(faces) - (needed.position - 1) :][-MOST_SHOWN:]
    dice = [drawn_die(Face(needed.sides, face)) for face in known]
    return Row([*dice, unknown_die(needed.sides)], wraps=True)


class _ThenRandom:
    def __init__(self, faces: tuple[int, ...], rest: DiceSource) -> None:
        self._faces = iter(faces)
        self._rest = rest

    def roll(self, sides: int, count: int = 1) -> tuple[int, ...]:
        return tuple(next(self._faces, 0) or self._rest.roll(sides)[0] for _die in range(count))
