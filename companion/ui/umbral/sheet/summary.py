"""A character, and the things on a sheet, each in one line."""

from collections.abc import Iterable

from companion.rules.model import Item
from companion.rules.umbral.character import Character
from companion.rules.umbral.traits import Gear, Path, Thread, Trade
from companion.ui.kit.i18n import _, number
from companion.ui.kit.words import named
from companion.ui.umbral.names import say


def summary(hero: Character) -> str:
    graded: list[Trade | Thread] = [*hero.trades, *hero.threads]
    known = (each for each in graded if each.name.strip())
    best = sorted(known, key=lambda each: -each.grade)[:2]
    return dotted([say(hero.lineage), *(f"{each.name}\u00a0{each.grade}" for each in best)])


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def item_label(item: Item) -> str:
    name = named(item.name)
    if isinstance(item, Trade | Thread):
        return f"{name} {item.grade}"
    if isinstance(item, Path):
        return f"{name} {item.level}"
    return f"{name} ×{item.count}" if isinstance(item, Gear) and item.count != 1 else name


def money_note(hero: Character) -> str:
    if hero.money_tier == hero.money:
        return ""
    return _("back to {tier} at the next milestone").format(tier=number(hero.money))


def encumbrance_note(hero: Character) -> str:
    if hero.net_encumbrance == hero.encumbrance:
        return ""
    return _("{carried}, and {net} with Vohr").format(
        carried=hero.encumbrance, net=hero.net_encumbrance
    )
