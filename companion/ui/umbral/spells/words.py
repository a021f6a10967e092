"""The words for a spell's parts, and for why it cannot be cast."""

from collections.abc import Sequence

from companion.rules.umbral.grades import Grade
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.objects import ObjectReason
from companion.rules.umbral.spell import Magic, Spell, SpellReason, Verb
from companion.ui.kit.i18n import N_, NP_, _, ngettext
from companion.ui.kit.words import named, register
from companion.ui.umbral.names import say

AXES = {
    "potency": N_("Potency"),
    "reach": N_("Reach"),
    "duration": N_("Duration"),
    "scope": N_("Scope"),
}
_STEPS = {
    "potency": (
        NP_("step", "Slight"),
        NP_("step", "Notable"),
        NP_("step", "Great"),
        NP_("step", "Vast"),
    ),
    "reach": (NP_("step", "Touch"), NP_("step", "Near"), NP_("step", "Sight"), NP_("step", "Far")),
    "duration": (
        NP_("step", "Instant"),
        NP_("step", "Scene"),
        NP_("step", "Day"),
        NP_("step", "Long"),
    ),
    "scope": (NP_("step", "One"), NP_("step", "Group"), NP_("step", "Area"), NP_("step", "Crowd")),
}


def step_labels(axis: str, rules: HouseRules) -> Sequence[str]:
    """The table's own word for each step, or else ours."""
    theirs = ("",) * 4 if axis == "potency" else getattr(rules, f"{axis}_labels")
    return [own.strip() or _(usual) for own, usual in zip(theirs, _STEPS[axis], strict=True)]


def verb_and_thread(spell: Spell) -> str:
    return " · ".join(filter(None, [say(spell.verb), spell.thread.strip()]))


def spell_name(spell: Spell) -> str:
    return spell.name.strip() or verb_and_thread(spell)


def spell_shape(spell: Spell, rules: HouseRules) -> str:
    steps = (step_labels(axis, rules)[getattr(spell, axis)] for axis in AXES)
    return " · ".join([verb_and_thread(spell), *steps])


_RESISTED = {
    Grade.FAILURE: NP_("resisting", "Resisted"),
    Grade.PARTIAL: NP_("resisting", "Weakened"),
    Grade.SUCCESS: NP_("resisting", "Takes hold"),
    Grade.FULL: NP_("resisting", "Overwhelms"),
}


def resisted(grade: Grade) -> str:
    """The caster's grade, as the one who resists meets it."""
    return _(_RESISTED[grade])


def uses_left(count: int) -> str:
    if not count:
        return _("no use left")
    return ngettext("{count} use left", "{count} uses left", count).format(count=count)


def _no_thread(thread: str) -> str:
    if not thread:
        return _("Casting takes a thread.")
    return _("This takes the thread {thread}.").format(thread=thread)


register(
    {
        Verb.PERCEIVE: NP_("spell verb", "Perceive"),
        Verb.RULE: NP_("spell verb", "Rule"),
        Verb.CHANGE: NP_("spell verb", "Change"),
        Verb.FORGE: NP_("spell verb", "Forge"),
        Verb.UNMAKE: NP_("spell verb", "Unmake"),
    }
)
register(
    {
        Magic.TORRENT: N_("Torrent"),
        Magic.PULSE: N_("Pulse"),
        Magic.PRAYER: N_("Prayer"),
        Magic.RUNE: N_("Rune"),
    }
)
register(
    {
        SpellReason.DRAIN_PAST_FLOOR: N_("Draining cannot take the threshold below {floor}."),
        SpellReason.DRAIN_PAST_GRADE: N_("This thread allows a drain of {most} at most."),
        SpellReason.VERB_NEEDS_GRADE: N_("This verb takes grade {needs}; the thread has {has}."),
        SpellReason.NO_THREAD: _no_thread,
        SpellReason.NOT_ENOUGH_ESSENCE: N_("It takes {needs} essence; you have {has}."),
    }
)
register(
    {
        ObjectReason.NO_USES_LEFT: lambda name: _("{name} is empty.").format(name=named(name)),
        ObjectReason.GIVEN_AWAY: lambda name: _("{name} is in other hands.").format(
            name=named(name)
        ),
        ObjectReason.NEEDS_A_USE: N_("A binding holds at least one use."),
    }
)
