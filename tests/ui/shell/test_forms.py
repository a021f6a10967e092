import pytest

from companion.rules.edits import set_fields
from companion.ui.forms.bonus import bonus_button, bonus_chips
from companion.ui.forms.emblems import emblem_picker
from companion.ui.forms.fold import fold
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.button import Button
from companion.ui.kit.emblem import Emblem, emblem_of
from companion.ui.kit.i18n import signed
from companion.ui.kit.layout import card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text
from tests.support.parties import with_samples


def showing(view):
    player = with_samples("umbral")
    player.act(player.app.opener(view))
    return player


def marks(player):
    return [each.name for each in player.widgets(Button) if each.label == "Assumed"]


def test_all_that_a_screen_assumes_is_one_mark_that_opens_a_list():
    tie = Assumed("Who wins a tie", detail="You do.")
    body = [heading("Steps", Assumed("Threshold", "grades")), card(tie), tie]
    player = showing(lambda app: Screen(body, dock=[Assumed("Damage by grade", "damage")]))
    assert marks(player) == ["Assumed, 3 open points in the rules"]
    assert "Who wins a tie" not in player.text
    assert "Who wins a tie\nYou do.\nDamage by grade" in player.tap("Assumed").text
    assert marks(player) == []
    assert player.tap("Threshold").button("Add a threshold")


def test_a_screen_that_assumes_nothing_has_no_mark():
    assert marks(showing(lambda app: Screen([Text("Sure")]))) == []


def test_the_list_reads_as_the_screen_now_would():
    player = showing(lambda app: Screen([Assumed(f"At {app.campaign.name}")])).tap("Assumed")
    player.act(lambda: player.app.do(set_fields((), name="Mourela")))
    assert "At Mourela" in player.text


def test_a_fold_says_what_is_chosen_and_hides_the_choices():
    player = showing(lambda app: Screen(fold(app, 1, "Size", "Medium", lambda: [Text("Tiny")])))
    assert "Medium" in player.text
    assert "Tiny" not in player.text
    assert "Tiny" in player.tap("Size, Medium, folded").text
    assert "Tiny" not in player.tap("Size, Medium, unfolded").text


@pytest.mark.parametrize(
    ("control", "way"), [(bonus_chips, "Another bonus"), (bonus_button, "Bonus")]
)
@pytest.mark.parametrize("first", [0, 7])
def test_any_bonus_up_to_eight_is_at_most_two_taps(control, way, first):
    chosen = []
    player = showing(lambda app: Screen([control(app, first, chosen.append)]))
    for bonus in range(9):
        player.tap(way, signed(bonus))
    assert chosen == list(range(9))
    assert len(player.app.panels) == 1


def test_the_picker_offers_colours_drawings_and_the_initial():
    chosen = []
    player = showing(lambda app: Screen(emblem_picker(app.hero, chosen.append, chosen.append)))
    assert player.button("Initial").selected
    player.tap("Green", "Wolf", "Initial")
    assert chosen == [2, "wolf", ""]


def test_a_party_starts_in_different_colours_and_the_top_bar_shows_the_emblem():
    player = with_samples("umbral")
    assert len({emblem_of(each).colour for each in player.campaign.characters}) == 4
    assert player.widgets(Emblem)[0] == emblem_of(player.character)
