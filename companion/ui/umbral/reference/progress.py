"""Entries on milestones and money."""

from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.progress import PRICE_OF_THE_FOURTH, Advance
from companion.ui.kit.i18n import NP_, _
from companion.ui.reference.book import Chapter, Lines, item, text, unknown

PROGRESS = Chapter(NP_("rule", "Between adventures"))


@PROGRESS.entry(
    "progress",
    NP_("rule", "Milestones"),
    see=("trades", "money"),
    also=NP_("search", "experience, XP, level up, advancement"),
)
def _progress(rules: HouseRules) -> Lines:
    yield text(
        _("Progress is paid for in milestones. Each of these costs one, unless it says otherwise.")
    )
    yield item(_("Feat: gain a new one."))
    yield item(
        _("Trade: one grade higher. The fourth grade costs {price}."),
        price=PRICE_OF_THE_FOURTH[Advance.TRADE],
    )
    yield item(
        _("Attribute: one point higher. The fourth point costs {price}."),
        price=PRICE_OF_THE_FOURTH[Advance.ATTRIBUTE],
    )
    yield item(_("Path: one level higher."))
    yield item(_("Thread: learn another, or raise one by a grade."))
    yield text(
        _("Milestones raise trades, attributes and threads no higher than {top}."),
        top=rules.top_grade,
    ).assuming("top_grade")
    yield unknown(_("When milestones are earned, and what feats and paths do."))


@PROGRESS.entry(
    "money",
    NP_("rule", "Money"),
    see=("progress",),
    also=NP_("search", "gold, coins, price, shopping"),
)
def _money(rules: HouseRules) -> Lines:
    yield text(
        _("Nobody counts coins. To buy something, compare its tier with your own money tier.")
    )
    yield item(_("Lower: it is yours, with no more ado."))
    yield item(
        _(
            "The same or 1 higher: you can buy it, but live a tier lower until you reach a "
            "milestone."
        )
    )
    yield item(_("2 or 3 higher: getting it has to be played out as a scene."))
    yield item(_("4 or more higher: it is beyond your means."))
