"""One runed object: what it does, and what it really says."""

from functools import partial

from companion.rules.model import find
from companion.rules.umbral.actions.objects import give_object, use_object
from companion.rules.umbral.carving import CORRUPTION_PER_USE
from companion.rules.umbral.objects import RunedObject
from companion.rules.umbral.rune import Fate, Function, Rune
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.runes import draft
from companion.ui.umbral.runes.giving import give_button
from companion.ui.umbral.runes.inscription import door_note, slate
from companion.ui.umbral.runes.names import (
    DETAILS,
    DRAKH_NEEDS_A_WEAPON,
    LITH_SCOPES,
    condition_of,
    meaning,
    object_name,
    rune_name,
    rune_names,
)
from companion.ui.umbral.runes.object_bench import change_object, spoken, written
from companion.ui.umbral.runes.object_making import how_it_was_made
from companion.ui.umbral.runes.results import OUTCOMES
from companion.ui.umbral.sheet.editing import Listed
from companion.ui.umbral.spells.rows import panel_row


def object_editor(app: UmbralApp, object_id: int) -> Screen:
    thing = find(app.hero.objects, object_id)
    change = partial(change_object, app, object_id)
    lies = thing.fate is Fate.LIES or thing.says
    bench = (spoken if lies else written)(app, object_id)

    giving = partial(give_object, who=app.hero.id, object=object_id)
    give = give_button(app, object_name(thing), giving)
    return Screen(
        [
            Field(_("Name"), thing.name, lambda name: change("name", name=name)),
            slate(bench, lit=thing.is_working, took=bool(thing.runes)),
            _fate(thing),
            bool(thing.runes)
            and switch(_("Equipped"), thing.equipped, lambda on: change(equipped=on)),
            _condition(app, thing),
            bool(thing.runes) and card(*map(_explained, thing.runes), key="runes"),
            bool(thing.runes and thing.inscription.potency) and door_note(bench),
            *_assumptions(app, thing),
            panel_row(
                _("How it was made"),
                _facts(app, thing),
                app.opener(how_it_was_made, object_id),
            ),
            Field(
                _("Notes"), thing.notes, lambda it: change("notes", notes=it), lines=2, key="notes"
            ),
        ],
        title=_("Runed object"),
        actions=[
            rule_link(app, "objects"),
            Listed(app, "objects", RunedObject).delete_button(thing),
        ],
        dock=[Grid([give, _main_button(app, thing)])],
    )


def _fate(thing: RunedObject) -> Child:
    if thing.fate is not Fate.LIES:
        tone = {Fate.SINGS: Tone.GREAT, Fate.DEAD: Tone.BAD}.get(thing.fate, Tone.MUTED)
        return thing.fate is not Fate.AS_WRITTEN and note(_(OUTCOMES[thing.fate]), tone)
    if not thing.says:
        ask = _("It lies. Tap the rune that the game master changed, and set what it really says.")
        return note(ask, Tone.MIXED)
    told = _("It lies. This is what it really says; the smith wrote {runes}.")
    return note(told.format(runes=rune_names(thing.inscription.runes)), Tone.MIXED)


def _condition(app: UmbralApp, thing: RunedObject) -> Child:
    conditions = (rune.detail for rune in thing.runes if rune.function is Function.THAUM)
    return thing.is_conditional and switch(
        _("The condition holds"),
        thing.condition_met,
        lambda on: change_object(app, thing.id, condition_met=on),
        caption=" · ".join(filter(None, conditions)),
    )


def _explained(rune: Rune) -> Text:
    spans = [Span(f"\n{meaning(rune)}", Style.SMALL, Tone.MUTED)]
    if rune.detail and rune.function in DETAILS:
        spans.append(Span(f"\n{_(DETAILS[rune.function])}: {rune.detail}", Style.SMALL))
    return Text(rune_name(rune), then=tuple(spans))


def _assumptions(app: UmbralApp, thing: RunedObject) -> list[Child]:
    rules, functions = app.campaign.house_rules, {rune.function for rune in thing.runes}
    if rules.rolls_feed_hunger:
        hunger = _("Hungry: {points} corruption for each use, and for each roll that it serves.")
    else:
        hunger = _("Hungry: {points} corruption for each use that you mark.")
    return [
        Function.DRAKH in functions and note(_(DRAKH_NEEDS_A_WEAPON)),
        Function.LITH in functions
        and heading(_(LITH_SCOPES[rules.lith_applies]), assumed(app, "runes", "Lith")),
        thing.hungry
        and heading(hunger.format(points=CORRUPTION_PER_USE), assumed(app, "runes", _("Hungry"))),
    ]


def _facts(app: UmbralApp, thing: RunedObject) -> str:
    parts = [
        say(thing.inscription.material),
        say(thing.inscription.actual_workmanship),
        condition_of(thing),
    ]
    return " · ".join(filter(None, parts))


def _main_button(app: UmbralApp, thing: RunedObject) -> Button:
    def carve_again() -> None:
        draft.aim(app, object=thing.id)
        draft.take_to_forge(app, thing.inscription)

    if thing.fate is Fate.SAVED:
        return Button(_("Carve again"), carve_again, look=Look.PRIMARY)
    idle = _("condition not met") if thing.equipped else _("not equipped")
    price = _("+{points} corruption").format(points=CORRUPTION_PER_USE)
    return Button(
        pgettext("object", "Use"),
        partial(app.do, partial(use_object, who=app.hero.id, object=thing.id)),
        caption=price if thing.hungry else "",
        why_not="" if thing.is_working else idle if thing.runes else pgettext("object", "dead"),
        look=Look.PRIMARY,
    )
