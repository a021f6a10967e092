import asyncio
from types import SimpleNamespace
from unittest.mock import AsyncMock

import flet as ft
import pytest

from companion.ui.device.services import RHYTHMS, DeviceServices
from companion.ui.engine.deferred_work import DeferredWork
from companion.ui.kit.picture import Token
from companion.ui.kit.theme import Tone
from companion.ui.results.dice import die
from companion.ui.results.report import Face, Moment
from tests.support.parties import with_samples

NATURALS = [("umbral", 12, Tone.GREAT), ("gilde", 20, Tone.GREAT)]
NATURALS += [("umbral", 1, Tone.BAD), ("gilde", 1, Tone.BAD)]


def finish(task):
    asyncio.run(task())


@pytest.mark.parametrize(("game", "face", "tone"), NATURALS)
def test_a_natural_is_told_at_once_in_colour_and_in_words(game, face, tone):
    player = with_samples(game).will_roll(face).tap("Roll +")
    (shown,) = player.widgets(Token)
    assert (shown.text, shown.picture.tone) == (str(face), tone)
    assert f"Natural {face}" in player.text


@pytest.mark.parametrize("game", ["umbral", "gilde"])
def test_a_seven_is_no_moment(game):
    assert "Natural" not in with_samples(game).will_roll(7).tap("Roll +").text


def test_each_moment_looks_moves_and_feels_like_no_other():
    kinds = [None, *Moment]
    dice = [die(Face(12, 1 if each is Moment.WORST else 12), moment=each) for each in kinds]
    assert len({each.picture.tone for each in dice}) == len(kinds)
    assert len({each.motion for each in dice}) == len(kinds)
    assert len({tuple(RHYTHMS[each]) for each in kinds}) == len(kinds)
    assert max(each.motion.duration for each in dice) < 1000


def test_only_the_die_that_makes_the_moment_glows():
    assert die(Face(6, 2), moment=Moment.BEST) == die(Face(6, 2))
    assert die(Face(12, 12, kept=False), moment=Moment.BEST) == die(Face(12, 12, kept=False))


@pytest.mark.parametrize(
    ("face", "felt"),
    [
        (7, ["medium_impact"]),
        (12, ["light_impact", "medium_impact", "heavy_impact"]),
        (1, ["vibrate", "vibrate"]),
    ],
)
def test_the_phone_vibrates_to_the_moment(monkeypatch, face, felt):
    haptics = AsyncMock()
    monkeypatch.setattr(ft, "HapticFeedback", lambda: haptics)
    player = with_samples("umbral")
    DeviceServices(SimpleNamespace(platform=ft.PagePlatform.ANDROID), player.app, finish)
    player.will_roll(face).tap("Roll +")
    assert [call[0] for call in haptics.method_calls] == felt


@pytest.mark.parametrize(("reduced", "turns"), [(False, 1), (True, 0)])
def test_the_die_turns_after_the_result_is_shown_and_not_under_reduced_motion(reduced, turns):
    player = with_samples("umbral").will_roll(12)
    player.app.reduced_motion = reduced
    assert player.tap("Roll +").widgets(Token)[0].turns == 0
    finish(DeferredWork(player.app, lambda: player.act(lambda: None)).spin_dice)
    assert player.widgets(Token)[0].turns == turns
