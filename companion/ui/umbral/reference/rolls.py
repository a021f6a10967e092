"""Entries on the roll and the sheet."""

from companion.rules.umbral.attributes import ATTRIBUTES
from companion.rules.umbral.character import (
    BASE_ATTACK,
    BASE_DEFENCE,
    BASE_ESSENCE,
    BASE_STAMINA,
    BREATH_PER_EPISODE,
)
from companion.rules.umbral.foe import PROTECTION_CAP
from companion.rules.umbral.grades import Bands
from companion.rules.umbral.house_rules import EssencePool, HouseRules
from companion.ui.kit.i18n import NP_, _, number, pgettext
from companion.ui.reference import notation
from companion.ui.reference.book import Chapter, Lines, formula, item, listed, text, unknown
from companion.ui.umbral.names import attribute_name

ROLLS = Chapter(NP_("rule", "Rolls and sheet"))


def bands_in_words(bands: Bands) -> str:
    return _(
        "failure up to {failure}, partial from {partial}, success from {success}, full from {full}"
    ).format(
        failure=number(bands.partial - 1),
        partial=number(bands.partial),
        success=number(bands.success),
        full=number(bands.full),
    )


@ROLLS.entry(
    "check",
    NP_("rule", "The roll"),
    see=("trades", "breath", "manoeuvres"),
    also=NP_("search", "check, test, skill"),
)
def _check(rules: HouseRules) -> Lines:
    yield formula(_("d12 + attribute + trade − threshold = margin"))
    yield (
        item(_("Usual thresholds: {values}."), values=listed(rules.thresholds))
        .assuming("thresholds")
        .also_called(pgettext("search", "difficulty"))
    )
    yield item(
        _("Grades, by bands of margin: {bands}."), bands=bands_in_words(rules.bands)
    ).assuming("bands")
    yield item(
        _(
            "Natural 12 or 1: if the die you keep shows 12, the check turns out one grade "
            "better. If it shows 1, one grade worse."
        )
    ).also_called(pgettext("search", "critical, fumble"))
    yield item(_("Advantage: add a second d12, and the higher one counts."))
    yield item(_("Disadvantage: add a second d12, and the lower one counts."))
    yield text(
        _(
            "Several advantages are worth one, and so are several disadvantages. With any of "
            "both, you roll a single die. Circumstances never add to the total or take from "
            "it."
        )
    )


@ROLLS.entry("trades", NP_("rule", "Trades"), see=("check", "progress"))
def _trades(rules: HouseRules) -> Lines:
    yield text(
        _("A roll uses one trade at most. What it adds depends on how well it fits the task.")
    )
    yield item(_("Covers fully: add all of its grade."))
    yield item(_("Grazes: add half of its grade, rounded down."))
    yield item(_("Unrelated: roll with the attribute alone."))


@ROLLS.entry("breath", NP_("rule", "Breath"), see=("impulses", "debt", "rune"))
def _breath(rules: HouseRules) -> Lines:
    yield text(
        _("You start each episode with {points} points of breath. Each of these costs one."),
        points=BREATH_PER_EPISODE,
    )
    yield item(
        _(
            "Reroll: roll again, now with advantage. The new result replaces the old one and "
            "all that came of it."
        )
    )
    yield item(_("Raise a grade: the result improves by one grade. Only once in a scene."))
    yield item(_("Cancel damage: one blow does you no harm."))
    yield item(
        _("Declare a detail: make something true in the story, if your trade makes it plausible.")
    )
    yield text(
        _(
            "A point can also steady you before an impulse, spare a prayer its debt, or save "
            "an object whose carving failed."
        )
    )


@ROLLS.entry("sheet", NP_("rule", "The sheet"), see=("combat", "progress"))
def _sheet(rules: HouseRules) -> Lines:
    yield item(_("Stamina: {base} + twice your Vigor."), base=BASE_STAMINA).also_called(
        pgettext("search", "hit points, HP, health, wounds")
    )
    yield item(_("Defence: {base} + Dexterity + protection."), base=BASE_DEFENCE)
    yield item(
        _(
            "Protection: from 0 to {cap}, runes included. It makes you harder to hit and "
            "never lessens damage."
        ),
        cap=PROTECTION_CAP,
    ).also_called(pgettext("search", "armour"))
    yield item(
        _("Attack: {base} + attribute + trade. It is not rolled; the defender rolls against it."),
        base=BASE_ATTACK,
    )
    yield item(_("Essence: {base} + Will + your grade in the thread."), base=BASE_ESSENCE)
    yield text(
        _("With several threads, only the highest adds to essence.")
        if rules.essence_pool is EssencePool.HIGHEST_THREAD
        else _("With several threads, all of them add to essence.")
    ).assuming("essence_pool")
    names = listed(map(attribute_name, (*ATTRIBUTES, *rules.extra_attributes)))
    yield text(_("The attributes are {names}."), names=names).assuming("extra_attributes")
    yield unknown(
        _(
            "How a character is made, what happens at 0 stamina, how stamina and essence come "
            "back, and what corruption and encumbrance do."
        )
    ).also_called(pgettext("search", "healing, rest, dying, death"))


@ROLLS.entry("dice", notation.TITLE)
def _dice(rules: HouseRules) -> Lines:
    return notation.notation()
