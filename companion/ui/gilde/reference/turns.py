"""Entries on the order of a fight, its actions and movement."""

from companion.rules.gilde.check import CHECK_DIE
from companion.rules.gilde.creature import AP_PER_TURN
from companion.rules.gilde.fight import SECONDS_PER_ROUND, Deed
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.movement import DIFFICULT_COST, METRES_PER_FIELD, SHOVE_FIELDS
from companion.ui.kit.i18n import NP_, _, decimal
from companion.ui.reference.book import Chapter, Lines, item, text, unknown

TURNS = Chapter(NP_("rule", "Taking turns"))


@TURNS.entry(
    "turn",
    NP_("rule", "Turns and actions"),
    see=("movement", "attack", "holds"),
    also=NP_("search", "initiative, round"),
)
def _turn(rules: HouseRules) -> Lines:
    yield text(
        _(
            "A fight opens with initiative, d{die} + DEX, and the highest goes first. A round "
            "lasts {seconds} seconds and gives everyone one turn. You act only in your own, "
            "with {ap} AP to spend as you like."
        ),
        die=CHECK_DIE,
        seconds=SECONDS_PER_ROUND,
        ap=AP_PER_TURN,
    )
    deeds = {
        Deed.ATTACK: _("Attack ({ap} AP): strike or shoot at a creature, which is anything alive."),
        Deed.GRAPPLE: _("Grapple ({ap} AP): try to hold someone fast."),
        Deed.SHOVE: _("Shove ({ap} AP): try to push someone back."),
        Deed.BREAK_FREE: _("Break free ({ap} AP): try to slip out of a hold."),
        Deed.MOVE: _("Move ({ap} AP): go as many fields as your movement allows."),
        Deed.REPOSITION: _("Reposition ({ap} AP): step one field, safe from opportunity attacks."),
        Deed.TAKE_COVER: _(
            "Take cover ({ap} AP): duck behind something no more than a field away."
        ),
        Deed.STAND_UP: _("Stand up ({ap} AP): you are no longer prone."),
        Deed.SWAP_WEAPONS: _(
            "Swap weapons ({ap} AP): stow one and draw another. Either alone costs nothing."
        ),
        Deed.USE: _("Use something ({ap} AP): take or use an item, open a door, pull a lever."),
        Deed.FREE: _(
            "Free actions ({ap} AP): talking, drawing or dropping a weapon, and some skill checks."
        ),
    }
    for deed, message in deeds.items():
        yield item(message, ap=deed.ap)
    yield item(
        _(
            "Class and combat-style actions: the spells and techniques of your class, each at "
            "its own cost."
        )
    )
    yield item(_("Ready an action: name what you will do, and what will set it off."))
    yield text(
        _("A readied action is paid in advance, and lapses at your next turn.")
        if rules.readied_lapses
        else _("A readied action is paid in advance, and keeps until it is used.")
    ).assuming("readied_lapses")
    yield unknown(_("Who goes first on equal initiative."))


@TURNS.entry("movement", NP_("rule", "Movement"), see=("turn", "statuses"))
def _movement(rules: HouseRules) -> Lines:
    yield item(
        _("Field (F): one square of the map, {metres} metres across."),
        metres=decimal(METRES_PER_FIELD),
    )
    yield item(
        _("Movement rate: how many fields one AP takes you. Diagonal steps are not allowed.")
    )
    yield item(
        _(
            "Difficult ground: each field counts as {cost}. So does each field that you climb "
            "or swim."
        ),
        cost=DIFFICULT_COST,
    )
    yield item(
        _(
            "Opportunity attack: you may attack a foe who starts to move while one field or "
            "less from you."
        )
    )
    yield text(
        _("An opportunity attack costs {ap} AP, out of those you have left.")
        if rules.opportunity_ap
        else _("An opportunity attack costs no AP."),
        ap=rules.opportunity_ap,
    ).assuming("opportunity_ap")


@TURNS.entry("holds", NP_("rule", "Grapple and shove"), see=("check", "statuses"))
def _holds(rules: HouseRules) -> Lines:
    yield text(
        _(
            "These are opposed checks. Whoever grabs or pushes rolls Athletics; the other "
            "side rolls Athletics or Acrobatics."
        )
    )
    yield item(
        _("Grapple ({ap} AP): if you win, the target is grappled and cannot move."),
        ap=Deed.GRAPPLE.ap,
    )
    yield item(
        _("Shove ({ap} AP): if you win, the target is driven back {fields} fields."),
        ap=Deed.SHOVE.ap,
        fields=SHOVE_FIELDS,
    )
    yield item(
        _("Break free ({ap} AP): if you win against whoever holds you, the hold ends."),
        ap=Deed.BREAK_FREE.ap,
    )
