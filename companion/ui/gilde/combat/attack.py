"""A weapon attack: whom, with what, and in which situation."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from companion.rules.campaign import Action
from companion.rules.gilde.actions import attacks
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import total_of
from companion.rules.gilde.creature import Creature, Who, terms_for
from companion.rules.gilde.damage import SITUATION_DIE, Situation, attack_odds, sure_miss
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.weapon import Style, Weapon
from companion.rules.model import lookup
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.choices import (
    back_to_own_turn,
    back_to_the_fight,
    bonus_choice,
    cover_chips,
    objection,
    opponent_choice,
    opponent_of,
    out_of_turn,
    timing_choice,
    timing_of,
    titled,
)
from companion.ui.gilde.combat import results  # noqa: F401  The wording of what is rolled here.
from companion.ui.gilde.combat.weapons import dice_choices, reach
from companion.ui.gilde.names import die_name, joined, say, short, weapon_dice
from companion.ui.gilde.odds import amounts
from companion.ui.i18n import _, pgettext
from companion.ui.screen import Screen
from companion.ui.widgets.base import Child, Widget
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.choices import Option, chips, toggles
from companion.ui.widgets.dock import assumed, roll_buttons, rule_link
from companion.ui.widgets.lists import heading
from companion.ui.widgets.text import note
from companion.ui.words import named

_IMPROVISED = 0


@dataclass(frozen=True)
class _Draft:
    weapon_id: int | None = None
    improvised: Weapon = field(default_factory=Weapon)
    bonus: int | None = None
    overrides: dict[str, Any] = field(default_factory=dict)
    """Where the situation differs from what the sheets say. It holds for one `encounter` only."""
    encounter: Hashable = None
    used: bool = False


@dataclass(frozen=True)
class _Plan:
    attacker: Creature | None
    target: Creature | None
    weapon: Weapon
    situation: Situation
    modifier: int
    action: Action[Campaign]


def _encounter(app: GildeApp, target: Creature | None) -> Hashable:
    """A target in one scene: the next fight's foes take the ids of those who are gone."""
    return app.campaign.episode, app.campaign.scene, target and (target.who, target.name)


def _plan(app: GildeApp, who: Who | None, draft: _Draft) -> _Plan:
    attacker, target = app.campaign.maybe(who), opponent_of(app, who)
    weapons = attacker.weapons if attacker and draft.weapon_id != _IMPROVISED else ()
    weapon = lookup(weapons, draft.weapon_id) or next(iter(weapons), draft.improvised)
    aimed = target.who if target else None
    situation = attacks.situation_of(attacker, target)
    if draft.encounter == _encounter(app, target):
        situation = situation._replace(**draft.overrides)
    action = partial(
        attacks.attack,
        who=who,
        weapon=weapon,
        target=aimed,
        bonus=draft.bonus,
        situation=situation,
        timing=timing_of(app, who, attack=True),
    )
    modifier = total_of(terms_for(attacker, weapon.style.attribute, draft.bonus))
    return _Plan(attacker, target, weapon, situation, modifier, action)


def _rolled(app: GildeApp, who: Who | None, draft: _Draft) -> None:
    """What was typed over a sheet holds for one roll."""
    back_to_own_turn(app, who)
    app.keep(replace(draft, bonus=None if who else draft.bonus, used=True), who)


def attack_button(app: GildeApp, who: Who, weapon: Weapon) -> Button:
    """Rolls at once against the last target, or opens the choices if the rules object."""
    draft = replace(app.draft(_Draft, who), weapon_id=weapon.id, bonus=None)
    plan = _plan(app, who, draft)

    def tap() -> None:
        app.keep(draft, who)
        if objection(app, plan.action):
            app.open(attack, who)
        else:
            app.do(plan.action, then=partial(_rolled, app, who, draft))

    return Button(
        weapon_dice(weapon, plan.modifier),
        tap,
        caption="\n".join(_aim(plan)) or pgettext("gilde", "Attack"),
        look=Look.OUTLINED,
        spoken=_("Attack with {weapon}").format(weapon=named(weapon.name)),
    )


def again_button(app: GildeApp, who: Who | None, label: str) -> Child:
    """The last attack once more, if there was one and it is allowed now."""
    draft = app.draft(_Draft, who)
    if not draft.used:
        return None
    plan = _plan(app, who, replace(draft, bonus=None) if who else draft)
    caption = joined(_clipped(plan.weapon.name), *_aim(plan))
    allowed = not objection(app, plan.action)
    return allowed and Button(label, partial(app.repeat, plan.action), caption=caption)


def attack(app: GildeApp, who: Who | None) -> Screen:
    draft = app.draft(_Draft, who)
    plan = _plan(app, who, draft)
    weapon, attacker, rules = plan.weapon, plan.attacker, app.campaign.house_rules

    def keep(**changes: Any) -> None:
        app.keep(replace(draft, **changes), who)

    def override(**changes: Any) -> None:
        encounter = _encounter(app, plan.target)
        kept = draft.overrides if draft.encounter == encounter else {}
        known = attacks.situation_of(attacker, plan.target)._asdict()
        differing = {name: it for name, it in (kept | changes).items() if it != known[name]}
        keep(overrides=differing, encounter=encounter)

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
        _rolled(app, who, draft)
        back_to_the_fight(app, who)

    body: list[Child] = [
        *([*timing, heading(_("Weapon"))] if waiting else ()),
        attacker is not None
        and _weapon_chips(attacker, weapon, lambda chosen: keep(weapon_id=chosen)),
        *(() if weapon.id else dice_choices(app, weapon, lambda it: keep(improvised=it))),
        attacker is None and bonus,
        *opponent_choice(app, who, pgettext("gilde", "Target")),
        heading(_("Situation"), assumed(app, "damage", _("Damage")), rule_link(app, "cover")),
        _situation(plan, lambda name: override(**{name: not getattr(plan.situation, name)})),
        weapon.style is Style.RANGED
        and cover_chips(plan.situation.cover, lambda cover: override(cover=cover)),
        *(() if waiting else timing),
        attacker is not None and bonus,
        bool(weapon.notes) and note(weapon.notes),
        note(_("Reaches {distance}.").format(distance=reach(weapon))),
        note(_("Flanking needs an ally on the field across from you.")),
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
    other = Option(_IMPROVISED, pgettext("weapon", "Other"))
    return bool(options) and chips([*options, other], chosen.id, on_choose, columns=3)


def _situation(plan: _Plan, on_toggle: Callable[[str], object]) -> Widget:
    die = die_name(SITUATION_DIE)
    prone = "−" if plan.weapon.style is Style.RANGED else "+"
    options = [
        Option("flanking", pgettext("gilde", "Flanking"), f"+1{die}"),
        Option("prone", _("Target prone"), f"{prone}1{die}"),
        Option("blind", _("Cannot see"), _("misses")),
    ]
    on = [option.value for option in options if getattr(plan.situation, option.value)]
    return toggles(options, on, on_toggle)


def _aim(plan: _Plan) -> list[str]:
    """What a one-tap attack has remembered. Flanking is on no sheet, so it has to be said."""
    target = [_clipped(named(plan.target.name))] if plan.target else []
    return [*target, pgettext("gilde", "Flanking")] if plan.situation.flanking else target


def _clipped(name: str) -> str:
    return name if len(name) <= 14 else f"{name[:13]}…"
