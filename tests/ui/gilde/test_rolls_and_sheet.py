import pytest

from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.house_rules import HouseRules
from companion.ui.results.report import Moment, report
from tests.ui.gilde.seats import party, seated, shows


def test_with_no_character_a_typed_bonus_shows_its_odds_and_rolls():
    player = seated(Campaign()).tap("+3", "15")
    shows(player, "Failure 55%, Success 45%")
    player.will_roll(12).tap("Roll +3 against 15")
    shows(player, "15 against 15", "12 (d20) + 3 Bonus")


def test_a_new_check_takes_four_taps_and_again_one():
    player = seated().will_roll(20, 6, 19, 4)
    player.tap("Athletics", "20", "Disadvantage", "Roll +5 against 20")
    shows(player, "Critical success", "20 (d20) + 3 STR + 2 Athletics − 6 Disadvantage")
    assert player.button("Again").caption == "Athletics · +5 against 20"
    shows(player.tap("Again"), "24 against 20")
    assert "Critical" not in player.text
    assert player.taps == 5


@pytest.mark.parametrize("bonus", range(9))
def test_with_no_character_any_usual_bonus_takes_two_taps_and_is_remembered(bonus):
    player = seated(Campaign()).tap(*["Another bonus"] * (bonus > 5), f"+{bonus}")
    player.will_roll(10, 10).tap(f"Roll +{bonus} against 12", "Again")
    shows(player, f"{10 + bonus} against 12")
    assert player.restart().button(f"Roll +{bonus} against 12")


def test_each_target_shows_its_chance():
    player = seated().tap("Athletics")
    chances = [player.button(target).caption for target in ("8", "10", "12", "15", "18", "20")]
    assert chances == ["90%", "80%", "70%", "55%", "40%", "30%"]
    # With a d6 on top, 15 to 20 always pass, 9 to 14 in 21 of 36 throws, and so 9½ faces of 20.
    assert player.tap("Advantage").button("20").caption == "48%"


def test_the_button_says_what_holds_for_one_roll_and_again_leaves_it_out():
    player = seated().tap("Advantage", "Bonus +3").enter(7)
    assert player.button("Roll +7 against 12").caption == "Strength · set by hand · Advantage"
    player.tap("My dice", "9", "2")
    assert player.button("Roll +3 against 12").caption == "Strength"
    assert player.restart().button("Again").caption == "Strength · +3 against 12 · My dice"
    shows(player.tap("Again", "4"), "7 against 12")


@pytest.mark.parametrize(("face", "moment"), [(1, Moment.WORST), (17, None), (20, Moment.BEST)])
def test_only_a_natural_is_a_moment(face, moment):
    player = seated().will_roll(face).tap("Roll +3")
    assert report(player.session.latest.result).moment is moment


def test_a_typed_bonus_holds_for_one_roll():
    player = seated().tap("Bonus +3").enter(-1).will_roll(9).tap("Roll −1")
    shows(player, "8 against 12", "Roll +3 against 12")


def test_a_roll_with_real_dice_and_no_target():
    player = seated().tap("no target", "My dice", "14")
    shows(player, "\n17\n", "Passes any target up to 17", "Passes at 8: 80%")


def test_a_natural_is_critical_without_a_target_too():
    player = seated().will_roll(1, 20).tap("Sheet", "Strength")
    shows(player, "\n4\n", "Critical failure")
    shows(player.tap("Again"), "\n23\n", "Critical success")


def test_stacking_tables_count_their_advantages():
    player = seated(party().but(house_rules=HouseRules(edges="stack")))
    player.tap("Raise Advantage", "Raise Advantage").will_roll(5, 2, 3).tap("Roll +3")
    shows(player, "13 against 12")


def test_a_spell_save_and_the_tray_with_names():
    player = seated().tap("Save", "WIL", "15").will_roll(14).tap("Roll +1")
    shows(player, "Spell save · Willpower", "Success")
    player.tap("More…", "Dice tray").type("Dice", "1w4+STÄ").will_roll(2).tap("Roll 1w4")
    shows(player, "3 STÄ")


