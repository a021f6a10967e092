"""A party and a bestiary to try things with. The interface supplies their words."""

from collections.abc import Callable
from enum import StrEnum, auto

from companion.rules import ids
from companion.rules.model import add
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon, WeaponKind, Wielding
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.gods import Calling, Lineage
from companion.rules.umbral.impulse import Bond
from companion.rules.umbral.objects import RunedObject
from companion.rules.umbral.prayer import Faith, Prayer
from companion.rules.umbral.rune import Family, Function, Inscription, Material, Rune
from companion.rules.umbral.size import Size
from companion.rules.umbral.spell import Spell, Verb
from companion.rules.umbral.traits import Note, Thread, Trade


class SampleWord(StrEnum):
    SOLDIER = auto()
    TRACKER = auto()
    SCHOLAR = auto()
    PRIEST = auto()
    HEALER = auto()
    RUNESMITH = auto()
    MINER = auto()
    SWORD = auto()
    SPEAR = auto()
    BOW = auto()
    DAGGER = auto()
    MACE = auto()
    HAMMER = auto()
    FIRE = auto()
    FIRE_DART = auto()
    SENSE_WARMTH = auto()
    WALL_OF_FLAME = auto()
    BLESSING = auto()
    CLOSE_WOUNDS = auto()
    SMITE = auto()
    SHELTER_THE_WEAK = auto()
    WARDING_BRACER = auto()
    BITING_BLADE = auto()
    PROUD = auto()
    CURIOUS = auto()
    STUBBORN = auto()
    GOBLIN = auto()
    BANDIT = auto()
    WOLF = auto()
    TROLL = auto()
    DRAGON = auto()


Word = Callable[[SampleWord], str]


def _weapon(name: str, kind: WeaponKind, **more: object) -> Weapon:
    return Weapon(name=name).as_kind(kind).but(**more)


def fighter(word: Word) -> Character:
    return Character(
        name="Bruna",
        vigor=3,
        dexterity=2,
        will=1,
        armour=2,
        money=2,
        trades=add(
            (), Trade(name=word(SampleWord.SOLDIER), grade=2), Trade(name=word(SampleWord.TRACKER))
        ),
        weapons=add(
            (),
            _weapon(word(SampleWord.SWORD), WeaponKind.HAND, trade=1),
            _weapon(word(SampleWord.SPEAR), WeaponKind.TWO_HANDED, trade=1, long=True),
            _weapon(word(SampleWord.BOW), WeaponKind.BOW, trade=2),
        ),
        bonds=add((), Bond(name="Teo")),
        flaws=add((), Note(name=word(SampleWord.PROUD))),
    )


def mage(word: Word) -> Character:
    fire = word(SampleWord.FIRE)
    return Character(
        name="Iria",
        lineage=Lineage.HALF_ELF,
        vigor=1,
        dexterity=2,
        will=3,
        money=2,
        trades=add((), Trade(name=word(SampleWord.SCHOLAR), grade=2)),
        threads=add((), Thread(name=fire, grade=2)),
        weapons=add((), _weapon(word(SampleWord.DAGGER), WeaponKind.DAGGER)),
        spells=add(
            (),
            Spell(name=word(SampleWord.FIRE_DART), thread=fire, potency=1, reach=1, harmful=True),
            Spell(name=word(SampleWord.SENSE_WARMTH), thread=fire, verb=Verb.PERCEIVE, reach=1),
            Spell(
                name=word(SampleWord.WALL_OF_FLAME),
                thread=fire,
                potency=1,
                reach=1,
                duration=1,
                drain=1,
                harmful=True,
            ),
        ),
        bonds=add((), Bond(name="Bruna", present=True)),
        flaws=add((), Note(name=word(SampleWord.CURIOUS))),
    )


def priest(word: Word) -> Character:
    return Character(
        name="Anxo",
        vigor=2,
        dexterity=1,
        will=3,
        armour=1,
        money=1,
        trades=add(
            (),
            Trade(name=word(SampleWord.PRIEST), grade=2, devout=True),
            Trade(name=word(SampleWord.HEALER)),
        ),
        weapons=add((), _weapon(word(SampleWord.MACE), WeaponKind.HAND, wielding=Wielding.VIGOR)),
        faith=Faith(
            calling=Calling.PRIEST,
            god="Aedith",
            gift=word(SampleWord.CLOSE_WOUNDS),
            precepts=word(SampleWord.SHELTER_THE_WEAK),
        ),
        prayers=add(
            (),
            Prayer(name=word(SampleWord.BLESSING)),
            Prayer(name=word(SampleWord.CLOSE_WOUNDS), convenience=1, magnitude=1, gift=True),
            Prayer(name=word(SampleWord.SMITE), magnitude=2, harmful=True),
        ),
        bonds=add((), Bond(name="Iria")),
    )


def smith(word: Word) -> Character:
    ward = Rune(family=Family.KHORN, function=Function.SARR)
    bite = Rune(family=Family.SUNN, function=Function.DRAKH)
    bracer = Inscription(material=Material.IRON, runes=(ward,))
    blade = Inscription(name=word(SampleWord.BITING_BLADE), material=Material.STEEL, runes=(bite,))
    return Character(
        name="Dorn",
        lineage=Lineage.DWARF,
        vigor=2,
        dexterity=3,
        will=1,
        armour=1,
        money=3,
        trades=add(
            (),
            Trade(name=word(SampleWord.RUNESMITH), grade=2, runic=True),
            Trade(name=word(SampleWord.MINER), grade=2),
        ),
        weapons=add((), _weapon(word(SampleWord.HAMMER), WeaponKind.HAND, trade=2, grazes=True)),
        families=(Family.KHORN, Family.SUNN),
        designs=add((), blade),
        objects=add((), RunedObject(name=word(SampleWord.WARDING_BRACER), inscription=bracer)),
        flaws=add((), Note(name=word(SampleWord.STUBBORN))),
    )


def party(word: Word) -> tuple[Character, ...]:
    with ids.drawing_on(None):  # Their weapons name their trades by number.
        return fighter(word), mage(word), priest(word), smith(word)


def bestiary(word: Word) -> tuple[Foe, ...]:
    rows = (
        # attack, defence, protection, stamina, potency, vigor, size
        (SampleWord.GOBLIN, 10, 11, 0, 6, 4, 0, Size.SMALL),
        (SampleWord.BANDIT, 11, 11, 1, 12, 4, 1, Size.NORMAL),
        (SampleWord.WOLF, 12, 11, 0, 10, 3, 1, Size.NORMAL),
        (SampleWord.TROLL, 13, 11, 2, 30, 4, 4, Size.LARGE),
        (SampleWord.DRAGON, 16, 15, 4, 60, 4, 6, Size.HUGE),
    )
    return tuple(
        Foe(
            name=word(name),
            attack=attack,
            defence=defence,
            protection=protection,
            max_stamina=stamina,
            potency=potency,
            vigor=vigor,
            size=size,
        )
        for name, attack, defence, protection, stamina, potency, vigor, size in rows
    )


def with_sample_party(campaign: Campaign, word: Word) -> Campaign:
    """Add the party, and the foes that the bestiary lacks."""
    for character in party(word):
        campaign = campaign.with_newcomer(character)
    known = {foe.name for foe in campaign.bestiary}
    missing = (foe for foe in bestiary(word) if foe.name not in known)
    return campaign.but(bestiary=add(campaign.bestiary, *missing))
