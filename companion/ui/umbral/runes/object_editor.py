"""The runes of one object or weapon: what they do, and what they really say."""

from functools import partial

from companion.rules.edits import RemoveItem, set_fields
from companion.rules.umbral.actions.objects import UseObject
from companion.rules.umbral.belongings import Belonging, Shelf
from companion.rules.umbral.carving import CORRUPTION_PER_USE, Carving
from companion.rules.umbral.objects import RunedObject
from companion.rules.umbral.rune import Fate, Function, Rune
from companion.ui.forms.dock import rule_link
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.choices import switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import chevron, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.giving import give_button
from companion.ui.umbral.names import say
from companion.ui.umbral.runes import draft
from companion.ui.umbral.runes.bench import Spoken, Written, carving_of
from companion.ui.umbral.runes.inscription import door_note, slate
from companion.ui.umbral.runes.names import (
    DETAILS,
    DRAKH_NEEDS_A_WEAPON,
    LITH_SCOPES,
    OUTCOMES,
    condition_of,
    meaning,
    rune_name,
    rune_names,
)
from companion.ui.umbral.runes.object_making import how_it_was_made


def object_editor(app: UmbralApp, belonging: Belonging) -> Screen:
    who, thing, carving = app.hero.id, belonging.of(app.hero), carving_of(app, belonging)
    path, is_weapon = belonging.path(who), belonging.shelf is Shelf.WEAPONS
    bench = (Spoken if carving.fate is Fate.LIES else Written)(belonging=belonging)

    def write(field: str, text: str) -> None:
        app.do(set_fields(path, **{field: text}), merge=(path, field))

    def turn(field: str, on: bool) -> None:
        app.do(set_fields(belonging.carving_path(who), **{field: on}))

    conditions = (rune.detail for rune in carving.runes if rune.function is Function.THAUM)
    remove = set_fields(path, carving=None) if is_weapon else RemoveItem(path=path)
    return Screen(
        [
            Field(_("Name"), thing.name, partial(write, "name")),
            slate(app, bench, lit=carving.is_working, took=bool(carving.runes)),
            _fate(carving),
            bool(carving.runes)
            and switch(_("Equipped"), carving.equipped, partial(turn, "equipped")),
            carving.is_conditional
            and switch(
                _("The condition holds"),
                carving.condition_met,
                partial(turn, "condition_met"),
                caption=" · ".join(filter(None, conditions)),
            ),
            *map(_explained, carving.runes),
            *(door_note(app, carving.inscription) if carving.runes else ()),
            *_when_it_acts(app, carving, is_weapon=is_weapon),
            list_row(
                _("How it was made"),
                _facts(carving),
                app.opener(how_it_was_made, belonging),
                trailing=chevron(),
                strong=False,
            ),
            isinstance(thing, RunedObject)
            and Field(_("Notes"), thing.notes, partial(write, "notes"), lines=2, key="notes"),
        ],
        title=_("Runes") if is_weapon else _("Runed object"),
        actions=[
            rule_link(app, "objects"),
            icon_button(
                icon(Icon.DELETE),
                _("Remove the runes") if is_weapon else _("Delete"),
                partial(app.do, remove),
            ),
        ],
        dock=[Grid([give_button(app, belonging), _main_button(app, belonging, carving)])],
    )


def _fate(carving: Carving) -> Child:
    if carving.fate is not Fate.LIES:
        tone = {Fate.SINGS: Tone.GREAT, Fate.DEAD: Tone.BAD}.get(carving.fate, Tone.MUTED)
        return carving.fate is not Fate.AS_WRITTEN and note(_(OUTCOMES[carving.fate]), tone)
    if not carving.says:
        ask = _("It lies. Tap the rune that the game master changed, and set what it really says.")
        return note(ask, Tone.MIXED)
    told = _(
        "It lies: the smith wrote {runes}. Only one position lies, so changing another puts this"
        " one back."
    )
    return note(told.format(runes=rune_names(carving.inscription.runes)), Tone.MIXED)


def _explained(rune: Rune) -> Text:
    spans = [Span(f"\n{meaning(rune)}", Style.SMALL, Tone.MUTED)]
    if rune.detail and rune.function in DETAILS:
        spans.append(Span(f"\n{_(DETAILS[rune.function])}: {rune.detail}", Style.SMALL))
    return Text(rune_name(rune), then=tuple(spans))


def _when_it_acts(app: UmbralApp, carving: Carving, *, is_weapon: bool) -> list[Child]:
    rules, functions = app.campaign.house_rules, {rune.function for rune in carving.runes}
    if rules.rolls_feed_hunger:
        hunger = _("Hungry: {points} corruption for each use, and for each roll that it serves.")
    else:
        hunger = _("Hungry: {points} corruption for each use that you mark.")
    hunger = hunger.format(points=CORRUPTION_PER_USE)
    in_use = _(
        "A weapon's runes act, and its hunger is paid, when it is used. Sarr, Vohr and Nokh act"
        " while it is carried."
    )
    return [
        Function.DRAKH in functions and not is_weapon and note(_(DRAKH_NEEDS_A_WEAPON)),
        Function.LITH in functions and Assumed("Lith", "runes", _(LITH_SCOPES[rules.lith_applies])),
        *([note(hunger, Tone.BAD), Assumed(_("Hungry"), "runes")] if carving.hungry else ()),
        *(
            [note(in_use), Assumed(_("When a weapon's runes act"), "runes")]
            if is_weapon and rules.weapon_runes_need_use
            else ()
        ),
    ]


def _facts(carving: Carving) -> str:
    inscription = carving.inscription
    parts = [say(inscription.material), say(inscription.actual_workmanship), condition_of(carving)]
    return " · ".join(parts)


def _main_button(app: UmbralApp, belonging: Belonging, carving: Carving) -> Button:
    def carve_again() -> None:
        draft.aim(app, **{"weapon" if belonging.shelf is Shelf.WEAPONS else "object": belonging.id})
        draft.take_to_forge(app, carving.inscription)

    if carving.fate is Fate.SAVED:
        return Button(_("Carve again"), carve_again, look=Look.PRIMARY)
    idle = _("condition not met") if carving.equipped else _("not equipped")
    price = _("+{points} corruption").format(points=CORRUPTION_PER_USE)
    return Button(
        pgettext("object", "Use"),
        partial(app.do, UseObject(who=app.hero.id, belonging=belonging)),
        caption=price if carving.hungry else "",
        why_not="" if carving.is_working else idle if carving.runes else pgettext("object", "dead"),
        look=Look.PRIMARY,
    )