def test_a_tied_contest_is_ruled_by_the_game_master():
    player = seated(party(goblins=1)).tap("More…", "Opposed check", "Grapple")
    player.will_roll(7, 10).tap("Roll +5")
    shows(player, "Tie", "12 against 12")
    player.tap("Back", "Back", "Sheet", "Rolls").restart().tap("Won")
    assert player.campaign.foes[0].statuses == ("grappled",)


def test_an_opposed_check_names_its_second_party_and_is_in_their_journal():
    player = seated().tap("More…", "Opposed check", "Others…", "Albrecht", "Advantage")
    assert player.button("Roll +3").caption == "Advantage · against Albrecht −1"
    shows(player.will_roll(9, 2, 9).tap("Roll +3"), "Opposed check · Brunhild against Albrecht")
    assert player.button("Roll +3").caption == "against Albrecht −1"
    assert tuple(player.session.latest.result.involved) == (player.campaign.characters[1].id,)


def test_a_new_character_gets_a_negative_attribute_by_touch_alone():
    player = seated(Campaign()).tap("Sheet", "New character").type("Name", "Ida")
    player.tap("Constitution: Another number", "3", "Change the sign", "Done", "Strength −1")
    player.tap("Maximum LP: 10").enter(18).tap("Done")
    hero = player.character
    assert (hero.attributes.constitution, hero.attributes.strength, hero.life) == (-3, -1, 18)


def test_damage_takes_defence_points_first_in_two_taps():
    player = seated().tap("LP: 26 of 26", "Take 7 damage")
    shows(player, "DP 6 → 0 · LP 26 → 25")
    assert player.button("LP: 25 of 26")


def test_a_status_takes_two_taps_and_stays_in_sight():
    player = seated().tap("Change statuses", "Prone")
    shows(player, "half movement")
    shows(player.tap("Back", "Sheet"), "2\nMovement")
    assert player.text.count("Prone") == 1
    shows(player.tap("Rolls"), "Prone")


def test_a_weapon_is_made_and_rolled_from_the_sheet():
    player = seated().tap("Sheet", "Add a weapon").type("Name", "Axe")
    player.tap("d12", "Raise Extra damage", "Add it").will_roll(12, 5).tap("Attack with Axe")
    shows(player, "21 damage", "Critical hit", "12 (1d12) + 5 critical + 3 STR + 1 Weapon")


def test_a_short_rest_can_be_shared_anew():
    campaign = party()
    player = seated(campaign.with_character(campaign.characters[0].but(life=20, mana=0, guard=0)))
    player.tap("Sheet").will_roll(1, 1, 2).tap("Short rest")
    shows(player, "Recovery: 10", "+6 LP · +6 DP · +4 mana")
    player.tap("Split…").enter(5)
    assert (player.character.life, player.character.mana) == (25, 5)


def test_neither_order_of_a_short_rest_wastes_a_point():
    campaign = party()
    player = seated(campaign.with_character(campaign.characters[0].but(life=20, mana=0)))
    player.tap("Sheet").will_roll(1, 1, 2).tap("Short rest", "Mana first")
    assert (player.character.life, player.character.mana) == (24, 6)
    player.tap("LP first")
    assert (player.character.life, player.character.mana) == (26, 4)


def test_a_weapons_range_counts_on_from_the_usual_reach():
    player = seated().tap("Sheet", "Longsword")
    assert player.button("Range:").label == "Range: 1.5"
    assert player.tap("Raise Range").character.weapons[0].range == 2
    assert player.tap("Lower Range").character.weapons[0].range == 0
    shows(player.tap("Ranged"), "not entered yet")


def test_only_what_is_assumed_about_dying_is_marked_so():
    player = felled().tap("Assumed", "With a 6 on the death roll, you fight on and lose no AP.")
    shows(player.tap("1 AP less", "Back"), "A 6 on the death roll counts as a 5.")
    assert "assumed" not in player.tap("Back", "Last stand").text.lower()


def test_twenty_experience_are_a_level():
    player = seated().tap("Sheet", "Experience: 14").enter(43)
    shows(player, "A new level", "Level 5 · Level bonus +3 · 3/20")


def felled():
    return seated().tap("LP: 26 of 26", "Damage…").enter(40).tap("Brunhild is dying")


def test_the_death_roll_shows_its_odds_and_costs_an_ap():
    player = felled()
    shows(player, "Dies 17%, 1 AP less 67%, Unshaken 17%")
    player.will_roll(3).tap("Death roll")
    assert player.button("AP: 2")


