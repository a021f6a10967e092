"""Making a character, and changing what they are made of, on one panel."""

from dataclasses import replace
from functools import partial

from companion.rules.edits import add_item
from companion.rules.umbral.actions.sheet import SetAttribute
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import POTENCY, Weapon, WeaponKind
from companion.rules.umbral.gods import Lineage
from companion.rules.umbral.size import Size
from companion.rules.umbral.traits import MOST_SCORE
from companion.ui.forms.dock import rule_link
from companion.ui.forms.fold import fold
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import N_, _, ngettext
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.sheet.creation import creation_screen, name_and_look, newcomer_form
from companion.ui.sheet.form import Form
from companion.ui.sheet.parts import labelled, score_chips
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import attribute_name, say
from companion.ui.umbral.sheet.defence import protection_choice
from companion.ui.umbral.sheet.editing import hero_form
from companion.ui.umbral.sheet.needs import faith_choice, families_to_choose, family_choice
from companion.ui.umbral.sheet.summary import item_label
from companion.ui.umbral.sheet.trades import thread_editors, trade_editors

_FEEDS: dict[str, str] = {
    Attribute.VIGOR: N_("stamina, blows"),
    Attribute.DEXTERITY: N_("defence, shots, runes"),
    Attribute.WILL: N_("essence, prayer, impulses"),
}
_USUAL_SCORES = range(5)


def new_character(app: UmbralApp) -> Screen:
    form = newcomer_form(app, Character())
    left = families_to_choose(form.subject)
    still = ngettext(
        "{count} rune family is not chosen", "{count} rune families are not chosen", left
    )
    body = _body(form, new=True)
    screen = creation_screen(form, body, still.format(count=left) if left else "")
    return replace(screen, actions=[rule_link(app, "sheet"), *screen.actions])


def edit_sheet(app: UmbralApp) -> Screen:
    body = _body(hero_form(app), new=False)
    return Screen(body, title=_("Edit the sheet"), actions=[rule_link(app, "sheet")])


def _body(form: Form[Character], *, new: bool) -> list[Child]:
    app, hero = form.app, form.subject
    more = app.opener(app.screens.house_rules, "attributes")

    def folded(field: str, label: str, values: type[Lineage | Size]) -> list[Child]:
        now = getattr(hero, field)
        options = [Option(each, say(each)) for each in values]
        choice = partial(chips, options, now, form.setter(field), columns=4)
        return fold(app, field, label, say(now), lambda: [choice()])

    return [
        *name_and_look(form, new=new),
        *folded("lineage", _("Lineage"), Lineage),
        heading(_("Attributes"), link(_("+ attribute"), more, _("More attributes"))),
        *(_attribute(form, name) for name in app.campaign.house_rules.attributes),
        new and note(_("Your table sets the starting numbers. The sample party has 1 to 3.")),
        heading(_("Trades: what you know how to do")),
        *trade_editors(form),
        *family_choice(form),
        *faith_choice(form),
        heading(_("Threads: only for those who cast spells")),
        *thread_editors(form),
        *(_armoury(form) if new else ()),
        *protection_choice(form),
        *folded("size", _("Size"), Size),
    ]


def _attribute(form: Form[Character], name: str) -> Child:
    def choose(value: int) -> None:
        form.do(SetAttribute(who=form.subject.id, name=name, value=value), (form.path, name))

    label, value = attribute_name(name), form.subject.attribute(name)
    scores = score_chips(form.app, label, value, choose, _USUAL_SCORES, (-MOST_SCORE, MOST_SCORE))
    return Column([labelled(label, _(_FEEDS.get(name, ""))), scores], gap=2, key=f"score {name}")


def _armoury(form: Form[Character]) -> list[Child]:
    """One tap adds a weapon, and one more gives it a trade. Its editor is on the Sheet."""
    hero = form.subject

    def add(kind: WeaponKind) -> None:
        form.do(add_item((*form.path, "weapons"), Weapon(name=say(kind)).as_kind(kind)))

    def owned(weapon: Weapon) -> Child:
        item, name = form.inside("weapons", weapon), named(weapon.name)
        labels = [(None, _("No trade")), *((each.id, item_label(each)) for each in hero.trades)]
        options = [Option(trade, label, spoken=f"{name}: {label}") for trade, label in labels]
        return Column(
            [
                Row([item.field("name", _("Weapon"), grow=1), item.delete_button()]),
                bool(hero.trades) and chips(options, weapon.trade, item.setter("trade")),
            ],
            key=f"weapon {weapon.id}",
        )

    kinds = [
        Button(
            say(kind),
            partial(add, kind),
            caption=_("Potency {potency}").format(potency=POTENCY[kind]),
            look=Look.RAISED,
            spoken=_("Add: {what}").format(what=say(kind)),
        )
        for kind in WeaponKind
    ]
    title = heading(_("Weapons · tap to add one"))
    return [title, Grid(kinds, columns=3), *map(owned, hero.weapons)]
