"""How deadly is it? On the real screens, in both games."""

import asyncio
import re
from itertools import count, repeat

import pytest

from companion.play.games import GAMES
from companion.rules.encounter.table import Group, Prepared
from companion.rules.model import add
from companion.ui.engine.background import Background
from tests.support.fit import misfits
from tests.support.parties import with_samples
from tests.support.phones import phone, said

FINAL = "±2 points, from 2500 simulated fights."
CLOSE_FIGHT = {"umbral": 9, "gilde": 6}
RAISE_POINTS = {"umbral": "Raise Full stamina", "gilde": "Raise Maximum LP"}


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def master(game, *, heroes=4, goblins=None):
    campaign = with_samples(game).campaign
    groups = (Group(entry=campaign.bestiary[0].id, count=goblins or CLOSE_FIGHT[game]),)
    prepared = add((), Prepared(name="The ford", groups=groups))
    campaign = campaign.but(characters=campaign.characters[:heroes], prepared=prepared)
    return phone(game, campaign).tap("Table")


def figures(player):
    """The chance to win, and that someone drops."""
    player.wait()
    return tuple(said(player, rf"^{label}\n[<>]?(\d+)%") for label in ("Win", "Someone drops"))


def test_a_prepared_encounter_answers_after_one_tap(game):
    player = master(game).tap("The ford").wait()
    names = "|".join(hero.name for hero in player.campaign.characters)
    assert FINAL in player.text
    assert re.search(rf"Likeliest to drop: ({names}) \(\d+%\)", player.text)
    assert re.search(r"^Rounds\n\d+ to \d+$", player.text, re.MULTILINE)
    assert "at random" in player.tap("Assumed").text


def test_one_foe_fewer_is_what_the_card_says_once_there_is_one_fewer(game):
    player = master(game).tap("The ford").wait()
    foretold = said(player, r"\(Goblin\):\nwin [<>]?(\d+)%"), said(player, r"someone drops (\d+)%")
    assert figures(player) != foretold
    assert figures(player.tap("Lower Goblin")) == foretold


def test_the_figures_do_not_flicker(game):
    player = master(game).tap("The ford")
    assert "±10 points so far, from 100 fights…" in player.text
    before = figures(player)
    player.type("Note", "They flee").type("Name", "The bridge")
    assert FINAL in player.text
    assert f"Someone drops\n{before[1]}%" in player.tap("Raise Goblin").text
    assert "Working it out…" in player.text
    assert FINAL in player.tap("Undo").text
    assert figures(player.restart()) == before


def test_nothing_is_worked_out_while_nobody_looks(game):
    player = master(game)
    assert not player.app.background.has_work
    assert player.tap("The ford").app.background.has_work
    assert not player.tap("Back").app.background.has_work


def test_the_fight_in_progress_counts_the_foes_as_they_stand(game):
    player = master(game).tap("Start: The ford", "How deadly is it?")
    before = figures(player)
    assert "Assumed tactics" in player.text
    player.tap("Back")
    for foe in player.campaign.foes[:4]:
        player.tap(foe.name, f"Damage to {foe.name}").enter(50)
    assert figures(player.tap("How deadly is it?"))[1] < before[1]


def test_someone_left_out_stays_out_whoever_is_on_screen(game):
    player = master(game).tap("The ford", "How deadly is it?")
    before, (first, second, *_) = figures(player), player.campaign.characters
    fewer = figures(player.tap(f"Leave out: {first.name}"))
    assert fewer[0] < before[0]
    assert figures(player.switch_to(second.name)) == fewer
    assert figures(player.tap(f"Count in: {first.name}")) == before


def test_a_seat_is_guessed_at_until_its_numbers_are_typed(game):
    player = master(game, heroes=0, goblins=2).tap("The ford")
    assert "Nobody here can fight" in player.text
    player.tap("How deadly is it?", "Seats").type("Name", "Ana").tap("Add the seat", "Back")
    guessed = figures(player)
    assert "No numbers typed for Ana" in player.text
    typed = figures(player.tap("Ana", *[RAISE_POINTS[game]] * 8, "Back"))
    assert typed[0] > guessed[0]
    assert "No numbers typed" not in player.text

    player.tap("Back", "Start the fight", "How deadly is it?")
    unhurt = figures(player)
    assert figures(player.tap(*["Raise Damage Ana has taken"] * 12))[0] < unhurt[0]


def test_a_seat_whose_sheet_is_here_counts_once(game):
    player = master(game).tap("The ford", "How deadly is it?")
    before, name = figures(player), player.campaign.characters[0].name
    player.tap("Seats").type("Name", name.upper()).tap("Add the seat", "Back")
    assert figures(player) == before


def test_one_against_one_in_umbral_is_exact():
    player = master("umbral", heroes=1, goblins=1).tap("The ford").wait()
    assert "Exact" in player.text
    assert "One foe fewer" not in player.text


def test_every_card_says_who_was_left_out(game):
    player = master(game).tap("The ford")
    name = player.campaign.characters[0].name
    player.tap("How deadly is it?", f"Leave out: {name}", "Back").restart()
    assert f"Left out: {name}." in player.text
    assert "Left out" not in player.tap("How deadly is it?", f"Count in: {name}").text


def test_the_weapon_that_an_unarmed_hero_is_lent_is_pointed_out():
    campaign = master("umbral").campaign
    assert "No weapon" not in phone("umbral", campaign).tap("Table", "The ford").text
    hero = campaign.characters[0].but(weapons=())
    player = phone("umbral", campaign.with_character(hero)).tap("Table", "The ford")
    assert f"No weapon for {hero.name}: one of potency 4 stands in." in player.text


def test_a_foe_with_no_weapon_is_pointed_out():
    campaign = master("gilde").campaign
    unarmed = campaign.but(bestiary=[kind.but(weapons=()) for kind in campaign.bestiary])
    player = phone("gilde", unarmed).tap("Table", "The ford")
    assert figures(player) == (99, 1)
    assert "No weapon, and so no damage: Goblin." in player.text


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_the_finished_card_fits_a_small_phone(game, language):
    player = master(game).tap("The ford", "How deadly is it?").wait()
    player.act(lambda: setattr(player.app.host, "language", language))
    for _ in range(2):
        assert misfits(player.root, 360, 1) == misfits(player.root, 360, 2) == []
        player.act(player.app.close)


def test_a_screen_opens_without_an_answer_that_is_slow_to_come():
    ticks = count()
    background = Background(clock=lambda: next(ticks) / 100)
    assert background.answer("endless", lambda: repeat(None), opening=True) is None
    assert background.has_work


def test_the_work_gives_way_between_slices_and_stops_when_the_screen_goes():
    background, steps, redraws = Background(), count(), []
    background.answer("endless", lambda: ("rough" if step == 3 else None for step in steps))

    async def visit():
        working = asyncio.ensure_future(background.run(lambda: redraws.append(None)))
        while not redraws:
            await asyncio.sleep(0)
        background.look_away()
        await working

    asyncio.run(visit())
    assert (background.answer("endless", list), len(redraws)) == ("rough", 1)
