"""Making a character, in both games."""

import pytest

from companion.play.games import GAMES, rules_of
from companion.rules.umbral.actions.rune import Carve
from companion.rules.umbral.rune import Inscription, Rune
from companion.ui.kit.field import Field
from tests.support.parties import sample_party, with_samples
from tests.support.player import Player
from tests.support.store import session_with


def beginning(game):
    """The count of taps starts with "New character"."""
    player = Player(session_with(game, rules_of(game).campaign()), paints=True).tap("Sheet")
    player.taps = 0
    return player.tap("New character")


def fill(player, label, text):
    """A field takes a tap, unless it has the focus already."""
    player.taps += not next(it for it in player.widgets(Field) if it.label == label).autofocus
    return player.type(label, text)


@pytest.mark.parametrize("game", GAMES)
def test_backing_out_leaves_nobody_and_the_draft_waits(game):
    player = beginning(game).type("Name", "Ida").tap("Back")
    assert player.campaign.characters == ()
    assert "Name: Ida" in player.tap("New character").text
    assert "Ida" not in player.tap("start over").text


@pytest.mark.parametrize(("game", "score"), [("umbral", "Will 3"), ("gilde", "Willpower +3")])
def test_a_half_made_character_survives_a_kill(game, score):
    player = beginning(game).type("Name", "Ida").tap(score, "Colour and emblem", "Gold", "Moon")
    assert player.restart().button(score).selected
    hero = player.tap("Done").character
    assert (hero.name, hero.colour, hero.emblem, bool(hero.identity)) == ("Ida", 5, "moon", True)
    assert player.tap("Undo").campaign.characters == ()
    assert "Ida" not in player.tap("Sheet", "New character").text


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_touches_nobody_else_and_gets_a_colour_of_their_own(game):
    campaign = sample_party(game).run(rules_of(game).campaign(), None)[0]
    player = Player(session_with(game, campaign))
    player.act(player.app.opener(player.app.screens.new_character))
    anothers = ("Stamina", "LP", player.character.name)
    assert not set(anothers) & set(player.text.splitlines())
    *others, hero = player.type("Name", "Ida").tap("Done").campaign.characters
    assert (tuple(others), hero.name, hero.colour) == (campaign.characters, "Ida", 4)
    assert player.character == hero


@pytest.mark.parametrize("game", GAMES)
def test_what_is_half_written_waits_while_another_character_is_in_view(game):
    player = with_samples(game)
    making = player.app.opener(player.app.screens.new_character)
    player.tap("Menu", "Add a note").type("Note", "The ferryman lies").act(making)
    player.type("Name", "Ida").switch_to(player.campaign.characters[1].name).act(making)
    assert "Name: Ida" in player.text
    assert "Note: The ferryman lies" in player.tap("Done", "Menu", "Add a note").text
    player.act(making)
    assert "Name: Ida" not in player.text


def test_a_mage_with_two_threads_takes_at_most_23_taps():
    player = fill(beginning("umbral"), "Name", "Iria")
    player.tap("Lineage", "Half-elf", "Vigor 1", "Dexterity 2", "Will 3")
    fill(player, "Add a trade", "Scholar").tap("Raise Grade · Scholar")
    fill(player, "Add a thread", "Fire").tap("Raise Grade · Fire")
    fill(player, "Add a thread", "Shadow").tap("Add: Dagger", "Done")
    fill(player.tap("Add a bond"), "Name", "Bruna").tap("Done")
    fill(player.tap("Add a flaw"), "Name", "Curious").tap("Done")
    hero = player.tap("Money", "Raise Your tier", "Raise Your tier", "Back").character
    assert (hero.max_stamina, hero.max_essence(), hero.defence, hero.money) == (12, 8, 11, 2)
    assert [len(it) for it in (hero.threads, hero.weapons, hero.bonds, hero.flaws)] == [2, 1, 1, 1]
    assert player.taps <= 23


def test_a_priest_smith_takes_at_most_27_taps_and_pays_no_double_for_the_first_rune():
    player = fill(beginning("umbral"), "Name", "Dorn")
    player.tap("Lineage", "Dwarf", "Vigor 2", "Dexterity 3", "Will 2")
    assert "rune families" not in player.text
    fill(player, "Add a trade", "Smith").tap("Raise Grade · Smith", "Runic: Smith")
    assert player.button("Done").caption == "2 rune families are not chosen"
    player.tap("Khorn", "Sunn")
    assert (player.button("Done").caption, player.button("Vael").why_not) == ("", "at the limit")
    fill(player, "Add a trade", "Cleric").tap("Raise Grade · Cleric", "Devout: Cleric")
    fill(player.tap("Priest", "Murnos"), "Gift", "Mend")
    fill(player, "Precepts", "Keep your word").tap("Add: Hand weapon", "Hand weapon: Smith 2")
    hero = player.tap("Protection from armour 1", "Done").character
    assert (hero.debt_cap, hero.faith.god, hero.attack(), hero.defence) == (4, "Murnos", 13, 13)
    assert player.taps <= 27
    ward = Inscription(material="iron", runes=[Rune(family="khorn", function="sarr")])
    player.will_roll(8).act(lambda: player.app.do(Carve(who=hero.id, inscription=ward)))
    carved = player.session.latest.result
    assert (carved.days, carved.silver) == (1, 1)


def test_a_gilde_caster_takes_at_most_31_taps():
    player = fill(fill(beginning("gilde"), "Name", "Albrecht"), "Class", "Mage")
    player.tap("Raise Level", "Raise Level", "Strength −1", "Dexterity +1", "Constitution −2")
    player.tap("Willpower +2", "Intelligence +3", "Raise Maximum DP", "Raise Maximum DP")
    player.tap("Maximum LP", "1", "4", "Done", "Maximum mana", "2", "0", "Done")
    hero = player.tap("Skills", *["Raise Arcana", "Raise Lore"] * 2, "Done").character
    assert (hero.level, hero.life, hero.guard, hero.mana) == (3, 14, 2, 20)
    assert (hero.attributes.constitution, hero.skill_bonuses.lore) == (-2, 2)
    assert hero.spell_power(player.campaign.house_rules) == 5
    assert player.taps <= 31
