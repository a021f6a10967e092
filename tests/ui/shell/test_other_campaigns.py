"""Nothing goes to another campaign, or opens one, unless the player said so."""

import re

import pytest

from companion.play.record import Record, new_id
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from tests.support.parties import with_samples


@pytest.fixture
def player():
    """Gilde is open, beside two Umbral campaigns."""
    player = with_samples("gilde")
    tables = (
        Record(new_id(), "umbral", Campaign(name=name).with_newcomer(Character(name=hero)))
        for name, hero in (("North", "Ana"), ("South", "Teo"))
    )
    player.act(lambda: player.session.replace({record.id: record for record in tables}))
    return player


@pytest.mark.parametrize("name", ["North", "South"])
def test_a_new_character_of_another_game_goes_where_the_player_says(player, name):
    player.tap("Characters", "New character, Umbral")
    assert player.session.record.game == "gilde"
    player.tap(player.button(re.compile(name)).name)
    assert player.campaign.name == name


def test_the_options_of_another_campaigns_character_leave_ours_open(player):
    ours = player.session.record
    player.tap("Characters", "More for Ana", "Back")
    assert player.session.record == ours
    player.tap("More for Ana", "Duplicate")
    assert [each.name for each in player.campaign.characters] == ["Ana", "Ana 2"]
