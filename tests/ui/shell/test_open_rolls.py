"""Open rolls and drafts, when something else happens in between."""

from dataclasses import replace

import pytest

from companion.play.reading import lines
from companion.rules.edits import of_character, set_fields
from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.actions.dying import Choice, FaceDeath
from companion.rules.umbral.actions.sheet import ShiftPool
from companion.ui.kit.button import Button
from tests.support.fights import GOBLIN, fighters
from tests.support.parties import with_samples
from tests.ui.gilde.seats import party, seated

PAD = "What does the d12 show?"


def do(player, command):
    player.act(lambda: player.app.do(command))
    return player


def test_a_follow_up_that_is_undone_under_the_dice_pad_does_not_come_back():
    player = fighters("Ana").tap("My dice", "5", "Raise", "Reroll", "Undo")
    assert PAD not in player.text
    assert player.tap("Reroll", "3", "4").character.breath == 2


@pytest.mark.parametrize(
    ("taps", "asks"), [(["My dice"], PAD), (["More", "Bonus"], "Change the sign")]
)
def test_a_pad_closes_when_undo_leads_to_another_character(taps, asks):
    player = fighters("Ana", "Bo").tap("Roll +").switch_to("Bo").tap(*taps)
    assert asks in player.text or player.button(asks)
    assert (player.tap("Undo").character.name, player.app.panels) == ("Ana", [])


def test_my_dice_hold_for_a_roll_that_needed_none_at_first():
    player = seated(party(goblins=2))
    hero, (hidden, other) = player.character, player.campaign.foes
    do(player, set_fields(("foes", hidden.id), cover="full"))
    bow = hero.weapons[0].but(style="ranged")
    shot = Attack(who=hero.who, weapon=bow, target=hidden.who)
    player.act(lambda: player.app.do(shot, real_dice=True))
    assert "What does the d8 show?" in player.tap("Change target", other.name).text


def test_damage_that_found_nothing_left_counts_once_the_blow_before_it_is_cancelled():
    player = fighters("Ana", foes=[GOBLIN.but(potency=7)]).will_roll(3).tap("Fight", "Defend +3")
    assert player.character.stamina == 0
    do(player, ShiftPool(who=player.app.who, pool="stamina", by=-3))
    assert player.restart().tap("No damage").character.stamina == 14 - 3
    newest, _blow = lines(player.session.library.store, player.session.record.journal)
    assert [(each.before, each.after) for each in newest.entry.changes] == [(14, 11)]


def test_a_blow_is_not_moved_once_its_victim_has_rolled_for_death():
    player = seated(party(goblins=1))
    victim, other = player.campaign.characters[:2]
    (goblin,) = player.campaign.foes
    do(player, set_fields(of_character(victim.id), life=1, guard=0)).will_roll(3, 4)
    do(player, Attack(who=goblin.who, weapon=goblin.weapons[0].id, target=victim.who))
    do(player, FaceDeath(who=victim.id, choice=Choice.DEATH_ROLL))
    before = player.campaign
    player.restart().tap("Open rolls", "Change target", other.name)
    assert f"this would have gone differently: {victim.name}" in player.app.toast
    assert player.campaign == before


def test_a_foe_is_not_felled_before_a_blow_that_it_has_struck():
    player = fighters("Ana", "Bo", foes=[GOBLIN]).will_roll(9, 3).tap("Fight", "Attack +2")
    before = player.switch_to("Bo").tap("Fight", "Defend +3").campaign
    assert "differently: Bo" in player.switch_to("Ana").tap("Raise").app.toast
    assert player.campaign == before


def test_a_roll_of_one_who_was_deleted_is_still_right_when_they_come_back():
    player = fighters("Ana", "Bo").will_roll(2, 9, 9).tap("Roll +")
    player.tap("Characters", "More for Ana", "Delete").switch_to("Bo").restart()
    player.tap("Open rolls", "Reroll").restart()
    assert [each.breath for each in player.campaign.deleted] == [2]
    assert [each.breath for each in player.tap("Undo").campaign.deleted] == [3]


def test_choices_do_not_pass_to_a_campaign_that_an_import_puts_in_its_place():
    """Its ids were given out on another phone, and may mean other things."""
    player = fighters("Ana").tap("Advantage")
    record = player.session.record
    theirs = replace(record, campaign=record.campaign.but(name="Theirs"))
    player.act(lambda: player.session.replace({record.id: theirs}))
    assert "Advantage" not in player.button("Roll +").name
    assert "Advantage" not in player.restart().button("Roll +").name


def test_a_workspace_that_cannot_be_written_does_not_hold_up_the_campaign():
    player = fighters("Ana")
    player.session.workspace.set_desk(player.session.record, {"drafts": object()})
    player.session.run(set_fields((), name="Saved"))
    player.session.library.flush()
    assert player.restart().campaign.name == "Saved"


@pytest.mark.parametrize(
    ("name", "tab", "roll", "chip"),
    [
        ("Iria", "Spells", "Cast +5", "Reach: Sight"),
        ("Anxo", "Spells", "Pray +5: Smite", "Spell"),
        ("Dorn", "Runes", "Carve +", "Bone"),
    ],
)
@pytest.mark.parametrize("height", [640, 844])
def test_a_builders_chip_leaves_the_result_in_sight(name, tab, roll, chip, height):
    """On a small phone it is one line, to leave the builder room."""
    player = with_samples("umbral", size=(360, height)).switch_to(name).tap(tab)
    player.will_roll(6).tap(roll, chip).restart()
    if height == 640:
        assert "Reroll" not in {each.label for each in player.widgets(Button)}
        player.tap("Show the result")
    assert player.will_roll(10, 11).tap("Reroll").character.breath == 2
