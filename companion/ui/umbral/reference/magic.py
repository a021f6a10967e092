"""Entries on spells."""

from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.spell import (
    BACKLASH_MARGIN,
    BASE_THRESHOLD,
    DAMAGE_BY_POTENCY,
    DRAIN_FLOOR,
    MINIMUM_GRADE,
    PER_DRAIN,
    PER_STEP,
)
from companion.ui.kit.i18n import NP_, _
from companion.ui.reference.book import Chapter, Lines, formula, item, text
from companion.ui.umbral.names import attribute_name, say
from companion.ui.umbral.reference.rolls import bands_in_words
from companion.ui.umbral.spells.words import AXES, step_labels

MAGIC = Chapter(NP_("rule", "Magic"))

DAMAGES = "\N{NO-BREAK SPACE}·\N{NO-BREAK SPACE}".join(map(str, DAMAGE_BY_POTENCY))


@MAGIC.entry(
    "spell",
    NP_("rule", "Spells"),
    see=("drain", "backlash", "resist", "bindings"),
    also=NP_("search", "casting, sorcery, mana"),
)
def _spell(rules: HouseRules) -> Lines:
    yield text(
        _(
            "A spell is a thread, a verb and four measures. Add the measures up to get its "
            "steps. To cast it you pay one essence a step, however it turns out."
        )
    )
    yield formula(
        _("Threshold = {base}, and {step} more for each step"), base=BASE_THRESHOLD, step=PER_STEP
    )
    for axis, name in AXES.items():
        labels = enumerate(step_labels(axis, rules))
        steps = "\N{NO-BREAK SPACE}· ".join(
            f"{step}\N{NO-BREAK SPACE}{label}" for step, label in labels
        )
        line = item("{axis}: {steps}", axis=_(name), steps=steps)
        yield line if axis == "potency" else line.assuming(f"{axis}_labels")
    yield text(
        _("The caster rolls d12 + {attribute} + their grade in the thread.")
        if rules.casting_adds_thread
        else _("The caster rolls d12 + {attribute}."),
        attribute=attribute_name(rules.casting_attribute),
    ).assuming("casting_attribute", "casting_adds_thread")
    yield text(_("Each verb needs a certain grade in the thread."))
    for verb, grade in MINIMUM_GRADE.items():
        yield item(_("{verb}: from grade {grade}"), verb=say(verb), grade=grade)
    yield text(
        _(
            "A harmful spell deals {damages} damage for potency 0 to 3, scaled by the grade "
            "as a weapon's is. Only its threshold stands in its way: the target neither "
            "defends nor resists, and armour is no help."
        ),
        damages=DAMAGES,
    )


@MAGIC.entry("drain", NP_("rule", "Drain"), see=("spell", "backlash"))
def _drain(rules: HouseRules) -> Lines:
    yield text(
        _(
            "You can make a hard spell easier by paying more essence than it costs. Each "
            "extra point takes {drop} off the threshold."
        ),
        drop=PER_DRAIN,
    )
    yield item(_("Limit: no more points than you have grades in that thread."))
    yield item(
        _(
            "Floor: draining never brings a threshold below {floor}. A spell that is easier "
            "to begin with stays as it is."
        ),
        floor=DRAIN_FLOOR,
    )


@MAGIC.entry("backlash", NP_("rule", "Backlash"), see=("spell", "drain"))
def _backlash(rules: HouseRules) -> Lines:
    yield text(
        _(
            "Miss a spell's threshold by {miss} or more and it turns on you. The essence is "
            "gone, and each of its steps deals you 1 damage."
        ),
        miss=-BACKLASH_MARGIN,
    )
    yield text(
        _(
            "Only the margin decides, whatever a natural die or breath does to the grade. "
            "Drained essence does not add to the damage. Prayers and runes never lash back."
        )
    )


@MAGIC.entry("resist", NP_("rule", "Resisting"), see=("spell", "gods"))
def _resist(rules: HouseRules) -> Lines:
    yield text(
        _(
            "Anyone may resist a spell that deals no damage, as often as needed and at no "
            "cost. The caster has paid the essence either way."
        )
    )
    yield formula(_("d12 + Will + a fitting trade"))
    yield text(_("Take that away from the caster's total. What is left is the caster's margin."))
    yield item(_("The spell's grade: {bands}."), bands=bands_in_words(rules.resist_bands)).assuming(
        "resist_bands"
    )
    yield text(_("A natural 12 makes the spell one grade weaker, and a natural 1 one stronger."))
    yield item(
        _(
            "Dwarves: they have advantage against the Torrent and the Pulse, but none against "
            "prayers or runes."
        )
    )
