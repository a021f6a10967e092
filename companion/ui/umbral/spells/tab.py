"""The tab: a spell, a prayer, or those that are saved."""

from dataclasses import replace
from functools import partial

from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.prayer.page import prayer_page
from companion.ui.umbral.spells.at_hand import at_hand
from companion.ui.umbral.spells.page import current_cast, spell_page
from companion.ui.umbral.spells.pages import Page, open_page, show
from companion.ui.umbral.spells.saved import saved_page

_VIEWS = {Page.SPELL: spell_page, Page.PRAYER: prayer_page, Page.SAVED: saved_page}


def tab(app: UmbralApp) -> Screen:
    page = open_page(app)
    screen = _VIEWS[page](app)
    options = [
        Option(Page.SPELL, _("Spell")),
        Option(Page.PRAYER, _("Prayer")),
        Option(Page.SAVED, pgettext("spells and prayers", "Saved")),
    ]
    body = [
        chips(options, page, partial(show, app)),
        page is not Page.SAVED and at_hand(app, page),
        *screen.body,
    ]
    return replace(screen, body=body, page=page.name)


def start_with_thread(app: UmbralApp, thread_name: str) -> None:
    cast = current_cast(app)
    app.keep(cast.but(spell=cast.spell.but(thread=thread_name), bonus=None))
    show(app, Page.SPELL)
