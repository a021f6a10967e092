"""The journal as a Markdown document."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from companion.play.journal import Entry
from companion.ui.data.words import when
from companion.ui.engine.games import GameScreens
from companion.ui.journal.lines import byline, chapter
from companion.ui.kit.i18n import _
from companion.ui.results.changes import change_lines, report_of

_MARKUP = re.compile(
    r"""[\\`*_\[\]<>#|~&!$@=]   # inline markup, HTML, entities, tables, formulas, mail links
      | :(?=\S) | (?<=www)\.    # what would turn an address into a link, or :this: into an emoji
      | ^[-+]                   # the start of a list""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED_LIST = re.compile(r"^(\d+)([.)])(?=\s|$)")


def escaped(text: str) -> str:
    """On one line, and with nothing left that a Markdown reader would act on."""
    inline = _MARKUP.sub(lambda found: "\\" + found.group(), " ".join(text.split()))
    return _NUMBERED_LIST.sub(r"\1\\\2", inline)


def journal_markdown(screens: GameScreens, title: str, oldest_first: Iterable[Entry]) -> str:
    lines = [f"# {escaped(title)}"]
    for heading, entries in groupby(oldest_first, partial(chapter, screens)):
        lines += ["", f"## {heading}", ""]
        lines += [line for entry in entries for line in _entry(screens, entry)]
    return "\n".join(lines) + "\n"


def _entry(screens: GameScreens, entry: Entry) -> Iterator[str]:
    changes = list(change_lines(screens, entry))
    if told := report_of(screens, entry):
        title = escaped(byline(entry, told.title))
        yield f"- {when(entry.at)} · {title}: **{escaped(told.headline) or '–'}**"
        faces = ", ".join(
            str(face.value) if face.kept else f"({face.value})" for face in told.faces
        )
        dice = _("Dice: {faces}").format(faces=faces) if faces else ""
        details = [told.summary, dice, *told.workings, *told.effects, *changes]
    elif changes:
        yield f"- {when(entry.at)} · {escaped(changes[0])}"
        details = changes[1:]
    else:
        return
    yield from (f"  - {escaped(line)}" for line in details if line)
