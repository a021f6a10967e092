"""A fall, and the check that halves it."""

from functools import partial
from typing import Annotated, Any

from companion.rules.gilde.actions.falls import Fall
from companion.rules.gilde.check import AnyEdge, Edge, check_odds, total_of
from companion.rules.gilde.creature import Who
from companion.rules.gilde.damage import fall_damage
from companion.rules.gilde.traits import Skill
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen
from companion.ui.forms.dock import figures, roll_buttons, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.gilde.app import GildeApp, titled
from companion.ui.gilde.assumptions import naturals_note, rounding_note
from companion.ui.gilde.choices import bonus_choice, edge_choice, target_chips
from companion.ui.gilde.names import say
from companion.ui.gilde.odds import check_bar
from companion.ui.gilde.phrases import distance, joined
from companion.ui.gilde.wording import edge_text
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen

HIGHEST = 999


class _Draft(Frozen):
    fields: int = 2
    target: int | None = 12
    usual_bonus: int = 0
    """For someone with no sheet."""
    bonus: Annotated[int | None, Lasts.ROLL] = None
    edge: Annotated[AnyEdge, Lasts.ROLL] = Edge.NONE


def falling(app: GildeApp, who: Who | None) -> Screen:
    draft, faller = app.draft(_Draft, who), app.campaign.maybe(who)
    rules, checked = app.campaign.house_rules, draft.target is not None

    def keep(**changes: Any) -> None:
        app.keep(draft.but(**changes), who)

    command = Fall(
        who=who,
        fields=draft.fields,
        target=draft.target,
        bonus=draft.bonus if faller else draft.usual_bonus,
        edge=draft.edge,
    )
    damage, bonus = fall_damage(draft.fields), total_of(command.terms(app.campaign))
    skill, chance = Skill.ACROBATICS, partial(check_odds, bonus, edge=draft.edge, house_rules=rules)
    body: list[Child] = [
        stepper(
            app,
            _("Height"),
            draft.fields,
            lambda fields: keep(fields=fields),
            low=1,
            high=HIGHEST,
            caption=distance(draft.fields),
        ),
        heading(
            _("{skill} halves it at").format(skill=say(skill)) if checked else _("No check"),
            checked and link(_("no check"), lambda: keep(target=None)),
        ),
        target_chips(app, draft.target, lambda target: keep(target=target), chance),
    ]
    if checked:
        body += edge_choice(app, draft.edge, lambda edge: keep(edge=edge))
        if faller:
            usual = faller.modifier(skill)
            body += [bonus_choice(app, _("Bonus"), usual, draft.bonus, lambda it: keep(bonus=it))]
        else:
            typed = draft.usual_bonus
            body += [
                bonus_choice(app, _("Bonus"), None, typed, lambda it: keep(usual_bonus=it or 0))
            ]
        body += [naturals_note(app), rounding_note(app)]
    caption = joined(
        distance(draft.fields),
        checked
        and _("{bonus} against {target}").format(
            bonus=signed(bonus), target=number(draft.target or 0)
        ),
        checked and edge_text(draft.edge, rules),
    )
    spend = partial(app.spend, _Draft, who)
    main = roll_buttons(
        app, _("Hit the ground"), command, caption=caption, rolls_dice=checked, then=spend
    )
    return Screen(
        body,
        title=titled(app, pgettext("gilde", "Fall"), who),
        actions=[rule_link(app, "statuses")],
        figures=[figures((_("Damage"), str(damage)), (_("Halved"), str(rules.half(damage))))],
        dock=[checked and check_bar(bonus, draft.target, draft.edge, rules), main],
    )
