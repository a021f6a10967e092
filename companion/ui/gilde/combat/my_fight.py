"""A player's whole fight on one screen: initiative, the turn's AP, attacks, spells and wounds."""

from dataclasses import replace
from functools import partial

from companion.rules.gilde.actions.turns import EndFight, RollInitiative
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Who
from companion.rules.gilde.fight import Fight
from companion.rules.gilde.targets import rivals
from companion.ui.data.scan import scene_link
from companion.ui.forms.dock import MAIN_BUTTON, dock_row
from companion.ui.forms.paging import paged
from companion.ui.gilde.app import GildeApp, objection
from companion.ui.gilde.combat.attack import attack_buttons
from companion.ui.gilde.combat.attack_choices import attack_choices
from companion.ui.gilde.combat.called import called
from companion.ui.gilde.combat.deeds import deeds
from companion.ui.gilde.combat.initiative import type_initiative
from companion.ui.gilde.combat.plan import Plan
from companion.ui.gilde.combat.readying import readied_banner
from companion.ui.gilde.follow_ups import decision_buttons
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.spells.book import spell_row
from companion.ui.gilde.timing import turn_button
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.kit.words import named


def my_fight(app: GildeApp) -> Screen:
    hero, fight = app.hero, app.campaign.fight
    who, plan = hero.who, Plan(app, hero.who)
    fight = fight if app.campaign.is_fighting(who) else None
    spells = paged(app, ("own actions", hero.id), hero.spells, partial(spell_row, app, who), size=6)
    # A caster's spells come before the weapons, which the dock names anyway.
    casts = any(spell.is_magic for spell in hero.spells)
    body = [
        _where_we_are(app, who, fight) if fight else _before_the_fight(app, hero),
        readied_banner(app, hero),
        *attack_choices(plan, _against(app, who), spells if casts else ()),
    ]
    if hero.spells and not casts:
        body += [heading(_("Spells and class actions")), *spells]
    others = [
        Button(pgettext("gilde short", "Take damage"), app.opener(called, who)),
        Button(pgettext("gilde", "Actions"), app.opener(deeds, who)),
    ]
    return Screen(body, dock=_dock(plan, hero, fight, others), page="fight")


def _against(app: GildeApp, who: Who) -> Child:
    """A phone that keeps the foes' points itself has no scene to scan."""
    if any(foe.tracked and not foe.is_down for foe in app.campaign.foes):
        return None
    label = _("Against") if rivals(app.campaign, who) else _("No foes known")
    return heading(label, scene_link(app))


def _dock(plan: Plan, hero: Character, fight: Fight | None, others: list[Button]) -> list[Child]:
    """The accent is on what the player wants next: to decide, to attack, or to pass the turn."""
    app = plan.app
    if decisions := decision_buttons(app, [hero]):
        return [Grid([*others, fight is not None and turn_button(app)]), _main(decisions[0])]
    if fight is None:
        return [Grid(others), attack_buttons(plan)]
    if refused := objection(app, plan.attack):
        spent = Button(pgettext("gilde", "Attack"), why_not=refused)
        return [Grid([*others, spent]), _main(turn_button(app))]
    return [Grid([*others, turn_button(app)]), attack_buttons(plan)]


def _main(button: Button) -> Widget:
    return dock_row(replace(button, look=Look.PRIMARY, grow=1, key=MAIN_BUTTON))


def _before_the_fight(app: GildeApp, hero: Character) -> Child:
    label = f"{_('Roll initiative')} {signed(hero.attributes.dexterity)}"
    roll = RollInitiative(who=(hero.who,))
    typed = Button(_("Type it in"), partial(type_initiative, app, hero.who))
    return not hero.is_gone and Grid([Button(label, partial(app.do, roll), grow=2), typed])


def _where_we_are(app: GildeApp, who: Who, fight: Fight) -> Widget:
    mine = next(place.initiative for place in fight.order if place.who == who)
    if fight.has_turn(who):
        turn = _("Your turn")
    elif fight.elsewhere:
        turn = _("The others' turns")
    else:
        turn = _("{name} has the turn").format(
            name=named(app.campaign.creature(fight.current).name)
        )
    initiative = f"{pgettext('gilde', 'Initiative')} {number(mine)}"
    return heading(
        joined(_("Round {round}").format(round=fight.round), turn),
        link(initiative, partial(type_initiative, app, who)),
        len(fight.order) == 1
        and link(pgettext("a fight", "End"), partial(app.do, EndFight()), _("End the fight")),
    )
