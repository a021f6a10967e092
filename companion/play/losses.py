"""What a campaign loses when another state of it takes its place."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from companion.play.journal import PAGE_SIZE, Entry, Journal
from companion.play.record import Record
from companion.play.transfer import PageReader
from companion.rules.model import Item


@dataclass(frozen=True)
class Losses:
    entries: int = 0
    """So many of our newest journal entries."""
    deleted: tuple[Item, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.entries or self.deleted)


def losses(ours: Record, theirs: Record, shared_entries: int) -> Losses:
    kept = (*theirs.campaign.characters, *theirs.campaign.deleted)
    by_id = {each.id: each for each in kept}
    deleted = tuple(each for each in ours.campaign.deleted if by_id.get(each.id) != each)
    return Losses(ours.journal.length - shared_entries, deleted)


def shared_start(
    ours: Journal, our_page: PageReader, theirs: Journal, their_page: PageReader
) -> int:
    """How many entries both journals begin with. Pages of the same id are not read."""
    same_ids = takewhile(lambda ids: ids[0] == ids[1], zip(ours.pages, theirs.pages, strict=False))
    pages = sum(1 for _ in same_ids)
    pairs = zip(_from(ours, our_page, pages), _from(theirs, their_page, pages), strict=False)
    return pages * PAGE_SIZE + sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _from(journal: Journal, read_page: PageReader, first_page: int) -> Iterator[Entry]:
    for page in journal.pages[first_page:]:
        yield from read_page(page)
    yield from journal.recent
