"""A player's own phone, which holds one character and hears the rest from the table."""

import subprocess
import sys
from pathlib import Path

import pytest

from companion.rules.encounter.foes import add_new_foes
from companion.rules.gilde.creature import Foe
from tests.support.fit import out_of_sight
from tests.ui.gilde.seats import party, seated, shows

FIGHTER, MAGE, HEALER = 0, 1, 3


def phone(hero=FIGHTER, language="en", **options):
    campaign = party(language)
    return seated(campaign.but(characters=[campaign.characters[hero]]), language, **options)


def in_a_fight(hero=FIGHTER):
    return phone(hero).will_roll(12).tap("Fight", "Roll initiative")


def test_a_whole_fight_never_leaves_the_screen():
    player = in_a_fight()
    shows(player, "12 (d20) + 1 DEX = 13", "Round 1 · Your turn")
    shows(player.will_roll(5).tap("Attack: 1d8+3"), "8 damage", "tell the table")
    assert (player.character.ap, player.campaign.waiting, player.campaign.foes) == (1, (), ())
    assert player.button("Attack").why_not == "Needs 2 AP, 1 left"
    player.tap("Actions", "Move", "End my turn", "Take damage", "9 damage")
    assert (player.character.ap, player.character.guard, player.character.life) == (0, 0, 23)
    shows(player.tap("My turn"), "Round 2 · Your turn")
    assert player.character.ap == 3
    player.tap("End the fight")
    assert (player.campaign.fight, player.app.tab, player.app.panels) == (None, "rolls", [])


def test_the_initiative_that_the_table_settles_on_is_typed_over_it():
    player = in_a_fight().tap("Initiative 13").enter(14)
    assert player.campaign.fight.order[0].initiative == 14


def test_between_turns_there_are_readied_and_opportunity_attacks():
    player = in_a_fight().tap("Actions", "Ready an action", "Ready it", "End my turn")
    assert player.button("Attack: 1d8+3").caption == "Longsword · Readied"
    assert player.will_roll(1).tap("Attack: 1d8+3").character.readied is None
    shows(player.tap("When: Opportunity").will_roll(2).tap("Attack: 1d8+3"), "5 damage")
    assert player.button("Attack").why_not == "Your turn is over"


def test_healing_someone_else_is_a_number_to_say():
    player = in_a_fight(HEALER).tap("Take damage", "10 damage", "Mend wounds", "Someone else")
    shows(player.will_roll(1, 2).tap("Cast"), "+7 LP", "tell the table")
    hero = player.character
    assert (hero.life, hero.mana, hero.ap) == (12, 13, 1)
    assert player.button("Cast: Mend wounds").caption == "not now"


def test_healing_that_another_player_names_is_taken_and_the_next_number_is_damage_again():
    player = in_a_fight().tap("Take damage", "16 damage", "Take damage", "Healing", "+7 LP")
    assert player.character.life == 23
    assert player.tap("Take damage", "3 damage").character.life == 20


def test_a_spell_says_its_save_and_what_is_left_after_it():
    player = in_a_fight(MAGE).will_roll(3, 3).tap("Cast: Fireball")
    shows(player, "11 damage", "Save: DEX 13", "5 if saved")
    assert player.character.life == player.character.max_life


def test_a_foe_whose_points_are_elsewhere_is_named_and_not_hurt():
    player = phone()
    player.act(lambda: player.app.do(add_new_foes(Foe(name="Troll", remote=True))))
    player.tap("Fight").will_roll(5).tap("Attack: 1d8+3")
    shows(player, "Longsword → Troll · tell the table", "8 damage")
    assert not any(each in player.text for each in ("10/10", "fells", "falls"))


def test_at_zero_the_choice_of_the_dying_is_the_main_button():
    player = in_a_fight().tap("Take damage", "Another number").enter(40)
    player.tap("Brunhild is dying", nth=-1).will_roll(4).tap("Death roll")
    assert player.character.dying == "fighting_on"


@pytest.mark.parametrize("hero", range(4))
def test_the_fight_fits_a_small_phone_in_german(hero):
    player = phone(hero, "de", size=(360, 640)).tap("Kampf", "Initiative würfeln")
    hidden = out_of_sight(player.tap("Ergebnis schließen").root, 360, 640)
    arms = ("Wirken",) if hero == MAGE else ("Flanke", player.character.weapons[0].name, "Wirken")
    needed = ("Angriff", "Schaden", "Zug beenden", *arms)
    assert [name for name in hidden if name.startswith(needed)] == []


def test_the_actions_open_in_a_fresh_process_before_any_result_was_worded():
    script = "from tests.ui.gilde.seats import seated; seated().tap('Fight', 'Actions', 'Move')"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[3])
