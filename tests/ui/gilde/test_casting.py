"""Building, aiming and casting spells."""

from companion.rules.gilde.campaign import Campaign
from companion.ui.gilde.spells.book import add_action
from companion.ui.results.report import report
from tests.ui.gilde.seats import party, seated, shows


def mage(**table):
    return seated(party(**table)).switch_to("Albrecht")


def foe_points(player):
    return [(foe.guard, foe.life) for foe in player.campaign.foes]


def test_a_saved_spell_takes_two_taps():
    player = mage().will_roll(3, 4).tap("Spells", "Cast: Fireball")
    shows(player, "12 damage", "7 (2d6: 3, 4) + 5 SP", "Save: DEX 13")
    assert (player.character.mana, player.taps) == (15, 2)


def test_an_improvised_spell_takes_six_taps_and_shows_its_mean():
    player = mage().tap("Spells", "New spell", "d6", "d6", "+SP")
    shows(player, "2d6 + SP", "Mean 12")
    player.will_roll(1, 2).tap("Cast")
    assert (player.character.mana, player.taps) == (19, 6)


def test_a_half_built_spell_waits_and_can_be_kept():
    player = mage().tap("Spells", "New spell", "d8", "Healing", "Add an attribute", "+WIL")
    assert player.tap("Back", "Sheet", "Spells").button("New spell").caption == "1d8 + WIL"
    player.tap("New spell", "Keep this spell").type("Name", "Balm").tap("Keep in the spellbook")
    spell = player.character.spells[-1]
    assert (spell.name, spell.dice, spell.effect) == ("Balm", "1d8 + WIL", "healing")


def test_bad_dice_are_explained_and_cannot_be_cast():
    player = mage().tap("Spells", "New spell").type("Dice", "2w6+XY")
    shows(player, "“XY” is not a name")
    assert player.button("Cast").why_not


def test_casting_needs_speech_and_mana():
    player = mage().tap("Change statuses", "Mute", "Back", "Spells", "Cast: Fireball")
    assert player.button("Cast").why_not == "Cannot speak"
    player.tap("Back", "Change statuses", "Mute", "Back", "Mana: 20 of 20", "Mana: 20").enter(
        4
    ).tap("Back", "Spells")
    shows(player, "Needs 5 mana, 4 left")


def test_with_no_character_spell_power_is_typed():
    player = seated(Campaign()).tap("Spells", "d4", "+SP", "Another bonus", "+6")
    shows(player.will_roll(3).tap("Cast"), "9 damage")


def test_a_ward_goes_to_its_caster():
    player = mage().will_roll(2).tap("Spells", "Cast: Ward")
    assert (player.character.guard, player.character.mana) == (9, 17)


def test_each_target_has_its_own_cover_and_save():
    player = mage(goblins=2).tap("Spells", "Fireball", "Goblin 1", "Goblin 2")
    player.tap("Goblin 2", nth=1).tap("Cover: Full", "Back")
    player.will_roll(1, 2, 3, 11).tap("Cast")
    assert foe_points(player) == [(0, 1), (0, 7)]
    assert player.character.mana == 15


def test_area_damage_needs_no_caster():
    player = seated(party(goblins=1)).tap("Table", "Area damage", "Goblin", "Odo")
    player.will_roll(2, 3).tap("Roll the dice")
    assert (foe_points(player), player.campaign.characters[3].life) == ([(0, 4)], 17)


def test_a_single_target_is_not_folded_away():
    campaign = party(goblins=2)
    alone = seated(campaign.but(characters=campaign.characters[1:2]))
    assert "Others…" not in alone.tap("Spells", "Fireball").text
    shows(mage(goblins=2).tap("Spells", "Fireball"), "Others…")


def test_each_target_of_a_cast_has_one_short_line():
    player = mage(goblins=2).tap("Spells", "Fireball", "Goblin 1", "Goblin 2")
    player.will_roll(1, 2, 3, 11)
    shows(
        player.tap("Cast"), "Goblin 1: DP 2 → 0 · LP 7 → 1\nGoblin 2: DP 2 → 0 · LP 7 → 5 · Saved"
    )


def test_a_spell_without_dice_is_announced_by_its_name():
    player = mage().tap("Spells", "New spell", "Other", "Keep this spell").type("Name", "Light")
    told = report(player.tap("Keep in the spellbook", "Cast: Light").session.latest.result)
    assert (told.title, told.headline) == ("Albrecht", "Light")


def test_a_crowd_of_targets_folds_away():
    player = mage(goblins=20).tap("Spells", "Fireball")
    assert "Goblin 20" not in player.text
    shows(player.tap("Others…", "Goblin 20"), "Fells Goblin 20")


