"""Every field of a spell, by touch."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from companion.rules.gilde.spell import MAX_SPELL_AP, Effect, OnSave, Spell, SpellKind
from companion.rules.gilde.traits import Attribute
from companion.rules.gilde.variables import spelled_out, values_of
from companion.rules.limits import MAX_NAME
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.weapons import USUAL_SIDES
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import distance
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Grid
from companion.ui.kit.lists import heading
from companion.ui.results.notation import die_letter
from companion.ui.tray.editing import with_bonus, with_die, without_last_term
from companion.ui.tray.preview import bare_label_note, error_in, mistake

Keep = Callable[[Spell], object]


@dataclass(frozen=True)
class _AttributeKeys:
    shown: bool = False


def all_rows(app: GildeApp, spell: Spell, keep: Keep) -> list[Child]:
    return [
        name_field(spell, keep),
        *dice_rows(app, spell, keep),
        *price_rows(app, spell, keep),
        range_row(app, spell, keep),
        *save_rows(app, spell, keep),
        *kind_rows(app, spell, keep),
        notes_field(spell, keep),
    ]


def dice_rows(app: GildeApp, spell: Spell, keep: Keep) -> list[Child]:
    text, letter = spell.dice, die_letter()
    names = spelled_out(values_of(app.character, app.campaign.house_rules))
    error = error_in(text, names) if text.strip() else None

    def write(changed: str) -> None:
        keep(spell.but(dice=changed[:MAX_NAME]))

    def key(label: str, changed: str) -> Button:
        return Button(label, partial(write, changed), repeats=True)

    power, bonus = pgettext("gilde", "SP"), pgettext("gilde", "LB")
    dice = [key(f"{letter}{sides}", with_die(text, letter, sides)) for sides in USUAL_SIDES]
    erase = Button(
        _("Remove the last term"),
        partial(write, without_last_term(text)),
        face=Column([icon(Icon.ERASE)], centred=True),
        repeats=True,
    )
    unfolded = app.draft(_AttributeKeys).shown
    pick = partial(app.keep, _AttributeKeys(not unfolded))
    attributes = [key(f"+{short(each)}", _plus(text, short(each))) for each in Attribute]
    terms = [
        key(f"+{power}", _plus(text, power)),
        key(f"+{bonus}", _plus(text, bonus)),
        Button("+…", pick, spoken=_("Add an attribute")),
        key("−1", with_bonus(text, -1)),
        key("+1", with_bonus(text, 1)),
    ]
    return [
        Field(_("Dice"), text, write, hint=f"2{letter}6 + {power}", exact=True, key="dice"),
        error is not None and mistake(text, error),
        bare_label_note(text, names),
        Grid([*dice, erase], key="dice keys"),
        Grid(terms, key="term keys"),
        unfolded and Grid(attributes, key="attribute keys"),
        chips(
            [Option(each, say(each)) for each in Effect],
            spell.effect,
            lambda effect: keep(spell.but(effect=effect)),
        ),
    ]


def price_rows(app: GildeApp, spell: Spell, keep: Keep) -> list[Child]:
    return [
        _number(app, spell, keep, "mana", _("Mana")),
        _number(app, spell, keep, "ap", pgettext("gilde", "AP"), high=MAX_SPELL_AP),
    ]


def range_row(app: GildeApp, spell: Spell, keep: Keep) -> Widget:
    reach = distance(spell.range) if spell.range else _("Oneself, or touch")
    return _number(app, spell, keep, "range", pgettext("gilde", "Range"), caption=reach)


def save_rows(app: GildeApp, spell: Spell, keep: Keep) -> list[Child]:
    options: list[Option[Attribute | None]] = [Option(each, short(each)) for each in Attribute]
    outcomes = [Option(each, say(each)) for each in OnSave]
    no_save = partial(keep, spell.but(save=None))
    none = Button("–", no_save, selected=spell.save is None, spoken=_("No spell save"))
    return [
        heading(_("Resisted with")),
        chips(options, spell.save, lambda it: keep(spell.but(save=it)), extra=[none]),
        spell.save is not None and _number(app, spell, keep, "save_target", _("Number to reach")),
        spell.save is not None
        and chips(outcomes, spell.on_save, lambda it: keep(spell.but(on_save=it))),
    ]


def name_field(spell: Spell, keep: Keep) -> Widget:
    return Field(_("Name"), spell.name, lambda name: keep(spell.but(name=name)), key="name")


def notes_field(spell: Spell, keep: Keep) -> Widget:
    return Field(
        _("Notes"), spell.notes, lambda it: keep(spell.but(notes=it)), lines=2, key="notes"
    )


def kind_rows(app: GildeApp, spell: Spell, keep: Keep) -> list[Child]:
    kinds = [Option(each, say(each)) for each in SpellKind]
    return [
        heading(_("Only spells need speech"), rule_link(app, "spell")),
        chips(kinds, spell.kind, lambda kind: keep(spell.but(kind=kind))),
    ]


def _number(app: GildeApp, spell: Spell, keep: Keep, field: str, label: str, **how: Any) -> Widget:
    value = getattr(spell, field)
    return stepper(app, label, value, lambda it: keep(spell.but(**{field: it})), **how)


def _plus(text: str, name: str) -> str:
    text = text.strip().rstrip("+ ")
    return f"{text} + {name}" if text else name
