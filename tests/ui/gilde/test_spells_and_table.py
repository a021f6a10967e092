from companion.rules.gilde.campaign import Campaign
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
    player = mage().tap("Spells", "New spell", "d8", "Healing", "Add an attribute", "WIL")
    assert player.tap("Back", "Sheet", "Spells").button("New spell").caption == "1d8 + WIL"
    player.tap("New spell", "Keep this spell").type("Name", "Balm").tap("Keep in the spellbook")
    spell = player.character.spells[-1]
    assert (spell.name, spell.dice, spell.effect) == ("Balm", "1d8 + WIL", "healing")


def test_bad_dice_are_explained_and_cannot_be_cast():
    player = mage().tap("Spells", "New spell").type("Dice", "2w6+XY")
    shows(player, "“XY” is not a name")
    assert player.button("Cast").why_not


def test_casting_needs_speech_and_mana():
    player = mage().tap("Sheet", "Mute", "Spells", "Cast: Fireball")
    assert player.button("Cast").why_not == "Cannot speak"
    player.tap("Back", "Sheet", "Mute", "Mana: 20 of 20", "Mana: 20").enter(4).tap("Back", "Spells")
    shows(player, "Needs 5 mana, 4 left")


def test_with_no_character_spell_power_is_typed():
    player = seated(Campaign()).tap("Spells", "d4", "+SP", "Spell power: 2").enter(6)
    shows(player.will_roll(3).tap("Cast"), "9 damage")


def test_a_ward_goes_to_its_caster():
    player = mage().will_roll(2).tap("Spells", "Cast: Ward", "Apply")
    assert (player.character.guard, player.character.mana) == (9, 17)


def test_each_target_has_its_own_cover_and_save():
    player = mage(goblins=2).tap("Spells", "Fireball", "Goblin 2")
    player.tap("Goblin 2", nth=1).tap("Cover: Full", "Back")
    player.will_roll(1, 2, 3, 11).tap("Cast", "Apply damage")
    assert foe_points(player) == [(0, 1), (0, 7)]
    assert player.character.mana == 15


def test_area_damage_needs_no_caster():
    player = seated(party(goblins=1)).tap("Table", "Area damage", "Goblin", "Odo")
    player.will_roll(2, 3).tap("Roll the dice", "Apply damage")
    assert (foe_points(player), player.campaign.characters[3].life) == ([(0, 4)], 17)


def test_a_round_of_attacks_within_the_tap_budget():
    player = seated(party(goblins=1, fighting=True)).tap("Table", "Attack", "Flanking")
    player.will_roll(2, 1).tap("Attack: 1d8+3", "Apply damage")
    assert foe_points(player) == [(0, 3)]
    assert player.tap("Attack").button("Attack: 1d8+3").why_not == "Needs 2 AP, 1 left"
    player.tap("Back", *["Next turn"] * 5)
    player.taps = 0
    player.will_roll(1, 1).tap("Attack again", "Apply damage")
    assert (foe_points(player), player.taps) == ([(0, 0)], 2)
    assert player.tap("End the fight").campaign.foes == ()


def test_an_opportunity_attack_comes_out_of_turn():
    player = seated(party(goblins=1, fighting=True)).tap("Table", "Goblin", "Attack")
    assert player.button("Attack: 1d4+2").why_not == "Brunhild has the turn"
    player.tap("Opportunity").will_roll(3).tap("Attack: 1d4+2", "Apply damage")
    assert (player.character.guard, player.campaign.foes[0].ap) == (1, 3)


def test_a_readied_attack_is_paid_first_and_taken_later():
    player = seated(party(goblins=1, fighting=True)).tap("Table", "Actions", "Half cover")
    player.tap("Actions", "Ready an action").type("What, and when", "the door").tap("Ready it")
    assert (player.character.ap, player.character.cover) == (0, "half")
    player.tap("Next turn", "Sheet", "Attack with Longsword")
    assert player.character.readied is None


