"""The two still numbers, Defence and Attack, with their sums."""

from functools import partial

from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import PROTECTION_CAP
from companion.ui.forms.dock import rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.layout import card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import named
from companion.ui.sheet.form import Form
from companion.ui.sheet.parts import facts
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.terms import formula
from companion.ui.umbral.sheet.editing import hero_form


def protection_choice(form: Form[Character]) -> list[Child]:
    title = _("Protection from armour")
    options = [
        Option(each, number(each), spoken=f"{title} {each}") for each in range(PROTECTION_CAP + 1)
    ]
    return [heading(title), chips(options, form.subject.armour, form.setter("armour"))]


def defence(app: UmbralApp) -> Screen:
    hero, attack = app.hero, pgettext("umbral number", "Attack")
    by_weapon = [
        (f"{named(weapon.name)}: {number(hero.attack(weapon))}", formula(hero.attack_terms(weapon)))
        for weapon in hero.weapons
    ]
    unarmed = f"{attack} {number(hero.attack())}", formula(hero.attack_terms())
    defend = partial(_defend, app)
    cap = _("Each Sarr rune adds 1. Protection stops at {cap} and never takes off damage.")
    return Screen(
        [
            card(
                Text(f"{_('Defence')} {number(hero.defence)}", Style.LARGE),
                note(formula(hero.defence_terms)),
            ),
            *protection_choice(hero_form(app)),
            note(cap.format(cap=PROTECTION_CAP)),
            heading(_("Attack: the number that others defend against")),
            facts(by_weapon or [unarmed]),
        ],
        title=_("Defence and Attack"),
        actions=[rule_link(app, "combat")],
        dock=[Button(pgettext("verb", "Defend"), defend, look=Look.OUTLINED)],
    )


def _defend(app: UmbralApp) -> None:
    from companion.ui.umbral.combat.fight import open_defence

    open_defence(app)
