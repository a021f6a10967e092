"""Gaining milestones, and spending them at the written prices."""

from dataclasses import dataclass
from functools import partial

from companion.rules.refusal import why_not
from companion.rules.umbral.actions.progress import GainMilestone, SpendMilestones
from companion.rules.umbral.progress import Advance, ProgressReason, milestone_price
from companion.ui.forms.dock import assumed, roll_buttons, rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import attribute_name, say
from companion.ui.umbral.sheet.editing import count_stepper
from companion.ui.umbral.sheet.results import milestone_count


@dataclass(frozen=True)
class _Novelty:
    name: str = ""


def milestones(app: UmbralApp) -> Screen:
    hero = app.hero
    attributes = [
        _raise(app, Advance.ATTRIBUTE, attribute_name(name), hero.attribute(name), name=name)
        for name in app.campaign.house_rules.attributes
    ]
    listed = [
        *(_raise(app, Advance.TRADE, named(it.name), it.grade, item=it.id) for it in hero.trades),
        *(_raise(app, Advance.THREAD, named(it.name), it.grade, item=it.id) for it in hero.threads),
        *(_raise(app, Advance.PATH, named(it.name), it.level, item=it.id) for it in hero.paths),
    ]
    top = say(ProgressReason.AT_THE_TOP, top=app.campaign.house_rules.top_grade)
    gain = GainMilestone(who=hero.id).run
    return Screen(
        [
            count_stepper(app, _("To spend"), "milestones"),
            heading(_("Raise an attribute")),
            Grid(attributes, columns=3),
            bool(listed) and heading(_("Raise a trade, thread or path")),
            bool(listed) and Grid(listed, columns=3),
            *_something_new(app),
            heading(top, assumed(app, "progress", _("Highest grade"))),
        ],
        title=_("Milestones"),
        actions=[rule_link(app, "progress")],
        dock=[roll_buttons(app, _("Gain a milestone"), gain, rolls_dice=False)],
    )


def _raise(
    app: UmbralApp,
    advance: Advance,
    label: str,
    current: int,
    *,
    item: int | None = None,
    name: str = "",
) -> Button:
    price_now = partial(milestone_price, advance, current, app.campaign.house_rules)
    if why_not(price_now):
        return Button(f"{label}\n{number(current)}", why_not=_("at the top"))
    price = price_now()
    spend = SpendMilestones(who=app.hero.id, advance=advance, item=item, name=name).run
    return Button(
        f"{label}\n{number(current)} → {number(current + 1)}",
        partial(app.do, spend),
        caption=milestone_count(price),
        why_not=_too_dear(app, price),
    )


def _too_dear(app: UmbralApp, price: int) -> str:
    return _("needs {count}").format(count=price) if price > app.hero.milestones else ""


def _something_new(app: UmbralApp) -> list[Child]:
    name = app.draft(_Novelty).name

    def button(advance: Advance) -> Button:
        price = milestone_price(advance, 0, app.campaign.house_rules)
        spend = SpendMilestones(who=app.hero.id, advance=advance, name=name.strip()).run
        return Button(
            say(advance),
            partial(app.do, spend, then=partial(app.keep, _Novelty())),
            caption=milestone_count(price),
            why_not=_too_dear(app, price) or ("" if name.strip() else _("name it first")),
        )

    kinds = (Advance.FEAT, Advance.TRADE, Advance.THREAD, Advance.PATH)
    return [
        heading(_("Learn something new")),
        Field(_("Its name"), name, lambda text: app.keep(_Novelty(text)), key="novelty"),
        Grid([button(advance) for advance in kinds]),
    ]
