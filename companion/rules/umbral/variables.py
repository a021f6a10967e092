"""The names that typed dice may use, as in `1d12+Vigor+Soldier`."""

from collections.abc import Mapping

from companion.rules.dice.tokens import can_be_a_name
from companion.rules.naming import folded
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.character import Character
from companion.rules.umbral.house_rules import HouseRules

# Dice typed in one language have to work on a phone set to another, so all of these always do.
SPELLINGS: Mapping[Attribute, tuple[str, ...]] = {
    Attribute.VIGOR: ("Vigor", "Vigour", "Kraft"),
    Attribute.DEXTERITY: ("Dexterity", "Destreza", "Geschick"),
    Attribute.WILL: ("Will", "Voluntad", "Wille"),
}
# Trades are the player's own words. These are the ones that the app has words for itself.
TRADE_SPELLINGS: tuple[tuple[str, ...], ...] = (
    ("Soldier", "Soldado", "Soldat"),
    ("Tracker", "Rastreo", "Rastreador", "Rastreadora", "Fährtenleser"),
    ("Scholar", "Erudición", "Erudito", "Erudita", "Gelehrter"),
    ("Priest", "Sacerdocio", "Sacerdote", "Sacerdotisa", "Priester"),
    ("Healer", "Curandería", "Curandero", "Curandera", "Heiler"),
    ("Runesmith", "Forja rúnica", "Runenschmied"),
    ("Miner", "Minería", "Minero", "Minera", "Bergmann"),
)


def dice_names(character: Character | None, rules: HouseRules) -> dict[str, int]:
    """With no character, every attribute is 0. Of two like names, the attribute counts."""
    hero = character or Character()
    trades = sorted(hero.trades, key=lambda trade: trade.grade)
    named = [
        *((name, trade.grade) for trade in trades for name in _translations(trade.name)),
        *((trade.name, trade.grade) for trade in trades),
        *((name, hero.attribute(name)) for name in rules.extra_attributes),
        *((name, hero.attribute(each)) for each, names in SPELLINGS.items() for name in names),
    ]
    last_of_each = {folded(name): (name.strip(), value) for name, value in named}
    return {name: value for name, value in last_of_each.values() if can_be_a_name(name)}


def _translations(name: str) -> tuple[str, ...]:
    return next((each for each in TRADE_SPELLINGS if folded(name) in map(folded, each)), ())
