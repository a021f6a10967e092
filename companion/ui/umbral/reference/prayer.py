"""Entries on prayer and the gods."""

from companion.rules.umbral.gods import GODS_OF, Calling, Lineage
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.prayer import BASE_THRESHOLD, DEAF_PENALTY, FAILURE_DEBT, PER_STEP
from companion.ui.kit.i18n import NP_, _
from companion.ui.reference.book import Chapter, Lines, formula, item, listed, text, unknown
from companion.ui.umbral.names import say
from companion.ui.umbral.prayer.words import whom_they_serve
from companion.ui.umbral.reference.magic import DAMAGES

PRAYER = Chapter(NP_("rule", "Faith"))


def _gods_by_lineage(calling: Calling) -> Lines:
    for lineage in GODS_OF[calling]:
        yield item(
            "{lineage}: {gods}", lineage=say(lineage), gods=whom_they_serve(lineage, calling)
        )


@PRAYER.entry("prayer", NP_("rule", "Prayer"), see=("debt", "gods", "paladins"))
def _prayer(rules: HouseRules) -> Lines:
    yield text(
        _(
            "To pray, roll d12 + Will + your devout trade. Three questions set the threshold. "
            "How far, how long and how wide the answer goes is up to the god, and costs "
            "nothing."
        )
    )
    yield formula(
        _("Threshold = {base}, and {step} more for each point below"),
        base=BASE_THRESHOLD,
        step=PER_STEP,
    )
    yield item(_("Domain: is it the god's own (0), that of their kin (1), or foreign to them (2)?"))
    yield item(
        _(
            "Convenience: does it serve their precept (0), leave them indifferent (1), or "
            "serve only you (2)?"
        )
    )
    yield item(
        _("Magnitude: do you ask for a Grace (0), a Favour (1), a Prodigy (2) or a Miracle (3)?")
    )
    yield text(
        _(
            "With all three at 0, the Grace is granted without a roll. A prayer that harms "
            "deals {damages} by its magnitude."
        ),
        damages=DAMAGES,
    )
    yield item(_("Full: the god outdoes your request, and gives you an errand."))
    yield item(_("Success: your request is granted."))
    yield item(_("Partial: you get what the god thinks you need instead."))
    yield item(_("Failure: no answer comes, and you owe {extra} more debt."), extra=FAILURE_DEBT)
    yield item(_("The Voice: it comes with a natural 12."))
    yield item(
        _("The Deaf: after a natural 1, your next prayer in this scene has threshold +{rise}."),
        rise=DEAF_PENALTY,
    )
    yield item(
        _(
            "The gift: it is yours alone and cannot be lent. Praying for it counts as one "
            "magnitude less."
        )
    )
    yield text(
        _("The gift lowers the effect along with threshold and debt.")
        if rules.gift_lowers_effect
        else _("The gift lowers threshold and debt, but not the effect.")
    ).assuming("gift_lowers_effect")
    yield unknown(
        _(
            "Whether the gift gets round the debt cap or a paladin's limit. The app applies "
            "both to the magnitude that you ask for."
        )
    )


@PRAYER.entry("debt", NP_("rule", "Debt"), see=("prayer", "paladins", "breath"))
def _debt(rules: HouseRules) -> Lines:
    yield text(
        _(
            "Whatever you ask of a Child, you owe: your debt grows by the prayer's magnitude. "
            "Time alone never lessens it."
        )
    )
    yield item(
        _("Cap: Will + your devout trade. Once there, you can ask for nothing above a Grace.")
    )
    yield item(
        _("Keeping a precept: if it comes at a real price, debt drops by 1, once in a scene.")
    )
    yield item(_("Penance: all debt is wiped out."))
    yield item(_("Breaking a precept: debt jumps to its cap."))
    yield item(_("Breath: a point waives the debt of one prayer, once in a scene."))
    yield text(
        _("That waiver also covers the extra debt of a failure.")
        if rules.waiver_covers_failure
        else _("That waiver leaves the extra debt of a failure.")
    ).assuming("waiver_covers_failure")
    yield text(
        _("Debt that would pass the cap stops there.")
        if rules.debt_stops_at_cap
        else _("Debt can grow past the cap.")
    ).assuming("debt_stops_at_cap")


@PRAYER.entry("gods", NP_("rule", "Gods"), see=("prayer", "paladins", "resist"))
def _gods(rules: HouseRules) -> Lines:
    yield item(_("A Child: you pray with one action, are answered at once, and run up debt."))
    yield item(
        _(
            "An Elder: you invoke one with a rite that fills a scene, never during a fight. "
            "The answer always comes, and the grade only measures it. Nobody can resist it, "
            "and you owe nothing."
        )
    )
    yield item(_("Nucro: a Child while you are in Umbrosia, and sleeping anywhere else."))
    yield item(
        _(
            "Murnos: the dwarves invoke him as an Elder. His two faces answer as Children, "
            "Brontar the Anvil for strength and the forge, Khaerud the Chasm for earth and "
            "secrets. Asking a face for what belongs only to Murnos counts as domain 1."
        )
    )
    yield text(_("Your lineage decides to whom you can be ordained as a priest."))
    yield from _gods_by_lineage(Calling.PRIEST)
    others = listed(say(lineage) for lineage in Lineage if lineage not in GODS_OF[Calling.PRIEST])
    yield text(_("These lineages have no priests: {lineages}."), lineages=others)
    yield unknown(
        _("The names of most gods, which of them are Elders, and how Nucro answers while asleep.")
    )


@PRAYER.entry("paladins", NP_("rule", "Paladins"), see=("gods", "debt", "manoeuvres"))
def _paladins(rules: HouseRules) -> Lines:
    yield text(_("A paladin prays as a priest does, with three differences."))
    yield item(_("No Miracles: a Prodigy is the most they can ask for."))
    yield item(_("Less credit: their debt is capped at Will alone."))
    yield item(_("A ready shield: they interpose with their response, and keep their action."))
    yield text(
        _(
            "Seven gods have an order of arms. Half-elves cannot be ordained, yet they can be "
            "sworn, and so serve as templars."
        )
    )
    yield from _gods_by_lineage(Calling.PALADIN)
