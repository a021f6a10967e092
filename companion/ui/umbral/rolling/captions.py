"""All that a tap on a roll's button will use, in the few words that go on the button."""

from collections.abc import Iterator

from companion.rules.model import lookup
from companion.rules.umbral.actions.attempt import Attempt
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.terms import Source
from companion.rules.umbral.turn import Occasion
from companion.ui.kit.i18n import N_, NP_, _, ngettext, number, signed
from companion.ui.kit.words import register
from companion.ui.umbral.names import foe_name, say
from companion.ui.umbral.rolling.terms import edge_name

MOST_NAMED = 3


def caption(attempt: Attempt, preview: Preview, campaign: Campaign, *first: str) -> str:
    return " · ".join(dict.fromkeys(filter(None, (*first, *_uses(attempt, preview, campaign)))))


def numbers(preview: Preview) -> str:
    """For a button whose label does not have them."""
    if preview.certain:
        return ""
    return " ".join(filter(None, [signed(preview.bonus), against(preview)]))


def against(preview: Preview) -> str:
    if preview.threshold is None or preview.rival_rolls:
        return ""
    return _("against {number}").format(number=number(preview.threshold))


def _uses(attempt: Attempt, preview: Preview, campaign: Campaign) -> Iterator[str]:
    yield _targets(attempt, campaign)
    if getattr(attempt, "thrown", False):
        yield _("thrown")
    if (potency := getattr(attempt, "potency", None)) is not None:
        yield _("potency {potency}").format(potency=potency)
    occasion = getattr(attempt, "occasion", Occasion.ACTION)
    if occasion is not Occasion.ACTION:
        yield _("as an extra") if occasion is Occasion.FREE else say(occasion)
    if not preview.certain:
        yield from _dice(attempt, preview)
    if preview.breath_cost:
        yield _("1 breath")
    if preview.essence_cost:
        yield _("{essence} essence").format(essence=preview.essence_cost)
    if preview.hungry:
        yield _("{points} corruption").format(points=signed(len(preview.hungry)))


def _dice(attempt: Attempt, preview: Preview) -> Iterator[str]:
    if preview.edge is not Edge.NONE:
        yield say(preview.edge)
    for source in preview.edges:
        if source.key in attempt.switched_off:
            yield _("without {what}").format(what=edge_name(source))
    for term in (*preview.terms, *preview.threshold_terms, *(preview.untold or ())):
        if term.source is Source.MOBBING and term.counted:
            yield _("mobbing {bonus}").format(bonus=signed(term.value))
    if attempt.bonus is not None:
        yield _("bonus {bonus} by hand").format(bonus=signed(attempt.bonus))
    if attempt.threshold is not None and attempt.overrides_threshold:
        yield _("threshold {number} by hand").format(number=number(attempt.threshold))


def _targets(attempt: Attempt, campaign: Campaign) -> str:
    foes = [foe for each in attempt.aims if (foe := lookup(campaign.foes, each))]
    if len(foes) > MOST_NAMED:
        return ngettext("{count} foe", "{count} foes", len(foes)).format(count=len(foes))
    return ", ".join(foe_name(foe.name) for foe in foes)


register(
    {
        Occasion.ACTION: NP_("turn", "Action"),
        Occasion.CHARGE: NP_("occasion", "Charge"),
        Occasion.OPPORTUNITY: NP_("occasion", "Opportunity"),
        Occasion.LONG_WEAPON: NP_("occasion", "Long weapon"),
        Occasion.HELD: NP_("occasion", "Held action"),
        Occasion.DISENGAGING: N_("Disengaging"),
        Occasion.FREE: NP_("occasion", "Extra"),
    }
)
