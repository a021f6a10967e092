"""What taking in a piece would change, and the command that does it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar, cast

from companion.play.arrivals import Arrival, Home, Outcome, Plan
from companion.play.changes import changes_between
from companion.play.colours import rarest_colour
from companion.play.pieces import TakeCharacter, TakeGift, TakeShareable, is_same_person
from companion.play.record import Record
from companion.play.session import Session
from companion.play.store import Store
from companion.play.transfer import GIFT, Piece, last_changed
from companion.rules.campaign import Persona
from companion.rules.command import Command
from companion.rules.dice.source import ScriptedDice
from companion.rules.edits import set_fields
from companion.rules.encounter.handing import Encounter, TakeEncounter, TakeKind
from companion.rules.encounter.scene import Scene
from companion.rules.encounter.table import AnyTable, Foe
from companion.rules.gift import Gift
from companion.rules.model import Item
from companion.rules.naming import folded, is_copy, name_for_copy

ItemT = TypeVar("ItemT", bound=Item)


def homes_for(session: Session, piece: Piece) -> list[Home]:
    """The likeliest first. With no campaign of the piece's game, it is a new one."""
    open_id = session.record.id
    records = [record for record in session.library.all() if record.game == piece.game]
    records.sort(key=lambda record: record.id != open_id)
    records = records or [Record.blank(piece.game)]
    if piece.kind not in (GIFT, *records[0].rules.shareables):
        return [Home(record) for record in records]
    owners = [
        Home(record, owner)
        for record in records
        for owner in sorted(record.campaign.characters, key=lambda each: each.id != record.active)
    ]
    return owners or [Home(records[0])]


def returns_to(home: Home, piece: Piece) -> bool:
    """Whether the piece is a character whom that campaign has, in whatever state."""
    arriving, here = piece.value, home.record.campaign.characters
    return isinstance(arriving, Persona) and any(is_same_person(arriving, it) for it in here)


def plan_piece(store: Store, piece: Piece, home: Home, overwrite: bool) -> Plan:
    value = piece.value
    if isinstance(value, Persona):
        arrival, command = _character(store, home, piece, value, overwrite)
    elif isinstance(value, Scene):
        arrival, command = _whole(home.record, piece, value.command(), Outcome.FOLLOWED)
    elif isinstance(value, Gift):
        arrival = Arrival(piece.game, piece.kind, piece.name, Outcome.ADDED)
        command = TakeGift(game=piece.game, gift=value.model_dump(mode="json"), owner=home.key[1])
    elif isinstance(value, Foe | Encounter):
        arrival, command = _foes(home.record, piece, overwrite)
    elif isinstance(value, Item):
        arrival, command = _shareable(home, piece, value, overwrite)
    else:
        replacing = set_fields((), house_rules=value)
        arrival, command = _whole(home.record, piece, replacing, Outcome.REPLACED)
    is_here = arrival.outcome is Outcome.ALREADY_HERE
    return Plan((arrival,), home=home, command=None if is_here else command)


def _whole(
    record: Record, piece: Piece, command: Command, outcome: Outcome
) -> tuple[Arrival, Command]:
    campaign, _result = command.run(record.campaign, ScriptedDice(()))
    differences = tuple(changes_between(record.campaign, campaign, record.rules.shown_as))
    outcome = Outcome.ALREADY_HERE if campaign == record.campaign else outcome
    return Arrival(piece.game, piece.kind, piece.name, outcome, "", differences), command


def _foes(record: Record, piece: Piece, overwrite: bool) -> tuple[Arrival, Command]:
    """A kind or an encounter. It clashes if it matters whether ours make way."""
    data, before = piece.value.model_dump(mode="json"), cast(AnyTable, record.campaign)
    is_kind = isinstance(piece.value, Foe)
    keeping = TakeKind(foe=data) if is_kind else TakeEncounter(encounter=data)
    replacing = keeping.but(replace=True)
    kept, replaced = (it.run(before, ScriptedDice(()))[0] for it in (keeping, replacing))
    arrival = Arrival(piece.game, piece.kind, piece.name, Outcome.ADDED)
    if (replaced if overwrite else kept) == before:
        arrival = replace(arrival, outcome=Outcome.ALREADY_HERE)
    elif kept != replaced:
        differences = tuple(changes_between(before, replaced, record.rules.shown_as))
        arrival = replace(arrival, outcome=Outcome.REPLACED, differences=differences)
        if not overwrite:
            new_name = _names_of_copies(before, kept, piece)
            arrival = replace(arrival, outcome=Outcome.COPIED, new_name=new_name)
    return arrival, replacing if overwrite else keeping


