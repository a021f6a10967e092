"""The words of prayer: its steps, the gods' ranks and answers, and why a prayer cannot be said."""

from companion.rules.umbral.actions.prayer import Observance
from companion.rules.umbral.gods import GODS_OF, Calling, GodReason, Lineage, Rank
from companion.rules.umbral.prayer import Answer, Faith, Prayer, PrayerReason
from companion.ui.kit.i18n import N_, NP_, _
from companion.ui.kit.words import register, say

DOMAINS = (NP_("domain", "Own"), NP_("domain", "Kin"), NP_("domain", "Foreign"))
CONVENIENCES = (
    NP_("convenience", "Precept"),
    NP_("convenience", "Indifferent"),
    NP_("convenience", "For you"),
)
MAGNITUDES = (N_("Grace"), N_("Favour"), N_("Prodigy"), N_("Miracle"))

RANK_NOTES = {
    Rank.CHILD: N_("Praying to a Child takes an action. The answer comes at once and leaves debt."),
    Rank.ELDER: N_(
        "Invoking an Elder takes a scene of rite, never in a fight. It leaves no debt, cannot fail"
        " and cannot be resisted: the grade says how much comes."
    ),
    Rank.SLEEPING: N_(
        "Outside Umbrosia, Nucro answers as a sleeping god. The rules do not say what that means:"
        " choose how your table plays it."
    ),
}
FACES = {
    "Brontar": (N_("Brontar the Anvil"), N_("Strength, Forge")),
    "Khaerud": (N_("Khaerud the Chasm"), N_("Earth, Secret")),
}


def prayer_name(prayer: Prayer) -> str:
    return prayer.name.strip() or _(MAGNITUDES[prayer.magnitude])


def faith_title(faith: Faith) -> str:
    """Such as "Priest of Aedith"."""
    god = faith.god.strip()
    if faith.calling is Calling.NONE or not god:
        return god or say(faith.calling)
    wording = _("Priest of {god}") if faith.calling is Calling.PRIEST else _("Paladin of {god}")
    return wording.format(god=god)


def whom_they_serve(lineage: Lineage, calling: Calling) -> str:
    if gods := GODS_OF[calling][lineage]:
        return ", ".join(gods)
    if lineage is Lineage.HALF_ELF:
        return _("the rules do not say in which orders")
    priest = calling is Calling.PRIEST
    return _("any of the twenty-one gods") if priest else _("any of the seven orders")


register(
    {
        Calling.NONE: NP_("calling", "No calling"),
        Calling.PRIEST: NP_("calling", "Priest"),
        Calling.PALADIN: NP_("calling", "Paladin"),
    }
)
register(
    {
        Rank.CHILD: NP_("god", "Child"),
        Rank.ELDER: NP_("god", "Elder"),
        Rank.SLEEPING: NP_("god", "Sleeping"),
    }
)
register(
    {
        Answer.SILENCE: N_("Silence, and 1 more debt."),
        Answer.SOMETHING_ELSE: N_("Not that, but what the god sees fit."),
        Answer.AS_ASKED: N_("What you asked for."),
        Answer.MORE_AND_ERRAND: N_("More than you asked, and an errand."),
        Answer.BY_MEASURE: N_("The Elder answers; the grade says how much."),
    }
)
register(
    {
        Observance.PRECEPT_KEPT: N_("Precept kept"),
        Observance.PENANCE: N_("Penance"),
        Observance.PRECEPT_BROKEN: N_("Precept broken"),
    }
)
register(
    {
        PrayerReason.ONLY_GRACE_AT_CAP: N_("Debt is at its cap of {cap}: only a Grace is left."),
        PrayerReason.PAST_PALADIN_MAGNITUDE: N_("A paladin asks for a Prodigy at most."),
        PrayerReason.ELDER_IN_COMBAT: N_("An Elder cannot be invoked in a fight."),
        PrayerReason.NO_GIFT: N_("This character has no gift."),
        PrayerReason.NO_DEBT: N_("There is no debt to pay."),
        PrayerReason.PRECEPT_COUNTED: N_("A precept has lowered the debt this scene already."),
    }
)
register(
    {
        GodReason.ORDAINS_NO_ONE: N_("This lineage ordains no priests."),
        GodReason.SWEARS_NO_ONE: N_("No order takes paladins of this lineage."),
        GodReason.NOT_THEIR_GOD: N_(
            "{god} is not open to this lineage and calling, only {allowed}."
        ),
    }
)
