"""What importing a parcel would change. Planning changes nothing; applying is one step to undo."""

from collections.abc import Iterable
from dataclasses import replace

from companion.play.archive import Archive, Occasion
from companion.play.arrivals import CAMPAIGN, Arrival, Home, Outcome, Plan
from companion.play.changes import changes_between
from companion.play.jobs import Job
from companion.play.library import Library, is_placeholder
from companion.play.losses import losses, shared_start
from companion.play.piece_plan import homes_for, plan_piece
from companion.play.record import Record, new_id
from companion.play.session import Session
from companion.play.transfer import Campaigns, Parcel
from companion.rules.naming import is_copy, name_for_copy


def plan_import(
    session: Session, parcel: Parcel, *, overwrite: bool = False, home: Home | None = None
) -> Plan:
    if isinstance(parcel, Campaigns):
        return _plan_campaigns(session.library, parcel, overwrite)
    home = home or homes_for(session, parcel)[0]
    return plan_piece(session.library.store, parcel, home, overwrite)


def applying(
    session: Session, archive: Archive, plan: Plan, occasion: Occasion = Occasion.IMPORT
) -> Job[None]:
    """What is overwritten is backed up first. If this raises `OSError`, nothing has changed."""
    library = session.library
    try:
        yield from archive.take_pages(plan.packed)
        if any(arrival.outcome is Outcome.REPLACED for arrival in plan.arrivals):
            # The backup would lack what is only in memory. Tidying now would take the new pages.
            library.flush(tidy=False)
            if library.save_error:
                raise library.save_error
            for campaign_id in [plan.home.record.id] if plan.home else plan.records:
                archive.back_up(campaign_id, occasion)
    except (OSError, GeneratorExit):
        library.tidy()
        raise
    shown = session.record
    if plan.home and plan.command:
        if home := library.get(plan.home.record.id):
            session.open(home.id, home.active)
        else:
            session.open_blank(plan.home.record.game)
        session.run(plan.command)
    elif plan.records:
        unused = {shown.id: None} if is_placeholder(library, shown) else {}
        open_id = shown.id if shown.id in plan.records else next(iter(plan.records))
        session.replace({**unused, **plan.records}, open_id)


def _plan_campaigns(library: Library, parcel: Campaigns, overwrite: bool) -> Plan:
    arrivals: list[Arrival] = []
    planned: dict[str, Record] = {}
    for record in parcel.records:
        name, here = record.campaign.name, library.get(record.id)
        arrival = Arrival(record.game, CAMPAIGN, name, Outcome.ADDED)
        if here is None or here.game != record.game:
            if here or library.is_unopened(record.id):
                # The id belongs to another game, or to a file that must be left alone.
                record = replace(record, id=new_id())
        elif _is_here(library, parcel, record, [here] if overwrite else library.all()):
            arrivals.append(replace(arrival, outcome=Outcome.ALREADY_HERE))
            continue
        else:
            differences = changes_between(here.campaign, record.campaign, record.rules.shown_as)
            arrival = replace(arrival, outcome=Outcome.REPLACED, differences=tuple(differences))
            if overwrite:
                journal = record.journal if record.journal.length else here.journal
                shared = _shared(library, parcel, here, record) if record.journal.length else None
                lost = losses(here, record, journal.length if shared is None else shared)
                arrival = replace(arrival, losses=lost)
                record = replace(record, journal=journal, last_id=max(record.last_id, here.last_id))
            else:
                taken = (each.campaign.name for each in (*library.all(), *planned.values()))
                new_name = name_for_copy(name, taken)
                arrival = replace(arrival, outcome=Outcome.COPIED, new_name=new_name)
                record = replace(record, id=new_id(), campaign=record.campaign.but(name=new_name))
        arrivals.append(arrival)
        planned[record.id] = record
    needed = (page for record in planned.values() for page in record.journal.pages)
    packed = {page: parcel.packed[page] for page in needed if page in parcel.packed}
    return Plan(tuple(arrivals), planned, packed)


def _is_here(
    library: Library, parcel: Campaigns, record: Record, candidates: Iterable[Record]
) -> bool:
    """A copy that an earlier import numbered counts too, so importing twice adds it once."""
    name, length = record.campaign.name, record.journal.length
    return any(
        (here.campaign.name == name or (here.id != record.id and is_copy(here.campaign.name, name)))
        and here.campaign.but(name=name) == record.campaign
        and (not length or length == here.journal.length == _shared(library, parcel, here, record))
        for here in candidates
    )


def _shared(library: Library, parcel: Campaigns, ours: Record, theirs: Record) -> int:
    return shared_start(ours.journal, library.store.read_page, theirs.journal, parcel.read_page)
