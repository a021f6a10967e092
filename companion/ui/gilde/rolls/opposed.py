"""One roll against another: plain, or to grapple, shove or break free."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from typing import Any

from companion.rules.gilde.actions.checks import terms_with
from companion.rules.gilde.actions.contests import (
    Contender,
    Contest,
    Purpose,
    trait_in,
)
from companion.rules.gilde.check import Winner, opposed_odds, total_of
from companion.rules.gilde.cost import Timing
from companion.rules.gilde.creature import Creature, Who
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.refusal import Reason, Refusal
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.gilde.app import GildeApp, objection, titled
from companion.ui.gilde.assumptions import naturals_note
from companion.ui.gilde.choices import bonus_choice, edge_choice
from companion.ui.gilde.odds import check_bar
from companion.ui.gilde.opponents import opponent_choice, opponent_of
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.rolls.check import Trait, attribute_chips, skill_chips
from companion.ui.gilde.rolls.words import say
from companion.ui.gilde.timing import back_to_own_turn, back_to_the_fight, timing_choice, timing_of
from companion.ui.gilde.wording import edge_text, price_parts
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import N_, _, signed
from companion.ui.kit.lists import chevron, heading, list_row
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named

_SIDES = ("actor", "opponent")
_ABOUT = {
    Purpose.PLAIN: N_("The higher roll wins. A tie goes to the game master."),
    Purpose.GRAPPLE: N_("Win, and the target cannot move until they break free."),
    Purpose.SHOVE: N_("Win, and the target is pushed 2 fields away."),
    Purpose.BREAK_FREE: N_("Win against whoever holds you, and you can move again."),
}


def _current(app: GildeApp, who: Who | None) -> Contest:
    """The draft, against whoever is the opponent now."""
    draft = app.draft_or(Contest(actor=Contender(who=who), opponent=Contender()), who)
    plain = draft.purpose is Purpose.PLAIN
    return draft.but(
        actor=_contender(app.campaign.maybe(who), draft.actor, draft.purpose, acting=True),
        opponent=_contender(opponent_of(app, who), draft.opponent, draft.purpose, acting=False),
        timing=Timing.TURN if plain else timing_of(app, who, Deed(draft.purpose).ap),
    )


def _with_purpose(contest: Contest, purpose: Purpose) -> Contest:
    """Another purpose calls for other traits."""
    sides = {name: getattr(contest, name).but(trait=None, bonus=None) for name in _SIDES}
    return contest.but(purpose=purpose, **sides)


def open_for(app: GildeApp, who: Who, purpose: Purpose) -> None:
    app.keep(_with_purpose(_current(app, who), purpose), who)
    app.open(opposed, who)


def opposed(app: GildeApp, who: Who | None) -> Screen:
    contest, rules = _current(app, who), app.campaign.house_rules
    mine, theirs, purpose = contest.actor, contest.opponent or Contender(), contest.purpose
    actor, other = app.campaign.maybe(who), app.campaign.maybe(theirs.who)
    bonus, opposing = _bonus(actor, mine), _bonus(other, theirs)

    def rolled() -> None:
        back_to_own_turn(app, who)
        app.spend(Contest, who)
        if purpose is not Purpose.PLAIN:
            back_to_the_fight(app, who)

    def roll_for_them(on: bool) -> None:
        app.keep(contest.but(roll_for_them=on), who)

    purposes = [Option(each, say(each)) for each in Purpose]
    body: list[Child] = [
        chips(purposes, purpose, lambda chosen: app.keep(_with_purpose(contest, chosen), who)),
        note(_(_ABOUT[purpose])),
        *opponent_choice(app, who, _("Against whom"), _("Not on a sheet")),
        *(timing_choice(app, who, Deed(purpose).ap) if purpose is not Purpose.PLAIN else ()),
        heading(named(actor.name) if actor else _("This side")),
        *_side(app, contest, "actor"),
        heading(named(other.name) if other else _("The other side")),
        switch(_("Roll for them too"), contest.roll_for_them, roll_for_them),
        *(_side(app, contest, "opponent") if contest.roll_for_them else ()),
        naturals_note(app, opposed=True),
    ]
    odds = check_bar(bonus, None, mine.edge, rules)
    if contest.roll_for_them:
        odds = _bar(opposed_odds(bonus, mine.edge, opposing, theirs.edge, rules))
    main = roll_buttons(
        app,
        _("Roll {bonus}").format(bonus=signed(bonus)),
        contest,
        caption=_caption(app, contest, other, opposing),
        why_not=objection(app, contest),
        then=rolled,
    )
    return Screen(
        body,
        title=titled(app, say(purpose), who),
        actions=[rule_link(app, "check" if purpose is Purpose.PLAIN else "holds")],
        dock=[odds, main],
    )


def _caption(app: GildeApp, contest: Contest, other: Creature | None, opposing: int) -> str:
    rules, mine, theirs = app.campaign.house_rules, contest.actor, contest.opponent or Contender()
    rival = [named(other.name)] if other else []
    if contest.roll_for_them:
        rival += filter(None, [signed(opposing), edge_text(theirs.edge, rules)])
    ap = None if contest.purpose is Purpose.PLAIN else Deed(contest.purpose).ap
    return joined(
        mine.bonus is not None and _("set by hand"),
        edge_text(mine.edge, rules),
        bool(rival) and _("against {number}").format(number=" ".join(rival)),
        *(() if ap is None else price_parts(app.campaign, mine.who, ap, contest.timing)),
    )


def _bonus(creature: Creature | None, side: Contender) -> int:
    return total_of(terms_with(creature, side.trait, side.bonus, side.usual_bonus))


def _contender(
    creature: Creature | None, kept: Contender | None, purpose: Purpose, *, acting: bool
) -> Contender:
    who = creature.who if creature else None
    side = kept if kept and kept.who == who else Contender(who=who)
    trait = trait_in(purpose, creature, side.trait, acting=acting)
    return side.but(trait=trait or (Attribute.STRENGTH if creature else None))


def _change(app: GildeApp, contest: Contest, name: str, **changes: Any) -> None:
    app.keep(contest.but(**{name: getattr(contest, name).but(**changes)}), contest.actor.who)


def _side(app: GildeApp, contest: Contest, name: str) -> list[Child]:
    side: Contender = getattr(contest, name)
    creature, change = app.campaign.maybe(side.who), partial(_change, app, contest, name)
    label = _("Bonus") if name == "actor" else _("Their bonus")
    edges = edge_choice(app, side.edge, lambda edge: change(edge=edge))
    if creature is None or side.trait is None:
        usual = bonus_choice(app, label, None, side.usual_bonus, lambda it: change(usual_bonus=it))
        return [usual, *edges]
    if contest.purpose is Purpose.PLAIN:
        pick = app.opener(_pick_trait, contest.actor.who, name)
        about = _("Choose an attribute or a skill")
        traits: Child = list_row(say(side.trait), about, pick, trailing=chevron())
    else:
        options: list[Option[Trait]] = [
            Option(skill, say(skill), signed(creature.modifier(skill)))
            for skill in (Skill.ATHLETICS, Skill.ACROBATICS)
            if trait_in(contest.purpose, creature, skill, acting=name == "actor") is skill
        ]
        traits = chips(options, side.trait, lambda trait: change(trait=trait, bonus=None))
    from_sheet = creature.modifier(side.trait)
    typed = bonus_choice(app, label, from_sheet, side.bonus, lambda it: change(bonus=it))
    return [traits, *edges, typed]


def _pick_trait(app: GildeApp, who: Who | None, name: str) -> Screen:
    contest = _current(app, who)
    side: Contender = getattr(contest, name)
    creature = app.campaign.maybe(side.who)
    if creature is None:
        raise Refusal(Reason.GONE)

    def pick(trait: Trait) -> None:
        _change(app, contest, name, trait=trait, bonus=None)
        app.close()

    body = [attribute_chips(creature, side.trait, pick), skill_chips(creature, side.trait, pick)]
    return Screen(body, title=named(creature.name))


def _bar(odds: Mapping[Winner, Fraction]) -> Widget:
    tones = {Winner.OPPONENT: Tone.BAD, Winner.TIE: Tone.MIXED, Winner.ACTOR: Tone.GOOD}
    return OddsBar([Chance(say(each), odds[each], tone) for each, tone in tones.items()])
