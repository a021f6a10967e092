"""Entries on attacks, cover and statuses."""

from companion.rules.gilde.damage import DAMAGE_PER_FIELD_FALLEN, SITUATION_DIE
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.house_rules import CriticalDice, HouseRules
from companion.rules.gilde.movement import MELEE_REACH
from companion.rules.gilde.weapon import extra_throws
from companion.ui.gilde.assumptions import rounding_text
from companion.ui.kit.i18n import NP_, _, decimal
from companion.ui.reference.book import Chapter, Lines, item, text, unknown

COMBAT = Chapter(NP_("rule", "Combat"))


@COMBAT.entry(
    "attack",
    NP_("rule", "Attacks"),
    see=("cover", "statuses", "vitals"),
    also=NP_("search", "fight, weapon, bow, shooting"),
)
def _attack(rules: HouseRules) -> Lines:
    yield text(
        _(
            "There is no roll to hit. Roll the weapon's damage and add STR in melee, or DEX "
            "with a ranged or finesse weapon. Damage never goes below 0."
        )
    )
    yield item(
        _(
            "Range: a melee weapon usually reaches {fields} fields, which takes in all eight "
            "around you. A ranged weapon states its own. Anything farther is out of reach."
        ),
        fields=decimal(MELEE_REACH),
    )
    yield item(
        _("Flanking: with the foe directly between you and an ally, you deal d{die} more."),
        die=SITUATION_DIE,
    )
    yield item(
        _(
            "Critical hit: a damage die that lands on its maximum is thrown again, and both "
            "throws count."
        )
    )
    yield text(
        _("That happens once for each of the weapon's dice.")
        if rules.critical_dice is CriticalDice.ONCE
        else _("That goes on while the die shows its maximum, up to {most} times."),
        most=extra_throws(rules),
    ).assuming("critical_dice")


@COMBAT.entry("cover", NP_("rule", "Cover"), see=("attack", "turn"))
def _cover(rules: HouseRules) -> Lines:
    yield item(_("Half cover: part of you is exposed. Ranged attacks deal half damage."))
    yield item(
        _(
            "Full cover: you are out of the attacker's sight. No ranged attack hits you, and "
            "every spell deals half damage."
        )
    )
    yield text(
        _("Cover halves last, after the dice for flanking and for a prone target.")
        if rules.halve_last
        else _("Cover halves first, before the dice for flanking and for a prone target.")
    ).assuming("halve_last")
    yield text(rounding_text(rules)).assuming("round_halves_up")


@COMBAT.entry(
    "statuses",
    NP_("rule", "Statuses"),
    see=("holds", "movement", "attack"),
    also=NP_("search", "conditions"),
)
def _statuses(rules: HouseRules) -> Lines:
    yield item(
        _(
            "Prone: you move half as far. Melee attacks deal you d{die} more, and ranged "
            "attacks d{die} less."
        ),
        die=SITUATION_DIE,
    )
    yield item(_("Blind: every attack on a target that you cannot see misses."))
    yield item(
        _("Grappled: you stay where you are until you break free, at {ap} AP a try."),
        ap=Deed.BREAK_FREE.ap,
    )
    yield item(
        _(
            "Falling: each field of the fall deals {damage} damage. Passing an Acrobatics "
            "check halves it."
        ),
        damage=DAMAGE_PER_FIELD_FALLEN,
    )
    yield unknown(_("The target of the check against a fall."))
