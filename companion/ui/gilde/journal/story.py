"""What Gilde's journal entries mean for the story."""

from companion.play.journal import Entry
from companion.rules.gilde.actions.contests import Purpose
from companion.rules.gilde.actions.guild import Awarded
from companion.rules.gilde.actions.hits import Strike
from companion.rules.gilde.creature import Side
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.spell import Effect
from companion.rules.gilde.traits import Attribute, Skill
from companion.ui.engine.story import (
    Beat,
    Fighting,
    Highlight,
    Story,
    change_of,
    foes_changed,
    losses,
)
from companion.ui.kit.i18n import NP_, pgettext

_POOLS, _LIMITS = ("life", "guard"), ("max_life", "max_guard")
_BLOWS = {"gilde.attack", "gilde.initiative"}


def _beat(entry: Entry) -> Beat:
    dealt = losses(entry, ("foes",), _POOLS, _LIMITS).total() + _called_out(entry)
    fight, rounds = change_of(entry, "fight"), change_of(entry, "fight", "round")
    fighting = None
    if fight:
        fighting = Fighting.ENDS if fight.after is None else Fighting.BEGINS
    elif entry.kind in _BLOWS or dealt:
        fighting = Fighting.BLOW
    reached = rounds.after if rounds and isinstance(rounds.after, int) else 0
    return Beat(
        fighting,
        _highlight(entry),
        round=reached or int(fighting is Fighting.BEGINS),
        foes=foes_changed(entry),
        dealt=dealt,
        taken=losses(entry, ("characters",), _POOLS, _LIMITS),
    )


def _highlight(entry: Entry) -> Highlight | None:
    if entry.kind in ("gilde.dying", "gilde.death_coin"):
        return Highlight.BRUSH_WITH_DEATH
    result = entry.result() if entry.kind == Awarded.kind else None
    if isinstance(result, Awarded) and any(it.level > it.level_before for it in result.progress):
        return Highlight.MILESTONE
    return None


def _called_out(entry: Entry) -> int:
    """Damage to a foe whose points another phone keeps. Format 1 cannot tell it from forgotten."""
    waits = any(change.path[0].field == "waiting" for change in entry.changes)
    if entry.id is None or entry.actor is None or waits or "hits" not in entry.data:
        return 0
    result = entry.result()
    if not isinstance(result, Strike) or result.effect is not Effect.DAMAGE:
        return 0
    elsewhere = (hit for hit in result.hits if hit.landing is None)
    return sum(hit.amount for hit in elsewhere if hit.who is None or hit.who.side is Side.FOES)


def _rounds(count: int) -> str:
    return pgettext("gilde", "1 round") if count == 1 else pgettext("gilde", "{count} rounds")


STORY = Story(
    _beat,
    kinds={
        "gilde.check": NP_("search", "check"),
        "gilde.contest": NP_("search", "opposed check"),
        "gilde.attack": NP_("search", "attack"),
        "gilde.cast": NP_("search", "spell, cast"),
        "gilde.initiative": NP_("search", "initiative"),
        "gilde.fall": NP_("search", "fall"),
        "gilde.short_rest": NP_("search", "short rest"),
        "gilde.long_rest": NP_("search", "long rest"),
        "gilde.dying": NP_("search", "dying, death"),
        "gilde.death_coin": NP_("search", "dying, death"),
        "gilde.experience": NP_("search", "experience, level"),
        "gilde.fate": NP_("search", "fate coin"),
    },
    choices=(Attribute, Skill, Deed, Purpose),
    rounds=_rounds,
)
