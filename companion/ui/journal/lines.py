"""A journal entry's place and actor in words, for the screen and the export alike."""

from companion.play.journal import Entry
from companion.ui.games import GameScreens
from companion.ui.shell.titles import chapter_title


def chapter(screens: GameScreens, entry: Entry) -> str:
    return chapter_title(screens, entry.episode, entry.scene)


def byline(entry: Entry, title: str) -> str:
    """The actor's name before `title`, unless it starts with that already."""
    unnamed = entry.actor_name and not f"{title} · ".startswith(f"{entry.actor_name} · ")
    return f"{entry.actor_name} · {title}" if unnamed else title
