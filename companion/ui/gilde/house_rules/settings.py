"""Each house rule in words: its topic, its question and its answers."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.rules.gilde.house_rules import CriticalDice, DyingSix, Edges, LevelSteps, PenaltyEnds
from companion.ui.kit.i18n import N_, NP_

TOPICS = {
    "check": N_("Checks"),
    "damage": N_("Damage"),
    "turn": NP_("gilde", "Turns"),
    "dying": NP_("gilde", "Dying"),
    "rest": N_("Short rest"),
    "level": NP_("gilde", "Level"),
}


@dataclass(frozen=True)
class Setting:
    topic: str
    question: str
    answers: Mapping[object, str]


SETTINGS = {
    "edges": Setting(
        "check",
        N_("Several advantages and disadvantages"),
        {
            Edges.CANCEL: N_("Cancel, and never stack"),
            Edges.STACK: N_("Cancel one for one"),
            Edges.ROLL_ALL: N_("Roll every d6"),
        },
    ),
    "naturals_decide": Setting(
        "check",
        N_("A natural 1 or 20"),
        {True: N_("Decides the check"), False: N_("Leaves it to the total")},
    ),
    "critical_dice": Setting(
        "damage",
        N_("A weapon die at its maximum"),
        {
            CriticalDice.ONCE: N_("Is thrown again once"),
            CriticalDice.CHAIN: N_("Chains, up to 10 times"),
        },
    ),
    "halve_last": Setting(
        "damage",
        N_("Half cover halves"),
        {True: N_("After flanking and prone"), False: N_("Before them")},
    ),
    "round_halves_up": Setting(
        "damage",
        N_("Halves are rounded"),
        {False: NP_("rounded", "Down"), True: NP_("rounded", "Up")},
    ),
    "guard_above_maximum": Setting(
        "damage",
        N_("DP from spells"),
        {True: N_("May pass the maximum"), False: N_("Stop at the maximum")},
    ),
    "opportunity_ap": Setting(
        "turn", N_("AP for an opportunity attack"), {ap: str(ap) for ap in range(4)}
    ),
    "readied_lapses": Setting(
        "turn",
        N_("A readied action, paid in advance"),
        {True: N_("Lapses at your next turn"), False: N_("Keeps until used")},
    ),
    "dying_six": Setting(
        "dying",
        N_("A 6 on the death roll"),
        {
            DyingSix.NO_PENALTY: NP_("gilde", "Unshaken"),
            DyingSix.PENALTY: NP_("gilde", "1 AP less"),
            DyingSix.ONE_LIFE: NP_("gilde", "Back at 1 LP"),
        },
    ),
    "penalty_ends": Setting(
        "dying",
        N_("The lost AP returns"),
        {
            PenaltyEnds.HEALED: N_("On healing"),
            PenaltyEnds.FIGHT_OVER: N_("After the fight"),
            PenaltyEnds.LONG_REST: N_("After a long rest"),
        },
    ),
    "dying_again": Setting(
        "dying",
        N_("More damage at 0 LP"),
        {True: N_("Means dying anew"), False: N_("Changes nothing")},
    ),
    "heads_stabilises": Setting(
        "dying",
        N_("Heads, for the unconscious"),
        {True: NP_("gilde", "Stable"), False: N_("Another coin in 2 rounds")},
    ),
    "split_rest": Setting(
        "rest",
        N_("A short rest's pool"),
        {True: N_("May be split"), False: N_("Goes to LP or to mana")},
    ),
    "rest_die_per_level": Setting(
        "rest",
        N_("A short rest's dice"),
        {True: N_("A d10 for each level"), False: N_("One d10 × the level")},
    ),
    "level_steps": Setting(
        "level",
        N_("The level bonus rises"),
        {LevelSteps.FROM_FIVE: N_("At 5, 9, 13…"), LevelSteps.FROM_FOUR: N_("At 4, 8, 12…")},
    ),
    "keep_spare_experience": Setting(
        "level",
        N_("Experience past 20"),
        {True: N_("Carries over"), False: N_("Is lost")},
    ),
}
