"""A campaign and a place in its story in words, for every screen that lists them."""

from companion.play.record import Record
from companion.ui.games import GameScreens, title_of
from companion.ui.i18n import _, ngettext


def campaign_title(record: Record) -> str:
    game, name = title_of(record.game), record.campaign.name.strip()
    return f"{name} · {game}" if name else game


def headcount(count: int) -> str:
    return ngettext("{count} character", "{count} characters", count).format(count=count)


def chapter_title(screens: GameScreens, episode: int, scene: int) -> str:
    return f"{_(screens.episode)} {episode} · {_('Scene')} {scene}"
