"""The journal as it is shown: folded, filtered, and read no further than need be."""

from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.play import evenings
from companion.play.changes import Change, Step
from companion.play.evenings import evening
from companion.play.journal import PAGE_SIZE, Entry, Journal
from companion.play.reading import Filter, line_at, lines, title_of
from companion.rules.model import Item
from companion.storage.importing import read
from tests.storage.support import SAMPLES
from tests.support.store import MemoryStore

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
ANA = Item(id=1, name="Ana")


class CountingStore(MemoryStore):
    def __init__(self):
        super().__init__()
        self.read = set()

    def read_page(self, page_id):
        self.read.add(page_id)
        return super().read_page(page_id)


def entry(id, **fields):
    return Entry(**{"id": id, "at": NOON, "episode": 1, "scene": 1, "kind": "roll", **fields})


def stored(entries):
    store, full = CountingStore(), len(entries) // PAGE_SIZE * PAGE_SIZE
    pages = [store.write_page(entries[at : at + PAGE_SIZE]) for at in range(0, full, PAGE_SIZE)]
    return store, Journal(pages=pages, recent=entries[full:])


@settings(max_examples=40, deadline=None)
@given(
    st.dictionaries(
        st.integers(1, 450), st.tuples(st.none() | st.integers(1, 450), st.sampled_from([1, 2]))
    ),
    st.none() | st.integers(0, 460),
)
def test_skipping_pages_gives_what_reading_them_all_would(special, below):
    entries, final = [], {}
    for id in range(1, 451):
        corrects, actor = special.get(id, (None, 2))
        corrects = corrects if corrects in final else None
        entries.append(entry(id, corrects=corrects, actor=actor, data={"form": id}))
        final[corrects or id] = actor, id
    within = [(id, *rest) for id, rest in final.items() if below is None or id - 1 < below][::-1]
    for chosen, actors in ((Filter(), (1, 2)), (Filter(ANA), (1,))):
        found = [line.entry for line in chosen.lines(*stored(entries), below)]
        expected = [each for each in within if each[1] in actors]
        assert [(it.id, it.actor, it.data["form"]) for it in found] == expected


def test_the_entries_of_one_who_seldom_acts_are_found_without_reading_the_rest():
    store, journal = stored([entry(id, actor=1 if id in (3, 1500) else 2) for id in range(5000)])
    assert [line.entry.id for line in Filter(ANA).lines(store, journal)] == [1500, 3]
    assert len(store.read) == 2


def test_a_corrected_entry_keeps_its_time_and_place_and_its_earlier_forms():
    later = entry(300, corrects=5, episode=2, at=NOON + timedelta(days=7), data={"form": 2})
    line = line_at(*stored([*map(entry, range(200)), later]), 5)
    assert (line.entry.at, line.entry.episode, line.entry.data) == (NOON, 1, {"form": 2})
    assert line.earlier == (entry(5),)


def test_a_title_is_found_where_it_was_last_written():
    def titled(id, title, **fields):
        return entry(id, kind="journal.title", data={"episode": 1, "title": title}, **fields)

    rolls = [entry(id, episode=2) for id in range(2, 400)]
    entries = [titled(1, "Ford"), *rolls[:250], titled(400, "Mill", corrects=1), *rolls[250:]]
    store, journal = stored(entries)
    assert title_of(store, journal, 1).data["title"] == "Mill"
    assert title_of(store, journal, 2) is None


def test_an_episode_played_on_two_days_is_two_evenings_but_its_preparation_is_none():
    def on(day, id, kind="roll"):
        return entry(id, at=NOON + timedelta(days=day), kind=kind)

    days = [on(0, 1, None), on(1, 2), on(1, 3, None), on(8, 4), on(9, 5, "journal.note")]
    store, journal = stored(days)
    last = evening(store, journal, Filter(), 1)
    first = evening(store, journal, Filter(), 1, last.goes_on_below)
    assert [[it.entry.id for it in each.lines] for each in (first, last)] == [[1, 2, 3], [4, 5]]
    assert first.goes_on_below is None


def test_an_early_or_an_endless_evening_reads_little():
    store, journal = stored([entry(id, episode=1 + (id >= 50)) for id in range(5000)])
    assert len(evening(store, journal, Filter(), 1).lines) == 50
    assert len(store.read) == 1
    assert len(evening(store, journal, Filter(), 2).lines) == evenings.MOST_LINES


def old(kind, *changes, **data):
    made = [Change(path=(Step(field=name),), before=a, after=b) for name, a, b in changes]
    return entry(None, kind=kind, actor=1, data=data, changes=made)


def test_format_1_s_forms_of_one_roll_are_one_line_with_their_changes_added_up():
    entries = [
        old("umbral.attack", taken=[]),
        old("umbral.attack", taken=[]),
        old("umbral.attack", ("stamina", 10, 2), taken=["apply_damage"]),
        old(
            "umbral.attack", ("breath", 3, 2), ("stamina", 2, 10), taken=["apply_damage", "reroll"]
        ),
    ]
    rerolled, alone = lines(*stored(entries))
    assert (alone.number, rerolled.first_number, rerolled.number) == (0, 1, 3)
    assert [(it.path[0].field, it.before, it.after) for it in rerolled.entry.changes] == [
        ("breath", 3, 2)
    ]


@pytest.mark.parametrize(
    ("kind", "first", "count"),
    [("gilde.attack", None, 1), ("gilde.attack", {"life": 9}, 2), ("gilde.adjust", {"life": 9}, 2)],
)
def test_gilde_s_applied_blow_is_joined_to_its_roll_and_to_nothing_else(kind, first, count):
    hits = [old(kind, hits=[{"amount": 4, "landing": each}]) for each in (first, {"life": 5})]
    assert len(list(lines(*stored(hits)))) == count


def played(game):
    return read((SAMPLES / game / "played" / "campaigns.json").read_bytes()).records[0]


def test_format_1_s_initiative_is_in_the_journal_of_each_who_rolled():
    record = played("gilde")
    first = next(it for it in record.journal.recent if len(it.data.get("rolls", ())) > 1)
    names = {roll["name"] for roll in first.data["rolls"]}
    heroes = [hero for hero in record.campaign.characters if hero.name in names]
    assert heroes
    for hero in heroes:
        assert first in [line.entry for line in Filter(hero).lines(MemoryStore(), record.journal)]


def test_format_1_s_opposed_check_is_in_the_second_party_s_journal():
    contest = entry(None, actor=2, data={"theirs": {"who": {"side": "party", "id": 1}}})
    against_a_foe = contest.but(data={"theirs": {"who": {"side": "foes", "id": 1}}})
    assert [it.entry for it in Filter(ANA).lines(*stored([contest, against_a_foe]))] == [contest]
