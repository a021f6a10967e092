"""Checks a button's words against what the roll that it started turned out to use."""

from companion.rules.umbral.actions.attempt import RollResult
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.terms import Source
from companion.rules.umbral.turn import Occasion
from companion.ui.kit import i18n
from companion.ui.kit.i18n import _, number, signed
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.rolling.captions import MOST_NAMED


def unsaid(said, played, language="en"):
    """Where `said`, a button's name, and the new roll `played` disagree. Empty if nowhere."""
    result = played.result
    if not isinstance(result, RollResult) or result.taken:
        return []
    with i18n.speaking(language):
        missing = [f"{words!r} is used" for words in _used(played) if words not in said]
        edges = [
            each for each in (Edge.ADVANTAGE, Edge.DISADVANTAGE) if each is not result.roll.edge
        ]
        parts = [part.strip() for part in said.replace(",", "·").split("·")]
        return missing + [f"{say(each)!r} is not used" for each in edges if say(each) in parts]


def _used(played):
    result, roll = played.result, played.result.roll
    if roll.faces:
        yield signed(roll.bonus)
    if roll.edge is not Edge.NONE and roll.faces:
        yield say(roll.edge)
    if any(each.source is Source.TYPED for each in roll.threshold_terms):
        yield number(roll.threshold)
    for term in (*roll.terms, *roll.threshold_terms):
        if term.source is Source.MOBBING and term.counted:
            yield _("mobbing {bonus}").format(bonus=signed(term.value))
    if getattr(result.attempt, "thrown", False):
        yield _("thrown")
    if (occasion := getattr(result.attempt, "occasion", Occasion.ACTION)) is not Occasion.ACTION:
        yield _("as an extra") if occasion is Occasion.FREE else say(occasion)
    foes = [foe_name(each.name) for each in result.harmed if each.is_foe]
    yield from foes if len(result.attempt.aims) <= MOST_NAMED else [str(len(result.attempt.aims))]
    if result.actor is not None:
        before, after = (it.character(result.actor) for it in (played.before, played.after))
        rules = played.before.house_rules
        if after.breath < before.breath:
            yield _("1 breath")
        if spent := before.essence(rules) - after.essence(rules):
            yield _("{essence} essence").format(essence=spent)
        if gained := after.corruption - before.corruption:
            yield _("{points} corruption").format(points=signed(gained))
