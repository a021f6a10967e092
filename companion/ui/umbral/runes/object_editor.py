"""One runed object: what it does, what it really says, and how it was made."""

from collections.abc import Hashable
from functools import partial

from companion.rules.model import find, lookup
from companion.rules.umbral.actions.objects import give_object, use_object
from companion.rules.umbral.house_rules import LithApplies
from companion.rules.umbral.objects import CORRUPTION_PER_USE, RunedObject
from companion.rules.umbral.rune import Fate, Function, Inscription, Rune
from companion.ui.i18n import N_, _, pgettext
from companion.ui.screen import Screen
from companion.ui.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.runes import draft
from companion.ui.umbral.runes.belongings import change_object, give_button
from companion.ui.umbral.runes.bench import Bench
from companion.ui.umbral.runes.inscription import door_note, making, slate, workmanship_of
from companion.ui.umbral.runes.names import (
    condition_of,
    meaning,
    object_name,
    rune_name,
    rune_names,
)
from companion.ui.umbral.runes.picker import DETAILS
from companion.ui.umbral.runes.results import OUTCOMES
from companion.ui.umbral.sheet.editing import Listed
from companion.ui.widgets.base import Child
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.choices import Option, chips, switch
from companion.ui.widgets.dock import assumed, rule_link
from companion.ui.widgets.field import Field
from companion.ui.widgets.layout import Grid, card
from companion.ui.widgets.lists import heading, list_row
from companion.ui.widgets.text import Span, Text, note
from companion.ui.words import named

_LITH_SCOPES = {
    LithApplies.TO_SIGHT: N_("Lith helps the rolls that need sight."),
    LithApplies.ALWAYS: N_("Lith helps every roll."),
    LithApplies.WHEN_CHOSEN: N_("Lith helps the rolls you choose."),
}


def object_editor(app: UmbralApp, object_id: int) -> Screen:
    thing = find(app.hero.objects, object_id)
    change = partial(change_object, app, object_id)
    lies = thing.fate is Fate.LIES or thing.says
    bench = (_spoken if lies else _written)(app, object_id)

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
            list_row(
                _("How it was made"), _facts(app, thing), app.opener(_made, object_id), strong=False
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


def _written(app: UmbralApp, object_id: int) -> Bench:
    def thing() -> RunedObject:
        return find(app.hero.objects, object_id)

    def write(changed: Inscription, merge: Hashable) -> None:
        says = thing().says if len(thing().says) == len(changed.runes) else ()
        change_object(app, object_id, merge, inscription=changed, says=says)

    return Bench(app, lambda: thing().inscription, write)


def _spoken(app: UmbralApp, object_id: int) -> Bench:
    """What a lying object really says. The inscription stays as the smith meant it."""

    def thing() -> RunedObject:
        return find(app.hero.objects, object_id)

    def read() -> Inscription:
        written = thing().inscription
        return (
            written.but(runes=thing().says) if len(thing().says) == len(written.runes) else written
        )

    def write(changed: Inscription, merge: Hashable) -> None:
        differs = changed.runes != thing().inscription.runes
        change_object(app, object_id, merge, says=changed.runes if differs else ())

    return Bench(app, read, write, resizable=False)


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
        Function.DRAKH in functions
        and thing.weapon is None
        and note(_("Drakh counts in a fight only if it is carved on a weapon.")),
        Function.LITH in functions
        and heading(_(_LITH_SCOPES[rules.lith_applies]), assumed(app, "runes", "Lith")),
        thing.hungry
        and heading(hunger.format(points=CORRUPTION_PER_USE), assumed(app, "runes", _("Hungry"))),
    ]


def _facts(app: UmbralApp, thing: RunedObject) -> str:
    weapon = lookup(app.hero.weapons, thing.weapon)
    parts = [
        say(thing.inscription.material),
        say(workmanship_of(thing.inscription)),
        condition_of(thing),
        _("Weapon: {name}").format(name=named(weapon.name)) if weapon else "",
    ]
    return " · ".join(filter(None, parts))


def _main_button(app: UmbralApp, thing: RunedObject) -> Button:
    def carve_again() -> None:
        draft.aim(app, **({"weapon": thing.weapon} if thing.weapon else {"object": thing.id}))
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


def _made(app: UmbralApp, object_id: int) -> Screen:
    hero = app.hero
    thing = find(hero.objects, object_id)
    change = partial(change_object, app, object_id)

    def set_fate(fate: Fate) -> None:
        change(fate=fate, says=thing.says if fate is Fate.LIES else ())

    weapons = [
        Option(
            each.id,
            named(each.name),
            why_not="" if hero.carving_on(each.id) in (None, thing) else _("carved already"),
        )
        for each in hero.weapons
    ]
    return Screen(
        [
            heading(_("How it came out")),
            chips([Option(fate, say(fate)) for fate in Fate], thing.fate, set_fate, columns=3),
            switch(_("Hungry"), thing.hungry, lambda on: change(hungry=on)),
            bool(weapons) and heading(_("Which weapon is it?")),
            bool(weapons)
            and chips(
                [Option(0, _("Not a weapon")), *weapons],
                thing.weapon or 0,
                lambda weapon: change(weapon=weapon or None),
                columns=3,
            ),
            *making(_written(app, object_id)),
        ],
        title=_("How it was made"),
        dock=[Button(_("Done"), app.close, look=Look.PRIMARY)],
    )
