"""Stamina and essence, which run down and are refilled by hand."""

from functools import partial

from companion.rules.umbral.actions.sheet import Pool, SetPool, ShiftPool
from companion.rules.umbral.character import BASE_STAMINA
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import NumberQuestion, ask_number, stepper
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, number, signed
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.terms import formula

_USUAL_DAMAGE = (2, 3, 4, 5, 6, 8)


def stamina_formula(vigor: int) -> str:
    return _("{base} + 2 × Vigor {vigor}").format(base=BASE_STAMINA, vigor=number(vigor))


def _stepper(app: UmbralApp, pool: Pool, label: str, now: int, high: int, caption: str) -> Widget:
    who = app.hero.id
    return stepper(
        app,
        label,
        now,
        lambda value: app.do(SetPool(who=who, pool=pool, value=value)),
        on_step=lambda by: app.do(ShiftPool(who=who, pool=pool, by=by), merge=(who, pool)),
        high=high,
        caption=caption,
    )


def _refill(app: UmbralApp, pool: Pool, now: int, most: int) -> Button:
    return Button(
        _("Refill to {most}").format(most=most),
        partial(app.do, SetPool(who=app.hero.id, pool=pool, value=most)),
        look=Look.OUTLINED,
        why_not=_("full already") if now >= most else "",
    )


def stamina(app: UmbralApp) -> Screen:
    hero = app.hero

    def change(sign: int, amount: int) -> None:
        app.do(ShiftPool(who=hero.id, pool="stamina", by=sign * amount))

    def typed(label: str, sign: int) -> Button:
        question = NumberQuestion(label, None, partial(change, sign), low=0)
        return Button(f"{label}…", partial(ask_number, app, question))

    blows = [
        Button(
            signed(-damage),
            partial(change, -1, damage),
            look=Look.SEGMENT,
            spoken=_("Take {damage} damage").format(damage=damage),
        )
        for damage in _USUAL_DAMAGE
    ]
    sum_text = f"{hero.max_stamina} = {stamina_formula(hero.vigor)}"
    return Screen(
        [
            _stepper(app, "stamina", _("Stamina"), hero.stamina, hero.max_stamina, sum_text),
            Grid(blows),
            Grid([typed(_("Take damage"), -1), typed(_("Heal"), 1)]),
            note(_("Healing, and what happens at 0, are up to your table.")),
        ],
        title=_("Stamina"),
        actions=[rule_link(app, "sheet")],
        dock=[_refill(app, "stamina", hero.stamina, hero.max_stamina)],
    )


def essence(app: UmbralApp) -> Screen:
    hero, rules = app.hero, app.campaign.house_rules
    now, ceiling = hero.essence(rules), hero.essence_ceiling(rules)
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
    sum_text = f"{hero.max_essence(rules)} = {formula(hero.essence_terms(rules))}"
    return Screen(
        [
            _stepper(app, "essence", _("Essence"), now, ceiling, sum_text),
            len(hero.threads) > 1 and Assumed(_("Essence with several threads"), "essence_pool"),
            bool(locked) and card(Text(total_locked, Style.STRONG), *locked),
            note(_("The rules do not say how essence returns. Refill it when your table does.")),
        ],
        title=_("Essence"),
        actions=[rule_link(app, "sheet")],
        dock=[_refill(app, "essence", now, ceiling)],
    )
