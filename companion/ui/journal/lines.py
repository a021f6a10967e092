"""A journal entry's place and actor in words, for the screen and the export alike."""

from companion.play.journal import Entry
from companion.ui.engine.games import GameScreens
from companion.ui.results.report import with_actor
from companion.ui.shell.titles import chapter_title


def chapter(screens: GameScreens, entry: Entry) -> str:
    return chapter_title(screens, entry.episode, entry.scene)


def byline(entry: Entry, title: str) -> str:
    return with_actor(entry.actor_name, title)
