"""What each skill is for."""

from companion.rules.gilde.traits import Skill
from companion.ui.kit.i18n import N_

SKILL_USES = {
    Skill.ARCANA: N_("making sense of spells, runes and enchanted things"),
    Skill.LORE: N_("what books and teachers have told you of the world"),
    Skill.INTIMIDATION: N_("cowing others into doing as you say"),
    Skill.SLEIGHT_OF_HAND: N_("getting past locks and traps, and into pockets"),
    Skill.CRAFT: N_("making things by hand, from a seam to a trap"),
    Skill.MEDICINE: N_("tending injuries, and knowing ailments of body and mind"),
    Skill.STEALTH: N_("moving without being noticed"),
    Skill.ARTS: N_("dance, theatre, painting and music"),
    Skill.ACROBATICS: N_("tumbling, twisting and keeping your footing"),
    Skill.ATHLETICS: N_("leaps, wrestling and other feats of strength"),
    Skill.INSIGHT: N_("telling what someone feels, wants or hides"),
    Skill.NATURE: N_("knowing plants, and where to find water and firewood"),
    Skill.PERSUASION: N_("winning people over with charm and fine words"),
    Skill.DECEPTION: N_("telling lies, and keeping an object out of sight"),
    Skill.ANIMAL_HANDLING: N_("knowing beasts, calming them and following their tracks"),
    Skill.PERCEPTION: N_("spotting what is hidden, be it a trap, a thing or a foe"),
}
