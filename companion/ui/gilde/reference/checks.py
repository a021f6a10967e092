"""Entries on checks, attributes and skills."""

from companion.rules.gilde.check import CHECK_DIE, EDGE_DIE
from companion.rules.gilde.house_rules import Edges, HouseRules
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.gilde.variables import SPELLINGS, Derived
from companion.ui.gilde.assumptions import naturals_text, opposed_naturals_text
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import with_attribute
from companion.ui.gilde.skills import SKILL_USES
from companion.ui.kit.i18n import NP_, _
from companion.ui.reference import notation
from companion.ui.reference.book import Chapter, Lines, formula, item, listed, text, unknown

CHECKS = Chapter(NP_("rule", "Checks"))


@CHECKS.entry("check", NP_("rule", "Making a check"), see=("skills", "attributes", "save"))
def _check(rules: HouseRules) -> Lines:
    yield formula(_("You pass if d{die} + modifier ≥ target"), die=CHECK_DIE)
    yield item(_("Advantage: a d{die} is added to your total."), die=EDGE_DIE)
    yield item(_("Disadvantage: a d{die} is taken off your total."), die=EDGE_DIE)
    yield item(
        _(
            "Critical success or failure: the die itself shows {die} or 1. A total of {die} "
            "is not enough. The game master says what comes of it."
        ),
        die=CHECK_DIE,
    )
    yield text(naturals_text(rules)).assuming("naturals_decide")
    edges = {
        Edges.CANCEL: _("Advantage and disadvantage cancel out, and neither stacks."),
        Edges.STACK: _(
            "Advantages and disadvantages cancel one for one, and each that is left is a die."
        ),
        Edges.ROLL_ALL: _("Every advantage and every disadvantage rolls its own die."),
    }
    yield text(edges[rules.edges]).assuming("edges")
    yield text(_("In an opposed check both sides roll, and the higher total wins."))
    yield text(opposed_naturals_text(rules)).assuming("naturals_decide")
    yield unknown(_("Who wins a tie in an opposed check."))


@CHECKS.entry("attributes", NP_("rule", "Attributes"), see=("skills", "vitals"))
def _attributes(rules: HouseRules) -> Lines:
    yield text(
        _("An ordinary person has 0 in each attribute. More is better, and less is possible.")
    )
    meanings = {
        Attribute.STRENGTH: _(
            "sheer muscle. It adds to melee damage, decides grapples and lets you wield heavy "
            "weapons."
        ),
        Attribute.DEXTERITY: _(
            "nimbleness. It adds to initiative and to ranged and finesse damage, and some "
            "weapons demand it."
        ),
        Attribute.CONSTITUTION: _(
            "toughness. Your life points depend on it, and so does the armour you can bear."
        ),
        Attribute.WILLPOWER: _(
            "firmness of mind. It gives you mana and helps you withstand magic."
        ),
        Attribute.INTELLIGENCE: _(
            "wits and learning. It governs how strong your spells are, what you know and how "
            "many languages you speak."
        ),
        Attribute.SOCIAL: _(
            "a way with others, for reading them, talking to them and winning them over."
        ),
    }
    for attribute, meaning in meanings.items():
        yield item(
            "{name} ({short}): {meaning}",
            name=say(attribute),
            short=short(attribute),
            meaning=meaning,
        )


@CHECKS.entry("skills", NP_("rule", "Skills"), see=("check", "attributes"))
def _skills(rules: HouseRules) -> Lines:
    yield text(_("A skill's modifier is its attribute plus any bonus on your sheet."))
    for skill in sorted(Skill, key=lambda each: list(Attribute).index(each.attribute)):
        yield item("{name}: {use}", name=with_attribute(skill), use=_(SKILL_USES[skill]))


@CHECKS.entry("dice", notation.TITLE, see=("spell",))
def _dice(rules: HouseRules) -> Lines:
    yield from notation.notation()
    yield text(
        _("Dice can use values from your sheet under any of these names, as in 2d6 + SP or (LB)d6.")
    )
    yield item(_("Spell power: {names}"), names=listed(SPELLINGS[Derived.SPELL_POWER]))
    yield item(_("Level bonus: {names}"), names=listed(SPELLINGS[Derived.LEVEL_BONUS]))
    yield item(_("Level: {names}"), names=listed(SPELLINGS[Derived.LEVEL]))
    names = " · ".join(listed(SPELLINGS[attribute]) for attribute in Attribute)
    yield item(_("Attributes: {names}"), names=names)
