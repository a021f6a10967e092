"""Attacks in one tap, from the sheet and from a result."""

from dataclasses import replace
from functools import partial

from companion.rules.gilde.creature import Who
from companion.rules.gilde.weapon import Weapon
from companion.ui.gilde.app import GildeApp, objection, panel
from companion.ui.gilde.combat.plan import AttackDraft, Plan, after_attack, plan_of
from companion.ui.gilde.phrases import clipped, joined, weapon_dice
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.words import named

_LONGEST_NAME = 14


def attack_button(app: GildeApp, who: Who, weapon: Weapon) -> Button:
    """Rolls at once against the last target, or opens the choices if the rules object."""
    draft = replace(app.draft(AttackDraft, who), weapon_id=weapon.id, bonus=None)
    plan = plan_of(app, who, draft)

    choose = panel(app, "combat.attack.attack", who)

    def tap() -> None:
        app.keep(draft, who)
        if objection(app, plan.action):
            choose()
        else:
            app.do(plan.action, then=partial(after_attack, app, who, draft))

    return Button(
        weapon_dice(weapon, plan.modifier),
        tap,
        caption="\n".join(_aim(plan)) or pgettext("gilde", "Attack"),
        look=Look.OUTLINED,
        spoken=_("Attack with {weapon}").format(weapon=named(weapon.name)),
    )


def again_button(app: GildeApp, who: Who | None, label: str) -> Child:
    """The last attack once more, if there was one and it is allowed now."""
    draft = app.draft(AttackDraft, who)
    if not draft.used:
        return None
    plan = plan_of(app, who, replace(draft, bonus=None) if who else draft)
    caption = joined(clipped(plan.weapon.name, _LONGEST_NAME), *_aim(plan))
    allowed = not objection(app, plan.action)
    return allowed and Button(label, partial(app.repeat, plan.action), caption=caption)


def _aim(plan: Plan) -> list[str]:
    """What a one-tap attack has remembered. Flanking is on no sheet, so it has to be said."""
    target = [clipped(named(plan.target.name), _LONGEST_NAME)] if plan.target else []
    return [*target, pgettext("gilde", "Flanking")] if plan.situation.flanking else target
