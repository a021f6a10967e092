"""Deleting for good. It ends undo, which would otherwise still refer to what is gone."""

from dataclasses import replace

from companion.play.archive import Archive, Discarded
from companion.play.session import Session
from companion.rules.model import drop, find
from companion.rules.refusal import Reason, Refusal


def delete_for_good(session: Session, archive: Archive, item: Discarded) -> None:
    """It needs no free room. May raise `OSError`."""
    session.forget_history()
    archive.delete_for_good(item)
    session.library.flush()


def delete_character_for_good(
    session: Session, archive: Archive, campaign_id: str, character_id: int
) -> None:
    record = session.library.get(campaign_id)
    if record is None:
        raise Refusal(Reason.GONE)
    character = find(record.campaign.deleted, character_id)
    session.forget_history()
    archive.delete_character_for_good(record, character)
    campaign = record.campaign.but(deleted=drop(record.campaign.deleted, character_id))
    session.library.set(campaign_id, replace(record, campaign=campaign))
    session.library.flush()
