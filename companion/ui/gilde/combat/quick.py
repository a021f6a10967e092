"""Attacks in one tap, from the sheet and from a result."""

from functools import partial

from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.creature import Who
from companion.rules.gilde.weapon import Weapon
from companion.rules.refusal import why_not
from companion.ui.gilde.app import GildeApp, objection
from companion.ui.gilde.combat.attack import attack
from companion.ui.gilde.combat.plan import Plan, dice_of, uses, weapon_name
from companion.ui.gilde.phrases import in_lines, joined
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.words import named


def attack_button(app: GildeApp, who: Who, weapon: Weapon) -> Button:
    """Rolls at once against the target that it names, or opens the choices if the rules object."""
    plan = Plan(app, who, weapon.id)
    refused = objection(app, plan.attack)

    def choose() -> None:
        plan.keep()
        app.open(attack, who)

    dice = dice_of(app.campaign, plan.attack)
    return Button(
        dice,
        choose if refused else partial(app.do, plan.attack, then=plan.done),
        caption=_("not now") if refused else in_lines(uses(app.campaign, plan.attack)),
        spoken=f"{_('Attack with {weapon}').format(weapon=named(weapon.name))}, {dice}",
    )


def again_button(app: GildeApp, last: Attack, *, real_dice: bool) -> Child:
    """Without what was said for that one roll."""
    if why_not(partial(last.again, app.campaign)):
        return None
    command = last.again(app.campaign)
    tap = partial(app.do, command, real_dice=real_dice)
    caption = joined(_caption(app, command), real_dice and _("My dice"))
    return not objection(app, command) and Button(_("Again"), tap, caption=caption)


def attack_now_button(app: GildeApp, who: Who) -> Child:
    """For whoever's turn has begun, if they have a weapon and someone to use it on."""
    plan = Plan(app, who)
    command = plan.attack
    if isinstance(command.weapon, Weapon) or command.target is None or objection(app, command):
        return None
    tap = partial(app.do, command, then=plan.done)
    return Button(_("Attack now"), tap, caption=_caption(app, command))


def _caption(app: GildeApp, command: Attack) -> str:
    weapon = f"{weapon_name(app.campaign, command)} {dice_of(app.campaign, command)}".strip()
    return joined(weapon, *uses(app.campaign, command))