def test_a_spells_price_stays_in_sight_while_others_have_the_turn():
    player = mage(goblins=1, fighting=True).tap("Spells")
    shows(player, "5 mana · 2 AP")
    assert player.button("Cast: Fireball").caption == "out of turn"
    player.tap("Cast: Fireball", "When: Free").will_roll(1, 1, 2).tap("Cast")
    assert (player.character.mana, player.character.ap) == (15, 3)


def test_a_save_is_given_and_taken_away():
    player = mage().tap("Spells", "New spell", "d6", "CON")
    shows(player, "Number to reach")
    assert "Number to reach" not in player.tap("No spell save").text


def test_a_spell_or_a_hold_in_a_fight_leads_back_to_the_order():
    player = seated(party(goblins=1, fighting=True)).tap("Table", "Actions", "Shove")
    player.will_roll(15, 2).tap("Roll +5", "Next turn", "Actions", "Frost bolt")
    player.will_roll(8).tap("Cast")
    shows(player, "End the fight", "Round 1")
    shows(player.tap("End the fight"), "Award experience")


def test_a_spell_does_not_inherit_the_last_ones_targets():
    player = mage(goblins=2).tap("Spells", "Fireball", "Others…", "Goblin 2", "Brunhild")
    player.will_roll(1, 1, 20, 20).tap("Cast", "Back")
    assert player.button("Cast: Frost bolt").caption == "Goblin 1 · 2 mana"
    brunhild = player.campaign.characters[0]
    player.will_roll(1).tap("Cast: Frost bolt")
    assert player.campaign.characters[0] == brunhild


def wounded_party():
    campaign = party()
    return campaign.but(characters=[hero.but(life=3) for hero in campaign.characters])


def test_tapping_a_target_replaces_the_preselected_one():
    player = seated(wounded_party()).switch_to("Odo").tap("Spells", "Mend wounds", "Finja")
    player.will_roll(1, 1).tap("Cast")
    assert [hero.life for hero in player.campaign.characters] == [3, 3, 9, 3]


def test_a_healing_goes_to_another_on_the_same_faces():
    player = seated(wounded_party()).switch_to("Odo").will_roll(1, 1)
    player.tap("Spells", "Cast: Mend wounds", "Change target", "Finja", "Resolve it again")
    assert [hero.life for hero in player.campaign.characters] == [3, 3, 9, 3]
    assert player.character.mana == 13


def test_a_new_target_asks_only_for_its_own_save():
    player = mage(goblins=2).tap("Spells", "Fireball", "My dice", "1", "2", "3")
    player.tap("Change target", "Goblin 1", "Goblin 2", "Resolve it again")
    shows(player, "Goblin 2 · Spell save")
    assert foe_points(player.tap("11")) == [(0, 1), (0, 5)]


def test_a_new_spell_has_none_of_a_deleted_ones_choices():
    player = mage().tap("Spells", "Ward", "More choices", "Spell power").enter(9)
    player.tap("Edit", "Delete", "New spell", "d4", "+SP", "Keep this spell").type("Name", "Spark")
    shows(player.tap("Keep in the spellbook").will_roll(1).tap("Cast: Spark"), "6 damage")


def test_a_saved_spells_pill_says_all_that_was_chosen_for_it():
    player = mage(goblins=1).tap("Spells", "Fireball").tap("Goblin", nth=1)
    player.tap("Cover: Full", "Advantage", "Back", "More choices", "Spell power").enter(9)
    caption = player.tap("Back").button("Cast: Fireball").caption
    assert all(each in caption for each in ("Full cover", "Advantage", "Spell power 9", "5 mana"))
    player.will_roll(1, 1, 20, 1).tap("Cast: Fireball")
    assert player.button("Cast: Fireball").caption == "Goblin · 5 mana"


def test_a_spell_shows_its_mean_and_each_target_its_chance_to_fall():
    # 1d8 + 3 against 2 DP and 7 LP takes a 6, 7 or 8.
    player = mage(goblins=1).tap("Spells")
    shows(player, "mean 7.5 · fells 38%")
    assert player.tap("Frost bolt").button("Goblin").caption.endswith("falls\u00a038%")


def test_backing_out_of_a_new_class_action_leaves_nothing():
    player = seated()
    before = player.campaign
    player.act(lambda: add_action(player.app))
    assert player.type("Name", "Feint").tap("Back").campaign == before
    player.act(lambda: add_action(player.app))
    assert player.tap("Add it").character.spells[-1].name == "Feint"


def test_a_half_built_spell_and_its_targets_come_back_after_a_restart():
    player = mage(goblins=2).tap("Spells", "New spell", "d8", "Goblin 2")
    player.restart()
    player.will_roll(3).tap("Cast")
    assert foe_points(player) == [(2, 7), (0, 6)]
