"""A copy of a character can be told from the original."""

from companion.play import colours
from companion.play.roster import BringBack, Delete, Duplicate
from companion.play.transfer import CHARACTER, Piece
from companion.play.transfer_plan import plan_import
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.ui.kit.emblem import COLOURS, emblem_of
from tests.support.store import session_with

ANA = Campaign().with_newcomer(Character(name="Ana", colour=0))


def worn(campaign):
    return [emblem_of(each).colour for each in campaign.characters]


def test_colours_are_counted_as_they_are_drawn():
    party = [Character(id=9), Character(id=1, colour=len(COLOURS) + 2)]
    assert len(COLOURS) == colours.PLACES
    assert [emblem_of(each).colour for each in party] == [1, 2]


def test_duplicates_use_up_the_palette_and_never_wear_the_originals_colour():
    campaign = ANA
    for _copy in COLOURS:
        campaign = Duplicate(who=1).run(campaign, None)[0]
    assert worn(campaign) == [0, 1, 2, 3, 4, 5, 6, 1]


def test_whoever_comes_back_as_a_copy_changes_colour():
    campaign = Delete(who=1).run(ANA, None)[0].with_newcomer(Character(name="Ana", colour=0))
    assert worn(BringBack(who=1).run(campaign, None)[0]) == [0, 1]


def test_keeping_both_gives_the_copy_another_colour_and_adds_it_once():
    session = session_with("umbral", ANA)
    piece = Piece("umbral", CHARACTER, ANA.characters[0].but(notes="Changed"))
    session.run(plan_import(session, piece).command)
    assert worn(session.campaign) == [0, 1]
    assert plan_import(session, piece).command is None
