"""Every house rule, by topic: its name, its control, and why the app assumes what it does."""

from companion.rules.umbral.house_rules import (
    ChargeLasts,
    EssencePool,
    FullDamage,
    LithApplies,
    PartialDamage,
)
from companion.ui.house_rules.screen import settings_screen
from companion.ui.house_rules.settings import OneOf, Setting, by_field, either, topic
from companion.ui.kit.i18n import N_
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.house_rules import editors

_STEPS_LOST = N_("The rules lack this list. Potency runs from 0 to 3. Type your own words.")
_HINDERS = either(N_("Hinders every roll"), N_("Only when switched on"))
_NO_SCOPE = N_("All states give disadvantage, but here the rules do not say on what.")

TOPICS = {
    "grades": topic(
        N_("Thresholds and grades"),
        Setting(
            "thresholds",
            N_("Usual thresholds"),
            editors.thresholds,
            N_("The rules lack this list. Every formula moves in threes from 6 or 9."),
        ),
        Setting(
            "bands",
            N_("The margin each grade needs"),
            editors.bands,
            N_("The rules lack this list. They speak of bands of four, and backlash is at −4."),
            merges=True,
        ),
    ),
    "attributes": topic(
        N_("Attributes"),
        Setting(
            "extra_attributes",
            N_("More attributes"),
            editors.extra_attributes,
            N_("The rules name only Vigor, Dexterity and Will. There may be others."),
        ),
    ),
    "damage": topic(
        N_("Damage by grade"),
        Setting(
            "partial_damage",
            N_("A partial hit deals"),
            OneOf(
                {PartialDamage.HALF: N_("Half the potency"), PartialDamage.NONE: N_("No damage")}
            ),
            N_("The rules lack this list. Half is rounded down, and at least 1."),
        ),
        Setting(
            "full_damage",
            N_("A full hit deals"),
            OneOf(
                {
                    FullDamage.DOUBLE: N_("Potency × 2"),
                    FullDamage.HALF_AGAIN: N_("Potency × 1½"),
                    FullDamage.PLUS_TWO: N_("Potency + 2"),
                }
            ),
            N_("The rules lack this list, and double is the app's weakest guess."),
        ),
    ),
    "combat": topic(
        N_("Combat"),
        Setting(
            "defence_twelve_lowers",
            N_("A natural 12 in defence"),
            either(N_("Lowers the attacker a grade"), N_("Changes nothing")),
            N_("Only the natural 1 is written. This mirrors the 12 of other rolls."),
        ),
        Setting(
            "drakh_ignores_protection",
            N_("Protection against Drakh"),
            either(N_("Does not count"), N_("Counts as usual")),
            N_("Armour does not stop Drakh, and all that armour does is add to defence."),
        ),
        Setting(
            "charge_lasts",
            N_("The disadvantage of charging lasts"),
            OneOf(
                {
                    ChargeLasts.UNTIL_NEXT_TURN: N_("Until your next turn"),
                    ChargeLasts.ONE_DEFENCE: N_("For one defence"),
                }
            ),
            N_("The rules give it no end."),
        ),
        Setting(
            "foe_states_give_advantage",
            N_("A foe's state"),
            either(N_("Gives you advantage"), N_("Only when switched on")),
            N_("Foes never roll, so their disadvantage has to go somewhere."),
        ),
    ),
    "states": topic(
        N_("States"),
        Setting("bleeding_hinders", N_("Bleeding"), _HINDERS, _NO_SCOPE),
        Setting("head_states_hinder", N_("A state of the head"), _HINDERS, _NO_SCOPE),
        Setting(
            "graver_head_state_stays",
            N_("When two states of the head meet"),
            either(N_("The graver stays"), N_("The newer stays")),
            N_("Only one is allowed, and the rules do not say which."),
        ),
    ),
    "impulses": topic(
        N_("Impulses"),
        Setting(
            "once_per_impulse",
            N_("Rolls against impulses in a scene"),
            either(N_("One for each impulse"), N_("One in all")),
            N_("The rules allow it once a scene, and do not say of what."),
        ),
        Setting(
            "speaking_bond_clears",
            N_("A bond that speaks to you"),
            either(N_("Ends the state"), N_("Eases it one step")),
            N_("The rules say only that it lifts you."),
        ),
    ),
    "fear": topic(
        N_("Fear"),
        Setting(
            "inherited_fear",
            N_("Fear that comes from size"),
            editors.fear_by_size,
            N_("It rises by 3 with each size, from no stated start."),
            merges=True,
        ),
    ),
    "steps": topic(
        N_("The steps of a spell"),
        Setting(
            "reach_labels", N_("Reach"), editors.step_labels("reach"), _STEPS_LOST, merges=True
        ),
        Setting(
            "duration_labels",
            N_("Duration"),
            editors.step_labels("duration"),
            _STEPS_LOST,
            merges=True,
        ),
        Setting(
            "scope_labels", N_("Scope"), editors.step_labels("scope"), _STEPS_LOST, merges=True
        ),
    ),
    "casting": topic(
        N_("Casting and essence"),
        Setting(
            "casting_attribute",
            N_("Spells are cast with"),
            editors.attribute,
            N_("The roll is not stated. Essence is built on Will."),
        ),
        Setting(
            "casting_adds_thread",
            N_("The grade in the thread"),
            either(N_("Adds to the roll"), N_("Does not count")),
            N_("It takes the place that a trade has in other rolls."),
        ),
        Setting(
            "essence_pool",
            N_("With several threads, essence counts"),
            OneOf(
                {
                    EssencePool.HIGHEST_THREAD: N_("The highest thread"),
                    EssencePool.ALL_THREADS: N_("All threads"),
                }
            ),
            N_("The formula names a single thread."),
        ),
    ),
    "resist": topic(
        N_("Resisting a spell"),
        Setting(
            "resist_bands",
            N_("The margin each of the caster's grades needs"),
            editors.bands,
            N_("The bands are said to be six wide. They take the shape of the usual ones."),
            merges=True,
        ),
    ),
    "bindings": topic(
        N_("Bindings"),
        Setting(
            "binding_returns_essence",
            N_("After the last use, the essence"),
            either(N_("Returns at once"), N_("Has to be refilled")),
            N_("The rules say only that it does not return before then."),
        ),
    ),
    "prayer": topic(
        N_("Prayer"),
        Setting(
            "waiver_covers_failure",
            N_("Breath spent on a failed prayer"),
            either(N_("Waives all the debt"), N_("Leaves 1 for the failure")),
            N_("The prayer is meant to leave no debt."),
        ),
        Setting(
            "debt_stops_at_cap",
            N_("Debt that would pass the cap"),
            either(N_("Stops at the cap"), N_("Keeps rising")),
            N_("Nothing is written about debt past the cap."),
        ),
        Setting(
            "gift_lowers_effect",
            N_("The gift lowers"),
            OneOf({False: N_("Threshold and debt"), True: N_("The effect too")}),
            N_("It is said to cost one magnitude less, not to do less."),
        ),
    ),
    "runes": topic(
        N_("Runes"),
        Setting(
            "lith_applies",
            N_("Lith gives advantage"),
            OneOf(
                {
                    LithApplies.TO_SIGHT: N_("Where sight matters"),
                    LithApplies.ALWAYS: N_("On every roll"),
                    LithApplies.WHEN_CHOSEN: N_("Only when switched on"),
                }
            ),
            N_("Lith sees. The rules do not say which rolls it helps."),
        ),
        Setting(
            "open_door_adds_potency",
            N_("A weapon's +2 for an open door"),
            either(N_("Adds to its potency"), N_("Adds to the roll")),
            N_("The +2 is written beside a potency."),
        ),
        Setting(
            "rolls_feed_hunger",
            N_("A hungry object charges"),
            either(N_("For each roll it serves"), N_("Only when marked as used")),
            N_("It charges for each use, and the rules do not say what a use is."),
        ),
        Setting(
            "weapon_runes_need_use",
            N_("A weapon's Lith and hunger count"),
            either(N_("When it is used"), N_("While it is carried")),
            N_("The rules do not say when. Sarr, Vohr and Nokh act while it is carried."),
        ),
    ),
    "progress": topic(
        N_("Progress"),
        Setting(
            "top_grade",
            N_("Highest grade"),
            editors.top_grade,
            N_("No price is written past 4. Higher grades cost as much as the fourth."),
            merges=True,
        ),
    ),
}

SETTINGS = by_field(TOPICS)


def house_rules(app: UmbralApp, asked: str | None = None) -> Screen:
    return settings_screen(app, TOPICS, asked)
