"""Points, distances, dice and conditions in a few words."""

from collections.abc import Iterable
from fractions import Fraction

from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Cover, Creature
from companion.rules.gilde.movement import metres
from companion.rules.gilde.traits import Skill
from companion.rules.gilde.weapon import Weapon
from companion.ui.gilde.names import say, short
from companion.ui.kit.i18n import _, decimal, ngettext, pgettext, signed


def joined(*parts: str | bool | None) -> str:
    return " · ".join(part for part in parts if isinstance(part, str) and part)


def in_lines(parts: Iterable[str], longest: int = 20) -> str:
    """For the caption of a pill that stands beside a row, and has to stay narrow."""
    lines: list[str] = []
    for part in parts:
        if lines and len(joined(lines[-1], part)) <= longest:
            lines[-1] = joined(lines[-1], part)
        else:
            lines.append(part)
    return "\n".join(lines)


def ap_text(ap: int) -> str:
    return _("{ap} AP").format(ap=ap)


def distance(fields: int | Fraction) -> str:
    text = ngettext(
        "{fields} field ({metres} m)", "{fields} fields ({metres} m)", 1 + (fields != 1)
    )
    return unbroken(text.format(fields=decimal(fields), metres=decimal(metres(fields), 2)))


def die_name(sides: int) -> str:
    """Spelled as in typed dice, which stand beside it."""
    return pgettext("letter of dice, as in 2d6", "d") + str(sides)


def weapon_dice(weapon: Weapon, modifier: int = 0) -> str:
    added = weapon.bonus + modifier
    return f"{weapon.count}{die_name(weapon.sides)}{signed(added) if added else ''}"


def points_text(creature: Creature) -> str:
    """Empty for someone whose points another phone keeps."""
    if not creature.tracked:
        return ""
    life = _("{life}/{most} LP").format(life=creature.life, most=creature.max_life)
    guard = _("{guard} DP").format(guard=creature.guard)
    return joined(unbroken(life), creature.guard > 0 and unbroken(guard))


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def level_text(level: int) -> str:
    return _("Level {level}").format(level=level)


def mana_text(mana: int) -> str:
    return _("{mana} mana").format(mana=mana)


def with_attribute(skill: Skill) -> str:
    """German has it in the name of two skills already."""
    name, attribute = say(skill), short(skill.attribute)
    return name if attribute in name.split() else f"{name} ({attribute})"


def unbroken(text: str) -> str:
    return text.replace(" ", "\u00a0")


def conditions(creature: Creature) -> list[str]:
    """All that is out of the ordinary about someone, the gravest first."""
    hero = creature if isinstance(creature, Character) else None
    found = [
        hero and hero.dying and say(hero.dying),
        hero is None and creature.is_gone and _("Beaten"),
        *map(say, creature.statuses),
        hero and hero.silenced and _("Cannot speak"),
        creature.cover is not Cover.NONE and say(creature.cover),
        creature.readied and _("Action readied"),
    ]
    return [each for each in found if isinstance(each, str)]


def summary(hero: Character) -> str:
    state = say(hero.dying) if hero.dying else points_text(hero)
    return joined(hero.class_name, level_text(hero.level), state)
