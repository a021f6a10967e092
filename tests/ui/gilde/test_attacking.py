"""Attacks and the other actions of a turn, on a phone that holds everybody."""

import pytest

from companion.rules.edits import set_fields
from companion.rules.encounter.foes import AddFoes
from companion.rules.gilde.actions.sheet import path_of
from tests.support.gilde_promises import unaccounted, unsaid
from tests.ui.gilde.seats import party, seated, shows


def attack_as_the_goblin(player):
    return player.tap("Table", "Goblin", "More on Goblin").tap("Attack")


def foe_points(player):
    return [(foe.guard, foe.life) for foe in player.campaign.foes]


def test_a_round_of_attacks_within_the_tap_budget():
    player = seated(party(goblins=1, fighting=True)).tap("Table", "Attack", "Flanking")
    player.will_roll(2, 1).tap("Attack: 1d8+3")
    assert foe_points(player) == [(0, 3)]
    assert player.tap("Attack").button("Attack: 1d8+3").why_not == "Needs 2 AP, 1 left"
    player.tap("Back", *["Next turn"] * 5)
    player.taps = 0
    player.will_roll(1).tap("Attack now")
    assert (foe_points(player), player.taps) == ([(0, 0)], 1)
    assert player.tap("End the fight").campaign.foes == ()


def test_an_opportunity_attack_comes_out_of_turn():
    player = seated(party(goblins=1, fighting=True))
    attack_as_the_goblin(player)
    assert player.button("Attack: 1d4+2").why_not == "Brunhild has the turn"
    player.tap("When: Opportunity").will_roll(3).tap("Attack: 1d4+2")
    assert (player.character.guard, player.campaign.foes[0].ap) == (1, 3)


def test_a_readied_attack_is_paid_first_and_taken_later():
    player = seated(party(goblins=1, fighting=True)).tap("Table", "Actions", "Half cover")
    player.tap("Actions", "Ready an action").type("What, and when", "the door").tap("Ready it")
    assert (player.character.ap, player.character.cover) == (0, "half")
    player.tap("Next turn", "Sheet", "Attack with Longsword")
    assert player.character.readied is None


def test_an_action_that_leads_to_a_roll_says_what_it_will_use():
    campaign = party(goblins=1, fighting=True)
    held = campaign.with_character(campaign.characters[0].but(statuses=["grappled"]))
    player = seated(held).tap("Table", "Actions")

    def captions():
        return {
            player.button(name).caption for name in ("Attack", "Grapple", "Shove", "Break free")
        }

    assert captions() == {"2 AP"}
    player.tap("When: Free")
    assert captions() == {"Free"}
    player.tap("When: Own turn", "Ready an action", "Ready it", "Next turn", "Rolls", "Actions")
    assert captions() == {"Readied"}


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
    assert not player.tap("When: Free").button("Shove").why_not


def test_a_foe_goes_for_someone_who_stands():
    campaign = party(goblins=1)
    campaign = campaign.with_character(campaign.characters[0].but(life=0, dying_choice="stable"))
    player = attack_as_the_goblin(seated(campaign))
    assert player.button("Albrecht").selected


def test_a_situation_switched_back_follows_the_sheets_again():
    player = seated(party(goblins=1)).tap("Fight", "More choices", "Cannot see", "Cannot see")
    shows(player.tap("Change statuses", "Blind", "Back", "Sheet", "Attack with Longsword"), "Miss")


def archer(**table):
    return seated(party(**table)).switch_to("Finja")


@pytest.mark.parametrize("then", ["Next turn", "Sheet", "Undo"])
def test_damage_has_landed_before_anything_else_is_tapped(then):
    player = seated(party(goblins=1, fighting=True)).will_roll(2)
    player.tap("Table", "Attack", "Attack: 1d8+3", then, *["Redo"] * (then == "Undo"))
    assert (foe_points(player), player.character.ap) == ([(0, 4)], 1)


def test_again_hurts_twice_and_each_attack_is_in_the_journal_once():
    player = seated(party(goblins=1)).will_roll(1, 1)
    player.tap("Sheet", "Attack with Longsword", "Again")
    assert foe_points(player) == [(0, 1)]
    assert [each.kind for each in player.session.record.journal.recent] == ["gilde.attack"] * 2


def test_cover_set_for_one_attack_does_not_outlast_it():
    player = archer(goblins=1).tap("Fight", "Cover: Half").will_roll(1).tap("Attack: 1d8+3")
    assert foe_points(player) == [(0, 7)]
    player.act(
        lambda: player.app.do(set_fields(path_of(player.campaign.foes[0].who), cover="full"))
    )
    assert "Full cover" in player.button("Sure to miss").caption
    assert foe_points(player.tap("Sheet", "Attack with Longbow")) == [(0, 7)]


@pytest.mark.parametrize("next_one", ["Again", "Attack: 1d8+3"])
@pytest.mark.parametrize("choice", ["Flanking", "Target prone"])
def test_flanking_and_prone_hold_for_one_roll(choice, next_one):
    player = seated(party(goblins=1)).tap("Fight", choice).will_roll(1, 1, 1)
    shows(player.tap("Attack: 1d8+3"), "5 damage")
    shows(player.tap(next_one), "4 damage")


def test_what_was_said_of_one_target_is_not_said_of_the_next():
    player = archer(goblins=2).tap("Fight", "Cover: Half", "Goblin 2")
    assert player.button("Attack: 1d8+3").caption == "Longbow · Goblin 2"


def test_again_drops_a_typed_bonus_and_keeps_real_dice():
    player = seated().tap("Fight", "More choices", "STR").enter(9).tap("My dice", "2")
    shows(player, "11 damage")
    assert player.button("Again").caption == "Longsword 1d8+3 · My dice"
    shows(player.tap("Again", "2"), "5 damage")


