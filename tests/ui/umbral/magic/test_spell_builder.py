import pytest

from companion.rules.model import add
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.traits import Thread
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import percent, signed
from companion.ui.kit.odds import OddsBar
from companion.ui.results.report import Moment, report
from companion.ui.umbral.spells.tab import start_with_thread
from tests.support.magic import figure, give, goblins, nobody, reads, set_table, stamina_of_foes

THREE_STEPS = ("Potency: Notable", "Reach: Near", "Scope: Group")
CAST = "Cast +5"
DART = "Cast +5: Fire dart"
ROWS = ("Potency: ", "Reach: ", "Duration: ", "Scope: ", "Drain: ")


def test_the_numbers_follow_the_steps(mage):
    mage.tap(*THREE_STEPS)
    shown = [figure(mage, label) for label in ("Threshold", "Essence", "Backlash", "With a breath")]
    # 6 + 3 × 3; with +5, the faces 1 to 6 miss 15 by 4 or more.
    # Breath raises 7 to 9, and rerolls the rest with advantage: 1/2 + 1/2 × 63/144.
    assert shown == ["15", "3", "50%", "72%"]
    assert "Failure 50%, Partial 25%, Success 17%, Full 8%" in mage.text
    assert "6 + 9 for the steps · backlash deals 3" in mage.text
    assert "d12 + 3 Will + 2 Fire" in mage.text


@pytest.mark.parametrize(
    ("potency", "damage"), [("Slight", "2"), ("Notable", "4"), ("Great", "6"), ("Vast", "9")]
)
def test_damage_follows_potency(mage, potency, damage):
    assert f"{damage} damage" in mage.tap("Harms", f"Potency: {potency}").button(CAST).caption


def test_it_says_what_one_more_point_of_drain_buys(mage):
    mage.tap(*THREE_STEPS)
    assert [mage.button(f"Drain: {points}").caption for points in (0, 1)] == ["25%", "50%"]
    mage.tap("Drain: 1")
    assert (figure(mage, "Threshold"), figure(mage, "Essence")) == ("12", "4")
    assert figure(mage, "Backlash") == "25%"
    assert mage.button("Drain: 2").why_not == "floor 12"


def test_drain_stops_at_the_grade_and_gives_way_to_fewer_steps(mage):
    mage.tap("Potency: Vast", "Reach: Far", "Drain: 2")
    assert mage.button("Drain: 3").why_not == "grade 3"
    mage.tap("Reach: Touch")
    assert mage.button("Drain: 1").selected
    assert figure(mage, "Threshold") == "12"


def test_with_no_character_all_the_drain_that_the_floor_allows_is_within_reach():
    player = nobody().tap("Potency: Vast", "Reach: Far", "Duration: Long", "Scope: Crowd")
    player.tap(*(f"Drain: {points}" for points in range(1, 11)))
    assert (figure(player, "Threshold"), figure(player, "Essence")) == ("12", "22")
    player.tap("Bonus", "+4").will_roll(8).tap("Unmake", "Cast +4")
    assert "12 against 12" in player.text


def test_verbs_need_their_grade_in_the_thread_being_cast(mage):
    needs = [mage.button(verb).why_not for verb in ("Perceive", "Change", "Forge", "Unmake")]
    assert needs == ["", "", "grade 3", "grade 3"]
    give(mage, threads=add(mage.character.threads, Thread(name="Air"), Thread(name="Ice", grade=3)))
    mage.tap("Thread: Ice 3", "Forge")
    assert not mage.button("Cast +6").why_not
    mage.tap("Thread: Air 1")
    assert mage.button("Cast +4").why_not == "This verb takes grade 3; the thread has 1."


def test_the_sheet_can_start_a_spell_and_a_lost_thread_does_not_strand_it(mage):
    own = mage.character.threads
    give(mage, threads=add(own, Thread(name="Air"))).tap("Prayer", "Rolls")
    mage.act(lambda: start_with_thread(mage.app, mage.character.threads[-1].id))
    assert mage.button("Thread: Air 1").selected
    assert not give(mage, threads=own).button(CAST).why_not


