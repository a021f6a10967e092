"""A campaign and a place in its story in words, for every screen that lists them."""

from collections.abc import Iterable

from companion.play.record import Record
from companion.ui.engine.games import GameScreens
from companion.ui.kit.i18n import _, ngettext
from companion.ui.kit.words import named, title_of


def campaign_title(record: Record) -> str:
    """The copy of an unnamed campaign has only a number for its name."""
    game, name = title_of(record.game), record.campaign.name.strip()
    return f"{game} {name}" if name.isdecimal() else f"{name} · {game}" if name else game


def distinct_title(record: Record, among: Iterable[Record]) -> str:
    """For a list. Namesakes are told apart by their first character, or else by a bit of id."""

    def first(each: Record) -> str:
        return "".join(f" · {named(one.name)}" for one in each.campaign.characters[:1])

    title = campaign_title(record)
    namesakes = [it for it in among if it.id != record.id and campaign_title(it) == title]
    if not namesakes:
        return title
    alike = any(first(each) == first(record) for each in namesakes)
    return title + first(record) + (f" #{record.id[-4:]}" if alike else "")


def who_is_in(record: Record, most: int) -> str:
    characters = record.campaign.characters
    names = ", ".join(named(each.name) for each in characters[:most])
    more = "…" if len(characters) > most else ""
    return f"{headcount(len(characters))}: {names}{more}" if names else _("No character yet")


def headcount(count: int) -> str:
    return ngettext("{count} character", "{count} characters", count).format(count=count)


def chapter_title(screens: GameScreens, episode: int, scene: int) -> str:
    return f"{_(screens.episode)} {episode} · {_('Scene')} {scene}"
