"""What importing a parcel would change. Planning changes nothing; applying is one step to undo."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from companion.play.archive import Archive
from companion.play.changes import Change, changes_between
from companion.play.journal import Entry
from companion.play.library import Library
from companion.play.record import Record, new_id
from companion.play.session import Session
from companion.play.transfer import (
    CHARACTER,
    HOUSE_RULES,
    SCENE,
    Campaigns,
    Parcel,
    Piece,
    is_placeholder,
)
from companion.rules.campaign import AnyCampaign
from companion.rules.dice.source import ScriptedDice
from companion.rules.encounter.scene import Scene
from companion.rules.model import Item, add, lookup, next_id, put
from companion.rules.naming import folded, is_copy, name_for_copy

CAMPAIGN = "campaign"


class Outcome(StrEnum):
    ADDED = auto()
    ALREADY_HERE = auto()
    COPIED = auto()
    """It clashes with something here, and is added beside it under another name."""
    REPLACED = auto()
    FOLLOWED = auto()
    """A scene, which brings the campaign up to date."""


@dataclass(frozen=True)
class Arrival:
    game: str
    kind: str
    name: str
    outcome: Outcome
    new_name: str = ""
    differences: tuple[Change, ...] = ()
    """From what is here to what arrives, when the two clash."""


@dataclass(frozen=True)
class Home:
    """Where a piece can go: a campaign, and for a shareable a character in it."""

    record: Record
    owner: Item | None = None

    @property
    def key(self) -> tuple[str, int | None]:
        return self.record.id, self.owner.id if self.owner else None


@dataclass(frozen=True)
class Plan:
    arrivals: tuple[Arrival, ...]
    records: Mapping[str, Record]
    """The campaigns as they will be. Empty if all of it is here already."""
    home: Home | None = None

    @property
    def has_clash(self) -> bool:
        return any(
            arrival.outcome in (Outcome.COPIED, Outcome.REPLACED) and arrival.kind != HOUSE_RULES
            for arrival in self.arrivals
        )


def homes_for(session: Session, piece: Piece) -> list[Home]:
    """The likeliest first. With no campaign of the piece's game, it is a new one."""
    open_id = session.record.id
    records = [record for record in session.library.all() if record.game == piece.game]
    records.sort(key=lambda record: record.id != open_id)
    records = records or [Record.blank(piece.game)]
    if piece.kind in (CHARACTER, HOUSE_RULES, SCENE):
        return [Home(record) for record in records]
    owners = [
        Home(record, owner)
        for record in records
        for owner in sorted(record.campaign.characters, key=lambda each: each.id != record.active)
    ]
    return owners or [Home(records[0])]


def plan_import(
    session: Session, parcel: Parcel, *, overwrite: bool = False, home: Home | None = None
) -> Plan:
    if isinstance(parcel, Campaigns):
        return _plan_campaigns(session.library, parcel.records, overwrite)
    home = home or homes_for(session, parcel)[0]
    record = home.record
    if parcel.kind == HOUSE_RULES:
        arrival, campaign, active = _house_rules(record, parcel)
    elif isinstance(parcel.value, Scene):
        arrival, campaign, active = _scene(record, parcel, parcel.value)
    elif isinstance(parcel.value, Item) and parcel.kind == CHARACTER:
        arrival, campaign, active = _character(record, parcel, parcel.value, overwrite)
    else:
        assert isinstance(parcel.value, Item)
        arrival, campaign, active = _shareable(home, parcel, parcel.value, overwrite)
    if arrival.outcome is Outcome.ALREADY_HERE:
        return Plan((arrival,), {}, home)
    entry = Entry(
        at=session.clock(),
        episode=campaign.episode,
        scene=campaign.scene,
        changes=tuple(changes_between(record.campaign, campaign, record.rules.shown_as)),
    )
    journal = record.journal.with_entry(entry)
    after = replace(record, campaign=campaign, active=active, journal=journal)
    return Plan((arrival,), {record.id: after}, home)


def apply_plan(session: Session, archive: Archive, plan: Plan) -> None:
    """What is overwritten is backed up first. If that raises `OSError`, nothing has changed."""
    if not plan.records:
        return
    library, shown = session.library, session.record
    if any(arrival.outcome is Outcome.REPLACED for arrival in plan.arrivals):
        library.flush()
        if library.save_error:
            # The backup would lack what is only in memory.
            raise library.save_error
        for campaign_id in plan.records:
            archive.back_up(campaign_id)
    unused = {shown.id: None} if is_placeholder(library, shown) else {}
    open_id = shown.id if shown.id in plan.records else next(iter(plan.records))
    session.replace({**unused, **plan.records}, open_id)