def test_the_countdown_ends_in_a_coin():
    player = felled().tap("Pass out", "A round passes", "A round passes")
    player.will_roll(2).tap("Toss the coin")
    assert player.character.dying == "dead"
    assert player.tap("Back to 1 LP").character.life == 1


def test_a_last_stand_ends_with_its_ap():
    player = felled().tap("Last stand", "Actions", "Move", "Actions", "Attack")
    assert player.tap("Attack: 1d8+3").character.dying == "dead"


def test_falling_and_distances():
    player = seated().tap("More…", "Fall", "Raise Height").will_roll(11).tap("Hit the ground")
    shows(player, "6 damage", "4 × 3 fields (4.5 m) = 12")
    player.tap("Back", "Distances", "Difficult ground")
    assert player.character.guard == 0
    shows(player, "Metres\n9", "AP\n3")


def test_an_assumed_mark_opens_its_setting():
    player = seated().tap("Assumed", "A natural 20 always passes", "Leaves it to the total")
    assert not player.campaign.house_rules.naturals_decide
    assert player.tap("Reset: ").campaign.house_rules == HouseRules()


def test_a_rest_offers_no_split_when_only_one_pool_is_short():
    campaign = party()
    player = seated(campaign.with_character(campaign.characters[0].but(mana=0)))
    player.tap("Sheet").will_roll(1, 1, 2).tap("Short rest")
    shows(player, "+6 mana")
    assert "LP first" not in player.text


def test_trained_skills_come_first():
    shows(seated(), "SOC\n+0\nAthletics\n+5\nIntimidation\n+3\nAcrobatics")


def test_the_journal_names_a_character_once():
    player = felled().will_roll(3).tap("Death roll", "Menu", "Journal")
    shows(player, "Brunhild · Death roll")
    assert "Brunhild · Brunhild" not in player.text


def test_the_strip_and_the_sheet_leave_out_what_a_character_lacks():
    campaign = party()
    plain = campaign.characters[0].but(guard=0, max_guard=0, mana=0, max_mana=0, spells=(), gear="")
    lines = seated(campaign.with_character(plain)).tap("Sheet").text.splitlines()
    unused = ("DP", "Mana", "Gear", "Notes", "Class and combat-style actions")
    assert [each for each in unused if each in lines] == []
    assert lines.count("LP") == 1
    shows(seated().tap("Sheet"), "Gear\nRope")


def test_a_rest_that_brings_no_life_says_that_the_stable_sleep_on():
    campaign = party()
    out = campaign.characters[1].but(life=0, dying_choice="stable")
    player = seated(campaign.with_character(out)).switch_to("Albrecht").tap("Sheet")
    shows(player, "They wake with the first LP")
    shows(player.will_roll(1, 1, 2).tap("Short rest"), "Still unconscious, as no LP came back.")


def test_healing_the_dead_is_not_headed_as_a_gain():
    player = felled().will_roll(1).tap("Death roll", "LP: 0 of 26", "Healing…").enter(5)
    assert "+5 LP" not in player.text
    assert player.character.dying == "dead"


def test_a_rest_is_shared_anew_after_other_edits_and_a_kill():
    campaign = party()
    player = seated(campaign.with_character(campaign.characters[0].but(life=20, mana=0)))
    player.tap("Sheet").will_roll(1, 1, 2).tap("Short rest", "LP: 26", "Lower LP", "Back")
    player.restart().tap("Mana first")
    assert (player.character.life, player.character.mana) == (24 - 1, 6)


def test_a_rest_is_not_shared_anew_once_a_death_roll_rests_on_it():
    campaign = party()
    weary = campaign.characters[0].but(life=1, mana=0, guard=0, max_guard=0)
    player = seated(campaign.with_character(weary)).tap("Sheet").will_roll(1, 1, 2, 3)
    rest = player.tap("Short rest", "Mana first").session.latest
    player.tap("LP: 5", "Take 7 damage", "Brunhild is dying", "Death roll")
    before = player.campaign
    player.act(lambda: player.app.correct(rest.id, rest.command.but(first="life")))
    assert (player.campaign, player.character.dying) == (before, "fighting_on")
    assert player.app.toast
