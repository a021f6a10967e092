"""Entries on states, impulses and Fear."""

from companion.rules.umbral.character import BREATH_PER_EPISODE
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.impulse import BOND_IN_DANGER, BREATH_BONUS, FLAW_TOUCHED
from companion.rules.umbral.size import Size, inherited_fear
from companion.rules.umbral.states import BLEEDING_PER_ROUND, MILD_AND_GRAVE, Impulse
from companion.ui.kit.i18n import NP_, _
from companion.ui.reference.book import Chapter, Lines, formula, item, text, unknown
from companion.ui.umbral.names import say

STATES = Chapter(NP_("rule", "States and impulses"))


@STATES.entry(
    "states",
    NP_("rule", "States"),
    see=("impulses", "check"),
    also=NP_("search", "conditions, status"),
)
def _states(rules: HouseRules) -> Lines:
    yield text(
        _("A state means disadvantage, and two are no worse than one. Five are states of the body.")
    )
    yield item(_("Stunned: hinders every roll."))
    yield item(_("Broken: hinders offensive and social rolls."))
    yield item(_("Entangled: hinders moving and defending."))
    yield item(_("Blinded: hinders whatever needs sight."))
    yield item(_("Bleeding: costs {loss} stamina each round."), loss=BLEEDING_PER_ROUND)
    yield text(
        _("Bleeding also hinders every roll.")
        if rules.bleeding_hinders
        else _("Bleeding hinders only the rolls that the table chooses.")
    ).assuming("bleeding_hinders")
    yield text(
        _("The states of the head come from impulses. You never have more than one of them.")
    )
    for impulse, (mild, grave) in MILD_AND_GRAVE.items():
        yield item(
            _("{impulse}: {mild} (mild), {grave} (grave)"),
            impulse=say(impulse),
            mild=say(mild),
            grave=say(grave),
        )
    yield text(
        _("A state of the head hinders every roll.")
        if rules.head_states_hinder
        else _("A state of the head hinders only the rolls that the table chooses.")
    ).assuming("head_states_hinder")
    yield text(
        _("When a second one comes, the graver stays, or else the newer.")
        if rules.graver_head_state_stays
        else _("When a second one comes, it replaces the first.")
    ).assuming("graver_head_state_stays")
    yield text(
        _("Foes do not roll, so a state that hinders one gives you advantage.")
        if rules.foe_states_give_advantage
        else _("A foe's state gives you advantage only when you switch it on.")
    ).assuming("foe_states_give_advantage")
    yield unknown(_("Which rolls need sight. The app counts attacking, defending and carving."))
    yield unknown(_("How long a state lasts."))


@STATES.entry("impulses", NP_("rule", "Impulses"), see=("bonds", "states", "fear"))
def _impulses(rules: HouseRules) -> Lines:
    yield text(
        _(
            "Fear drives you back, fury hurls you forward, horror roots you, desire draws you "
            "in and grief puts out your spark. Each impulse comes with a threshold to "
            "withstand it."
        )
    )
    yield formula(_("d12 + Will + a fitting trade"))
    yield item(_("Full: you master it, and your companions take heart from you."))
    yield item(_("Success: you master it."))
    yield item(_("Partial: it leaves you its mild state."))
    yield item(_("Failure: it leaves you its grave state."))
    yield text(
        _("A point of breath, paid beforehand, adds {bonus} to the roll."), bonus=BREATH_BONUS
    )
    yield text(
        _("You roll against each impulse only once in a scene.")
        if rules.once_per_impulse
        else _("You roll against only one impulse in a scene.")
    ).assuming("once_per_impulse")


@STATES.entry("bonds", NP_("rule", "Bonds and flaws"), see=("impulses", "breath"))
def _bonds(rules: HouseRules) -> Lines:
    yield text(_("Those you care about and your own weak spots both weigh on an impulse."))
    yield item(_("A bond is present: you roll with advantage."))
    yield item(_("A bond is in danger: threshold +{rise}."), rise=BOND_IN_DANGER)
    yield item(
        _("A flaw is touched: threshold +{rise}, on top of any bond in danger."), rise=FLAW_TOUCHED
    )
    yield item(
        _(
            "A flaw spoils something: you regain a point of breath, once in an episode and "
            "never above {most}."
        ),
        most=BREATH_PER_EPISODE,
    )
    yield item(
        _("A bond speaks to you: it lifts you, and your state of the head ends.")
        if rules.speaking_bond_clears
        else _(
            "A bond speaks to you: it lifts you, so a grave state turns mild and a mild one ends."
        )
    ).assuming("speaking_bond_clears")


@STATES.entry("fear", NP_("rule", "Fear"), see=("impulses", "size"))
def _fear(rules: HouseRules) -> Lines:
    mild, grave = MILD_AND_GRAVE[Impulse.FEAR]
    yield text(
        _(
            "A creature with Fear(N) stirs that impulse, with N as its threshold and the "
            "usual bands. A partial leaves you {mild}, a failure {grave}. Breath paid "
            "beforehand adds {bonus}."
        ),
        mild=say(mild),
        grave=say(grave),
        bonus=BREATH_BONUS,
    )
    yield text(
        _("If no Fear is given, a big creature frightens by its bulk alone: 3 more for each size.")
    )
    for size in Size:
        if (fear := inherited_fear(size, rules)) is not None:
            yield item(_("{size}: Fear({fear})"), size=say(size), fear=fear).assuming(
                "inherited_fear"
            )
