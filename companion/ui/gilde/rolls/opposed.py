"""One roll against another: plain, or to grapple, shove or break free."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any

from companion.rules.gilde.actions.contests import Contender, Contest, Purpose, trait_in
from companion.rules.gilde.check import Winner, opposed_odds, total_of
from companion.rules.gilde.creature import Creature, Who, terms_for
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.traits import Attribute, Skill
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.gilde.app import GildeApp, objection, titled
from companion.ui.gilde.assumptions import naturals_note
from companion.ui.gilde.choices import bonus_choice, edge_choice
from companion.ui.gilde.names import say
from companion.ui.gilde.odds import check_bar
from companion.ui.gilde.opponents import opponent_choice, opponent_of
from companion.ui.gilde.rolls.check import Trait, attribute_chips, skill_chips
from companion.ui.gilde.timing import back_to_own_turn, back_to_the_fight, timing_choice, timing_of
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import N_, _, signed
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.lists import heading, list_row
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named

_ABOUT = {
    Purpose.PLAIN: N_("The higher roll wins. A tie goes to the game master."),
    Purpose.GRAPPLE: N_("Win, and the target cannot move until they break free."),
    Purpose.SHOVE: N_("Win, and the target is pushed 2 fields away."),
    Purpose.BREAK_FREE: N_("Win against whoever holds you, and you can move again."),
}


@dataclass(frozen=True)
class _Draft:
    purpose: Purpose = Purpose.PLAIN
    mine: Contender | None = None
    theirs: Contender | None = None
    roll_for_them: bool = True


def open_for(app: GildeApp, who: Who, purpose: Purpose) -> None:
    app.keep(_Draft(purpose, roll_for_them=app.draft(_Draft, who).roll_for_them), who)
    app.open(opposed, who)


def opposed(app: GildeApp, who: Who | None) -> Screen:
    draft, rules = app.draft(_Draft, who), app.campaign.house_rules
    actor, other, purpose = app.campaign.maybe(who), opponent_of(app, who), draft.purpose
    mine = _contender(actor, draft.mine, purpose, acting=True)
    theirs = _contender(other, draft.theirs, purpose, acting=False)
    bonus = total_of(terms_for(actor, mine.trait, mine.bonus))

    def keep(**changes: Any) -> None:
        app.keep(replace(app.draft(_Draft, who), **changes), who)

    def rolled() -> None:
        back_to_own_turn(app, who)
        keep(mine=_untyped(mine), theirs=_untyped(theirs))
        if purpose is not Purpose.PLAIN:
            back_to_the_fight(app, who)

    purposes = [Option(each, say(each)) for each in Purpose]
    body: list[Child] = [
        chips(purposes, purpose, lambda chosen: keep(purpose=chosen, mine=None, theirs=None)),
        note(_(_ABOUT[purpose])),
        *opponent_choice(
            app, who, _("Against whom"), _("Not on a sheet"), partial(keep, theirs=None)
        ),
        *(timing_choice(app, who, Deed(purpose).ap) if purpose is not Purpose.PLAIN else ()),
        heading(named(actor.name) if actor else _("This side")),
        *_side(app, actor, mine, purpose, lambda side: keep(mine=side), acting=True),
        heading(named(other.name) if other else _("The other side")),
        switch(_("Roll for them too"), draft.roll_for_them, lambda on: keep(roll_for_them=on)),
    ]
    odds = check_bar(bonus, None, mine.edge, rules)
    if draft.roll_for_them:
        body += _side(app, other, theirs, purpose, lambda side: keep(theirs=side), acting=False)
        opposing = total_of(terms_for(other, theirs.trait, theirs.bonus))
        odds = _bar(opposed_odds(bonus, mine.edge, opposing, theirs.edge, rules))
    body.append(naturals_note(app, opposed=True))
    action = Contest(
        actor=mine,
        opponent=theirs,
        roll_for_them=draft.roll_for_them,
        purpose=purpose,
        timing=timing_of(app, who),
    )
    label = _("Roll {bonus}").format(bonus=signed(bonus))
    return Screen(
        body,
        title=titled(app, say(purpose), who),
        actions=[rule_link(app, "check" if purpose is Purpose.PLAIN else "holds")],
        dock=[odds, roll_buttons(app, label, action, why_not=objection(app, action), then=rolled)],
    )


def _contender(
    creature: Creature | None, kept: Contender | None, purpose: Purpose, *, acting: bool
) -> Contender:
    who = creature.who if creature else None
    side = kept if kept and kept.who == who else Contender(who=who)
    trait = trait_in(purpose, creature, side.trait, acting=acting)
    return side.but(trait=trait or (Attribute.STRENGTH if creature else None))


def _untyped(side: Contender) -> Contender:
    """A bonus typed over a sheet's holds for one roll."""
    return side.but(bonus=None) if side.who else side


def _side(
    app: GildeApp,
    creature: Creature | None,
    side: Contender,
    purpose: Purpose,
    keep: Callable[[Contender], None],
    *,
    acting: bool,
) -> list[Child]:
    def choose(trait: Trait) -> None:
        keep(side.but(trait=trait, bonus=None))

    traits: Child = None
    from_sheet = creature.modifier(side.trait) if creature and side.trait else None
    if creature and side.trait and purpose is Purpose.PLAIN:
        pick = app.opener(_pick_trait, creature.who, side.trait, choose)
        about, more = _("Choose an attribute or a skill"), icon(Icon.RIGHT, Tone.MUTED)
        traits = list_row(say(side.trait), about, pick, trailing=more)
    elif creature:
        options: list[Option[Trait]] = [
            Option(skill, say(skill), signed(creature.modifier(skill)))
            for skill in (Skill.ATHLETICS, Skill.ACROBATICS)
            if trait_in(purpose, creature, skill, acting=acting) is skill
        ]
        traits = chips(options, side.trait, choose)
    label = _("Bonus") if acting else _("Their bonus")
    return [
        traits,
        *edge_choice(app, side.edge, lambda edge: keep(side.but(edge=edge))),
        bonus_choice(app, label, from_sheet, side.bonus, lambda it: keep(side.but(bonus=it))),
    ]


def _pick_trait(app: GildeApp, who: Who, chosen: Trait, choose: Callable[[Trait], None]) -> Screen:
    def pick(trait: Trait) -> None:
        choose(trait)
        app.close()

    creature = app.campaign.creature(who)
    body = [attribute_chips(creature, chosen, pick), skill_chips(creature, chosen, pick)]
    return Screen(body, title=named(creature.name))


def _bar(odds: Mapping[Winner, Fraction]) -> Widget:
    tones = {Winner.OPPONENT: Tone.BAD, Winner.TIE: Tone.MIXED, Winner.ACTOR: Tone.GOOD}
    return OddsBar([Chance(say(each), odds[each], tone) for each, tone in tones.items()])
