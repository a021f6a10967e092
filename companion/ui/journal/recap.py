"""The story in words: its rows on screen, and the text that is shared."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from companion.ui.engine.games import GameScreens
from companion.ui.journal.lines import (
    episode_name,
    headline,
    natural_face,
    note_in,
    one_line,
    scene_of,
)
from companion.ui.journal.story import Fight, Passage, Tale, Tally
from companion.ui.kit.i18n import _, ngettext, pgettext
from companion.ui.results.report import Moment

MOST_FOES = 3


class Wording(NamedTuple):
    title: str
    detail: str


def wording(screens: GameScreens, passage: Passage) -> Wording:
    if isinstance(passage, Fight):
        return Wording(fight_title(passage), fight_detail(screens, passage))
    entry, report = passage.line.entry, passage.report
    if (text := note_in(entry)) is not None:
        return Wording(text, f"{pgettext('in the journal', 'Note')} · {scene_of(entry)}")
    assert report is not None
    face = natural_face(report)
    moment = _("Natural {face}").format(face=face) if face else ""
    if report.moment is Moment.BACKLASH and not report.effects:
        moment = _("Backlash")
    follows = report.effects[0] if report.effects else "" if moment else report.summary
    return Wording(headline(entry, report), _dotted(moment, follows))


def fight_title(fight: Fight) -> str:
    if fight.name:
        return _("Fight: {name}").format(name=fight.name)
    foes = ", ".join(fight.foes[:MOST_FOES]) + ("…" if len(fight.foes) > MOST_FOES else "")
    return _("Fight against {foes}").format(foes=foes) if foes else _("A fight")


def fight_detail(screens: GameScreens, fight: Fight) -> str:
    rounds, rolls = fight.rounds, sum(each.is_roll for each in fight.happenings)
    length = screens.story().rounds(rounds).format(count=rounds)
    damage = _("dealt {dealt}, took {taken}").format(dealt=fight.dealt, taken=fight.taken)
    return _dotted(length if rounds else _rolls(rolls), damage)


def tally_line(tally: Tally) -> str:
    def counted() -> Iterator[str]:
        yield _rolls(tally.rolls)
        if count := tally.milestones:
            yield ngettext("{count} milestone", "{count} milestones", count).format(count=count)
        if count := tally.backlashes:
            yield ngettext("{count} backlash", "{count} backlashes", count).format(count=count)
        for face, count in sorted(tally.naturals.items(), reverse=True):
            naturals = _("a natural {face}") if count == 1 else _("{count} natural {face}s")
            yield naturals.format(count=count, face=face)

    return _dotted(*counted())


def tale_heading(screens: GameScreens, tale: Tale) -> str:
    return _dotted(episode_name(screens, tale.episode), _day(tale.began) if tale.began else "")


def passage_line(screens: GameScreens, passage: Passage) -> str:
    title, detail = wording(screens, passage)
    is_note = not isinstance(passage, Fight) and note_in(passage.line.entry) is not None
    return one_line(title if is_note or not detail else f"{title} ({detail})")


def recap_text(screens: GameScreens, tale: Tale, title: str, whose: str) -> str:
    head = [title, whose, tale_heading(screens, tale), tally_line(tale.tally)]
    story = [f"• {passage_line(screens, passage)}" for passage in tale.passages]
    return "\n".join([*filter(None, map(one_line, head)), "", *story]).rstrip()


def _rolls(count: int) -> str:
    return ngettext("{count} roll", "{count} rolls", count).format(count=count) if count else ""


def _day(moment: datetime) -> str:
    local = moment.astimezone()
    return _("{year}-{month}-{day}").format(year=local.year, month=f"{local:%m}", day=f"{local:%d}")


def _dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
