"""Weapons: their rows on the sheet, and their editor."""

from functools import partial

from companion.rules.model import find, put
from companion.rules.umbral.actions.attack import Attack, weapon_potency
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import POTENCY, Weapon, WeaponKind, Wielding
from companion.rules.umbral.house_rules import HouseRules
from companion.ui.forms.dock import figures, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import N_, _, number, pgettext, signed
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.terms import formula, source_of
from companion.ui.umbral.sheet.editing import Listed
from companion.ui.umbral.sheet.summary import dotted, item_label

_ADDS = {
    Wielding.EITHER: N_("the higher one"),
    Wielding.THROWN: N_("with Dexterity"),
    Wielding.FIRED: N_("with Dexterity"),
}


def about(hero: Character, weapon: Weapon, rules: HouseRules) -> str:
    """Such as "Potency 6 · Vigor + Soldier · Long"."""
    sources = " + ".join(map(source_of, hero.weapon_terms(weapon)))
    potency = _potency(weapon_potency(hero, weapon, rules))
    return dotted([potency, sources, pgettext("weapon", "Long") if weapon.long else ""])


def _potency(potency: int) -> str:
    return _("Potency {potency}").format(potency=potency)


def sheet_section(app: UmbralApp) -> list[Child]:
    def row(weapon: Weapon) -> Child:
        bonus = Attack(who=app.who, weapon=weapon.id).preview(app.campaign).bonus
        label = _("Attack {bonus}").format(bonus=signed(bonus))
        attack = Button(
            label,
            partial(later("umbral.combat.fight", "open_attack"), app, weapon=weapon.id),
            look=Look.OUTLINED,
            spoken=f"{label}: {named(weapon.name)}",
        )
        return item_row(_row(app, weapon), attack)

    def add() -> None:
        app.open(weapon_editor, _add(app, WeaponKind.HAND))

    title = _("Weapons") if app.hero.weapons else _("No weapons yet")
    return [
        heading(title, link(_("+ weapon"), add, _("Add a weapon"))),
        *map(row, app.hero.weapons),
    ]


def armoury(app: UmbralApp) -> list[Child]:
    """For making a character: one tap adds a weapon, and one more gives it a trade."""
    kinds = [
        Button(
            say(kind),
            partial(_add, app, kind),
            caption=_potency(POTENCY[kind]),
            look=Look.RAISED,
            spoken=_("Add: {what}").format(what=say(kind)),
        )
        for kind in WeaponKind
    ]
    weapons = _weapons(app)
    owned = [
        Column(
            [item_row(_row(app, each), weapons.delete_button(each)), _trade_chips(app, each)],
            key=f"weapon {each.id}",
        )
        for each in weapons.items
    ]
    return [heading(_("Weapons · tap to add one")), Grid(kinds, columns=3), *owned]


def weapon_editor(app: UmbralApp, weapon_id: int) -> Screen:
    hero, weapons = app.hero, _weapons(app)
    weapon = find(weapons.items, weapon_id)
    kinds = [Option(kind, say(kind), _potency(POTENCY[kind])) for kind in WeaponKind]
    wieldings = [Option(each, say(each), _(_ADDS.get(each, ""))) for each in Wielding]
    written = POTENCY[weapon.kind]
    as_written = _("as written") if weapon.potency == written else ""
    terms = hero.attack_terms(weapon)
    bonus = Attack(who=hero.id, weapon=weapon.id).preview(app.campaign).bonus
    potency = weapon_potency(hero, weapon, app.campaign.house_rules)
    return Screen(
        [
            Row([weapons.name_field(weapon, _("Name"))]),
            chips(kinds, weapon.kind, partial(_change_kind, app, weapon), columns=3),
            bool(hero.trades) and heading(_("The trade that covers it")),
            _trade_chips(app, weapon),
            weapon.trade is not None
            and switch(
                _("The trade only grazes it"),
                weapon.grazes,
                weapons.setter(weapon, "grazes"),
                caption=_("Half the grade, rounded down"),
            ),
            heading(_("How it is wielded")),
            chips(wieldings, weapon.wielding, weapons.setter(weapon, "wielding"), columns=3),
            stepper(
                app,
                _("Potency"),
                weapon.potency,
                weapons.setter(weapon, "potency"),
                caption=as_written or _("written: {potency}").format(potency=written),
            ),
            switch(
                pgettext("weapon", "Long"),
                weapon.long,
                weapons.setter(weapon, "long"),
                caption=_("Can strike as the round's response"),
            ),
            Field(_("Notes"), weapon.notes, weapons.setter(weapon, "notes"), lines=2),
        ],
        title=named(weapon.name),
        actions=[rule_link(app, "combat"), weapons.delete_button(weapon)],
        figures=[
            figures(
                (_("Bonus"), signed(bonus)),
                (pgettext("umbral number", "Attack"), number(hero.attack(weapon))),
                (_("Potency"), number(potency)),
            ),
            note(f"{pgettext('umbral number', 'Attack')} = {formula(terms)}"),
        ],
    )


def _weapons(app: UmbralApp) -> Listed[Weapon]:
    return Listed(app, "weapons", Weapon)


def _row(app: UmbralApp, weapon: Weapon) -> Button:
    edit: Tap = app.opener(weapon_editor, weapon.id)
    details = about(app.hero, weapon, app.campaign.house_rules)
    return list_row(named(weapon.name), details, edit, key=f"weapon {weapon.id}")


def _add(app: UmbralApp, kind: WeaponKind) -> int:
    return _weapons(app).add(Weapon(name=say(kind)).as_kind(kind))


def _change_kind(app: UmbralApp, weapon: Weapon, kind: WeaponKind) -> None:
    """A weapon that is still called after its kind takes the new one's name."""
    unnamed = weapon.name.strip() in ("", say(weapon.kind))
    changed = weapon.as_kind(kind).but(name=say(kind) if unnamed else weapon.name)
    app.edit_character(lambda hero: hero.but(weapons=put(hero.weapons, changed)))


def _trade_chips(app: UmbralApp, weapon: Weapon) -> Widget | None:
    options: list[Option[int | None]] = [Option(None, _("No trade"))]
    options += [Option(trade.id, item_label(trade)) for trade in app.hero.trades]
    choose = _weapons(app).setter(weapon, "trade")
    return chips(options, weapon.trade, choose) if app.hero.trades else None
