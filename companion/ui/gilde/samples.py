"""The sample party, in the player's language."""

from companion.rules.gilde.samples import SampleWord
from companion.ui.kit.i18n import NP_, pgettext
from companion.ui.kit.words import register, say


def sample_words() -> dict[str, str]:
    """With the letters of the samples' dice, which are written the German way."""
    return {word.name: say(word) for word in SampleWord} | {
        "w": pgettext("letter of dice, as in 2d6", "d"),
        "ZK": pgettext("gilde", "SP"),
        "LvlB": pgettext("gilde", "LB"),
        "GES": pgettext("gilde", "DEX"),
        "KON": pgettext("gilde", "CON"),
    }


register(
    {
        SampleWord.FIGHTER: NP_("gilde sample", "Fighter"),
        SampleWord.MAGE: NP_("gilde sample", "Mage"),
        SampleWord.RANGER: NP_("gilde sample", "Ranger"),
        SampleWord.HEALER: NP_("gilde sample", "Healer"),
        SampleWord.SWORD_AND_SHIELD: NP_("gilde sample", "Sword and shield"),
        SampleWord.ARCHERY: NP_("gilde sample", "Archery"),
        SampleWord.LONGSWORD: NP_("gilde sample", "Longsword"),
        SampleWord.STAFF: NP_("gilde sample", "Staff"),
        SampleWord.LONGBOW: NP_("gilde sample", "Longbow"),
        SampleWord.DAGGER: NP_("gilde sample", "Dagger"),
        SampleWord.MACE: NP_("gilde sample", "Mace"),
        SampleWord.BITE: NP_("gilde sample", "Bite"),
        SampleWord.CLUB: NP_("gilde sample", "Club"),
        SampleWord.FIREBALL: NP_("gilde sample", "Fireball"),
        SampleWord.FROST_BOLT: NP_("gilde sample", "Frost bolt"),
        SampleWord.WARD: NP_("gilde sample", "Ward"),
        SampleWord.MEND_WOUNDS: NP_("gilde sample", "Mend wounds"),
        SampleWord.SECOND_WIND: NP_("gilde sample", "Second wind"),
        SampleWord.SHIELD_WALL: NP_("gilde sample", "Shield wall"),
        SampleWord.VOLLEY: NP_("gilde sample", "Volley"),
        SampleWord.COMMON_TONGUE: NP_("gilde sample", "The common tongue"),
        SampleWord.TRAVEL_GEAR: NP_("gilde sample", "Rope, lantern, food for three days"),
        SampleWord.GOBLIN: NP_("gilde sample", "Goblin"),
        SampleWord.WOLF: NP_("gilde sample", "Wolf"),
        SampleWord.OGRE: NP_("gilde sample", "Ogre"),
    }
)
