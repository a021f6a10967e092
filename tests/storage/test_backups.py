import pytest

from companion.rules.refusal import Refusal
from tests.storage.support import in_scene, restarted, restore, sample, session_on

RECORD = sample("gilde")


def scenes(store):
    return [store.open_backup(backup).campaign.scene for backup in store.backups()]


def test_a_backup_is_made_at_each_start_and_every_ten_minutes(store, clock):
    for scene in range(1, 26):
        store.save(in_scene(RECORD, scene))
        clock.advance(minutes=1)
    assert scenes(store) == [21, 11, 1]
    store = restarted(store, clock=clock)
    store.save(in_scene(store.load(RECORD.id), 26))
    assert scenes(store) == [25, 21, 11, 1]


def test_backups_thin_out_with_age(store, clock):
    for _week in range(40):
        for _ in range(3):
            store.save(in_scene(RECORD, int(clock.now.timestamp())))
            clock.advance(hours=1)
        clock.advance(days=7, hours=-3)
    days = [f"{backup.at:%m-%d}" for backup in store.backups()]
    assert days == [
        *["11-29"] * 3,
        *["11-22"] * 3,
        *("11-15", "11-08", "11-01", "10-25", "10-18"),
        *("10-04", "09-06", "08-02", "07-05", "06-07"),
    ]


def test_a_clock_set_back_does_not_cost_the_newest_backup(store, clock):
    for scene in range(1, 40):
        store.save(in_scene(RECORD, scene))
        clock.advance(days=-40)
    assert scenes(store)[0] == 38


def test_a_removed_campaign_can_be_restored_after_a_restart(store):
    store.save(RECORD)
    store.remove(RECORD.id)
    store = restarted(store)
    assert store.campaign_ids() == []
    assert [store.open_backup(backup) for backup in store.backups()] == [RECORD]


def test_a_campaign_whose_file_vanished_is_offered_as_last_saved(store):
    store.save(RECORD)
    (store.path / "campaigns" / f"{RECORD.id}.json").unlink()
    assert [store.open_backup(backup) for backup in store.backups()] == [RECORD]


def test_restoring_backs_up_what_it_replaces_and_can_be_undone(store, clock):
    store.save(in_scene(RECORD, 3))
    store.back_up(RECORD.id)
    clock.advance(minutes=1)
    session = session_on(store, in_scene(RECORD, 9))
    restore(session, store.backups()[0])
    assert (session.campaign.scene, scenes(store)) == (3, [9, 3])
    session.undo()
    assert session.campaign.scene == 9


def test_a_damaged_backup_is_refused(store):
    store.save(RECORD)
    store.back_up(RECORD.id)
    [backup] = store.backups()
    (store.path / "backups" / RECORD.id / backup.file).write_text("{")
    with pytest.raises(Refusal):
        store.open_backup(backup)
