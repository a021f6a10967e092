"""Entries on fighting."""

from companion.rules.umbral.combat import POTENCY, WeaponKind, damage_by_grade
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.house_rules import ChargeLasts, FullDamage, HouseRules, PartialDamage
from companion.rules.umbral.size import MOBBING_CAP, Size
from companion.rules.umbral.turn import SQUARES_PER_MOVEMENT
from companion.ui.kit.i18n import NP_, _, pgettext
from companion.ui.reference.book import Chapter, Lines, item, text, unknown
from companion.ui.umbral.names import say

COMBAT = Chapter(NP_("rule", "Combat"))

_GIANTS = [size for size in Size if size.steps > 0]


@COMBAT.entry(
    "combat",
    NP_("rule", "Attack and defence"),
    see=("damage", "round", "mobbing"),
    also=NP_("search", "fight, melee, hit"),
)
def _combat(rules: HouseRules) -> Lines:
    yield text(_("The players roll both ways: to hit a foe, and to avoid being hit."))
    yield item(_("Attacking: the foe's Defence is the threshold for d12 + attribute + trade."))
    yield item(
        _(
            "Which attribute: each weapon calls for Vigor (V), Dexterity (D) or the better of "
            "the two (V/D). Thrown and fired weapons use Dexterity."
        )
    ).also_called(pgettext("search", "ranged"))
    yield item(
        _(
            "Defending: take d12 + Dexterity + protection away from the foe's Attack. What is "
            "left is the foe's margin, and gives the grade of the blow."
        )
    ).also_called(pgettext("search", "dodge, block, parry, armour"))
    yield item(_("Critical hit: if your defence die shows 1, the blow lands in full."))
    yield text(
        _("A natural 12 in defence makes the blow one grade weaker.")
        if rules.defence_twelve_lowers
        else _("A natural 12 in defence does nothing special.")
    ).assuming("defence_twelve_lowers")
    yield text(_("You may defend against every attack, and it uses up nothing."))


@COMBAT.entry("damage", NP_("rule", "Weapons and damage"), see=("combat", "size"))
def _damage(rules: HouseRules) -> Lines:
    yield text(
        _(
            "Damage comes from the weapon's potency and the grade of the blow, and is taken "
            "from stamina."
        )
    )
    for kind, potency in POTENCY.items():
        yield item(_("{weapon}: potency {potency}"), weapon=say(kind), potency=potency)
    example = damage_by_grade(POTENCY[WeaponKind.HAND], rules)
    yield text(
        _(
            "A failure does nothing and a success deals the potency, which is {damage} for a "
            "hand weapon."
        ),
        damage=example[Grade.SUCCESS],
    ).assuming("partial_damage", "full_damage")
    partial = {
        PartialDamage.HALF: _(
            "A partial deals half, rounded down but at least 1 (hand weapon: {damage})."
        ),
        PartialDamage.NONE: _("A partial deals no damage."),
    }
    yield text(partial[rules.partial_damage], damage=example[Grade.PARTIAL]).assuming(
        "partial_damage"
    )
    full = {
        FullDamage.DOUBLE: _("A full deals double (hand weapon: {damage})."),
        FullDamage.HALF_AGAIN: _("A full deals half as much again (hand weapon: {damage})."),
        FullDamage.PLUS_TWO: _("A full deals 2 more (hand weapon: {damage})."),
    }
    yield text(full[rules.full_damage], damage=example[Grade.FULL]).assuming("full_damage")


@COMBAT.entry("round", NP_("rule", "The round"), see=("manoeuvres", "combat"))
def _round(rules: HouseRules) -> Lines:
    yield text(
        _(
            "Nobody rolls initiative. The group decides among itself who goes when, and the "
            "foes go last. Each round gives you one of each of these."
        )
    )
    yield item(_("Action: an attack, a spell, a prayer or a manoeuvre."))
    yield item(
        _("Movement: go up to {squares} squares, or else aim, reload, draw something or stand up."),
        squares=SQUARES_PER_MOVEMENT,
    )
    yield item(
        _(
            "Response: outside your turn, make an opportunity attack, strike with a Long "
            "weapon or release a held action."
        )
    )
    yield text(
        _("You may give up your action to move twice, but never your movement to act twice.")
    )
    yield unknown(_("What aiming gains you."))


@COMBAT.entry(
    "manoeuvres",
    NP_("rule", "Manoeuvres"),
    see=("round", "paladins"),
    also=NP_("search", "push, disarm"),
)
def _manoeuvres(rules: HouseRules) -> Lines:
    yield item(_("Shove: push someone aside by winning an opposed roll of Vigor."))
    yield item(_("Help: an ally rolls with advantage."))
    yield item(_("Interpose: step between an ally and the attack."))
    yield item(_("Hold: keep your action for later, and spend your response to release it."))
    yield item(
        _(
            "Charge: it takes your movement as well as your action. Your blow gains "
            "advantage, and your defence suffers disadvantage."
        )
    )
    yield text(
        _("The disadvantage from a charge lasts until your next turn.")
        if rules.charge_lasts is ChargeLasts.UNTIL_NEXT_TURN
        else _("The disadvantage from a charge lasts for one defence.")
    ).assuming("charge_lasts")
    yield item(
        _(
            "Disengage: if you simply pull away, the foe who has you engaged strikes with "
            "advantage, at no cost."
        )
    )
    yield item(
        _(
            "Break free: to avoid that blow, use your action and pit Dexterity against the "
            "foe's attack."
        )
    ).also_called(pgettext("search", "grapple, wrestle"))
    yield unknown(
        _(
            "How an opposed roll is read. The app rolls for both sides and gives a tie to the "
            "player. To break free, only you roll, against the foe's Attack."
        )
    )


@COMBAT.entry(
    "mobbing",
    NP_("rule", "Mobbing"),
    see=("size", "combat"),
    also=NP_("search", "flanking, outnumbered"),
)
def _mobbing(rules: HouseRules) -> Lines:
    yield text(
        _(
            "Ganging up pays. The second attacker on a target gets +1, the third +2, and so "
            "on up to +{cap}."
        ),
        cap=MOBBING_CAP,
    )
    yield text(_("A big target is harder to crowd."))
    for size in _GIANTS:
        yield item(
            _(
                "{size}: +1 for every {each} earlier attackers, so attacker number {last} gets "
                "+{cap}."
            ),
            size=say(size),
            each=size.side,
            last=size.side * MOBBING_CAP + 1,
            cap=MOBBING_CAP,
        )


@COMBAT.entry("size", NP_("rule", "Size"), see=("mobbing", "fear", "damage"))
def _size(rules: HouseRules) -> Lines:
    yield text(
        _(
            "Size changes a creature's potency before the grade is applied. Big ones also "
            "sweep: one blow crosses as many squares as they are wide."
        )
    )
    for size in Size:
        if size.steps < 0:
            yield item(_("{size}: potency ÷ {divisor}"), size=say(size), divisor=1 - size.steps)
        elif size.steps > 0:
            yield item(
                _("{size}: potency × {side}, sweeps {side} squares"), size=say(size), side=size.side
            )
    yield text(_("A divided potency is rounded down, but not below 1."))
