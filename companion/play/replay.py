"""Taking a step: for the first time, again after a restart, or as the correction of a roll."""

from dataclasses import replace

from companion.play.changes import changes_between
from companion.play.history import Import, Moment, Move, Played, Step, open_rolls, trimmed
from companion.play.journal import Entry
from companion.play.record import Record
from companion.rules import ids
from companion.rules.campaign import AnyCampaign, Result
from companion.rules.dice.replay import ReplayDice
from companion.rules.dice.source import DiceSource, FaceNeeded, ScriptedDice
from companion.rules.model import highest_id, lookup
from companion.rules.refusal import Reason, Refusal, refusal_in

NO_MORE_DICE = ScriptedDice(())


class Conflict(Refusal):
    """After a correction, the later step of `entry` would have gone differently."""

    def __init__(self, entry: Entry) -> None:
        super().__init__(Reason.WOULD_DIFFER)
        self.entry = entry


def take(moment: Moment, step: Step, more: DiceSource = NO_MORE_DICE) -> Move:
    """Faces that `step` lacks come from `more`. If this raises, nothing has happened."""
    if step.corrects is not None:
        return _correct(moment, step, more)
    played = play(moment.record.campaign, step, step.id, more)
    entry = _entry(moment.record, played)
    entries = [entry] if _says_something(entry) else []
    after = _leading_to(moment, (*moment.timeline, played), played, entries, step.id)
    return Move(moment, played.step, after, entry)


def play(
    campaign: AnyCampaign, step: Step, last_id: int, more: DiceSource = NO_MORE_DICE
) -> Played:
    dice = ReplayDice(step.throws, more)
    supply = ids.Supply(step.id, max((last_id, *step.ids)), step.seed, step.ids)
    with ids.drawing_on(supply):
        after, result = step.command.run(campaign, dice)
    step = step.but(throws=dice.known, ids=tuple(supply.issued))
    return Played(step, campaign, after, result, tuple(dice.used))


def _correct(moment: Moment, step: Step, more: DiceSource) -> Move:
    """Effects are never subtracted: pools clamp, debt has a cap, and help is used up."""
    record, timeline = moment.record, moment.timeline
    old = next((roll for roll in open_rolls(timeline) if roll.id == step.corrects), None)
    if old is None:
        raise Refusal(Reason.TOO_LATE)
    new_form = old.step.but(command=step.command, throws=step.throws or old.step.throws)
    corrected = play(old.before, new_form, step.id, more)
    entries = [_entry(record, corrected).but(id=step.id, at=step.at, corrects=old.id)]
    place = timeline.index(old)
    replayed = [corrected]
    for earlier in timeline[place + 1 :]:
        again = _again(earlier, replayed, step.id)
        was = _entry(record, earlier)
        if again is None:
            raise Conflict(was)
        if (now := _entry(record, again)) != was:
            amending = now.but(id=step.id, at=step.at, corrects=now.corrects or earlier.id)
            entries.append(amending if _says_something(was) else now)
        replayed.append(again)
    after = _leading_to(moment, (*timeline[:place], *replayed), corrected, entries, step.id)
    return Move(moment, step.but(throws=corrected.step.throws), after, entries[0])


def _again(earlier: Played, replayed: list[Played], last_id: int) -> Played | None:
    """None if it has lost its premise, is now refused, takes other dice or ends another way."""
    command = earlier.command
    if not all(command.stands_after(each.id, each.result) for each in replayed if each.result):
        return None
    if command.premise(replayed[-1].after) != command.premise(earlier.before):
        return None
    last_id = max(last_id, *(issued for each in replayed for issued in (0, *each.step.ids)))
    try:
        again = play(replayed[-1].after, earlier.step, last_id)
    except FaceNeeded:
        return None
    except ValueError as error:
        if refusal_in(error) is None:
            raise
        return None
    same = again.thrown == earlier.thrown and _verdict(again.result) == _verdict(earlier.result)
    return again if same else None


def _says_something(entry: Entry) -> bool:
    """One that does not is left out of the journal."""
    return bool(entry.kind or entry.changes)


def _verdict(result: Result | None) -> object:
    return result and (result.kind, result.verdict)


def _leading_to(
    moment: Moment, timeline: tuple[Played, ...], latest: Played, entries: list[Entry], step_id: int
) -> Moment:
    record, campaign = moment.record, timeline[-1].after
    journal = record.journal
    for entry in entries:
        journal = journal.with_entry(entry)
    issued = (each for played in timeline for each in played.step.ids)
    record = replace(
        record,
        campaign=campaign,
        journal=journal,
        active=latest.command.focus(latest.before, latest.after) or record.active,
        last_id=max(record.last_id, step_id, highest_id(campaign, record.campaign), *issued),
    )
    return Moment(record, trimmed(timeline), latest)


def _entry(record: Record, played: Played) -> Entry:
    result, after = played.result, played.after
    actor = lookup(after.characters, result.actor) if result else None
    return Entry(
        id=played.id,
        at=played.step.at,
        as_of=played.command.as_of if isinstance(played.command, Import) else None,
        episode=after.episode,
        scene=after.scene,
        actor=actor.id if actor else None,
        actor_name=actor.name if actor else "",
        involved=tuple(result.involved) if result else (),
        corrects=result.replaces if result else None,
        kind=result.kind if result else None,
        data=result.model_dump(mode="json") if result else {},
        changes=tuple(changes_between(played.before, after, record.rules.shown_as)),
    )
