import pytest

from companion.rules.model import add
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.traits import Thread
from companion.ui.kit.field import Field
from companion.ui.umbral.spells.tab import start_with_thread
from tests.support.magic import figure, give, goblins, nobody, reads, set_table, stamina_of_foes

THREE_STEPS = ("Potency: Notable", "Reach: Near", "Scope: Group")
CAST = "Cast +5"


def test_the_numbers_follow_the_steps(mage):
    mage.tap(*THREE_STEPS)
    shown = [figure(mage, label) for label in ("Threshold", "Essence", "Damage", "Backlash")]
    # 6 + 3 × 3; with +5, the faces 1 to 6 miss 15 by 4 or more.
    assert shown == ["15", "3", "–", "50%"]
    assert "Failure 50%, Partial 25%, Success 17%, Full 8%" in mage.text
    assert "6 + 9 for the steps · backlash deals 3" in mage.text
    assert "d12 + 3 Will + 2 Fire" in mage.text


@pytest.mark.parametrize(
    ("potency", "damage"), [("Slight", "2"), ("Notable", "4"), ("Great", "6"), ("Vast", "9")]
)
def test_damage_follows_potency(mage, potency, damage):
    assert figure(mage.tap("Harmful", f"Potency: {potency}"), "Damage") == damage


def test_it_says_what_one_more_point_of_drain_buys(mage):
    mage.tap(*THREE_STEPS)
    assert "Drain 1 more: success 25% → 50% · backlash 50% → 25%" in reads(mage)
    mage.tap("Drain: 1")
    assert (figure(mage, "Threshold"), figure(mage, "Essence")) == ("12", "4")
    assert "Drain 1 more" not in mage.text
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
    player.tap("Bonus: 0").enter(4).will_roll(8).tap("Unmake", "Cast +4")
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
    mage.act(lambda: start_with_thread(mage.app, "Air"))
    assert mage.button("Thread: Air 1").selected
    assert not give(mage, threads=own).button(CAST).why_not


def test_one_with_no_thread_is_told_so(mage):
    mage.switch_to("Bruna")
    assert "Bruna has no thread to cast with." in mage.text
    assert mage.button("Cast +1").why_not == "Casting takes a thread."


def test_a_first_thread_is_added_from_the_tab(mage):
    mage.switch_to("Bruna").tap("Add a thread")
    assert [field.label for field in mage.widgets(Field) if field.autofocus] == ["Thread"]
    mage.type("Thread", "Frost").tap("Back").will_roll(6).tap("Cast +2")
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
    mage.tap("Threshold").enter(20).will_roll(12).tap(CAST)
    assert "17 against 20" in mage.text
    assert figure(mage, "Threshold") == "6"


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


@pytest.mark.parametrize("count", [0, 1])
def test_with_one_foe_damage_is_applied_in_one_tap(mage, count):
    set_table(mage, foes=goblins(count)).will_roll(7).tap("Cast +5: Fire dart", "Apply")
    (foe,) = mage.campaign.foes or [mage.campaign.lone_foe]
    assert foe.stamina == 6


def test_one_tap_hits_the_foe_last_faced(mage):
    foes = goblins(3)
    set_table(mage, foes=foes, facing=foes[2].id).will_roll(7).tap("Cast +5: Fire dart")
    assert stamina_of_foes(mage.tap("Apply, 4 to Goblin 3")) == [10, 10, 6]


def test_one_tap_hits_every_foe_with_a_wider_spell(mage):
    set_table(mage, foes=goblins(3)).will_roll(10).tap(*THREE_STEPS, "Harmful", CAST)
    assert stamina_of_foes(mage.tap("Apply, 4 to all 3")) == [6, 6, 6]


def test_again_is_offered_only_while_the_essence_lasts(mage):
    mage.will_roll(7, 7, 7, 7).tap("Cast +5: Fire dart", "Again", "Again", "Again")
    assert mage.character.essence() == 0
    assert "Again" not in mage.text


def test_another_foe_can_be_chosen_and_is_the_next_spells_too(mage):
    set_table(mage, foes=goblins(3)).will_roll(7, 7)
    mage.tap("Cast +5: Fire dart", "Another foe", "Goblin 2")
    assert stamina_of_foes(mage) == [10, 6, 10]
    assert "Goblin 2: stamina 10 → 6" in mage.text
    assert stamina_of_foes(mage.tap("Again", "Apply")) == [10, 2, 10]


def test_a_wider_spell_hits_several_and_a_raise_does_not_hit_them_twice(mage):
    set_table(mage, foes=goblins(3)).will_roll(10).tap(*THREE_STEPS, "Harmful", CAST)
    mage.tap("Choose foes")
    assert mage.button("Apply the damage").why_not
    mage.tap("All foes", "Goblin 2", "Apply to 2 foes")
    assert stamina_of_foes(mage) == [6, 10, 6]
    assert stamina_of_foes(mage.tap("Raise")) == [2, 10, 2]
    assert mage.character.essence() == 5


def test_choosing_foes_ends_when_the_roll_is_undone(mage):
    set_table(mage, foes=goblins(2)).will_roll(7, 8).tap("Cast +5: Fire dart", "Again")
    mage.tap("Another foe")
    assert "Who takes 4 damage?" in mage.text
    assert "Who takes" not in mage.tap("Undo").text


def test_on_a_small_phone_building_the_next_spell_brings_the_figures_back(mage):
    mage.controller.viewport.height = 640
    assert "Backlash\n" not in mage.will_roll(9).tap(CAST).text
    assert figure(mage.tap("Reach: Sight"), "Backlash") == "25%"
