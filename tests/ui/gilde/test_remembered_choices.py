"""A choice is remembered where that saves a tap, and never where it would falsify a roll."""

from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.spell import Spell
from tests.ui.gilde.seats import party, seated, shows


def mage(**table):
    return seated(party(**table)).switch_to("Albrecht")


def test_a_harmful_spell_takes_two_taps_the_first_time_too():
    player = mage(goblins=2).will_roll(3, 4, 1).tap("Spells", "Cast: Fireball")
    shows(player, "12 damage", "Goblin 1: DP 2 → 0 · LP 7 → 0", "natural 1")
    assert player.taps == 2
    assert player.button("Cast: Fireball").caption == "Goblin 2 · 5 mana"


def test_a_spell_moves_on_when_its_chosen_targets_are_beaten():
    player = mage(goblins=2).tap("Spells", "Frost bolt", "Goblin 2").will_roll(7)
    player.tap("Cast", "Back")
    assert player.button("Cast: Frost bolt").caption == "Goblin 1 · 2 mana"


def test_a_spell_that_neither_harms_nor_helps_aims_at_nobody():
    campaign = party(goblins=1)
    light = Spell(id=1, name="Light", effect="other")
    player = seated(campaign.with_character(campaign.characters[0].but(spells=(light,))))
    assert player.tap("Spells").button("Cast: Light").caption == "1 mana"


def test_a_save_against_one_spell_is_no_save_against_the_next():
    player = mage(goblins=1).tap("Spells", "Fireball").tap("Goblin", nth=1)
    player.tap("Saved", "Back", "More choices", "Spell power").enter(9).tap("Back")
    shows(player.will_roll(5).tap("Cast: Frost bolt"), "8 damage")


def test_flanking_is_named_on_the_one_tap_attack_and_ends_with_the_fight():
    player = seated(party(goblins=1, fighting=True)).tap("Flanking", "Sheet")
    assert player.button("Attack with Longsword").caption == "Goblin · Flanking\n2 AP"
    player.tap("Table", "End the fight", "Sheet")
    assert player.button("Attack with Longsword").caption == "Goblin"


def test_a_free_action_that_was_not_taken_does_not_outlast_the_turn():
    player = seated(party(goblins=1, fighting=True)).tap("More choices", "When: Free", "Table")
    player.tap(*["Next turn"] * 5).will_roll(1).tap("Sheet", "Attack with Longsword")
    assert player.character.ap == 1


def test_a_grapple_holds_a_target_who_rolled_for_themselves():
    player = seated(party(goblins=1)).tap("More…", "Opposed check", "Grapple", "Roll for them")
    player.will_roll(9).tap("Roll +5", "Won")
    assert player.campaign.foes[0].statuses == ("grappled",)


def test_a_contest_lost_to_a_natural_says_so():
    player = seated(party(goblins=1)).tap("More…", "Opposed check", "Grapple")
    player.will_roll(19, 20).tap("Roll +5")
    shows(player, "Lost", "24 against 22", "counts before the totals", "natural 20")


def test_initiative_needs_no_character():
    player = seated(Campaign()).tap("More…", "Initiative", "Another bonus", "−2")
    shows(player.will_roll(9).tap("Roll initiative"), "9 (d20) − 2 DEX = 7")
    assert player.campaign.fight is None


def test_real_dice_say_whose_they_are_and_what_for():
    player = seated(party(goblins=1)).tap("Table", "My dice", "5")
    shows(player, "show?\nAlbrecht")
    player.tap("Back", "Rolls", "Fight", "Flanking", "My dice", "3")
    shows(player, "show?\nBrunhild · Flanking")
    player.tap("Back", "More…", "Opposed check").tap("Advantage", nth=1)
    shows(player.tap("My dice", "3", "4"), "show?\nGoblin · Advantage")


def test_a_rest_names_the_dice_that_it_throws():
    assert seated().tap("Sheet").button("Short rest").caption == "1 hour · 3d10+6"
    single = seated(party().but(house_rules=HouseRules(rest_die_per_level=False)))
    assert single.tap("Sheet").button("Short rest").caption == "1 hour · 3 × (1d10+2)"


def test_the_game_master_rests_anyone_from_the_table():
    campaign = party()
    player = seated(campaign.with_character(campaign.characters[3].but(life=1)))
    player.tap("Table", "Odo").will_roll(1, 2, 3).tap("Short rest")
    assert player.campaign.characters[3].life == 7
