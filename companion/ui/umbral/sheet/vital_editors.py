"""The panels behind stamina, essence, breath and Defence."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from companion.rules.model import lookup
from companion.rules.umbral.actions.check import declare_detail
from companion.rules.umbral.character import BASE_STAMINA, BREATH_PER_EPISODE
from companion.rules.umbral.foe import PROTECTION_CAP
from companion.rules.umbral.impulse import BREATH_BONUS
from companion.ui.i18n import _, number, pgettext, signed
from companion.ui.screen import Screen, later
from companion.ui.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.terms import formula
from companion.ui.umbral.rolls import results  # noqa: F401  The wording of a declared detail.
from companion.ui.umbral.sheet.editing import setter
from companion.ui.umbral.sheet.summary import item_label
from companion.ui.widgets.base import Child, Widget
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.choices import Option, chips, switch
from companion.ui.widgets.dock import assumed, roll_buttons, rule_link
from companion.ui.widgets.field import Field
from companion.ui.widgets.layout import Grid, card
from companion.ui.widgets.lists import heading
from companion.ui.widgets.numbers import NumberQuestion, ask_number, stepper
from companion.ui.widgets.text import Span, Text, note
from companion.ui.words import named

_USUAL_DAMAGE = (2, 3, 4, 5, 6)


def stamina_formula(vigor: int) -> str:
    return _("{base} + {vigor} Vigor × 2").format(base=BASE_STAMINA, vigor=number(vigor))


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


def breath(app: UmbralApp) -> Screen:
    hero = app.hero
    marks = hero.this_scene
    amounts = [Option(each, number(each)) for each in range(BREATH_PER_EPISODE + 1)]
    uses = [
        (_("Reroll with advantage"), _("on any result")),
        (_("Raise a grade"), _("on a result, once a scene")),
        (_("Cancel the damage of a blow"), _("on a defence")),
        (_("{bonus} against an impulse").format(bonus=signed(BREATH_BONUS)), _("before the roll")),
        (_("Leave no debt"), _("on a prayer, once a scene")),
        (_("Save the object"), _("on a failed carving")),
        (_("Declare a detail"), _("at any time, if a trade backs it")),
    ]

    def mark(field: str, on: bool) -> None:
        app.edit_character(lambda hero: hero.marking(**{field: on}))

    return Screen(
        [
            chips(amounts, hero.breath, setter(app, "breath"), lead=_("Breath")),
            heading(_("Three an episode. One buys:")),
            card(*(_titled(use, when) for use, when in uses)),
            heading(_("Used already")),
            switch(
                _("Raised a grade this scene"), marks.raised_grade, partial(mark, "raised_grade")
            ),
            switch(_("Waived a debt this scene"), marks.waived_debt, partial(mark, "waived_debt")),
            switch(
                _("A flaw gave breath back this episode"),
                hero.flaw_refunded,
                setter(app, "flaw_refunded"),
            ),
        ],
        title=_("Breath"),
        actions=[rule_link(app, "breath")],
        dock=[
            Button(
                _("Declare a detail"),
                app.opener(_detail),
                look=Look.OUTLINED,
                why_not="" if hero.breath else _("no breath"),
            )
        ],
    )


def _titled(title: str, under: str) -> Text:
    return Text(title, then=(Span(f"\n{under}", Style.SMALL, Tone.MUTED),))


@dataclass(frozen=True)
class _Detail:
    text: str = ""
    trade: int | None = None


def _detail(app: UmbralApp) -> Screen:
    hero, draft = app.hero, app.draft(_Detail)
    trade = lookup(hero.trades, draft.trade) or next(iter(hero.trades), None)
    trade_id = trade.id if trade else None
    options = [Option(each.id, item_label(each)) for each in hero.trades]

    def done() -> None:
        app.keep(_Detail())
        app.close()

    return Screen(
        [
            Field(
                _("What is true of the world?"),
                draft.text,
                lambda text: app.keep(replace(draft, text=text)),
                hint=_("Or just say it aloud"),
                lines=2,
            ),
            heading(_("The trade that backs it") if options else _("No trades yet")),
            chips(options, trade_id, lambda chosen: app.keep(replace(draft, trade=chosen))),
        ],
        title=_("Declare a detail"),
        dock=[
            roll_buttons(
                app,
                _("Spend 1 breath"),
                partial(declare_detail, who=hero.id, trade=trade_id, detail=draft.text.strip()),
                why_not="" if hero.breath else _("no breath"),
                then=done,
                rolls_dice=False,
            )
        ],
    )


def protection_choice(app: UmbralApp) -> list[Child]:
    options = [Option(each, number(each)) for each in range(PROTECTION_CAP + 1)]
    title = _("Protection from armour")
    return [heading(title), chips(options, app.hero.armour, setter(app, "armour"))]


def defence(app: UmbralApp) -> Screen:
    hero, attack = app.hero, pgettext("umbral number", "Attack")
    by_weapon = [
        _titled(
            f"{named(weapon.name)}: {number(hero.attack(weapon))}",
            formula(hero.attack_terms(weapon)),
        )
        for weapon in hero.weapons
    ]
    unarmed = _titled(f"{attack} {number(hero.attack())}", formula(hero.attack_terms()))
    defend = app.opener(later("umbral.combat.defence", "defend"))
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
            card(*by_weapon or [unarmed]),
        ],
        title=_("Defence and Attack"),
        actions=[rule_link(app, "combat")],
        dock=[Button(pgettext("verb", "Defend"), defend, look=Look.OUTLINED)],
    )
