"""A small party and a few foes, to try the game with. The interface supplies the words."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import TypeAlias

from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Foe
from companion.rules.gilde.spell import Effect, Spell, SpellKind
from companion.rules.gilde.traits import Attribute, Attributes, SkillBonuses
from companion.rules.gilde.weapon import Style, Weapon
from companion.rules.model import add


class SampleWord(StrEnum):
    FIGHTER = auto()
    MAGE = auto()
    RANGER = auto()
    HEALER = auto()
    SWORD_AND_SHIELD = auto()
    ARCHERY = auto()
    LONGSWORD = auto()
    STAFF = auto()
    LONGBOW = auto()
    DAGGER = auto()
    MACE = auto()
    BITE = auto()
    CLUB = auto()
    FIREBALL = auto()
    FROST_BOLT = auto()
    WARD = auto()
    MEND_WOUNDS = auto()
    SECOND_WIND = auto()
    SHIELD_WALL = auto()
    VOLLEY = auto()
    COMMON_TONGUE = auto()
    TRAVEL_GEAR = auto()
    GOBLIN = auto()
    WOLF = auto()
    OGRE = auto()


Words: TypeAlias = Callable[[SampleWord], str]


def with_sample_party(
    campaign: Campaign, word: Words, respell: Callable[[str], str] = str
) -> Campaign:
    """`respell` may put the spells' dice into another language's letters."""
    for hero in (_fighter(word), _mage(word), _ranger(word), _healer(word)):
        campaign = campaign.with_newcomer(
            hero.but(
                level=3,
                life=hero.max_life,
                guard=hero.max_guard,
                mana=hero.max_mana,
                weapons=add((), *hero.weapons),
                spells=add((), *(each.but(dice=respell(each.dice)) for each in hero.spells)),
                languages=word(SampleWord.COMMON_TONGUE),
                gear=word(SampleWord.TRAVEL_GEAR),
            )
        )
    known = {foe.name for foe in campaign.bestiary}
    beasts = (foe for foe in _beasts(word) if foe.name not in known)
    return campaign.but(bestiary=add(campaign.bestiary, *beasts))


def _fighter(word: Words) -> Character:
    return Character(
        name="Brunhild",
        class_name=word(SampleWord.FIGHTER),
        combat_style=word(SampleWord.SWORD_AND_SHIELD),
        attributes=Attributes(
            strength=3, dexterity=1, constitution=2, willpower=1, intelligence=-1
        ),
        skill_bonuses=SkillBonuses(athletics=2, intimidation=2),
        experience=14,
        max_life=26,
        max_guard=6,
        max_mana=6,
        weapons=(
            Weapon(name=word(SampleWord.LONGSWORD), sides=8),
            Weapon(name=word(SampleWord.DAGGER), style=Style.FINESSE, sides=4),
        ),
        spells=(
            Spell(
                name=word(SampleWord.SECOND_WIND),
                kind=SpellKind.CLASS_ACTION,
                mana=3,
                ap=1,
                dice="1w10+KON",
                effect=Effect.HEALING,
            ),
            Spell(
                name=word(SampleWord.SHIELD_WALL),
                kind=SpellKind.STYLE_ACTION,
                mana=2,
                ap=1,
                dice="1w4+LvlB",
                effect=Effect.GUARD,
            ),
        ),
    )


def _mage(word: Words) -> Character:
    return Character(
        name="Albrecht",
        class_name=word(SampleWord.MAGE),
        attributes=Attributes(
            strength=-1, dexterity=1, constitution=-2, willpower=2, intelligence=3
        ),
        skill_bonuses=SkillBonuses(arcana=2, lore=2),
        experience=14,
        max_life=14,
        max_guard=2,
        max_mana=20,
        weapons=(Weapon(name=word(SampleWord.STAFF)),),
        spells=(
            Spell(
                name=word(SampleWord.FIREBALL),
                mana=5,
                range=10,
                dice="2w6+ZK",
                save=Attribute.DEXTERITY,
                save_target=13,
            ),
            Spell(name=word(SampleWord.FROST_BOLT), mana=2, range=12, dice="1w8+INT"),
            Spell(name=word(SampleWord.WARD), mana=3, ap=1, dice="1w4+ZK", effect=Effect.GUARD),
        ),
    )


def _ranger(word: Words) -> Character:
    return Character(
        name="Finja",
        class_name=word(SampleWord.RANGER),
        combat_style=word(SampleWord.ARCHERY),
        attributes=Attributes(dexterity=3, constitution=1, intelligence=1),
        skill_bonuses=SkillBonuses(stealth=2, nature=2, perception=2),
        experience=14,
        max_life=20,
        max_guard=4,
        max_mana=8,
        movement=5,
        weapons=(
            Weapon(name=word(SampleWord.LONGBOW), style=Style.RANGED, sides=8, range=20),
            Weapon(name=word(SampleWord.DAGGER), style=Style.FINESSE, sides=4),
        ),
        spells=(
            Spell(
                name=word(SampleWord.VOLLEY),
                kind=SpellKind.STYLE_ACTION,
                mana=4,
                ap=3,
                range=20,
                dice="3w4+GES",
                save=Attribute.DEXTERITY,
            ),
        ),
    )


def _healer(word: Words) -> Character:
    return Character(
        name="Odo",
        class_name=word(SampleWord.HEALER),
        attributes=Attributes(strength=1, dexterity=-1, willpower=2, intelligence=2, social=2),
        skill_bonuses=SkillBonuses(medicine=2, insight=2),
        experience=14,
        max_life=18,
        max_guard=4,
        max_mana=16,
        weapons=(Weapon(name=word(SampleWord.MACE)),),
        spells=(
            Spell(name=word(SampleWord.MEND_WOUNDS), mana=3, dice="2w4+ZK", effect=Effect.HEALING),
        ),
    )


def _beasts(word: Words) -> tuple[Foe, ...]:
    def foe(name: SampleWord, life: int, guard: int, traits: Attributes, weapon: Weapon) -> Foe:
        return Foe(
            name=word(name),
            attributes=traits,
            life=life,
            max_life=life,
            guard=guard,
            max_guard=guard,
            weapons=add((), weapon),
        )

    dagger = Weapon(name=word(SampleWord.DAGGER), style=Style.FINESSE, sides=4)
    bite = Weapon(name=word(SampleWord.BITE))
    club = Weapon(name=word(SampleWord.CLUB), count=2, sides=8)
    return (
        foe(SampleWord.GOBLIN, 7, 2, Attributes(strength=-1, dexterity=2), dagger),
        foe(SampleWord.WOLF, 11, 0, Attributes(strength=1, dexterity=2), bite).but(movement=6),
        foe(SampleWord.OGRE, 40, 4, Attributes(strength=4, dexterity=-1, constitution=3), club),
    )
