"""The controls for house rules that are no plain choice."""

from collections.abc import Sequence
from functools import partial

from companion.rules.limits import MAX_NUMBER
from companion.rules.model import Frozen, Name
from companion.rules.naming import folded
from companion.rules.umbral.attributes import ATTRIBUTES
from companion.rules.umbral.grades import Bands, Grade
from companion.rules.umbral.house_rules import ASSUMED, StepLabels
from companion.rules.umbral.size import Size
from companion.rules.umbral.traits import MOST_LEVEL
from companion.ui.forms.numbers import NumberQuestion, ask_number, stepper
from companion.ui.house_rules.settings import Editor, Store
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid, Row
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import attribute_name, say
from companion.ui.umbral.spells import words


def thresholds(app: UmbralApp, values: tuple[int, ...], store: Store) -> Sequence[Child]:
    def ask(old: int | None) -> None:
        others = tuple(each for each in values if each != old)
        remove = (_("Remove"), partial(store, others)) if old is not None and others else None
        ask_number(
            app,
            NumberQuestion(
                _("Threshold"), old, lambda new: store((*others, new)), -99, 999, remove
            ),
        )

    buttons = [Button(number(each), partial(ask, each)) for each in values]
    add = Button("+", partial(ask, None), look=Look.RAISED, spoken=_("Add a threshold"))
    return [Grid([*buttons, add], columns=7)]


def bands(app: UmbralApp, value: Bands, store: Store) -> Sequence[Child]:
    """Each cut moves only between its neighbours, so the bands can never cross."""
    cuts = (-MAX_NUMBER - 1, *value.cuts, MAX_NUMBER + 1)

    def cut(place: int, field: str) -> Child:
        below, here, above = cuts[place - 1 : place + 2]
        span = _("margin {low} or more") if field == "full" else _("margin {low} to {high}")
        return stepper(
            app,
            say(Grade[field.upper()]),
            here,
            lambda margin: store(value.but(**{field: margin})),
            low=below + 1,
            high=above - 1,
            caption=span.format(low=number(here), high=number(above - 1)),
        )

    failure = _("Failure is a margin of {high} or less.").format(high=number(value.partial - 1))
    fields = ("partial", "success", "full")
    return [*(cut(place, field) for place, field in enumerate(fields, 1)), note(failure, Tone.TEXT)]


class _NewAttribute(Frozen):
    name: Name = ""


def extra_attributes(app: UmbralApp, names: tuple[str, ...], store: Store) -> Sequence[Child]:
    """Characters keep their score in one that is removed, in case it comes back."""
    typed = app.draft(_NewAttribute).name

    def add() -> None:
        name = app.draft(_NewAttribute).name.strip()
        taken = {folded(each) for each in (*ATTRIBUTES, *map(say, ATTRIBUTES), *names)}
        if not name:
            app.tell(_("Type its name first."))
        elif folded(name) in taken:
            app.tell(_("There is already an attribute called {name}.").format(name=name))
        else:
            store((*names, name))
            app.keep(_NewAttribute())

    def row(name: str) -> Child:
        remove = partial(store, tuple(each for each in names if each != name))
        spoken = _("Delete {name}").format(name=name)
        button = icon_button(icon(Icon.DELETE, Tone.MUTED), spoken, remove)
        return Row([Text(name, grow=1), button], key=f"attribute {name}")

    field = Field(
        _("New attribute"),
        typed,
        lambda name: app.keep(_NewAttribute(name=name)),
        on_submit=add,
        grow=1,
    )
    return [*map(row, names), Row([field, Button(_("Add"), add, look=Look.RAISED)], key="new")]


def attribute(app: UmbralApp, chosen: str, store: Store) -> Sequence[Child]:
    names = app.campaign.house_rules.attributes
    return [chips([Option(name, attribute_name(name)) for name in names], chosen, store)]


def fear_by_size(app: UmbralApp, values: tuple[int, int, int], store: Store) -> Sequence[Child]:
    sizes = (size for size in Size if size.steps > 0)
    return [
        stepper(app, say(size), values[place], partial(_store_one, store, values, place))
        for place, size in enumerate(sizes)
    ]


def step_labels(axis: str) -> Editor:
    """A field for each step, labelled with the app's own word for it."""

    def editor(app: UmbralApp, labels: StepLabels, store: Store) -> Sequence[Child]:
        fields = [
            Field(
                f"{step} · {word}",
                labels[step],
                partial(_store_one, store, labels, step),
                grow=1,
            )
            for step, word in enumerate(words.step_labels(axis, ASSUMED))
        ]
        return [Row(fields[:2]), Row(fields[2:])]

    return editor


def top_grade(app: UmbralApp, value: int, store: Store) -> Sequence[Child]:
    return [stepper(app, _("Milestones buy up to"), value, store, low=1, high=MOST_LEVEL)]


def _store_one(store: Store, values: tuple[object, ...], place: int, value: object) -> None:
    store((*values[:place], value, *values[place + 1 :]))
