"""The calculator for checks and spell saves, for a character, a foe or nobody."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from companion.rules.gilde.actions.checks import RollCheck
from companion.rules.gilde.creature import Creature, Who
from companion.rules.gilde.traits import Attribute, Skill
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.gilde.app import GildeApp, titled
from companion.ui.gilde.assumptions import naturals_note
from companion.ui.gilde.choices import bonus_choice, edge_choice, target_chips
from companion.ui.gilde.names import say, short
from companion.ui.gilde.odds import check_bar
from companion.ui.gilde.rolls.captions import check_caption, check_label
from companion.ui.gilde.skills import SKILL_USES
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, pgettext, signed
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note

Trait = Attribute | Skill

FIRST_TARGET = 12


def attribute_chips(
    creature: Creature, chosen: Trait | None, on_choose: Callable[[Trait], object]
) -> Widget:
    options: list[Option[Trait]] = [
        Option(each, short(each), signed(creature.modifier(each))) for each in Attribute
    ]
    return chips(options, chosen, on_choose)


def skill_chips(
    creature: Creature, chosen: Trait | None, on_choose: Callable[[Trait], object]
) -> Widget:
    """Those with a bonus of their own come first: a small screen shows only two rows."""
    skills = sorted(Skill, key=lambda each: (creature.skill_bonuses[each] <= 0, say(each)))
    options: list[Option[Trait]] = [
        Option(each, say(each), signed(creature.modifier(each))) for each in skills
    ]
    return chips(options, chosen, on_choose, columns=4)


def check_panel(app: GildeApp, who: Who) -> Screen:
    return replace(check_screen(app, who), title=titled(app, _("Check"), who))


def save(app: GildeApp, who: Who | None) -> Screen:
    screen = check_screen(app, who, is_save=True)
    about = note(_("The spell names the attribute and the number to reach."))
    title = titled(app, pgettext("gilde", "Spell save"), who)
    return replace(screen, body=[about, *screen.body], title=title)


def check_screen(app: GildeApp, who: Who | None, *, is_save: bool = False) -> Screen:
    campaign, key = app.campaign, (who, is_save)
    roller, usual = campaign.maybe(who), Attribute.WILLPOWER if is_save else Attribute.STRENGTH
    first = RollCheck(
        who=who, trait=usual if roller else None, target=FIRST_TARGET, is_save=is_save
    )
    check = app.draft_or(first, key)

    def keep(**changes: Any) -> None:
        app.keep(check.but(**changes), key)

    def choose(trait: Trait) -> None:
        keep(trait=trait, bonus=None)

    body: list[Child] = [
        roller is None
        and bonus_choice(app, _("Bonus"), None, check.usual_bonus, lambda it: keep(usual_bonus=it)),
        heading(
            pgettext("gilde", "No target")
            if check.target is None
            else pgettext("gilde", "Target number"),
            check.target is not None
            and link(pgettext("gilde", "no target"), lambda: keep(target=None)),
            rule_link(app, "save" if is_save else "check"),
        ),
        target_chips(
            app, check.target, lambda it: keep(target=it), partial(check.chance, campaign)
        ),
        *edge_choice(app, check.edge, lambda edge: keep(edge=edge)),
        naturals_note(app),
    ]
    if roller:
        from_sheet = check.but(bonus=None).modifier(campaign)
        body += [
            attribute_chips(roller, check.trait, choose),
            not is_save and skill_chips(roller, check.trait, choose),
            bonus_choice(app, _("Bonus"), from_sheet, check.bonus, lambda it: keep(bonus=it)),
        ]
    dock = [
        check_bar(check.modifier(campaign), check.target, check.edge, campaign.house_rules),
        roll_buttons(
            app,
            check_label(check, campaign),
            check,
            caption=check_caption(check, campaign),
            then=partial(app.spend, RollCheck, key),
        ),
    ]
    about = isinstance(check.trait, Skill) and note(
        f"{say(check.trait)}: {_(SKILL_USES[check.trait])}"
    )
    return Screen(body, figures=[about], dock=dock)
