"""Weapons: their rows on the sheet, and their editor."""

from dataclasses import replace
from functools import partial

from companion.rules.edits import of_character, set_changed
from companion.rules.umbral.actions.attack import Attack, weapon_potency
from companion.rules.umbral.belongings import Belonging, Shelf
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import POTENCY, Weapon, WeaponKind, Wielding
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.terms import total
from companion.ui.forms.dock import MAIN_BUTTON, figures, rule_link
from companion.ui.forms.fold import fold
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, round_pill
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import N_, _, number, pgettext, signed
from companion.ui.kit.layout import Grid, Row
from companion.ui.kit.lists import chevron, heading, item_row, link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
from companion.ui.sheet.form import Form
from companion.ui.sheet.items import item_form
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.giving import Cover, cover_choice, give_button
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.terms import formula, source_of
from companion.ui.umbral.runes import results  # noqa: F401  The use of its runes has its wording.
from companion.ui.umbral.runes.glyphs import strip
from companion.ui.umbral.runes.names import effect, marks_of, rune_names
from companion.ui.umbral.runes.object_editor import object_editor
from companion.ui.umbral.runes.object_making import enter_found
from companion.ui.umbral.sheet.summary import dotted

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
    add = link(_("+ weapon"), partial(add_weapon, app), _("Add a weapon"))
    return [heading(_("Weapons"), add), *(_row(app, each) for each in app.hero.weapons)]


def add_weapon(app: UmbralApp) -> None:
    app.open(weapon_editor, None)


def _row(app: UmbralApp, weapon: Weapon) -> Child:
    def attack() -> None:
        from companion.ui.umbral.combat.fight import open_attack

        open_attack(app, weapon=weapon.id)

    name, details = named(weapon.name), about(app.hero, weapon, app.campaign.house_rules)
    row = list_row(name, details, app.opener(weapon_editor, weapon.id), key=f"weapon {weapon.id}")
    bonus = signed(Attack(who=app.who, weapon=weapon.id).preview(app.campaign).bonus)
    spoken = f"{_('Attack {bonus}').format(bonus=bonus)}: {name}"
    return item_row(_with_runes(row, weapon), round_pill(bonus, spoken, attack))


def _with_runes(row: Button, weapon: Weapon) -> Button:
    if (carving := weapon.carving) is None:
        return row
    runes = dotted(say(each.function) for each in carving.runes or carving.inscription.runes)
    effects = dotted(map(effect, carving.runes if carving.is_awake else ()))
    details, marks = dotted([row.caption, effects]), dotted(marks_of(carving))
    spans = (
        Span(f" {runes}", Style.STRONG, Tone.ACCENT if carving.is_working else Tone.MUTED),
        Span(f"\n{details}", Style.LEGEND, Tone.MUTED),
        *([Span(f"\n{marks}", Style.LEGEND, Tone.MIXED)] if marks else ()),
    )
    face = Row([Text(row.label, Style.STRONG, then=spans, grow=1)])
    return replace(row, face=face, caption=dotted([runes, details, marks]))


def weapon_editor(app: UmbralApp, weapon_id: int | None) -> Screen:
    """With no id it is a new one, which joins the sheet when it is named or added."""
    hero = app.hero
    form = item_form(app, of_character(hero.id, "weapons"), weapon_id, Weapon(), weapon_editor)
    weapon, terms = form.subject, hero.attack_terms(form.subject)
    kinds = [Option(kind, say(kind), _potency(POTENCY[kind])) for kind in WeaponKind]

    def change(changed: Weapon) -> None:
        form.do(set_changed(form.path, weapon, changed))

    def change_kind(kind: WeaponKind) -> None:
        """A weapon that is still called after its kind takes the new one's name."""
        called_so = weapon.name.strip() == say(weapon.kind)
        change(weapon.as_kind(kind).but(name=say(kind) if called_so else weapon.name))

    def add() -> None:
        form.set("name", say(weapon.kind))
        app.close()

    belonging = None if weapon_id is None else Belonging(shelf=Shelf.WEAPONS, id=weapon_id)
    cover = Cover(trade=weapon.trade, grazes=weapon.grazes)
    done = Button(_("Done"), app.close) if belonging else Button(_("Add"), add)
    wielded = dotted([say(weapon.wielding), pgettext("weapon", "Long") if weapon.long else ""])
    return Screen(
        [
            form.field("name", _("Name"), hint=say(weapon.kind)),
            chips(kinds, weapon.kind, change_kind, columns=3),
            *cover_choice(hero, weapon, cover, lambda it: change(weapon.but(**dict(it)))),
            belonging is not None and _runes_row(app, weapon, belonging),
            *fold(app, "wielding", _("How it is wielded"), wielded, partial(_wielding, app, form)),
            note(f"{pgettext('umbral number', 'Attack')} = {formula(terms)}"),
            form.field("notes", _("Notes"), lines=2),
        ],
        title=named(weapon.name) if belonging else _("New weapon"),
        actions=[rule_link(app, "combat"), belonging is not None and form.delete_button()],
        figures=[
            figures(
                (_("Bonus"), signed(_bonus(app, weapon))),
                (pgettext("umbral number", "Attack"), number(total(terms))),
                (_("Potency"), number(weapon_potency(hero, weapon, app.campaign.house_rules))),
            )
        ],
        dock=[
            Grid(
                [
                    belonging is not None and give_button(app, belonging),
                    replace(done, look=Look.PRIMARY, key=MAIN_BUTTON),
                ]
            )
        ],
    )


def _bonus(app: UmbralApp, weapon: Weapon) -> int:
    if weapon.id:
        return Attack(who=app.who, weapon=weapon.id).preview(app.campaign).bonus
    return total(app.hero.weapon_terms(weapon))


def _runes_row(app: UmbralApp, weapon: Weapon, belonging: Belonging) -> Child:
    if (carving := weapon.carving) is None:
        hint = _("If it came with some. New ones are carved at the forge.")
        enter = partial(enter_found, app, weapon.id)
        return list_row(_("Enter its runes"), hint, enter, trailing=chevron(), strong=False)
    runes = carving.runes or carving.inscription.runes
    return list_row(
        rune_names(runes),
        dotted(marks_of(carving)),
        app.opener(object_editor, belonging),
        picture=strip(runes, Tone.ACCENT if carving.is_working else Tone.MUTED),
        trailing=chevron(),
    )


def _wielding(app: UmbralApp, form: Form[Weapon]) -> list[Child]:
    weapon, written = form.subject, POTENCY[form.subject.kind]
    wieldings = [Option(each, say(each), _(_ADDS.get(each, ""))) for each in Wielding]
    as_written = _("as written") if weapon.potency == written else ""
    return [
        chips(wieldings, weapon.wielding, form.setter("wielding"), columns=3),
        stepper(
            app,
            _("Potency"),
            weapon.potency,
            form.setter("potency"),
            caption=as_written or _("written: {potency}").format(potency=written),
        ),
        switch(
            pgettext("weapon", "Long"),
            weapon.long,
            form.setter("long"),
            caption=_("Can strike as the round's response"),
        ),
    ]
