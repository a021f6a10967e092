"""The entry on typed dice, which every game has."""

from companion.rules.dice.errors import LONGEST_CHAIN, MAX_DICE, MAX_LENGTH, MAX_SIDES
from companion.ui.kit.i18n import NP_, _
from companion.ui.reference.book import Lines, item, text

TITLE = NP_("rule", "Typed dice")


def notation() -> Lines:
    yield text(
        _(
            "The dice tray rolls whatever you type. It reads d and w alike, in capitals too, "
            "and spaces between the parts do no harm."
        )
    )
    yield item(_("5d4: the sum of five dice with four sides each."))
    yield item(_("d%: a number from 1 to 100."))
    yield item(_("4d6kh3: roll four and keep the highest three."))
    yield item(_("2d20kl1: roll two and keep the lowest."))
    yield item(
        _(
            "(1d8 + 2) × 2 − 1d4: sums, differences, products and brackets. For × you may "
            "type * or x."
        )
    )
    yield item(_("4d6dl1, 4d6d1 or 4d6-L: drop the lowest die. With dh or -H, the highest."))
    yield item(
        _(
            "3d6!: a die on its maximum is rolled again and added, up to {times} times. "
            "With !o, once."
        ),
        times=LONGEST_CHAIN,
    )
    yield item(_("4d6r1: reroll ones until none is left. With ro, once."))
    yield item(_("2d6/2: divide and round down."))
    yield item(_("1d20+3>=15: the total passes or fails."))
    yield item(_("1d20+5 # trap, 2d6[fire]: a label, which stays with the result."))
    yield text(
        _("One roll takes up to {dice} dice, {sides} sides a die and {length} characters."),
        dice=MAX_DICE,
        sides=MAX_SIDES,
        length=MAX_LENGTH,
    )
