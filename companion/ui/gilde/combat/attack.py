"""The screen on which an attack is set up."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.rules.gilde.creature import Creature, Who
from companion.rules.gilde.damage import SITUATION_DIE, attack_odds, sure_miss
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.weapon import Style, Weapon
from companion.ui.forms.dock import assumed, roll_buttons, rule_link
from companion.ui.gilde.app import GildeApp, objection, titled
from companion.ui.gilde.choices import bonus_choice, cover_chips
from companion.ui.gilde.combat.plan import (
    IMPROVISED,
    AttackDraft,
    Plan,
    after_attack,
    overridden,
    plan_of,
)
from companion.ui.gilde.combat.weapons import dice_choices, reach
from companion.ui.gilde.names import say, short
from companion.ui.gilde.odds import amounts
from companion.ui.gilde.opponents import opponent_choice
from companion.ui.gilde.phrases import die_name, joined, weapon_dice
from companion.ui.gilde.timing import back_to_the_fight, out_of_turn, timing_choice
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.choices import Option, chips, toggles
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named


def attack(app: GildeApp, who: Who | None) -> Screen:
    draft = app.draft(AttackDraft, who)
    plan = plan_of(app, who, draft)
    weapon, attacker, rules = plan.weapon, plan.attacker, app.campaign.house_rules

    def keep(**changes: Any) -> None:
        app.keep(replace(draft, **changes), who)

    def override(**changes: Any) -> None:
        app.keep(overridden(app, draft, plan, changes), who)

    attribute = weapon.style.attribute
    bonus = bonus_choice(
        app,
        short(attribute),
        attacker.modifier(attribute) if attacker else None,
        draft.bonus,
        lambda typed: keep(bonus=typed),
    )
    timing = timing_choice(app, who, Deed.ATTACK.ap, attack=True)
    waiting = out_of_turn(app, who)

    def rolled() -> None:
        after_attack(app, who, draft)
        back_to_the_fight(app, who)

    body: list[Child] = [
        *([*timing, heading(_("Weapon"))] if waiting else ()),
        attacker is not None
        and _weapon_chips(attacker, weapon, lambda chosen: keep(weapon_id=chosen)),
        *(() if weapon.id else dice_choices(app, weapon, lambda it: keep(improvised=it))),
        attacker is None and bonus,
        *opponent_choice(app, who, pgettext("gilde", "Target"), pgettext("gilde", "Nobody")),
        heading(_("Situation"), assumed(app, "damage", _("Damage")), rule_link(app, "cover")),
        _situation(plan, lambda name: override(**{name: not getattr(plan.situation, name)})),
        weapon.style is Style.RANGED
        and cover_chips(plan.situation.cover, lambda cover: override(cover=cover)),
        *(() if waiting else timing),
        attacker is not None and bonus,
        bool(weapon.notes) and note(weapon.notes),
        bool(reach(weapon)) and note(_("Reaches {distance}.").format(distance=reach(weapon))),
        note(_("Flanking needs an ally on the far side of the foe.")),
        note(_("A foe who moves within 1 field of you gives you an opportunity attack.")),
    ]
    odds = attack_odds(weapon, plan.modifier + weapon.bonus, plan.situation, rules)
    miss = sure_miss(weapon.style, plan.situation)
    label = _("Attack: {dice}").format(dice=weapon_dice(weapon, plan.modifier))
    main = roll_buttons(
        app,
        _("Sure to miss") if miss else label,
        plan.action,
        why_not=objection(app, plan.action),
        then=rolled,
        rolls_dice=not miss,
    )
    return Screen(
        body,
        title=titled(app, pgettext("gilde", "Attack"), who),
        actions=[rule_link(app, "attack")],
        figures=[amounts(odds) if odds else note(_("Too many dice for exact odds."))],
        dock=[main],
    )


def _weapon_chips(attacker: Creature, chosen: Weapon, on_choose: Callable[[int], object]) -> Child:
    options = [
        Option(each.id, named(each.name), joined(weapon_dice(each), say(each.style)))
        for each in attacker.weapons
    ]
    other = Option(IMPROVISED, pgettext("weapon", "Other"))
    return bool(options) and chips([*options, other], chosen.id, on_choose, columns=3)


def _situation(plan: Plan, on_toggle: Callable[[str], object]) -> Widget:
    die = die_name(SITUATION_DIE)
    prone = "−" if plan.weapon.style is Style.RANGED else "+"
    options = [
        Option("flanking", pgettext("gilde", "Flanking"), f"+1{die}"),
        Option("prone", _("Target prone"), f"{prone}1{die}"),
        Option("blind", _("Cannot see"), _("misses")),
    ]
    on = [option.value for option in options if getattr(plan.situation, option.value)]
    return toggles(options, on, on_toggle)