def _plan_campaigns(library: Library, records: Sequence[Record], overwrite: bool) -> Plan:
    arrivals: list[Arrival] = []
    planned: dict[str, Record] = {}
    for record in records:
        name, here = record.campaign.name, library.get(record.id)
        arrival = Arrival(record.game, CAMPAIGN, name, Outcome.ADDED)
        if here is None or here.game != record.game:
            if here or record.id in library.store.campaign_ids():
                # The id belongs to another game, or to a file that must be left alone.
                record = replace(record, id=new_id())
        elif _is_here(library, record, [here] if overwrite else library.all()):
            arrivals.append(replace(arrival, outcome=Outcome.ALREADY_HERE))
            continue
        else:
            differences = changes_between(here.campaign, record.campaign, record.rules.shown_as)
            arrival = replace(arrival, outcome=Outcome.REPLACED, differences=tuple(differences))
            if not overwrite:
                taken = (each.campaign.name for each in (*library.all(), *planned.values()))
                new_name = name_for_copy(name, taken)
                arrival = replace(arrival, outcome=Outcome.COPIED, new_name=new_name)
                record = replace(record, id=new_id(), campaign=record.campaign.but(name=new_name))
            elif not record.journal.length:
                record = replace(record, journal=here.journal)
        arrivals.append(arrival)
        planned[record.id] = record
    return Plan(tuple(arrivals), planned)


def _is_here(library: Library, record: Record, candidates: Iterable[Record]) -> bool:
    """A copy that an earlier import numbered counts too, so importing twice adds it once."""
    name = record.campaign.name
    return any(
        (here.campaign.name == name or (here.id != record.id and is_copy(here.campaign.name, name)))
        and here.campaign.but(name=name) == record.campaign
        and (not record.journal.length or _entries(library, here) == _entries(library, record))
        for here in candidates
    )


def _entries(library: Library, record: Record) -> list[Entry]:
    return list(library.newest_first(record.journal))


def _house_rules(record: Record, piece: Piece) -> tuple[Arrival, AnyCampaign, int | None]:
    campaign = record.campaign.but(house_rules=piece.value)
    differences = tuple(changes_between(record.campaign, campaign, {}))
    outcome = Outcome.ALREADY_HERE if campaign == record.campaign else Outcome.REPLACED
    return Arrival(piece.game, piece.kind, "", outcome, "", differences), campaign, record.active


def _scene(record: Record, piece: Piece, scene: Scene) -> tuple[Arrival, AnyCampaign, int | None]:
    campaign, _ = scene.command().run(record.campaign, ScriptedDice(()))
    differences = tuple(changes_between(record.campaign, campaign, record.rules.shown_as))
    outcome = Outcome.ALREADY_HERE if campaign == record.campaign else Outcome.FOLLOWED
    return Arrival(piece.game, SCENE, scene.name, outcome, "", differences), campaign, record.active


def _character(
    record: Record, piece: Piece, character: Item, overwrite: bool
) -> tuple[Arrival, AnyCampaign, int | None]:
    campaign = record.campaign
    character, *here = map(campaign.out_of_round, (character, *campaign.characters))
    arrival, rival = _meet(record, piece, character, here, overwrite)
    if arrival.outcome is Outcome.REPLACED and rival:
        # The one who makes way joins the deleted, and so can be brought back after a restart.
        retired = rival.but(id=next_id((*campaign.characters, *campaign.deleted)))
        campaign = campaign.with_character(character.but(id=rival.id))
        return arrival, campaign.but(deleted=(*campaign.deleted, retired)), rival.id
    campaign = campaign.with_newcomer(character.but(name=arrival.new_name or character.name))
    return arrival, campaign, campaign.characters[-1].id


def _shareable(
    home: Home, piece: Piece, item: Item, overwrite: bool
) -> tuple[Arrival, AnyCampaign, int | None]:
    record, campaign = home.record, home.record.campaign
    owner = lookup(campaign.characters, home.key[1])
    if owner is None:
        campaign = campaign.with_newcomer(record.rules.character())
        owner = campaign.characters[-1]
    field = record.rules.shareables[piece.kind]
    kept: tuple[Item, ...] = getattr(owner, field)
    arrival, rival = _meet(record, piece, item, kept, overwrite)
    if arrival.outcome is Outcome.REPLACED and rival:
        kept = put(kept, item.but(id=rival.id))
    else:
        kept = add(kept, item.but(name=arrival.new_name or item.name))
    return arrival, campaign.with_character(owner.but(**{field: kept})), owner.id


def _meet(
    record: Record, piece: Piece, item: Item, here: Sequence[Item], overwrite: bool
) -> tuple[Arrival, Item | None]:
    """How `item` fares among those `here`, and the one whose name it clashes with."""
    arrival = Arrival(piece.game, piece.kind, item.name, Outcome.ADDED)
    rival = next((each for each in here if folded(each.name) == folded(item.name)), None)
    if rival is None:
        return arrival, None
    copies = () if overwrite else (each for each in here if is_copy(each.name, item.name))
    namesakes = (each for each in here if each.name == item.name)
    if any(each.but(id=item.id, name=item.name) == item for each in (*namesakes, *copies)):
        return replace(arrival, outcome=Outcome.ALREADY_HERE), rival
    differences = tuple(changes_between(rival, item.but(id=rival.id), record.rules.shown_as))
    arrival = replace(arrival, outcome=Outcome.REPLACED, differences=differences)
    if overwrite:
        return arrival, rival
    new_name = name_for_copy(item.name, (each.name for each in here))
    return replace(arrival, outcome=Outcome.COPIED, new_name=new_name), rival
