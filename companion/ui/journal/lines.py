"""A journal entry's place and time in words, for the screen and the export alike."""

from companion.play.journal import Entry
from companion.ui.i18n import _


def chapter(entry: Entry) -> str:
    return _("Episode {episode} · Scene {scene}").format(episode=entry.episode, scene=entry.scene)


def moment(entry: Entry) -> str:
    return entry.at.astimezone().strftime("%Y-%m-%d %H:%M")


def byline(entry: Entry, title: str) -> str:
    unnamed = entry.actor_name and not f"{title} · ".startswith(f"{entry.actor_name} · ")
    return f"{entry.actor_name} · {title}" if unnamed else title
