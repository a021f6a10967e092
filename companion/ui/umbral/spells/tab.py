"""The tab: a spell or a prayer, under those that are saved."""

from dataclasses import replace
from functools import partial

from companion.rules.model import find, lookup
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.prayer import Prayer
from companion.rules.umbral.spell import Spell
from companion.ui.forms.bonus import bonus_button
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.marks import mark
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.marks import god_mark, thread_mark
from companion.ui.umbral.moving_on import move_on, still_with
from companion.ui.umbral.prayer.page import prayer_page
from companion.ui.umbral.spells.at_hand import at_hand
from companion.ui.umbral.spells.common import pill
from companion.ui.umbral.spells.drafts import TAB, Page, current_cast, current_pray, open_page, show
from companion.ui.umbral.spells.pages import spell_page
from companion.ui.umbral.spells.ready import Ready, ready
from companion.ui.umbral.spells.saved import saved
from companion.ui.umbral.spells.strip import Headed


def tab(app: UmbralApp) -> Screen:
    page = open_page(app)
    hero = app.character
    count = len(hero.spells) + len(hero.prayers) + len(hero.bindings) if hero else 0
    to_saved = bool(count) and pill(pgettext("spells and prayers", "Saved"), app.opener(saved))
    again, view = _just_rolled(app), spell_page if page is Page.SPELL else prayer_page
    screen = view(app, to_saved, again.workings(app) if again else ())
    if again:
        screen = replace(screen, figures=again.figures(app), dock=again.dock(app))
    return replace(screen, body=[_top_row(app, page), *screen.body], page=page)


def _just_rolled(app: UmbralApp) -> Ready | None:
    """Under a saved one's result, the odds, their workings and the main button are its own."""
    shown, hero = still_with(app, TAB), app.character
    command, item = shown and shown.command, None
    if hero and isinstance(command, Cast | Pray) and command.saved:
        book: tuple[Spell | Prayer, ...] = (
            hero.spells if isinstance(command, Cast) else hero.prayers
        )
        item = lookup(book, command.saved)
    return ready(app, item) if item else None


def _top_row(app: UmbralApp, page: Page) -> Child:
    cast, pray = current_cast(app), current_pray(app)
    options = [
        Option(Page.SPELL, _("Spell"), mark=mark(thread_mark(cast.spell.thread), size=18)),
        Option(Page.PRAYER, _("Prayer"), mark=mark(god_mark(pray.god(app.campaign)), size=18)),
    ]
    choose = partial(_turn_to, app)
    if app.character is None:
        deed = cast if page is Page.SPELL else pray
        bonus = bonus_button(app, deed.usual_bonus, lambda it: app.keep(deed.but(usual_bonus=it)))
        return chips(options, page, choose, extra=[bonus])
    strip = at_hand(app, page)
    return Headed([chips(options, page, choose), strip]) if strip else chips(options, page, choose)


def _turn_to(app: UmbralApp, page: Page) -> None:
    move_on(app)
    show(app, page)


def start_with_thread(app: UmbralApp, thread_id: int) -> None:
    cast = current_cast(app)
    app.keep(cast.but(spell=cast.spell.of_thread(find(app.hero.threads, thread_id)), bonus=None))
    show(app, Page.SPELL)
