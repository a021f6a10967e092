"""How deadly is it? A card with the answer, and a panel with what it rests on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from companion.rules.encounter.deadliness import Estimate, estimates
from companion.rules.encounter.matchup import Matchup, foes_of, foes_standing, party_of
from companion.rules.encounter.table import Foe, Seat
from companion.rules.lifetime import Lasts
from companion.rules.model import Count, Frozen, Item, find
from companion.rules.refusal import Reason, Refusal, why_not
from companion.ui.encounter.deadliness_card import chance, estimate_card
from companion.ui.encounter.game import TableApp, foe_name, table_of
from companion.ui.encounter.seats import seat_emblem, seat_panel, seats_link
from companion.ui.engine import drafts
from companion.ui.forms.numbers import stepper
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.emblem import emblem_of
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Column, Row, card
from companion.ui.kit.lists import heading, item_row, link, list_row, ruled
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named

_MOST_NAMED = 4


class _Party(Frozen):
    absent: tuple[str, ...] = ()
    lost: Annotated[tuple[tuple[int, Count], ...], Lasts.FIGHT] = ()
    """The damage that seats have taken, by their ids."""


@dataclass
class _LastShown:
    """It stays, dimmed, until the next comes in, so that the card does not blink."""

    estimate: Estimate | None = None


def deadliness_card(app: TableApp, encounter_id: int) -> list[Child]:
    """For the top of a prepared encounter, once it has foes that it can bring."""
    table = table_of(app)
    if why_not(partial(foes_of, table, find(table.prepared, encounter_id))):
        return []
    matchup = _matchup(app, encounter_id)
    more = link(
        _("assumptions"), app.opener(deadliness_panel, encounter_id), _("How deadly is it?")
    )
    return [_card(app, encounter_id, matchup, more), *_caveats(app, matchup)]


def deadliness_button(app: TableApp) -> Child:
    """For the foes on the table."""
    opens = app.opener(deadliness_panel, None)
    return bool(foes_standing(table_of(app))) and Button(_("How deadly is it?"), opens)


def deadliness_panel(app: TableApp, encounter_id: int | None) -> Screen:
    matchup, game = _matchup(app, encounter_id), app.screens.encounter()
    return Screen(
        [
            _card(app, encounter_id, matchup),
            *_caveats(app, matchup),
            heading(_("Assumed tactics")),
            Text(game.tactics(), Style.SMALL),
            heading(_("Who fights"), seats_link(app)),
            *paged(app, "who fights", party_of(table_of(app)), partial(_member, app, matchup)),
        ],
        title=_("How deadly is it?"),
    )


def _matchup(app: TableApp, encounter_id: int | None) -> Matchup:
    table, choices = table_of(app), _choices(app)
    if encounter_id is None:
        foes, under_way = foes_standing(table), table
    else:
        encounter, under_way = find(table.prepared, encounter_id), None
        foes = () if why_not(partial(foes_of, table, encounter)) else foes_of(table, encounter)
    if not foes:
        raise Refusal(Reason.GONE)
    party = tuple(
        each
        for each in party_of(table)
        if _key(each) not in choices.absent and _can_fight(app, each, under_way)
    )
    lost = tuple(_lost(app, each, under_way) for each in party)
    return Matchup(table.house_rules, party, foes, lost, under_way)


def _estimate(app: TableApp, matchup: Matchup, *, opening: bool = False) -> Estimate | None:
    steps = partial(estimates, matchup, app.screens.encounter().muster)
    return app.background.answer(matchup, steps, opening=opening) if matchup.party else None


def _card(app: TableApp, encounter_id: int | None, matchup: Matchup, more: Child = None) -> Child:
    if not matchup.party:
        nobody = _("Nobody here can fight. Add a character or a seat to see how deadly it is.")
        return card(Row([Text(nobody, Style.SMALL, Tone.MUTED, grow=1), more]), key="deadliness")
    last = app.draft(_LastShown, encounter_id)
    current = _estimate(app, matchup, opening=last.estimate is None)
    last.estimate = current or last.estimate
    game = app.screens.encounter()
    return estimate_card(matchup, last.estimate, game, more, is_stale=current is None)


def _caveats(app: TableApp, matchup: Matchup) -> list[Child]:
    game = app.screens.encounter()
    untyped = [it for it in matchup.party if isinstance(it, Seat) and not _is_typed(it)]
    unarmed = [it for it in (*matchup.party, *matchup.foes) if game.is_unarmed(it)]
    absent = [it for it in party_of(table_of(app)) if _key(it) in _choices(app).absent]
    stand_in = _("No numbers typed for {names}: a plain fighter stands in.")
    return [
        bool(absent) and note(_("Left out: {names}.").format(names=_names(absent)), Tone.MIXED),
        bool(untyped) and note(stand_in.format(names=_names(untyped)), Tone.MIXED),
        bool(unarmed) and note(game.unarmed(_names(unarmed)), Tone.MIXED),
    ]


def _names(people: Sequence[Item]) -> str:
    spelled = (foe_name(it.name) if isinstance(it, Foe) else named(it.name) for it in people)
    names = list(dict.fromkeys(spelled))
    return ", ".join(names[:_MOST_NAMED]) + "…" * (len(names) > _MOST_NAMED)


def _member(app: TableApp, matchup: Matchup, member: Any) -> Child:
    name, key, choices = named(member.name), _key(member), _choices(app)
    is_absent = key in choices.absent
    others = tuple(each for each in choices.absent if each != key)
    toggled = choices.but(absent=others if is_absent else (*others, key))
    label = _("Count in") if is_absent else _("Leave out")
    toggle = Button(
        label, partial(_choose, app, toggled), look=Look.RAISED, spoken=f"{label}: {name}"
    )
    fate = _("left out") if is_absent else _fate(app, matchup, member)
    if not isinstance(member, Seat):
        words = Text(
            name, Style.STRONG, then=(Span(f"\n{fate}", Style.LEGEND, Tone.MUTED),), grow=1
        )
        return ruled(Row([emblem_of(member, 32), words, toggle], gap=12), key=key)
    game, edit = app.screens.encounter(), app.opener(seat_panel, member.id)
    numbers = game.seat_numbers(member) if _is_typed(member) else _("Tap to type their numbers")
    picture = seat_emblem(app, member)
    row = item_row(list_row(name, f"{fate}\n{numbers}", edit, picture=picture, key=key), toggle)
    if is_absent or not matchup.under_way:
        return row

    def hurt(points: int) -> None:
        _choose(app, choices.but(lost=tuple((dict(choices.lost) | {member.id: points}).items())))

    taken = _("Damage {name} has taken").format(name=name)
    return Column([row, stepper(app, taken, _lost(app, member, matchup.under_way), hurt)], key=key)


def _fate(app: TableApp, matchup: Matchup, member: Item) -> str:
    place = next((at for at, each in enumerate(matchup.party) if each is member), None)
    if place is None:
        return _("out of the fight")
    estimate = _estimate(app, matchup)
    drops = chance(estimate.prospect.drops[place], estimate.prospect) if estimate else "…"
    return _("drops: {chance}").format(chance=drops)


def _is_typed(seat: Any) -> bool:
    return seat.numbers is not None


def _key(member: Item) -> str:
    return f"{'seat' if isinstance(member, Seat) else 'character'} {member.id}"


def _can_fight(app: TableApp, member: Item, under_way: object) -> bool:
    return app.screens.encounter().can_fight(member, _lost(app, member, under_way), under_way)


def _lost(app: TableApp, member: Item, under_way: object) -> int:
    return (
        dict(_choices(app).lost).get(member.id, 0) if under_way and isinstance(member, Seat) else 0
    )


# The game master's, and so the same whichever character is on screen.
_SLOT = drafts.slot(None, _Party, None)


def _choices(app: TableApp) -> _Party:
    return drafts.read(app.desk.drafts, _SLOT, _Party, app.campaign.period) or _Party()


def _choose(app: TableApp, choices: _Party) -> None:
    drafts.write(app.desk.drafts, _SLOT, choices, app.campaign.period)
