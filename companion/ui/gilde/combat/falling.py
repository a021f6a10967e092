"""A fall, and the check that halves it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from companion.rules.gilde.actions.falls import fall
from companion.rules.gilde.check import AnyEdge, Edge, total_of
from companion.rules.gilde.creature import Who, terms_for
from companion.rules.gilde.damage import fall_damage
from companion.rules.gilde.traits import Skill
from companion.ui.forms.dock import figures, roll_buttons, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.gilde.app import GildeApp, titled
from companion.ui.gilde.assumptions import naturals_note, rounding_note
from companion.ui.gilde.choices import bonus_choice, edge_choice, target_chips
from companion.ui.gilde.combat import results  # noqa: F401  The wording of what is rolled here.
from companion.ui.gilde.names import say
from companion.ui.gilde.odds import check_bar
from companion.ui.gilde.phrases import distance
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen

HIGHEST = 999


@dataclass(frozen=True)
class _Draft:
    fields: int = 2
    target: int | None = 12
    bonus: int | None = None
    edge: AnyEdge = Edge.NONE


def falling(app: GildeApp, who: Who | None) -> Screen:
    draft, faller = app.draft(_Draft, who), app.campaign.maybe(who)
    rules, checked = app.campaign.house_rules, draft.target is not None

    def keep(**changes: Any) -> None:
        app.keep(replace(draft, **changes), who)

    skill = Skill.ACROBATICS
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
        target_chips(app, draft.target, lambda target: keep(target=target)),
    ]
    if checked:
        from_sheet = faller.modifier(skill) if faller else None
        body += edge_choice(app, draft.edge, lambda edge: keep(edge=edge))
        body += [bonus_choice(app, _("Bonus"), from_sheet, draft.bonus, lambda it: keep(bonus=it))]
        body += [naturals_note(app), rounding_note(app)]
    damage = fall_damage(draft.fields)
    bonus = total_of(terms_for(faller, skill, draft.bonus))
    action = partial(
        fall, who=who, fields=draft.fields, target=draft.target, bonus=draft.bonus, edge=draft.edge
    )
    then = partial(keep, bonus=None) if faller else None
    return Screen(
        body,
        title=titled(app, pgettext("gilde", "Fall"), who),
        actions=[rule_link(app, "statuses")],
        figures=[figures((_("Damage"), str(damage)), (_("Halved"), str(rules.half(damage))))],
        dock=[
            checked and check_bar(bonus, draft.target, draft.edge, rules),
            roll_buttons(app, _("Hit the ground"), action, rolls_dice=checked, then=then),
        ],
    )
