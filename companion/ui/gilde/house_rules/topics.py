"""Every house rule, by topic: its question, its answers, and what the rules leave open."""

from companion.rules.gilde.house_rules import CriticalDice, DyingSix, Edges, LevelSteps, PenaltyEnds
from companion.ui.gilde.app import GildeApp
from companion.ui.house_rules.screen import settings_screen
from companion.ui.house_rules.settings import OneOf, Setting, by_field, either, topic
from companion.ui.kit.i18n import N_, NP_
from companion.ui.kit.screen import Screen

TOPICS = {
    "check": topic(
        N_("Checks"),
        Setting(
            "edges",
            N_("Several advantages and disadvantages"),
            OneOf(
                {
                    Edges.CANCEL: N_("Cancel, and never stack"),
                    Edges.STACK: N_("Cancel one for one"),
                    Edges.ROLL_ALL: N_("Roll every d6"),
                }
            ),
            N_("The rules describe one of each, and never two at once."),
        ),
        Setting(
            "naturals_decide",
            N_("A natural 1 or 20"),
            either(N_("Decides the check"), N_("Leaves it to the total")),
            N_("Both are critical. What comes of that is left to the game master."),
        ),
    ),
    "damage": topic(
        N_("Damage"),
        Setting(
            "critical_dice",
            N_("A weapon die at its maximum"),
            OneOf(
                {
                    CriticalDice.ONCE: N_("Is thrown again once"),
                    CriticalDice.CHAIN: N_("Chains, up to 10 times"),
                }
            ),
            N_("The rules do not say whether the second throw can be critical too."),
        ),
        Setting(
            "halve_last",
            N_("Half cover halves"),
            either(N_("After flanking and prone"), N_("Before them")),
            N_("The rules give no order."),
        ),
        Setting(
            "round_halves_up",
            N_("Halves are rounded"),
            OneOf({False: NP_("rounded", "Down"), True: NP_("rounded", "Up")}),
            N_("The rules never say how to round."),
        ),
        Setting(
            "guard_above_maximum",
            N_("DP from spells"),
            either(N_("May pass the maximum"), N_("Stop at the maximum")),
            N_("Wards count as DP, and the rules set them no limit."),
        ),
    ),
    "turn": topic(
        NP_("gilde", "Turns"),
        Setting(
            "opportunity_ap",
            N_("AP for an opportunity attack"),
            OneOf({ap: str(ap) for ap in range(4)}),
            N_("The rules name no cost."),
        ),
        Setting(
            "readied_lapses",
            N_("A readied action, paid in advance"),
            either(N_("Lapses at your next turn"), N_("Keeps until used")),
            N_("The rules give it no end."),
        ),
    ),
    "dying": topic(
        NP_("gilde", "Dying"),
        Setting(
            "dying_six",
            N_("A 6 on the death roll"),
            OneOf(
                {
                    DyingSix.NO_PENALTY: NP_("gilde", "Unshaken"),
                    DyingSix.PENALTY: NP_("gilde", "1 AP less"),
                    DyingSix.ONE_LIFE: NP_("gilde", "Back at 1 LP"),
                }
            ),
            N_("The rules stop at 5."),
        ),
        Setting(
            "penalty_ends",
            N_("The lost AP returns"),
            OneOf(
                {
                    PenaltyEnds.HEALED: N_("On healing"),
                    PenaltyEnds.FIGHT_OVER: N_("After the fight"),
                    PenaltyEnds.LONG_REST: N_("After a long rest"),
                }
            ),
            N_("The rules do not say when."),
        ),
        Setting(
            "dying_again",
            N_("More damage at 0 LP"),
            either(N_("Means dying anew"), N_("Changes nothing")),
            N_("The rules cover only the blow that takes the last LP."),
        ),
        Setting(
            "heads_stabilises",
            N_("Heads, for the unconscious"),
            either(NP_("gilde", "Stable"), N_("Another coin in 2 rounds")),
            N_("The rules say only what tails does."),
        ),
    ),
    "rest": topic(
        N_("Short rest"),
        Setting(
            "split_rest",
            N_("A short rest's pool"),
            either(N_("May be split"), N_("Goes to LP or to mana")),
            N_("The rules offer mana or LP, and do not rule out some of each."),
        ),
        Setting(
            "rest_die_per_level",
            N_("A short rest's dice"),
            either(N_("A d10 for each level"), N_("One d10 × the level")),
            N_("The rules can be read either way."),
        ),
    ),
    "level": topic(
        NP_("gilde", "Level"),
        Setting(
            "level_steps",
            N_("The level bonus rises"),
            OneOf(
                {LevelSteps.FROM_FIVE: N_("At 5, 9, 13…"), LevelSteps.FROM_FOUR: N_("At 4, 8, 12…")}
            ),
            N_("It rises every four levels, counted from no stated start."),
        ),
        Setting(
            "keep_spare_experience",
            N_("Experience past 20"),
            either(N_("Carries over"), N_("Is lost")),
            N_("The rules do not say what becomes of the remainder."),
        ),
    ),
}
SETTINGS = by_field(TOPICS)


def house_rules(app: GildeApp, asked: str | None = None) -> Screen:
    return settings_screen(app, TOPICS, asked)
