"""The panels behind the vitals: LP, VP, mana and AP."""

from functools import partial

from companion.rules.gilde.actions.hits import Receive
from companion.rules.gilde.actions.sheet import Points, SetPoints, ShiftPoints, most_points
from companion.rules.gilde.creature import AP_PER_TURN, Creature, Who
from companion.rules.gilde.spell import Effect
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import NumberQuestion, ask_number, stepper
from companion.ui.gilde.app import GildeApp, titled
from companion.ui.gilde.assumptions import assumption, guard_note, penalty_text
from companion.ui.gilde.combat.deeds import deeds
from companion.ui.gilde.combat.initiative import initiative
from companion.ui.gilde.sheet.editors import form_of, maximum_stepper
from companion.ui.gilde.timing import turn_button
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import N_, NP_, _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note

QUICK_DAMAGE = 12

_NAMES = {
    "life": NP_("gilde", "LP"),
    "guard": NP_("gilde", "DP"),
    "mana": N_("Mana"),
    "ap": NP_("gilde", "AP"),
}


def points_stepper(app: GildeApp, creature: Creature, pool: Points) -> Widget:
    who = creature.who
    return stepper(
        app,
        _(_NAMES[pool]),
        getattr(creature, pool),
        lambda value: app.do(SetPoints(who=who, pool=pool, value=value)),
        on_step=lambda by: app.do(ShiftPoints(who=who, pool=pool, by=by), merge=(who, pool)),
        high=most_points(creature, pool),
    )


def called_number(app: GildeApp, who: Who, label: str, effect: Effect) -> Button:
    """Asks for a number that someone called across the table, and applies it."""

    def apply(amount: int) -> None:
        app.do(Receive(who=who, amount=amount, effect=effect))

    question = NumberQuestion(label.rstrip("…"), None, apply, 0)
    return Button(label, partial(ask_number, app, question), look=Look.RAISED)


def damage_or_healing(app: GildeApp, who: Who) -> Widget:
    damage = called_number(app, who, _("Damage…"), Effect.DAMAGE)
    return Grid([damage, called_number(app, who, _("Healing…"), Effect.HEALING)])


def life(app: GildeApp, who: Who) -> Screen:
    creature = app.campaign.creature(who)
    quick = [
        Button(
            str(amount),
            partial(app.do, Receive(who=who, amount=amount)),
            look=Look.SEGMENT,
            spoken=_("Take {amount} damage").format(amount=amount),
        )
        for amount in range(1, QUICK_DAMAGE + 1)
    ]
    return Screen(
        [
            heading(_("Take damage · DP go first")),
            Grid(quick, columns=6),
            damage_or_healing(app, who),
            points_stepper(app, creature, "life"),
            maximum_stepper(form_of(app, who), "life"),
        ],
        title=titled(app, _("Life points"), who),
        actions=[rule_link(app, "vitals")],
    )


def guard(app: GildeApp, who: Who) -> Screen:
    creature = app.campaign.creature(who)
    called = [
        called_number(app, who, _("Damage…"), Effect.DAMAGE),
        called_number(app, who, _("Gain DP…"), Effect.GUARD),
    ]
    return Screen(
        [
            points_stepper(app, creature, "guard"),
            maximum_stepper(form_of(app, who), "guard"),
            Grid(called),
            note(_("Armour and wards. Damage takes them before LP, and any rest refills them.")),
            guard_note(app),
        ],
        title=titled(app, _("Defence points"), who),
    )


def mana(app: GildeApp, who: Who) -> Screen:
    hero = app.campaign.character(who.id)
    body = [
        points_stepper(app, hero, "mana"),
        maximum_stepper(form_of(app, who), "mana"),
        note(_("Spells and combat skills spend it. Rests bring it back.")),
    ]
    return Screen(body, title=_("Mana"), actions=[rule_link(app, "vitals")])


def action_points(app: GildeApp, who: Who) -> Screen:
    hero, fighting = app.campaign.character(who.id), app.campaign.is_fighting(who)
    penalty = stepper(
        app,
        _("AP lost each turn"),
        hero.ap_penalty,
        form_of(app, who).setter("ap_penalty"),
        high=AP_PER_TURN,
    )
    buttons = [
        Button(pgettext("gilde", "Actions"), app.opener(deeds, who), look=Look.RAISED),
        turn_button(app)
        if fighting
        else Button(
            pgettext("gilde", "Initiative"), app.opener(initiative, who), look=Look.OUTLINED
        ),
    ]
    return Screen(
        [
            points_stepper(app, hero, "ap"),
            Grid(buttons),
            not fighting and note(_("Outside a fight an AP is 2 seconds, and is not spent.")),
            heading(_("After a death roll")),
            penalty,
            assumption(app, penalty_text(app.campaign.house_rules), "penalty_ends"),
        ],
        title=_("Action points"),
        actions=[rule_link(app, "turn")],
    )
