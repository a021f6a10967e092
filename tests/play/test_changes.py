"""A change reads as what changed."""

import pytest

from companion.play.changes import changes_between
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.ui.engine.games import screens_of
from companion.ui.results.changes import lines_for

PROSE = "The ferryman will not cross after dark. " * 20


def lines(before, after):
    return list(lines_for(screens_of("umbral"), changes_between(before, after, {})))


def with_hero(**fields):
    return Campaign(characters=(Character(id=1, name="Ana", **fields),))


@pytest.mark.parametrize(
    ("after", "shown"),
    [
        (PROSE + "He knows Teo.", "…cross after dark.  → …cross after dark. He knows Teo."),
        (PROSE[:400] + "A" + PROSE[403:], "…cross after dark. The ferryman"),
        (PROSE[:400] + "A" + PROSE[403:], "→ …cross after dark. A ferryman"),
    ],
    ids=["added", "before", "after"],
)
def test_a_long_text_shows_the_part_that_changed(after, shown):
    [line] = lines(with_hero(notes=PROSE), with_hero(notes=after))
    assert shown in line


def test_a_scale_is_shown_before_and_after():
    before, after = (
        Campaign(house_rules={"thresholds": it}) for it in ((12, 15, 18), (15, 18, 21))
    )
    [line] = lines(before, after)
    assert line.endswith(": 12/15/18 → 15/18/21")


def test_what_only_joins_a_list_is_named_alone():
    [line] = lines(with_hero(states=["stunned"]), with_hero(states=["stunned", "bleeding"]))
    assert line.endswith("+\u00a0Bleeding")
