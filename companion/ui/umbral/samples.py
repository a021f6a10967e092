"""The sample party, in the player's language."""

from companion.rules.umbral.samples import SampleWord
from companion.ui.kit.i18n import NP_
from companion.ui.kit.words import register, say


def sample_words() -> dict[str, str]:
    return {word.name: say(word) for word in SampleWord}


register(
    {
        SampleWord.SOLDIER: NP_("umbral sample", "Soldier"),
        SampleWord.TRACKER: NP_("umbral sample", "Tracker"),
        SampleWord.SCHOLAR: NP_("umbral sample", "Scholar"),
        SampleWord.PRIEST: NP_("umbral sample", "Priest"),
        SampleWord.HEALER: NP_("umbral sample", "Healer"),
        SampleWord.RUNESMITH: NP_("umbral sample", "Runesmith"),
        SampleWord.MINER: NP_("umbral sample", "Miner"),
        SampleWord.SWORD: NP_("umbral sample", "Sword"),
        SampleWord.SPEAR: NP_("umbral sample", "Spear"),
        SampleWord.BOW: NP_("umbral sample", "Bow"),
        SampleWord.DAGGER: NP_("umbral sample", "Dagger"),
        SampleWord.MACE: NP_("umbral sample", "Mace"),
        SampleWord.HAMMER: NP_("umbral sample", "Hammer"),
        SampleWord.FIRE: NP_("umbral sample", "Fire"),
        SampleWord.FIRE_DART: NP_("umbral sample", "Fire dart"),
        SampleWord.SENSE_WARMTH: NP_("umbral sample", "Sense warmth"),
        SampleWord.WALL_OF_FLAME: NP_("umbral sample", "Wall of flame"),
        SampleWord.BLESSING: NP_("umbral sample", "Blessing"),
        SampleWord.CLOSE_WOUNDS: NP_("umbral sample", "Close wounds"),
        SampleWord.SMITE: NP_("umbral sample", "Smite"),
        SampleWord.SHELTER_THE_WEAK: NP_("umbral sample", "Shelter the weak"),
        SampleWord.WARDING_BRACER: NP_("umbral sample", "Warding bracer"),
        SampleWord.BITING_BLADE: NP_("umbral sample", "Biting blade"),
        SampleWord.PROUD: NP_("umbral sample", "Proud"),
        SampleWord.CURIOUS: NP_("umbral sample", "Curious"),
        SampleWord.STUBBORN: NP_("umbral sample", "Stubborn"),
        SampleWord.GOBLIN: NP_("umbral sample", "Goblin"),
        SampleWord.BANDIT: NP_("umbral sample", "Bandit"),
        SampleWord.WOLF: NP_("umbral sample", "Wolf"),
        SampleWord.TROLL: NP_("umbral sample", "Troll"),
        SampleWord.DRAGON: NP_("umbral sample", "Dragon"),
    }
)