def _names_of_copies(before: AnyTable, after: AnyTable, piece: Piece) -> str:
    added = (*after.prepared[len(before.prepared) :], *after.bestiary[len(before.bestiary) :])
    groups = piece.value.groups if isinstance(piece.value, Encounter) else ()
    arrived = {piece.name, *(troop.foe.name for troop in groups)}
    return ", ".join(each.name for each in added if each.name not in arrived) or piece.name


def _character(
    store: Store, home: Home, piece: Piece, character: Persona, overwrite: bool
) -> tuple[Arrival, Command]:
    record, campaign = home.record, home.record.campaign
    character, *here = map(campaign.out_of_round, (character, *campaign.characters))
    by_identity = sorted(here, key=lambda each: each.identity != character.identity)
    known = next((each for each in by_identity if is_same_person(each, character)), None)
    # Who they are is settled, so from here on only the sheets count.
    rival = (known or _namesake(character, here)) if here else None
    plain = [each.but(identity=character.identity) for each in here]
    # An earlier import gave its copy another colour, and must still be recognised.
    plain = [
        each.but(colour=character.colour) if is_copy(each.name, character.name) else each
        for each in plain
    ]
    arrival = _meet(record, piece, character, rival, plain, overwrite)
    if known and arrival.outcome is not Outcome.ALREADY_HERE:
        changed = last_changed(store, record, known.id)
        is_older = piece.as_of and changed and changed > piece.as_of
        arrival = replace(arrival, is_returning=True, ours_changed=changed if is_older else None)
    if arrival.outcome is Outcome.COPIED:
        character = character.but(
            name=arrival.new_name,
            identity="" if known else character.identity,
            colour=rarest_colour(here, unlike=rival),
        )
    return arrival, TakeCharacter(
        as_of=piece.as_of,
        game=piece.game,
        character=character.model_dump(mode="json"),
        replaces=rival.id if rival and overwrite else None,
    )


def _shareable(home: Home, piece: Piece, item: Item, overwrite: bool) -> tuple[Arrival, Command]:
    kept: Sequence[Item] = getattr(home.owner, home.record.rules.shareables[piece.kind], ())
    rival = _namesake(item, kept)
    arrival = _meet(home.record, piece, item, rival, kept, overwrite)
    return arrival, TakeShareable(
        game=piece.game,
        kind=piece.kind,
        item=item.but(name=arrival.new_name or item.name).model_dump(mode="json"),
        owner=home.key[1],
        replaces=rival.id if rival and overwrite else None,
    )


def _namesake(item: Item, here: Sequence[ItemT]) -> ItemT | None:
    return next((each for each in here if folded(each.name) == folded(item.name)), None)


def _meet(
    record: Record,
    piece: Piece,
    item: Item,
    rival: Item | None,
    here: Sequence[Item],
    overwrite: bool,
) -> Arrival:
    """How `item` fares among those `here`, of whom `rival` is the one it clashes with."""
    arrival = Arrival(piece.game, piece.kind, item.name, Outcome.ADDED)
    if rival is None:
        return arrival
    copies = () if overwrite else (each for each in here if is_copy(each.name, item.name))
    namesakes = (each for each in here if each.name == item.name)
    if any(each.but(id=item.id, name=item.name) == item for each in (*namesakes, *copies)):
        return replace(arrival, outcome=Outcome.ALREADY_HERE)
    differences = tuple(changes_between(rival, item.but(id=rival.id), record.rules.shown_as))
    if overwrite:
        return replace(arrival, outcome=Outcome.REPLACED, differences=differences)
    is_taken = _namesake(item, here) is not None
    name = name_for_copy(item.name, (each.name for each in here)) if is_taken else item.name
    return replace(arrival, outcome=Outcome.COPIED, new_name=name, differences=differences)
