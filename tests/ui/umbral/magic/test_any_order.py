from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.ui.kit.button import Button
from tests.support.magic import goblins, set_table
from tests.support.parties import with_samples

LEADS_AWAY = ("Characters", "Menu", "Search", "Read the rule", "Assumed", "Share", "Add a t")
OTHER_TABS = ("Rolls", "Sheet", "Runes", "Table")


@settings(max_examples=12, deadline=None)
@given(st.sampled_from(["Iria", "Anxo", "Dorn"]), st.booleans(), st.integers())
def test_any_taps_keep_to_the_bounds_and_can_all_be_undone(who, fighting, seed):
    player = with_samples("umbral").switch_to(who).tap("Spells")
    start, chance = player.campaign, Random(seed)
    set_table(player, foes=goblins(3), round=int(fighting))
    for _ in range(60):
        buttons = [
            each
            for each in player.widgets(Button)
            if not each.why_not and not each.name.startswith(LEADS_AWAY + OTHER_TABS)
        ]
        player.act(chance.choice(buttons).on_tap)
        hero = player.character
        assert hero.debt <= hero.debt_cap
        assert hero.essence() <= max(hero.max_essence() - hero.locked_essence, 0)
    while player.session.can_undo:
        player.session.undo()
    assert player.campaign == start