def test_one_with_no_thread_is_told_so(mage):
    mage.switch_to("Bruna")
    assert "Bruna has no thread to cast with." in mage.text
    assert mage.button("Cast +1").why_not == "Casting takes a thread."


def test_a_first_thread_is_added_from_the_tab(mage):
    mage.switch_to("Bruna").tap("Add a thread")
    assert mage.character.threads == ()
    mage.type("Add a thread", "Frost").tap("Back").will_roll(6).tap("Cast +2")
    assert mage.session.latest.result.attempt.spell.thread == "Frost"


def test_backlash_costs_essence_and_stamina_and_undoes_as_one(mage):
    mage.will_roll(3).tap(*THREE_STEPS, "Drain: 1", CAST)
    assert "Backlash: 3 damage to the caster." in mage.text
    assert (mage.character.essence(), mage.character.stamina) == (4, 9)
    mage.tap("Undo")
    assert (mage.character.essence(), mage.character.stamina) == (8, 12)


def test_a_reroll_takes_the_backlash_back(mage):
    mage.will_roll(2, 11, 4).tap(*THREE_STEPS, CAST, "Reroll")
    hero = mage.character
    assert (hero.essence(), hero.stamina, hero.breath) == (5, 12, 2)


def test_too_little_essence_turns_the_button_off(mage):
    mage.tap("Potency: Vast", "Reach: Far", "Duration: Long")
    assert mage.button(CAST).why_not == "It takes 9 essence; you have 8."


def test_steps_bear_the_tables_own_words(mage):
    set_table(mage, house_rules=HouseRules(reach_labels=("", "Ten paces", "", "")))
    assert figure(mage.tap("Reach: Ten paces"), "Threshold") == "9"
    assert mage.button("Reach: Touch")


def test_a_threshold_set_by_hand_holds_for_one_roll(mage):
    mage.tap("More", "Threshold").enter(20).will_roll(12).tap(CAST)
    assert "17 against 20" in mage.text
    assert figure(mage, "Threshold") == "6"


def test_the_chosen_chips_go_by_a_threshold_set_by_hand_until_the_steps_change(mage):
    mage.tap("Reach: Near", "More", "Threshold").enter(15)
    chips = "Reach: Near", "Drain: 0", "Potency: Notable"
    # With +5, three faces reach 15. A second step makes it 12, which six faces reach.
    assert [mage.button(each).caption for each in chips] == ["25%", "25%", "50%"]
    assert figure(mage.tap("Reach: Near", "Harms", "Change"), "Threshold") == "15"
    assert figure(mage.tap("Potency: Notable"), "Threshold") == "12"


def test_real_dice(mage):
    mage.tap("Reach: Near", "My dice", "4")
    assert "9 against 9" in mage.text
    assert mage.character.essence() == 7


def test_in_a_fight_it_takes_the_action_unless_the_table_allows_more(mage):
    set_table(mage, round=1).will_roll(6, 7).tap(CAST)
    assert "This round's action is used." in mage.text
    assert mage.button("Cast +5: Fire dart").why_not == "action used"
    mage.tap("Do it anyway", CAST)
    assert "12 against 6" in mage.text
    assert not mage.tap("Next round").button(CAST).why_not


def test_an_improvised_spell_takes_six_taps_from_another_tab(mage):
    mage.tap("Rolls").taps = 0
    mage.will_roll(9).tap("Spells", *THREE_STEPS, "Drain: 1", CAST)
    assert "14 against 12" in mage.text
    assert mage.taps <= 6


def test_damage_lands_on_the_only_foe_whom_the_button_names(mage):
    assert "Goblin 1" in set_table(mage, foes=goblins(1)).button(DART).caption
    assert stamina_of_foes(mage.will_roll(7).tap(DART)) == [6]
    assert "Goblin 1: stamina 10 → 6" in mage.text


def test_with_no_foes_damage_is_a_number_to_say(mage):
    assert "4 damage" in mage.will_roll(7).tap(DART).text
    assert mage.campaign.waiting == ()


def test_one_tap_hits_the_foe_last_faced(mage):
    foes = goblins(3)
    assert "Goblin 3" in set_table(mage, foes=foes, facing=foes[2].id).button(DART).caption
    assert stamina_of_foes(mage.will_roll(7).tap(DART)) == [10, 10, 6]
    assert stamina_of_foes(mage.tap("Other foe", "Goblin 2")) == [10, 6, 10]


