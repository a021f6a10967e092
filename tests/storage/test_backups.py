import pytest

from companion.play.transfer import Campaigns
from companion.play.transfer_plan import apply_plan, plan_import
from companion.rules.refusal import Refusal
from tests.storage.support import in_scene, restarted, sample, session_on

RECORD = sample("gilde")


def scenes(shelf):
    return [shelf.open_backup(backup).campaign.scene for backup in shelf.backups()]


def test_a_backup_is_made_at_each_start_and_every_ten_minutes(shelf, clock):
    for scene in range(1, 26):
        shelf.save(in_scene(RECORD, scene))
        clock.advance(minutes=1)
    assert scenes(shelf) == [21, 11, 1]
    shelf = restarted(shelf, clock=clock)
    shelf.save(in_scene(shelf.load(RECORD.id), 26))
    assert scenes(shelf) == [25, 21, 11, 1]


def test_backups_thin_out_with_age(shelf, clock):
    for _week in range(40):
        for _ in range(3):
            shelf.save(in_scene(RECORD, int(clock.now.timestamp())))
            clock.advance(hours=1)
        clock.advance(days=7, hours=-3)
    days = [f"{backup.at:%m-%d}" for backup in shelf.backups()]
    assert days == [
        *["11-29"] * 3,
        *["11-22"] * 3,
        *("11-15", "11-08", "11-01", "10-25", "10-18"),
        *("10-04", "09-06", "08-02", "07-05", "06-07"),
    ]


def test_a_clock_set_back_does_not_cost_the_newest_backup(shelf, clock):
    for scene in range(1, 40):
        shelf.save(in_scene(RECORD, scene))
        clock.advance(days=-40)
    assert 38 in scenes(shelf)


def test_a_removed_campaign_can_be_restored_after_a_restart(shelf):
    shelf.save(RECORD)
    shelf.remove(RECORD.id)
    shelf = restarted(shelf)
    assert shelf.campaign_ids() == []
    assert [shelf.open_backup(backup) for backup in shelf.backups()] == [RECORD]


def test_a_campaign_whose_file_vanished_is_offered_as_last_saved(shelf):
    shelf.save(RECORD)
    (shelf.path / "campaigns" / f"{RECORD.id}.json").unlink()
    assert [shelf.open_backup(backup) for backup in shelf.backups()] == [RECORD]


def test_restoring_backs_up_what_it_replaces_and_can_be_undone(shelf, clock):
    shelf.save(in_scene(RECORD, 3))
    shelf.back_up(RECORD.id)
    clock.advance(minutes=1)
    session = session_on(shelf, in_scene(RECORD, 9))
    parcel = Campaigns((shelf.open_backup(shelf.backups()[0]),))
    apply_plan(session, shelf, plan_import(session, parcel, overwrite=True))
    assert (session.campaign.scene, scenes(shelf)) == (3, [9, 3])
    session.undo()
    assert session.campaign.scene == 9


def test_a_damaged_backup_is_refused(shelf):
    shelf.save(RECORD)
    shelf.back_up(RECORD.id)
    [backup] = shelf.backups()
    (shelf.path / "backups" / RECORD.id / backup.file).write_text("{")
    with pytest.raises(Refusal):
        shelf.open_backup(backup)
