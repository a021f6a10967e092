"""A player's whole fight on one screen: against whom, with what, and three buttons."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.rules.umbral.actions.attack import Attack, weapon_potency
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.size import MOBBING_CAP
from companion.rules.umbral.terms import total
from companion.rules.umbral.turn import Occasion
from companion.ui.engine.games import FIRST_TAB
from companion.ui.engine.panels import Panel
from companion.ui.forms.bonus import bonus_button
from companion.ui.forms.dock import rule_link
from companion.ui.forms.fold import fold
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips, switch, toggles
from companion.ui.kit.i18n import _, pgettext, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.screen import Screen
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.buttons import FightButtons, blow_button, onward_button
from companion.ui.umbral.combat.details import attack_details, damage_line, defence_details
from companion.ui.umbral.combat.manoeuvres import manoeuvres
from companion.ui.umbral.combat.opponent import against_heading, foe_choice
from companion.ui.umbral.combat.results import blow_name
from companion.ui.umbral.combat.stance import (
    FIGHT_PANEL,
    Stance,
    choose_foe,
    current_attack,
    current_defence,
    is_defending,
    prepare,
    take_stance,
)
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import edges_on
from companion.ui.umbral.rolling.dock import breath_line, chances_of
from companion.ui.umbral.rolling.follow_ups import even_out_of_turn


def open_attack(app: UmbralApp, foe_id: int | None = None, **choices: object) -> None:
    prepare(app, Attack, **choices)
    _show(app, foe_id)


def open_defence(app: UmbralApp, foe_id: int | None = None, **choices: object) -> None:
    prepare(app, Defence, **choices)
    _show(app, foe_id)


def open_manoeuvres(app: UmbralApp) -> None:
    open_attack(app)
    app.open(manoeuvres)


def _show(app: UmbralApp, foe_id: int | None) -> None:
    if foe_id is not None:
        choose_foe(app, foe_id)
    if app.tab == FIRST_TAB:
        app.close_all()
        take_stance(app, on_tab=True)
    else:
        app.carry_panels()
        app.panels = [Panel(FIGHT_PANEL, fight_panel)]


def fight_panel(app: UmbralApp) -> Screen:
    return replace(fight(app), title=_("Fight"), actions=[rule_link(app, "combat")])


def fight(app: UmbralApp, first: Sequence[Child] = ()) -> Screen:
    campaign, defending = app.campaign, is_defending(app)
    attack, defence = current_attack(app), current_defence(app)
    rolled, striking = even_out_of_turn(attack, campaign)
    parrying = defence.preview(campaign)
    preview, names = (parrying, blow_name) if defending else (striking, say)
    verbs = {False: pgettext("verb", "Attack"), True: pgettext("verb", "Defend")}

    def details() -> list[Child]:
        sides = [Option(side, verb) for side, verb in verbs.items()]
        return [
            chips(sides, defending, lambda side: take_stance(app, defending=side), lead=_("For")),
            damage_line(preview, names),
            *(
                defence_details(app, defence, parrying)
                if defending
                else attack_details(app, attack, striking)
            ),
        ]

    guesses = {_("Damage by grade"): "damage", _("What a natural 12 does"): "combat"}
    if attack.occasion is Occasion.CHARGE:
        guesses[_("How long a charge leaves one open")] = "combat"
    return Screen(
        [
            *first,
            _cover(app),
            against_heading(app),
            foe_choice(app),
            _arms(app, attack, defence),
            _mobbing(app, attack, defence),
            _quick_choices(app, attack, defence),
            *fold(app, "fight", _("More"), edges_on(preview), details),
            *assumptions(app, striking, more=guesses),
            *assumptions(app, parrying),
        ],
        figures=[breath_line(preview, names, verbs[defending]), chances_of(preview, names)],
        dock=[
            FightButtons(
                [
                    onward_button(app),
                    blow_button(app, verbs[True], defence, parrying, main=defending),
                    blow_button(app, verbs[False], rolled, striking, main=not defending),
                ]
            )
        ],
    )


def _arms(app: UmbralApp, attack: Attack, defence: Defence) -> Child:
    hero, rules = app.character, app.campaign.house_rules
    if hero is None:
        return Grid(
            [
                _usual_bonus(app, _("Attack bonus"), attack),
                _usual_bonus(app, _("Defence bonus"), defence),
            ]
        )
    about = _("{bonus} · deals {potency}")
    options = [
        Option(
            weapon.id,
            named(weapon.name),
            about.format(
                bonus=signed(total(hero.weapon_terms(weapon))),
                potency=weapon_potency(hero, weapon, rules),
            ),
        )
        for weapon in hero.weapons
    ]

    def wield(weapon_id: int) -> None:
        app.keep(attack.but(weapon=weapon_id, thrown=False, bonus=None))

    others = Button(_("Manoeuvres"), app.opener(manoeuvres), selected=False)
    return chips(options, attack.weapon, wield, extra=[others])


def _usual_bonus(app: UmbralApp, label: str, blow: Attack | Defence) -> Button:
    button = bonus_button(app, blow.usual_bonus, lambda it: app.keep(blow.but(usual_bonus=it)))
    return replace(button, label=label)


def _mobbing(app: UmbralApp, attack: Attack, defence: Defence) -> Child:
    """It is counted from the round, until it is set for whichever roll comes next."""
    campaign = app.campaign

    def choose(bonus: int) -> None:
        for blow in (attack, defence):
            app.keep(blow.but(earlier=bonus * blow.target_size(campaign).side))

    options = [Option(bonus, signed(bonus)) for bonus in range(MOBBING_CAP + 1)]
    chosen = (defence if is_defending(app) else attack).mobbing(campaign)
    return chips(options, chosen, choose, lead=_("Mobbing"))


def _quick_choices(app: UmbralApp, attack: Attack, defence: Defence) -> Child:
    real_dice, charges = app.draft(Stance).real_dice, attack.occasion is Occasion.CHARGE

    def toggle(edge: Edge) -> None:
        for blow in (attack, defence):
            app.keep(blow.but(edge=Edge.NONE if attack.edge is edge else edge))

    def charge() -> None:
        app.keep(attack.but(occasion=Occasion.ACTION if charges else Occasion.CHARGE))
        take_stance(app, defending=False)

    use_own = partial(take_stance, app, real_dice=not real_dice)
    return toggles(
        [Option(edge, say(edge)) for edge in (Edge.DISADVANTAGE, Edge.ADVANTAGE)],
        (attack.edge,),
        toggle,
        extra=[
            Button(say(Occasion.CHARGE), charge, selected=charges, repeats=True),
            Button(_("My dice"), use_own, selected=real_dice, repeats=True),
        ],
    )


def _cover(app: UmbralApp) -> Child:
    guard = None if app.who is None else app.campaign.defender_of(app.who)
    if guard is None or guard.id == app.who:
        return None
    label = _("{name} steps in and takes the blow").format(name=named(guard.name))
    return switch(label, app.draft(Stance).covered, lambda on: take_stance(app, covered=on))
