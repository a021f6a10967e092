"""Entries on spells."""

from companion.rules.gilde.check import CHECK_DIE
from companion.rules.gilde.house_rules import HouseRules
from companion.ui.kit.i18n import NP_, _
from companion.ui.reference.book import Chapter, Lines, formula, item, text, unknown

MAGIC = Chapter(NP_("rule", "Magic"))


@MAGIC.entry(
    "spell",
    NP_("rule", "Casting spells"),
    see=("save", "dice", "cover"),
    also=NP_("search", "sorcery"),
)
def _spell(rules: HouseRules) -> Lines:
    yield text(
        _(
            "To cast a spell you need your voice and all the mana it costs. If you lack "
            "either, there is no spell."
        )
    )
    yield item(
        _(
            "Spell power (SP): many spells grow with it. It is INT + level bonus, unless your "
            "sheet says otherwise."
        )
    )
    yield unknown(
        _("The spells themselves. Build your own, each with its mana, AP, range and dice.")
    )


@MAGIC.entry("save", NP_("rule", "Spell saves"), see=("spell", "check"))
def _save(rules: HouseRules) -> Lines:
    yield text(_("A spell that can be resisted names an attribute and a number for the save."))
    yield formula(_("You resist if d{die} + attribute ≥ that number"), die=CHECK_DIE)
    yield unknown(
        _(
            "How that number is worked out, and whether a save halves the spell or stops it. "
            "Each spell stores both."
        )
    )
