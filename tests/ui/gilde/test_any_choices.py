"""Whatever is chosen before a roll, its button says so and its damage is placed."""

import random
import re

import pytest

from companion.rules.gilde.actions.hits import Strike
from companion.rules.gilde.creature import Seat
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.kit import i18n
from companion.ui.kit.button import Button
from tests.support.gilde_promises import unaccounted, unsaid
from tests.ui.gilde.seats import party, seated

ROLLING = ("Attack", "Again", "Cast", "Use", "Sure to miss")
CHOICES = re.compile(r"dvantage|When: Free|Goblin|Roll for them|DEX|\b1[05]\b")
LEADING_ON = ("More choices", "Next turn", "Back", "Fireball", "Volley", "Goblin", "Cannot see")


def sturdy_table(fighting):
    campaign = party(goblins=2, fighting=fighting)
    return campaign.but(
        characters=[each.but(life=500, max_life=500, mana=500) for each in campaign.characters],
        foes=[each.but(life=500, max_life=500) for each in campaign.foes],
        seats=[Seat(id=1, name="Mara")],
    )


@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize("hero", ["Albrecht", "Finja"])
def test_any_choices(hero, fighting):
    player, chance, strikes = seated(sturdy_table(fighting)).switch_to(hero), random.Random(3), 0
    player.tap("Fight")
    for _ in range(150):
        elsewhere = ("Check", "Save", "More…", "Rolls", "Sheet", "Spells", "Table")
        offered = [
            each
            for each in player.widgets(Button)
            if not each.why_not and each.label not in elsewhere
            if each.selected is not None or each.name.startswith(ROLLING + LEADING_ON)
        ]
        weights = [4 if each.name.startswith(ROLLING) else 1 for each in offered]
        (button,), before = chance.choices(offered, weights), player.session.latest
        played = player.tap(button.name).session.latest
        if played is not before and isinstance(played.result, Strike):
            strikes += 1
            with i18n.speaking("en"):
                assert (unsaid(button.name, played), unaccounted(played)) == ([], 0)
    assert strikes >= 5


@pytest.mark.parametrize("way", [("Check",), ("Fight", "Actions", "Shove")])
def test_any_choices_before_a_check_or_a_contest(way):
    chance, missed = random.Random(3), set()
    for _ in range(12):
        player = seated(sturdy_table(fighting=True)).tap(*way)
        for _ in range(3):
            choices = [it for it in player.widgets(Button) if it.selected is False]
            player.tap(chance.choice([it for it in choices if CHOICES.search(it.name)]).name)
        button = next(it for it in player.widgets(Button) if it.key == MAIN_BUTTON)
        played = player.tap(button.name).session.latest
        assert unsaid(button.name, played) == []
        missed.update(unsaid("Roll", played))
    assert {"Advantage", "Disadvantage"} & missed, "a bare button has to be caught out"
