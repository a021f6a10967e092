"""Everything on a character, as plain words for the printed sheet."""

from collections.abc import Iterable

from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import BREATH_PER_EPISODE, Character
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.size import Size
from companion.rules.umbral.terms import total
from companion.rules.umbral.traits import Trade
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.printable import Line, Printable, Section
from companion.ui.kit.words import named
from companion.ui.umbral.names import attribute_name, say
from companion.ui.umbral.rolling.terms import formula
from companion.ui.umbral.sheet.pools import stamina_formula
from companion.ui.umbral.sheet.printable_magic import magic_sections
from companion.ui.umbral.sheet.summary import (
    dotted,
    encumbrance_note,
    money_note,
)
from companion.ui.umbral.sheet.trades import verbs_of
from companion.ui.umbral.sheet.weapons import about


def printable(campaign: Campaign, hero: Character) -> Printable:
    rules = campaign.house_rules
    size = "" if hero.size is Size.NORMAL else say(hero.size)
    sections = [*_abilities(hero, rules), *magic_sections(hero, rules), *_belongings(hero)]
    return Printable(
        named(hero.name),
        dotted([say(hero.lineage), size, campaign.name.strip()]),
        [_vitals(hero, rules), _attributes(hero, rules)],
        [section for section in sections if section.lines or section.text],
    )


def _vitals(hero: Character, rules: HouseRules) -> list[Line]:
    essence = f"{hero.essence(rules)} / {hero.max_essence(rules)}"
    locked = _("{essence} essence locked").format(essence=hero.locked_essence)
    essence_note = dotted(
        [formula(hero.essence_terms(rules)), locked if hero.locked_essence else ""]
    )
    return [
        Line(_("Stamina"), f"{hero.stamina} / {hero.max_stamina}", stamina_formula(hero.vigor)),
        Line(_("Essence"), essence, essence_note),
        *([Line(_("Debt"), f"{hero.debt} / {hero.debt_cap}")] if hero.keeps_debt else []),
        Line(_("Breath"), f"{hero.breath} / {BREATH_PER_EPISODE}"),
        Line(_("Defence"), number(hero.defence), formula(hero.defence_terms)),
        Line(
            pgettext("umbral number", "Attack"), number(hero.attack()), formula(hero.attack_terms())
        ),
    ]


def _attributes(hero: Character, rules: HouseRules) -> list[Line]:
    """Also those of another table's house rules, which came along with the character."""
    brought = (each.name for each in hero.extra_attributes if each.value)
    names = dict.fromkeys([*rules.attributes, *brought])
    return [
        *(Line(attribute_name(name), number(hero.attribute(name))) for name in names),
        Line(_("Protection"), number(hero.protection)),
    ]


def _marks(trade: Trade) -> str:
    return dotted([_("Devout") if trade.devout else "", _("Runic") if trade.runic else ""])


def _abilities(hero: Character, rules: HouseRules) -> Iterable[Section]:
    yield Section(
        _("Trades"), [Line(named(it.name), str(it.grade), _marks(it)) for it in hero.trades]
    )
    yield Section(
        _("Weapons"),
        [
            Line(
                named(it.name),
                signed(total(hero.weapon_terms(it))),
                dotted([about(hero, it, rules), it.notes]),
            )
            for it in hero.weapons
        ],
    )
    yield Section(
        _("States"),
        [
            Line(say(it), note="" if hero.suffers(it) else _("cancelled by Nokh"))
            for it in hero.states
        ],
    )
    yield Section(
        _("Bonds"),
        [Line(named(it.name), _("present") if it.present else "", it.notes) for it in hero.bonds],
    )
    yield Section(_("Flaws"), [Line(named(it.name), note=it.notes) for it in hero.flaws])
    yield Section(_("Feats"), [Line(named(it.name), note=it.notes) for it in hero.feats])
    yield Section(_("Paths"), [Line(named(it.name), str(it.level), it.notes) for it in hero.paths])
    yield Section(
        _("Threads"), [Line(named(it.name), str(it.grade), verbs_of(it)) for it in hero.threads]
    )


def _belongings(hero: Character) -> Iterable[Section]:
    yield Section(
        _("Progress and belongings"),
        [
            Line(_("Milestones"), str(hero.milestones)),
            Line(_("Money"), str(hero.money_tier), money_note(hero)),
            Line(_("Corruption"), str(hero.corruption)),
            Line(_("Encumbrance"), str(hero.net_encumbrance), encumbrance_note(hero)),
        ],
    )
    yield Section(
        _("Gear"),
        [
            Line(named(it.name), "" if it.count == 1 else f"×{it.count}", it.notes)
            for it in hero.gear
        ],
    )
    yield Section(_("Notes"), text=hero.notes)
