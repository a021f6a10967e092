"""Declared details, milestones and purchases in words."""

from companion.rules.umbral.actions.progress import Advanced, Bought, MilestoneGained
from companion.rules.umbral.actions.sheet import DetailDeclared
from companion.rules.umbral.grades import BandReason
from companion.rules.umbral.progress import Advance, ProgressReason, Verdict
from companion.ui.kit.i18n import N_, _, ngettext, number
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named, register
from companion.ui.results.report import Report, report
from companion.ui.umbral.names import attribute_name, say

VERDICT_TONES = {
    Verdict.YOURS: Tone.GOOD,
    Verdict.DROPS_A_TIER: Tone.MIXED,
    Verdict.NEEDS_A_SCENE: Tone.MIXED,
    Verdict.OUT_OF_REACH: Tone.BAD,
}


def milestone_count(count: int) -> str:
    return ngettext("{count} milestone", "{count} milestones", count).format(count=count)


@report.register
def _detail(result: DetailDeclared) -> Report:
    backing = _("Backed by {trade}").format(trade=result.trade) if result.trade else ""
    return Report(
        _("A detail of the world"),
        _("Declared"),
        tone=Tone.GOOD,
        summary=_("1 breath"),
        effects=[line for line in (result.detail, backing) if line],
    )


@report.register
def _milestone(result: MilestoneGained) -> Report:
    tiers = result.tiers_regained
    regained = ngettext(
        "Money rises {count} tier again.", "Money rises {count} tiers again.", tiers
    )
    return Report(
        _("Progress"),
        _("A milestone"),
        tone=Tone.GOOD,
        summary=_("To spend: {milestones}").format(milestones=milestone_count(result.milestones)),
        effects=[regained.format(count=tiers)] if tiers else (),
    )


@report.register
def _advance(result: Advanced) -> Report:
    is_attribute = result.advance is Advance.ATTRIBUTE
    name = attribute_name(result.name) if is_attribute else named(result.name)
    return Report(
        say(result.advance),
        name if result.advance is Advance.FEAT else f"{name} {number(result.reached)}",
        tone=Tone.GOOD,
        summary=_("Spent: {milestones}").format(milestones=milestone_count(result.price)),
    )


@report.register
def _purchase(result: Bought) -> Report:
    waits = result.answer is Verdict.NEEDS_A_SCENE
    dropped = _("Money is at tier {tier} until the next milestone.").format(tier=result.tier)
    packed = _("{name} is now in the gear.").format(name=result.name)
    return Report(
        result.name or _("A purchase"),
        say(result.answer) if waits else _("Bought"),
        tone=VERDICT_TONES[result.answer],
        summary=_("Price: tier {tier}").format(tier=result.price),
        effects=[dropped] * (result.answer is Verdict.DROPS_A_TIER)
        + [packed] * (bool(result.name) and not waits),
    )


register(
    {
        Advance.FEAT: N_("Feat"),
        Advance.TRADE: N_("Trade"),
        Advance.ATTRIBUTE: N_("Attribute"),
        Advance.PATH: N_("Path"),
        Advance.THREAD: N_("Thread"),
    }
)
register(
    {
        Verdict.YOURS: N_("It is yours"),
        Verdict.DROPS_A_TIER: N_("You drop a tier"),
        Verdict.NEEDS_A_SCENE: N_("It takes a scene"),
        Verdict.OUT_OF_REACH: N_("Out of reach"),
    }
)
register(
    {
        ProgressReason.NOT_ENOUGH_MILESTONES: N_("Milestones needed: {needs}. You have {has}."),
        ProgressReason.AT_THE_TOP: N_("Milestones buy nothing past {top}."),
        ProgressReason.NOT_FOR_SALE: N_("That is {above} tiers above you: it cannot be bought."),
    }
)
register(
    {
        BandReason.CUTS_OUT_OF_ORDER: N_(
            "Each grade needs a higher margin than the last, not {partial}, {success}, {full}."
        )
    }
)
