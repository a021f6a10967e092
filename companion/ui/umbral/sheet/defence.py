"""The two still numbers, Defence and Attack, with their sums."""

from functools import partial

from companion.rules.umbral.foe import PROTECTION_CAP
from companion.ui.forms.dock import rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.layout import card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.terms import formula
from companion.ui.umbral.sheet.editing import setter
from companion.ui.umbral.sheet.facts import facts


def protection_choice(app: UmbralApp) -> list[Child]:
    options = [Option(each, number(each)) for each in range(PROTECTION_CAP + 1)]
    title = _("Protection from armour")
    return [heading(title), chips(options, app.hero.armour, setter(app, "armour"))]


def defence(app: UmbralApp) -> Screen:
    hero, attack = app.hero, pgettext("umbral number", "Attack")
    by_weapon = [
        (f"{named(weapon.name)}: {number(hero.attack(weapon))}", formula(hero.attack_terms(weapon)))
        for weapon in hero.weapons
    ]
    unarmed = f"{attack} {number(hero.attack())}", formula(hero.attack_terms())
    defend = partial(later("umbral.combat.fight", "open_defence"), app)
    cap = _("Each Sarr rune adds 1. Protection stops at {cap} and never takes off damage.")
    return Screen(
        [
            card(
                Text(f"{_('Defence')} {number(hero.defence)}", Style.LARGE),
                note(formula(hero.defence_terms)),
            ),
            *protection_choice(app),
            note(cap.format(cap=PROTECTION_CAP)),
            heading(_("Attack: the number that others defend against")),
            facts(by_weapon or [unarmed]),
        ],
        title=_("Defence and Attack"),
        actions=[rule_link(app, "combat")],
        dock=[Button(pgettext("verb", "Defend"), defend, look=Look.OUTLINED)],
    )
