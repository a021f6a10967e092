"""A Gilde character on paper."""

from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.level import EXPERIENCE_PER_LEVEL
from companion.rules.gilde.spell import Spell
from companion.rules.gilde.traits import Attribute, Skill
from companion.rules.gilde.weapon import Weapon
from companion.ui.gilde.combat.weapons import weapon_text
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import (
    conditions,
    distance,
    joined,
    level_text,
    weapon_dice,
    with_attribute,
)
from companion.ui.gilde.spells.text import effect_text, price_text
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.printable import Line, Printable, Section
from companion.ui.kit.words import named


def printable(campaign: Campaign, hero: Character) -> Printable:
    rules = campaign.house_rules
    vitals = [
        Line(pgettext("gilde", "LP"), f"{hero.life} / {hero.max_life}"),
        Line(pgettext("gilde", "DP"), f"{hero.guard} / {hero.max_guard}"),
        Line(_("Mana"), f"{hero.mana} / {hero.max_mana}"),
        Line(pgettext("gilde", "AP"), str(hero.ap_per_turn)),
        Line(_("Spell power"), number(hero.spell_power(rules))),
        Line(_("Experience"), f"{hero.experience} / {EXPERIENCE_PER_LEVEL}"),
    ]
    attributes = [Line(short(each), signed(hero.modifier(each)), say(each)) for each in Attribute]
    skills = [
        Line(with_attribute(each), signed(hero.modifier(each))) for each in sorted(Skill, key=say)
    ]
    facts = [
        Line(_("Level bonus"), signed(hero.level_bonus(rules))),
        Line(pgettext("gilde", "Movement"), distance(hero.movement)),
        Line(_("Fate coin"), _("yes") if hero.fate_coin else _("no")),
        Line(_("Reputation of the guild"), number(campaign.reputation)),
    ]
    sections = [
        Section(_("Skills"), skills),
        Section(_("Character"), facts),
        Section(_("Weapons"), [_weapon(hero, each) for each in hero.weapons]),
        Section(_("Spells and class actions"), [_spell(each) for each in hero.spells]),
        Section(pgettext("gilde", "Statuses"), text=joined(*conditions(hero))),
        Section(_("Languages"), text=hero.languages),
        Section(_("Gear"), text=hero.gear),
        Section(_("Notes"), text=hero.notes),
    ]
    subtitle = joined(hero.class_name, hero.combat_style, level_text(hero.level))
    return Printable(named(hero.name), subtitle, [vitals, attributes], sections)


def _weapon(hero: Character, weapon: Weapon) -> Line:
    dice = weapon_dice(weapon, hero.modifier(weapon.style.attribute))
    return Line(named(weapon.name), dice, joined(weapon_text(weapon), weapon.notes))


def _spell(spell: Spell) -> Line:
    about = joined(not spell.is_magic and say(spell.kind), effect_text(spell), spell.notes)
    return Line(named(spell.name), price_text(spell), about)