def test_a_wider_spell_hits_those_chosen_and_the_next_does_not_inherit_them(mage):
    set_table(mage, foes=goblins(3)).will_roll(10, 7).tap(*THREE_STEPS, "Harms")
    assert stamina_of_foes(mage.tap("Goblin 1", "Goblin 3", CAST)) == [6, 10, 6]
    assert stamina_of_foes(mage.tap("Raise")) == [2, 10, 2]
    assert mage.character.essence() == 5
    assert "Goblin" not in mage.button(CAST).caption + mage.button(DART).caption
    assert stamina_of_foes(mage.tap(DART)) == [2, 10, 2]


def test_damage_with_no_target_waits_through_the_next_spells_building(mage):
    set_table(mage, foes=goblins(3)).will_roll(10).tap(*THREE_STEPS, "Harms", CAST, "Reach: Far")
    assert [each.amount for each in mage.campaign.waiting] == [4]
    mage.tap("Place", "All foes", "Goblin 2", "Hit 2 foes")
    assert (stamina_of_foes(mage), mage.campaign.waiting) == ([6, 10, 6], ())


def test_again_is_offered_only_while_the_essence_lasts(mage):
    mage.will_roll(7, 7, 7, 7).tap(DART, "Again", "Again", "Again")
    assert mage.character.essence() == 0
    assert "Again" not in mage.text


def test_choosing_foes_ends_when_the_roll_is_undone(mage):
    set_table(mage, foes=goblins(2)).will_roll(7).tap(DART, "Targets")
    assert "against whom?" in mage.text
    assert "against whom?" not in mage.tap("Undo").text


def test_on_a_small_phone_building_the_next_spell_brings_the_figures_back(mage):
    mage.controller.viewport.height = 640
    assert "Backlash\n" not in mage.will_roll(9).tap(CAST).text
    assert figure(mage.tap("Reach: Sight"), "Backlash") == "25%"
    assert mage.tap("Show the result").button("Reroll")


def test_a_backlash_stays_in_sight_past_a_chip_and_a_restart(mage):
    mage.will_roll(2, 11, 4).tap(*THREE_STEPS, CAST)
    assert report(mage.session.latest.result).moment is Moment.BACKLASH
    mage.tap("Duration: Day").restart().tap("Reroll")
    assert (mage.character.essence(), mage.character.stamina) == (5, 12)
    assert figure(mage, "Threshold") == "21"


@pytest.mark.parametrize("states", [(), ("stunned",)])
def test_every_chip_shows_the_chance_that_choosing_it_gives(mage, states):
    give(mage, states=states).tap("Potency: Vast", "Reach: Near", "Drain: 2")
    names = [
        it.spoken for it in mage.widgets(Button) if it.spoken.startswith(ROWS) and not it.why_not
    ]
    assert len(names) == 16 + 3
    for name in names:
        before = next(
            it for it in mage.widgets(Button) if it.selected and it.spoken[:4] == name[:4]
        )
        promised = mage.button(name).caption
        (bar,) = mage.tap(name).widgets(OddsBar)
        assert promised == percent(bar.chances[2].chance + bar.chances[3].chance)
        mage.tap(before.spoken)


def test_an_unnamed_second_thread_can_be_chosen(mage):
    give(mage, threads=add(mage.character.threads, Thread())).tap("Thread: Unnamed 1")
    assert mage.button("Thread: Unnamed 1").selected
    assert mage.button("Cast +4")


def test_a_threshold_set_by_hand_names_what_it_replaces(mage):
    mage.tap(*THREE_STEPS, "More", "Threshold").enter(20)
    assert "not counted: +6 base, +9 for the steps" in reads(mage)


@pytest.mark.parametrize("bonus", range(9))
def test_with_no_character_a_bonus_takes_two_taps_and_is_remembered(bonus):
    label = signed(bonus)
    player = nobody().tap("Bonus", label).will_roll(5).tap(f"Cast {label}").restart()
    assert player.button("Bonus").caption == label
