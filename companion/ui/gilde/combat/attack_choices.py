"""The choices of an attack: against whom, with what, and in which situation."""

from collections.abc import Callable, Sequence

from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.cost import out_of_turn
from companion.rules.gilde.creature import Cover, Who
from companion.rules.gilde.damage import SITUATION_DIE
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.targets import opposes, rivals, tracks_a_target
from companion.rules.gilde.weapon import Style
from companion.ui.forms.fold import fold
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.choices import bonus_choice, cover_chips
from companion.ui.gilde.combat.plan import IMPROVISED, Plan, dice_of
from companion.ui.gilde.combat.weapons import dice_choices, reach
from companion.ui.gilde.names import short
from companion.ui.gilde.odds import fall_text, mean_text
from companion.ui.gilde.opponents import creature_chips
from companion.ui.gilde.phrases import die_name, joined
from companion.ui.gilde.table_rules import going_by
from companion.ui.gilde.timing import timing_choice
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips, switch, toggles
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.text import note
from companion.ui.kit.words import named


def attack_choices(
    plan: Plan, above_targets: Child = None, below_targets: Sequence[Child] = ()
) -> list[Child]:
    """Out of turn, the timing is the first thing to choose; in turn it is a rare one."""
    app, who, attack = plan.app, plan.who, plan.attack
    campaign, weapon = app.campaign, attack.wielded(app.campaign)
    timing, waiting = (
        timing_choice(app, who, Deed.ATTACK.ap, attack=True),
        out_of_turn(campaign, who),
    )

    def rare() -> list[Child]:
        return [
            *(() if waiting else timing),
            blindness(campaign, attack, plan.describe),
            who is not None and _bonus(plan),
            bool(weapon.notes) and note(weapon.notes),
            bool(reach(weapon)) and note(_("Reaches {distance}.").format(distance=reach(weapon))),
            note(_("Flanking needs an ally on the far side of the foe.")),
            note(_("A foe who moves within 1 field of you gives you an opportunity attack.")),
        ]

    halves = weapon.style is Style.RANGED and attack.situation(campaign).cover is Cover.HALF
    return [
        *(timing if waiting else ()),
        above_targets,
        *against(app, campaign, attack, plan.aim_at, optional=plan.mover is None),
        *below_targets,
        *_weapons(plan),
        *(() if weapon.id else dice_choices(app, weapon, lambda it: plan.keep(improvised=it))),
        who is None and _bonus(plan),
        *situation_choices(campaign, attack, plan.describe),
        *fold(app, ("attack", who), _("More choices"), "", rare),
        going_by(app, "critical_dice"),
        halves and going_by(app, "halve_last"),
        halves and going_by(app, "round_halves_up"),
    ]


def against(
    app: GildeApp,
    campaign: Campaign,
    attack: Attack,
    on_choose: Callable[[Who | None], object],
    *,
    optional: bool = True,
    chances: bool = True,
) -> list[Child]:
    """Each target with the chance to fell them. Allies, who are seldom meant, fold away."""
    who, others = attack.who, rivals(campaign, attack.who)
    if not others:
        return []
    nobody = _("Decide later") if tracks_a_target(campaign, who) else _("Someone else")
    choice = creature_chips(
        app,
        who,
        others,
        [each for each in others if opposes(who, each.who)],
        [attack.target],
        on_choose,
        nobody=nobody if optional else "",
        chance=lambda it: fall_text(attack.aimed_at(it).forecast(campaign)) if chances else "",
    )
    return [choice]


def situation_choices(
    campaign: Campaign, attack: Attack, on_change: Callable[[Attack], object]
) -> list[Child]:
    situation, die = attack.situation(campaign), die_name(SITUATION_DIE)
    shot = attack.wielded(campaign).style is Style.RANGED
    options = [
        Option("flanking", pgettext("gilde", "Flanking"), f"+1{die}"),
        Option("prone", _("Target prone"), f"{'−' if shot else '+'}1{die}"),
    ]
    on = [option.value for option in options if getattr(situation, option.value)]

    def toggle(name: str) -> None:
        on_change(attack.saying(campaign, **{name: name not in on}))

    def take_cover(cover: Cover) -> None:
        on_change(attack.saying(campaign, cover=cover))

    return [toggles(options, on, toggle), shot and cover_chips(situation.cover, take_cover)]


def blindness(campaign: Campaign, attack: Attack, on_change: Callable[[Attack], object]) -> Child:
    return switch(
        _("Cannot see"),
        attack.situation(campaign).blind,
        lambda blind: on_change(attack.saying(campaign, blind=blind)),
        caption=_("misses"),
    )


def _weapons(plan: Plan) -> list[Child]:
    campaign, chosen = plan.app.campaign, plan.attack.wielded(plan.app.campaign).id
    options = []
    for weapon in plan.attacker.weapons if plan.attacker else ():
        attack = (
            plan.attack if weapon.id == chosen else plan.attack.but(weapon=weapon.id, bonus=None)
        )
        about = joined(dice_of(campaign, attack), mean_text(attack.forecast(campaign)))
        options.append(Option(weapon.id, named(weapon.name), about))
    if not options:
        return []
    options.append(Option(IMPROVISED, pgettext("weapon", "Other")))

    def choose(weapon_id: int) -> None:
        plan.keep(weapon_id=weapon_id, bonus=None)

    return [chips(options, chosen, choose, columns=min(len(options), 3))]


def _bonus(plan: Plan) -> Child:
    attribute = plan.attack.wielded(plan.app.campaign).style.attribute
    label, draft = short(attribute), plan.draft
    if plan.attacker is None:
        return bonus_choice(
            plan.app, label, None, draft.usual_bonus, lambda it: plan.keep(usual_bonus=it or 0)
        )
    from_sheet = plan.attacker.modifier(attribute)
    return bonus_choice(plan.app, label, from_sheet, draft.bonus, lambda it: plan.keep(bonus=it))