def test_of_the_ways_to_move_only_repositioning_provokes_nobody():
    player = seated(party(goblins=1, fighting=True)).tap("Table")
    assert "opportunity attack" not in player.tap("Actions", "Reposition").text
    shows(player.tap("Actions", "Move"), "opportunity attack")
    shows(player.tap("Actions", "Half cover"), "opportunity attack")


def test_every_action_says_when_the_ap_are_short():
    player = seated(party(goblins=1, fighting=True)).tap("Table", *["Actions", "Move"] * 2)
    player.tap("Actions")
    reasons = {player.button(name).why_not for name in ("Attack", "Grapple", "Shove")}
    assert reasons == {"Needs 2 AP, 1 left"}
    assert not player.tap("Free").button("Shove").why_not


def test_a_foe_goes_for_someone_who_stands():
    campaign = party(goblins=1)
    campaign = campaign.with_character(campaign.characters[0].but(life=0, dying_choice="stable"))
    player = seated(campaign).tap("Table", "Goblin", "Attack")
    assert player.button("Albrecht").selected


def test_a_single_target_is_not_folded_away():
    assert "Others…" not in mage(goblins=5).tap("Spells", "Fireball").text
    shows(mage(goblins=6).tap("Spells", "Fireball"), "Others…")


def test_each_target_of_a_cast_has_one_short_line():
    player = mage(goblins=2).tap("Spells", "Fireball", "Goblin 2").will_roll(1, 2, 3, 11)
    shows(player.tap("Cast"), "Goblin 1: 8 damage\nGoblin 2: 4 damage · Saved")


def test_a_spell_without_dice_is_announced_by_its_name():
    player = mage().tap("Spells", "New spell", "Other", "Keep this spell").type("Name", "Light")
    shows(player.tap("Keep in the spellbook", "Cast: Light"), "Albrecht\nLight")


def test_a_game_night_from_its_coins_to_its_experience():
    player = seated().tap("Table", "Guild").will_roll(1, 2, 2, 1).tap("Begin the game night")
    shows(player, "Heads, and a fate coin: Brunhild, Odo")
    player.tap("Raise Reputation", "Raise Experience", "Award 6 each")
    assert ({hero.level for hero in player.campaign.characters}, player.campaign.reputation) == (
        {4},
        1,
    )
    player.tap("Fate coin", "Spend it", "Menu", "End the game night")
    shows(player, "Fate coins expired: Odo")


def test_a_situation_switched_back_follows_the_sheets_again():
    player = seated(party(goblins=1)).tap("Attack", "Cannot see", "Cannot see", "Back")
    shows(player.tap("Sheet", "Blind", "Attack with Longsword"), "Miss")


def test_a_crowd_of_targets_folds_away():
    player = mage(goblins=20).tap("Spells", "Fireball", "Goblin 1")
    assert "Goblin 20" not in player.text
    shows(player.tap("Others…", "Goblin 20"), "What reaches Goblin 20")


def test_a_spells_price_stays_in_sight_while_others_have_the_turn():
    player = mage(goblins=1, fighting=True).tap("Spells")
    shows(player, "5 mana · 2 AP")
    assert player.button("Cast: Fireball").caption == "out of turn"
    player.tap("Cast: Fireball", "Free").will_roll(1, 1, 2).tap("Cast")
    assert (player.character.mana, player.character.ap) == (15, 3)


def test_a_save_is_given_and_taken_away():
    player = mage().tap("Spells", "New spell", "d6", "CON")
    shows(player, "Number to reach")
    assert "Number to reach" not in player.tap("No spell save").text


def test_a_spell_or_a_hold_in_a_fight_leads_back_to_the_order():
    player = seated(party(goblins=1, fighting=True)).tap("Table", "Actions", "Shove")
    player.will_roll(15, 2).tap("Roll +5", "Next turn", "Actions", "Frost bolt")
    player.will_roll(8).tap("Cast", "Apply damage")
    shows(player, "End the fight\nRound 1")
    shows(player.tap("End the fight"), "Award experience")
