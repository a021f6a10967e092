"""Seeded players on a game master's phone, and on one that has scanned its code."""

import random

import pytest

from companion.play.games import GAMES, rules_of
from companion.rules.encounter.foes import AddFoes
from companion.rules.encounter.seats import AddSeat
from companion.ui.kit.button import Button
from tests.support.fit import misfits
from tests.support.parties import with_samples
from tests.support.phones import pass_scene, phone

TOP_BAR = ("Characters", "Search", "Menu")


def phones(game):
    samples, blank = with_samples(game).campaign, rules_of(game).campaign()
    master = phone(game, blank.but(bestiary=samples.bestiary)).tap("Table")
    for command in (
        AddSeat(name="Ana"),
        AddSeat(name="Ben"),
        AddFoes(entry=master.campaign.bestiary[0].id, count=3),
    ):
        master.act(lambda command=command: master.app.do(command))
    player = phone(game, blank.but(characters=samples.characters[:1]))
    return {"master": master, "player": pass_scene(master, player)}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("whose", ["master", "player"])
def test_whatever_is_tapped_from_the_table_works_and_fits(game, whose):
    player, chance = phones(game)[whose], random.Random(1)
    player.controller.viewport.width = 360
    for _ in range(250):
        if not player.app.panels or chance.random() < 0.05:
            player.act(lambda: player.app.go("table"))
        buttons = [
            each
            for each in player.widgets(Button)
            if not (each.why_not or each.gesture or each.name.startswith(TOP_BAR))
        ]
        player.act(chance.choice(buttons).on_tap)
        assert misfits(player.root, 360, 1) == []
