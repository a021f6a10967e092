"""The screen on which anyone's attack is set up."""

from companion.rules.gilde.creature import Who
from companion.rules.gilde.damage import sure_miss
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.gilde.app import GildeApp, objection, titled
from companion.ui.gilde.combat.attack_choices import attack_choices
from companion.ui.gilde.combat.plan import Plan, dice_of, uses, weapon_name
from companion.ui.gilde.odds import expectation
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.timing import back_to_the_fight
from companion.ui.kit.base import Widget
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note


def attack(app: GildeApp, who: Who | None) -> Screen:
    plan = Plan(app, who)
    forecast, target = plan.attack.forecast(app.campaign), app.campaign.maybe(plan.attack.target)
    too_many = note(_("Too many dice for exact odds."))
    return Screen(
        attack_choices(plan),
        title=titled(app, pgettext("gilde", "Attack"), who),
        actions=[rule_link(app, "attack")],
        figures=[expectation(forecast, target) if forecast else too_many],
        dock=[attack_buttons(plan)],
    )


def attack_buttons(plan: Plan) -> Widget:
    app, campaign, command = plan.app, plan.app.campaign, plan.attack
    miss = sure_miss(command.wielded(campaign).style, command.situation(campaign))

    def rolled() -> None:
        plan.done()
        back_to_the_fight(app, plan.who)

    return roll_buttons(
        app,
        _("Sure to miss") if miss else _("Attack: {dice}").format(dice=dice_of(campaign, command)),
        command,
        caption=joined(weapon_name(campaign, command), *uses(campaign, command)),
        why_not=objection(app, command),
        then=rolled,
        rolls_dice=not miss,
    )
