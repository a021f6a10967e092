"""The benchmark's pieces work. What they measure is never asserted."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

import bench.campaigns
import bench.memory
import bench.odds
import bench.taps
from bench.phone import Phone
from bench.servers import local_server
from bench.table import Finding
from companion.play.library import Library
from companion.play.session import Session
from companion.storage.folder import FolderStore


@pytest.mark.parametrize(
    ("finding", "verdict"),
    [
        (Finding("Tap", 60, "ms", "floor", 40, at_most=1.5), ["1.50", "≤ 1.5", "yes"]),
        (Finding("Tap", 61, "ms", "floor", 40, at_most=1.5), ["1.52", "≤ 1.5", "no"]),
        (Finding("Odds", 10, "µs", "icepool", 49, times_faster=5), ["4.9 × faster", "≥ 5 ×", "no"]),
        (Finding("Size", 16.1, "MB", at_most=16), ["", "≤ 16 MB", "no"]),
    ],
)
def test_a_goal_is_met_only_within_its_bound(finding, verdict):
    assert finding.cells()[3:] == verdict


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
    with ThreadPoolExecutor() as pool:  # Playwright may have left its loop running in this thread.
        assert len(pool.submit(asyncio.run, bench.memory.play(data, (10, 20))).result()) == 2


@pytest.mark.browser
def test_a_timed_tap_ends_with_the_result_on_screen(browser, tmp_path):
    with local_server(bench.campaigns.write_campaign(tmp_path / "data", large=False)) as url:
        phone = Phone(browser, url)
        points = bench.taps.find_buttons(phone)
        phone.start()
        timing = phone.tap(points[bench.taps.ROLL], bench.taps.CLOSE)
        assert 0 < timing.answered < timing.drawn
        phone.read_aloud()
        assert phone.find(bench.taps.CLOSE)
        phone.context.close()
