"""Stamina and essence, which run down and are refilled by hand."""

from collections.abc import Callable
from functools import partial

from companion.rules.umbral.character import BASE_STAMINA
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.forms.numbers import NumberQuestion, ask_number, stepper
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, number, signed
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.terms import formula

_USUAL_DAMAGE = (2, 3, 4, 5, 6)


def stamina_formula(vigor: int) -> str:
    return _("{base} + 2 × Vigor {vigor}").format(base=BASE_STAMINA, vigor=number(vigor))


def stamina_stepper(app: UmbralApp) -> Widget:
    hero = app.hero
    return stepper(
        app,
        _("Stamina"),
        hero.stamina,
        partial(_set_stamina, app, merge=(hero.id, "stamina")),
        high=hero.max_stamina,
        caption=stamina_formula(hero.vigor),
        shown=f"{hero.stamina} / {hero.max_stamina}",
    )


def _set_stamina(app: UmbralApp, value: int, merge: object = None) -> None:
    app.edit_character(lambda hero: hero.with_stamina(value), merge)


def stamina(app: UmbralApp) -> Screen:
    hero = app.hero

    def change(sign: int, amount: int) -> None:
        _set_stamina(app, app.hero.stamina + sign * amount)

    def typed(label: str, sign: int) -> Button:
        question = NumberQuestion(label, None, partial(change, sign), low=0)
        return Button(f"{label}…", partial(ask_number, app, question))

    blows = [
        Button(
            signed(-damage),
            partial(change, -1, damage),
            spoken=_("Take {damage} damage").format(damage=damage),
        )
        for damage in _USUAL_DAMAGE
    ]
    return Screen(
        [
            stamina_stepper(app),
            Grid(blows),
            Grid([typed(_("Take damage"), -1), typed(_("Heal"), 1)]),
            note(_("Healing, and what happens at 0, are up to your table.")),
        ],
        title=_("Stamina"),
        actions=[rule_link(app, "sheet")],
        dock=[_refill(hero.stamina, hero.max_stamina, partial(_set_stamina, app))],
    )


def _refill(now: int, most: int, store: Callable[[int], object]) -> Button:
    label = _("Refill to {most}").format(most=most)
    why_not = _("full already") if now >= most else ""
    return Button(label, partial(store, most), look=Look.OUTLINED, why_not=why_not)


def essence(app: UmbralApp) -> Screen:
    hero, rules = app.hero, app.campaign.house_rules
    now, ceiling = hero.essence(rules), hero.essence_ceiling(rules)

    def store(value: int, merge: object = None) -> None:
        app.edit_character(lambda hero: hero.with_essence(value, rules), merge)

    locked = [
        note(
            _("{name} holds {essence} until its last use.").format(
                name=named(binding.name or binding.spell.name), essence=binding.locked
            )
        )
        for binding in hero.bindings
        if binding.locked
    ]
    total_locked = _("{essence} locked in bindings").format(essence=hero.locked_essence)
    return Screen(
        [
            stepper(
                app,
                _("Essence"),
                now,
                partial(store, merge=(hero.id, "essence")),
                high=ceiling,
                shown=f"{now} / {hero.max_essence(rules)}",
            ),
            heading(
                f"{hero.max_essence(rules)} = {formula(hero.essence_terms(rules))}",
                len(hero.threads) > 1 and assumed(app, "casting", _("Essence")),
            ),
            bool(locked) and card(Text(total_locked, Style.STRONG), *locked),
            note(_("The rules do not say how essence returns. Refill it when your table does.")),
        ],
        title=_("Essence"),
        actions=[rule_link(app, "sheet")],
        dock=[_refill(now, ceiling, store)],
    )
