"""What Umbral's journal entries mean for the story."""

from companion.play.journal import Entry
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.rune import Family, Material
from companion.rules.umbral.states import Impulse, State
from companion.ui.engine.story import (
    Beat,
    Fighting,
    Highlight,
    Story,
    change_of,
    foes_changed,
    losses,
)
from companion.ui.kit.i18n import NP_, ngettext

_POOLS, _LIMITS = ("stamina",), ("max_stamina", "vigor")
_BLOWS = {"umbral.attack", "umbral.defence", "umbral.shove", "umbral.break_free"}
_HIGHLIGHTS = {
    "umbral.milestone": Highlight.MILESTONE,
    "umbral.advance": Highlight.EVENT,
    "umbral.carve": Highlight.EVENT,
}


def _beat(entry: Entry) -> Beat:
    dealt = losses(entry, ("foes", "lone_foe"), _POOLS, _LIMITS).total() + _called_out(entry)
    rounds = change_of(entry, "round")
    fighting = None
    if entry.kind == "umbral.fight_ended" or (rounds and rounds.after == 0):
        fighting = Fighting.ENDS
    elif rounds and rounds.before == 0:
        fighting = Fighting.BEGINS
    elif entry.kind in _BLOWS or dealt:
        fighting = Fighting.BLOW
    foe = entry.data.get("foe")
    return Beat(
        fighting,
        _HIGHLIGHTS.get(entry.kind or ""),
        round=rounds.after if rounds and isinstance(rounds.after, int) else 0,
        ends_turn=entry.kind == "umbral.turn_ended",
        foes=(foe,) if isinstance(foe, str) and foe else foes_changed(entry),
        dealt=dealt,
        taken=losses(entry, ("characters",), _POOLS, _LIMITS),
    )


def _called_out(entry: Entry) -> int:
    """Damage to a foe whose stamina another phone keeps."""
    damage = entry.data.get("damage")
    is_said = entry.data.get("landing") == "said" and entry.kind != "umbral.defence"
    return damage if is_said and entry.actor is not None and isinstance(damage, int) else 0


STORY = Story(
    _beat,
    kinds={
        "umbral.check": NP_("search", "check"),
        "umbral.opposed": NP_("search", "opposed check"),
        "umbral.attack": NP_("search", "attack"),
        "umbral.seat_attack": NP_("search", "attack"),
        "umbral.seat_sweep": NP_("search", "attack"),
        "umbral.defence": NP_("search", "defence"),
        "umbral.shove": NP_("search", "shove, manoeuvre"),
        "umbral.break_free": NP_("search", "break free, manoeuvre"),
        "umbral.manoeuvre": NP_("search", "manoeuvre"),
        "umbral.impulse": NP_("search", "impulse"),
        "umbral.cast": NP_("search", "spell, cast"),
        "umbral.resist": NP_("search", "resist"),
        "umbral.bound": NP_("search", "binding"),
        "umbral.binding_used": NP_("search", "binding"),
        "umbral.prayer": NP_("search", "prayer"),
        "umbral.debt": NP_("search", "debt"),
        "umbral.carve": NP_("search", "rune, carve"),
        "umbral.milestone": NP_("search", "milestone"),
        "umbral.advance": NP_("search", "milestone"),
        "umbral.purchase": NP_("search", "buy, purchase"),
        "backlash=": NP_("search", "backlash"),
    },
    choices=(Attribute, Impulse, State, Family, Material),
    rounds=lambda count: ngettext("{count} round", "{count} rounds", count),
)
