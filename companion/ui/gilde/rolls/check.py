"""The calculator for checks and spell saves, for a character, a foe or nobody."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from companion.rules.gilde.actions.checks import RollCheck
from companion.rules.gilde.check import AnyEdge, Edge, total_of
from companion.rules.gilde.creature import Creature, Who, terms_for
from companion.rules.gilde.traits import Attribute, Skill
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.gilde.app import GildeApp, titled
from companion.ui.gilde.assumptions import naturals_note
from companion.ui.gilde.choices import bonus_choice, edge_choice, target_chips
from companion.ui.gilde.names import say, short
from companion.ui.gilde.odds import check_bar
from companion.ui.gilde.rolls import results  # noqa: F401  The wording of what is rolled here.
from companion.ui.gilde.skills import SKILL_USES
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note

Trait = Attribute | Skill


@dataclass(frozen=True)
class CheckDraft:
    trait: Trait = Attribute.STRENGTH
    bonus: int | None = None
    target: int | None = 12
    edge: AnyEdge = Edge.NONE


def attribute_chips(
    creature: Creature, chosen: Trait | None, on_choose: Callable[[Trait], object]
) -> Widget:
    options: list[Option[Trait]] = [
        Option(each, short(each), signed(creature.modifier(each))) for each in Attribute
    ]
    return chips(options, chosen, on_choose)


def skill_chips(
    creature: Creature, chosen: Trait | None, on_choose: Callable[[Trait], object], *extra: Child
) -> Widget:
    """Those with a bonus of their own come first: a small screen shows only two rows."""
    skills = sorted(Skill, key=lambda each: (creature.skill_bonuses[each] <= 0, say(each)))
    options: list[Option[Trait]] = [
        Option(each, say(each), signed(creature.modifier(each))) for each in skills
    ]
    return chips(options, chosen, on_choose, columns=4, extra=extra)


def check_panel(app: GildeApp, who: Who) -> Screen:
    return replace(check_screen(app, who), title=titled(app, _("Check"), who))


def save(app: GildeApp, who: Who | None) -> Screen:
    screen = check_screen(app, who, is_save=True)
    about = note(_("The spell names the attribute and the number to reach."))
    title = titled(app, pgettext("gilde", "Spell save"), who)
    return replace(screen, body=[about, *screen.body], title=title)


def check_screen(app: GildeApp, who: Who | None, *, is_save: bool = False) -> Screen:
    first = CheckDraft(Attribute.WILLPOWER if is_save else Attribute.STRENGTH)
    roller, draft = app.campaign.maybe(who), app.draft_or(first, (who, is_save))
    trait = draft.trait if roller else None
    bonus = total_of(terms_for(roller, trait, draft.bonus))

    def keep(**changes: Any) -> None:
        app.keep(replace(draft, **changes), (who, is_save))

    def choose(trait: Trait) -> None:
        keep(trait=trait, bonus=None)

    from_sheet = roller.modifier(draft.trait) if roller else None
    typed = bonus_choice(app, _("Bonus"), from_sheet, draft.bonus, lambda it: keep(bonus=it))
    number_title = pgettext("gilde", "Target number")
    body: list[Child] = [
        roller is None and typed,
        heading(
            pgettext("gilde", "No target") if draft.target is None else number_title,
            draft.target is not None
            and link(pgettext("gilde", "no target"), lambda: keep(target=None)),
            rule_link(app, "save" if is_save else "check"),
        ),
        target_chips(app, draft.target, lambda target: keep(target=target)),
        *edge_choice(app, draft.edge, lambda edge: keep(edge=edge)),
    ]
    if roller:
        body += [
            attribute_chips(roller, trait, choose),
            typed if is_save else skill_chips(roller, trait, choose, typed),
        ]
    body.append(naturals_note(app))
    action = RollCheck(
        who=who,
        trait=trait,
        bonus=draft.bonus,
        target=draft.target,
        edge=draft.edge,
        is_save=is_save,
    ).run
    dock = [
        check_bar(bonus, draft.target, draft.edge, app.campaign.house_rules),
        roll_buttons(
            app,
            _label(bonus, draft.target),
            action,
            then=partial(keep, bonus=None) if roller else None,
        ),
    ]
    about = isinstance(trait, Skill) and note(f"{say(trait)}: {_(SKILL_USES[trait])}")
    return Screen(body, figures=[about], dock=dock)


def _label(bonus: int, target: int | None) -> str:
    if target is None:
        return _("Roll {bonus}").format(bonus=signed(bonus))
    label = _("Roll {bonus} against {threshold}")
    return label.format(bonus=signed(bonus), threshold=number(target))
