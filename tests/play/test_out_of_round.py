"""A character who is copied, sent or brought back has no part in the round being played."""

import pytest

from companion.play import roster
from companion.play.arrivals import Outcome
from companion.play.transfer import CHARACTER, Piece
from companion.play.transfer_plan import plan_import
from companion.rules.model import add
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.turn import Turn
from tests.support.store import session_with

GUARD = Character(name="Bruna", turn=Turn(acted=True, guarding=2, attackers=(1,)))
FIGHT = Campaign(characters=add((), GUARD, Character(name="Iria")), foes=add((), Foe()), round=1)


def plan(character, **choices):
    parcel = Piece("umbral", CHARACTER, character)
    return plan_import(session_with("umbral", FIGHT), parcel, **choices)


def test_a_copy_guards_no_one_and_the_original_still_does():
    original, _, copy = roster.Duplicate(who=1).run(FIGHT, None)[0].characters
    assert (original.turn, copy.turn) == (GUARD.turn, Turn())


def test_one_brought_back_has_a_fresh_turn():
    left, _ = roster.Delete(who=1).run(FIGHT, None)
    assert roster.BringBack(who=1).run(left, None)[0].character(1).turn == Turn()


@pytest.mark.parametrize(("overwrite", "arrived"), [(False, 3), (True, 1)])
def test_an_import_leaves_the_other_tables_round_behind(overwrite, arrived):
    campaign, _ = plan(GUARD.but(notes="From afar"), overwrite=overwrite).command.run(FIGHT, None)
    assert campaign.character(arrived).turn == Turn()


def test_the_round_alone_makes_no_one_a_different_character():
    [arrival] = plan(GUARD.but(turn=Turn(moved=True))).arrivals
    assert arrival.outcome is Outcome.ALREADY_HERE
