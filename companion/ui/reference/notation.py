"""The entry on typed dice, which every game has."""

from companion.rules.dice.errors import MAX_DICE, MAX_LENGTH, MAX_SIDES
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
    yield text(
        _("One roll takes up to {dice} dice, {sides} sides a die and {length} characters."),
        dice=MAX_DICE,
        sides=MAX_SIDES,
        length=MAX_LENGTH,
    )
