"""The journal as a Markdown document."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from companion.play.jobs import Job
from companion.play.journal import PAGE_SIZE, Entry
from companion.ui.data.words import when
from companion.ui.engine.games import GameScreens
from companion.ui.journal.lines import byline, episode_name, note_in, one_line, told
from companion.ui.journal.recap import passage_line, tale_heading, tally_line
from companion.ui.journal.story import Tale
from companion.ui.kit.i18n import _, pgettext
from companion.ui.results.changes import change_lines

_MARKUP = re.compile(
    r"""[\\`*_\[\]<>#|~&!$@=]   # inline markup, HTML, entities, tables, formulas, mail links
      | :(?=\S) | (?<=www)\.    # what would turn an address into a link, or :this: into an emoji
      | ^[-+]                   # the start of a list""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED_LIST = re.compile(r"^(\d+)([.)])(?=\s|$)")


def escaped(text: str) -> str:
    """On one line, and with nothing left that a Markdown reader would act on."""
    inline = _MARKUP.sub(lambda found: "\\" + found.group(), one_line(text))
    return _NUMBERED_LIST.sub(r"\1\\\2", inline)


def journal_markdown(
    screens: GameScreens,
    title: str,
    oldest_first: Sequence[Entry],
    episode_title: Callable[[int], str] = lambda episode: "",
) -> Job[str]:
    lines = [f"# {escaped(title)}"]
    last: Entry | None = None
    for done, entry in enumerate(oldest_first):
        if last is None or entry.episode != last.episode:
            name = episode_name(screens, entry.episode)
            lines += ["", _heading(name, episode_title(entry.episode))]
        if last is None or (entry.episode, entry.scene) != (last.episode, last.scene):
            lines += ["", f"### {_('Scene')} {entry.scene}", ""]
        lines += _entry(screens, entry)
        last = entry
        if done % PAGE_SIZE == 0:
            yield done / len(oldest_first)
    return "\n".join(lines) + "\n"


def story_markdown(
    screens: GameScreens,
    title: str,
    oldest_first: Iterable[Tale],
    episode_title: Callable[[int], str],
) -> str:
    blocks = [f"# {escaped(title)}"]
    for tale in oldest_first:
        blocks += [
            _heading(tale_heading(screens, tale), episode_title(tale.episode)),
            escaped(tally_line(tale.tally)),
            "\n".join(f"- {escaped(passage_line(screens, it))}" for it in tale.passages),
        ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _heading(name: str, title: str) -> str:
    return f"## {name}: {escaped(title)}" if title else f"## {name}"


def _entry(screens: GameScreens, entry: Entry) -> Iterator[str]:
    changes = list(change_lines(screens, entry))
    if (text := note_in(entry)) is not None:
        yield f"- {when(entry.at)} · {escaped(byline(entry, pgettext('in the journal', 'Note')))}"
        details = text.splitlines()
    elif report := told(screens, entry):
        title = escaped(byline(entry, report.title))
        yield f"- {when(entry.at)} · {title}: **{escaped(report.headline) or '–'}**"
        faces = ", ".join(
            str(face.value) if face.kept else f"({face.value})" for face in report.faces
        )
        dice = _("Dice: {faces}").format(faces=faces) if faces else ""
        figures = " · ".join(f"{label}: {value}" for label, value in report.figures)
        details = [report.summary, dice, figures, *report.workings, *report.effects, *changes]
    elif changes:
        yield f"- {when(entry.at)} · {escaped(changes[0])}"
        details = changes[1:]
    else:
        return
    yield from (f"  - {line}" for line in map(escaped, details) if line)
