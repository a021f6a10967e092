"""Turns and countdowns when fighters fall, leave or change places."""

import pytest

from companion.rules.encounter.foes import CopyFoe, RemoveFoe
from companion.rules.gilde.actions import deeds, dying, hits, turns
from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.actions.spells import Aim, CastSpell
from companion.rules.gilde.cost import Timing
from companion.rules.gilde.creature import Readied
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.spell import Spell
from companion.rules.gilde.weapon import Weapon
from tests.rules.gilde.table import FOE, HERO, OTHER_FOE, fighting, play, refusal, table


def later(campaign, turn_count):
    for _ in range(turn_count):
        campaign, _ = play(turns.NextTurn, campaign)
    return campaign


def turns_until_the_coin(campaign):
    return next(count for count in range(9) if later(campaign, count).creature(HERO).coin_is_due)


def passed_out_on_the_orcs_turn():
    campaign = later(fighting(table(life=0)), 1)
    return play(dying.FaceDeath, campaign, who=1, choice=dying.Choice.PASS_OUT)[0]


@pytest.mark.parametrize(("face", "ap"), [(1, 0), (3, 2), (6, 3)])
def test_who_makes_the_death_roll_on_their_own_turn_still_has_that_turn(face, ap):
    campaign, _ = play(hits.Receive, later(fighting(table()), 2), who=HERO, amount=10)
    campaign = later(campaign, 1)
    assert refusal(Attack, campaign, who=HERO, weapon=Weapon()) is Why.MUST_CHOOSE
    campaign, _ = play(dying.FaceDeath, campaign, face, who=1, choice=dying.Choice.DEATH_ROLL)
    assert campaign.creature(HERO).ap == ap


def test_someone_stable_who_is_hurt_has_two_full_rounds_again():
    campaign = later(fighting(table(life=0, dying_choice="stable")), 2)
    campaign, _ = play(hits.Receive, campaign, who=HERO, amount=1)
    assert turns_until_the_coin(campaign) == 6


def test_a_countdown_keeps_its_moment_when_the_foe_it_hangs_on_is_removed():
    campaign, _ = play(RemoveFoe, passed_out_on_the_orcs_turn(), foe=1)
    assert (campaign.fight.current, turns_until_the_coin(campaign)) == (OTHER_FOE, 4)


def test_a_countdown_keeps_its_moment_when_places_are_swapped():
    campaign, _ = play(turns.MoveInOrder, passed_out_on_the_orcs_turn(), who=FOE, by=1)
    assert turns_until_the_coin(campaign) == 6


def test_the_turn_of_someone_who_leaves_passes_over_the_beaten():
    campaign, _ = play(turns.LeaveFight, fighting(table(foe={"life": 0})), who=HERO)
    assert (campaign.fight.current, campaign.fight.round) == (OTHER_FOE, 1)


@pytest.mark.parametrize(("who", "by"), [(OTHER_FOE, -1), (FOE, 1)])
def test_a_tie_settled_at_the_last_moment_costs_nobody_their_turn(who, by):
    campaign, _ = play(turns.MoveInOrder, later(fighting(table()), 1), who=who, by=by)
    assert [later(campaign, count).fight.current for count in range(3)] == [OTHER_FOE, FOE, HERO]


def test_the_lost_ap_returns_to_someone_whose_fight_is_over():
    start = fighting(table({"penalty_ends": "fight_over"}, ap_penalty=1))
    assert play(turns.LeaveFight, start, who=HERO)[0].creature(HERO).ap == 3


def test_a_readied_action_buys_no_more_than_was_paid():
    campaign, _ = play(deeds.Ready, fighting(table()), who=HERO, readied=Readied(ap=1))
    assert refusal(Attack, campaign, who=HERO, weapon=Weapon(), timing=Timing.READIED) is Why.NO_AP


def test_nobody_saves_against_a_spell_that_allows_no_save():
    spell, aim = Spell(dice="1w8"), Aim(who=FOE, saved=True)
    assert play(CastSpell, table(), 8, spell=spell, aims=[aim])[1].hits[0].amount == 8
    assert CastSpell(spell=spell).save_odds(table(), aim) == 0


def test_more_of_a_numbered_foe_count_on():
    campaign = table()
    campaign, _ = play(CopyFoe, campaign, foe=campaign.foes[0].id)
    campaign, _ = play(CopyFoe, campaign, foe=campaign.foes[-1].id, count=2)
    assert [foe.name for foe in campaign.foes[2:]] == ["Ork 2", "Ork 3", "Ork 4"]