def test_the_button_says_all_that_the_attack_uses():
    player = archer(goblins=1, fighting=True).tap("When: Free", "Flanking", "Target prone")
    name = player.tap("Cover: Half").button("Attack: 1d8+3").name
    played = player.tap("Attack: 1d8+3").session.latest
    assert (unsaid(name, played), unaccounted(played)) == ([], 0)
    assert len(unsaid("Attack: 1d8+3", played)) == 5


def test_a_target_is_not_passed_on_to_the_next_fights_foes():
    player = seated(party(goblins=2, fighting=True)).tap("Goblin 2", "Table", "End the fight")
    player.tap("clear them all")
    player.act(lambda: player.app.do(AddFoes(entry=player.campaign.bestiary[1].id, count=2)))
    assert player.tap("Sheet").button("Attack with Longsword").caption == "Wolf 1"


def test_the_target_changes_on_the_same_faces_even_after_a_restart():
    player = seated(party(goblins=2)).will_roll(2).tap("Sheet", "Attack with Longsword")
    player.tap("Spells", "Sheet").restart()
    player.tap("Change target", "Goblin 2")
    assert foe_points(player) == [(2, 7), (0, 4)]
    shows(player, "Goblin 2: DP 2 → 0 · LP 7 → 4")


def test_forgotten_flanking_asks_only_for_its_own_die():
    player = seated(party(goblins=1)).tap("Fight", "My dice", "2", "Change target", "Flanking")
    assert foe_points(player.tap("3")) == [(0, 1)]


def undecided():
    player = seated(party(goblins=2)).tap("Fight", "Decide later")
    return player.will_roll(2).tap("Attack: 1d8+3")


@pytest.mark.parametrize("closed", [False, True])
def test_damage_with_no_target_waits_on_every_tab_until_it_is_placed(closed):
    player = undecided()
    if closed:
        player.will_roll(10).tap("Check", "Roll +")
    shows(player.tap("Spells"), "5 damage waits", "Longsword")
    player.tap("Place", "Goblin 2")
    assert (foe_points(player), player.campaign.waiting) == ([(2, 7), (0, 4)], ())


def test_waiting_damage_reaches_a_foe_who_was_added_after_the_roll():
    player = undecided()
    player.act(lambda: player.app.do(AddFoes(entry=player.campaign.bestiary[1].id)))
    player.tap("Place", "Deal it now", "Wolf")
    assert (foe_points(player)[-1], player.campaign.waiting) == ((0, 6), ())


def test_an_opportunity_attack_is_aimed_at_whoever_moved():
    player = seated(party(goblins=1, fighting=True)).tap("Table", "Next turn", "Next turn")
    attack_as_the_goblin(player.tap("Actions", "Move")).tap("When: Opportunity")
    assert player.button("Attack: 1d4+2").caption == "Dagger · Finja · Opportunity attack"


def test_no_opportunity_attack_is_offered_on_ones_own_turn():
    player = seated(party(goblins=1, fighting=True)).tap("More choices")
    assert "Opportunity\n" not in player.text
    shows(player, "Own turn")


def test_speaking_out_of_turn_leaves_the_readied_attack_and_a_second_is_refused():
    player = seated(party(goblins=1, fighting=True)).tap("Actions", "Ready an action", "Ready it")
    assert player.tap("Actions").button("Ready an action").why_not
    player.tap("Back", "Next turn", "Actions", "Free action")
    assert player.character.readied.ap == 2


def test_taking_cover_says_which():
    player = seated(party(goblins=1, fighting=True)).tap("Table", "Actions", "Full cover")
    shows(player, "Full cover\nTake cover · 1 AP")


def test_backing_out_of_a_new_weapon_leaves_nothing():
    player = seated().tap("Sheet", "Add a weapon").type("Name", "Axe")
    assert len(player.tap("Back").character.weapons) == 2
    player.tap("Add a weapon", "d12", "Add it")
    assert [(each.name, each.sides) for each in player.character.weapons[2:]] == [("Axe", 12)]


def test_a_weapon_shows_its_mean_and_each_target_its_chance_to_fall():
    # 1d8 + 3 against 2 DP and 7 LP takes a 6, 7 or 8. Criticals add 4.5 / 8 to the mean.
    player = seated(party(goblins=1)).tap("Sheet")
    shows(player, "mean 8.1 · fells 38%")
    assert player.tap("Rolls", "Fight").button("Goblin").caption.endswith("falls\u00a038%")


def test_initiative_and_a_blow_name_all_who_took_part():
    player = seated(party(goblins=1)).will_roll(1, 1, 1, 1, 20).tap("Table", "Roll initiative")
    heroes = [hero.id for hero in player.campaign.characters]
    assert sorted(player.session.latest.result.involved) == heroes
    player.will_roll(1).tap("Attack", "Odo", "Attack: 1d4+2")
    assert list(player.session.latest.result.involved) == heroes[3:]


def test_a_fall_lands_with_its_roll_and_its_advantage_holds_for_that_one():
    player = seated().tap("More…", "Fall", "Advantage")
    assert player.button("12").caption == "68%"
    assert "Advantage" in player.button("Hit the ground").caption
    # 8 for two fields, halved by 10 + 1 DEX + 1 against 12.
    assert player.will_roll(10, 1).tap("Hit the ground").character.guard == 2
    assert "Advantage" not in player.button("Hit the ground").caption


def test_healing_the_dead_is_not_announced_as_a_gain():
    campaign = party()
    dead = campaign.characters[0].but(life=0, dying_choice="dead")
    player = seated(campaign.with_character(dead)).tap("Fight", "Take damage", "Healing", "+5 LP")
    shows(player, "No effect", "beyond healing")
    assert "+5 LP" not in player.text
