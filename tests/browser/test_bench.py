"""The benchmark's pieces work. What they measure is never asserted."""

import asyncio

import pytest

import bench.apps
import bench.campaigns
import bench.memory
import bench.odds
from bench.phone import SCREEN, Phone
from bench.seat import CLOSE, ROLL, Seat
from bench.servers import local_server
from bench.table import Finding, cells
from companion.play.library import Library
from companion.play.session import Session
from companion.storage.folder import FolderStore


def taps(*times):
    return [Finding("Tap", each, "ms", "floor", 40, at_most=1.5) for each in times]


@pytest.mark.parametrize(
    ("runs", "verdict"),
    [
        (taps(60, 40, 50), ["1.25 (1.00–1.50)", "≤ 1.5", "yes"]),
        (taps(61, 40, 50), ["1.25 (1.00–1.52)", "≤ 1.5", "no, 2 of 3 runs"]),
        (taps(40, 40), ["1.00", "≤ 1.5", "too few runs"]),
        ([Finding("Odds", 10, "µs", "them", 49, times_faster=5)], ["4.9 × faster", "≥ 5 ×", "no"]),
        ([Finding("Size", 18.1, "MB", at_most=18)] * 3, ["", "≤ 18 MB", "no"]),
    ],
)
def test_a_goal_is_met_only_if_three_runs_are_within_its_bound(runs, verdict):
    assert cells(runs)[3:] == verdict


def test_the_chances_can_still_be_left_off_the_spell_builders_chips():
    source = bench.apps.without_chances()[bench.apps.BUILDER]
    assert compile(source, bench.apps.BUILDER, "exec")


@pytest.mark.parametrize("case", bench.odds.CASES, ids=lambda case: f"{case.game} {case.edge}")
def test_icepool_is_asked_for_the_same_odds(case):
    for check in bench.odds.CHECKS:
        assert case.ours(*check) == case.icepool(*check)


def test_the_large_campaign_is_as_large_as_it_says(tmp_path, monkeypatch):
    monkeypatch.setattr(bench.campaigns, "ENTRIES", 250)
    with FolderStore(bench.campaigns.write_campaign(tmp_path / "data", large=True)) as store:
        session = Session(Library(store))
        campaign = session.campaign
        assert (len(campaign.characters), len(campaign.foes)) == (50, 40)
        assert sum(len(hero.spells) for hero in campaign.characters) == 500
        assert len(list(session.library.newest_first(session.record.journal))) == 250


def test_every_action_of_the_long_evening_can_be_played(tmp_path):
    data = bench.campaigns.write_campaign(tmp_path / "data", large=False)
    assert len(asyncio.run(bench.memory.play(data, (10, 20)))) == 2


@pytest.mark.browser
def test_a_timed_tap_ends_with_the_result_on_screen(browser, tmp_path):
    with local_server(bench.campaigns.write_campaign(tmp_path / "data", large=False)) as url:
        seat = Seat("ours", Phone(browser.new_context(**SCREEN), url))
        seat.find_buttons()
        seat.phone.start()
        seat.tap(ROLL, CLOSE, kind="roll")
        assert 0 < seat.median("roll", "answered") < seat.median("roll", "drawn")
        seat.phone.read_aloud()
        assert seat.phone.find(CLOSE)
        seat.phone.context.close()
