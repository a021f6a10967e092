"""The tab: a spell or a prayer, under those that are saved."""

from dataclasses import replace
from functools import partial

from companion.rules.model import find
from companion.ui.forms.bonus import bonus_button
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Row
from companion.ui.kit.marks import Mark, mark
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.marks import god_mark, thread_mark
from companion.ui.umbral.prayer.page import prayer_page
from companion.ui.umbral.spells.at_hand import at_hand
from companion.ui.umbral.spells.drafts import Page, current_cast, current_pray, open_page, show
from companion.ui.umbral.spells.pages import spell_page
from companion.ui.umbral.spells.saved import saved
from companion.ui.umbral.spells.strip import Headed


def tab(app: UmbralApp) -> Screen:
    page = open_page(app)
    screen = spell_page(app) if page is Page.SPELL else prayer_page(app)
    return replace(
        screen, body=[_top_row(app, page), *screen.body], page=page, subtitle=_subtitle(app, page)
    )


def _top_row(app: UmbralApp, page: Page) -> Child:
    options = [Option(Page.SPELL, _("Spell")), Option(Page.PRAYER, _("Prayer"))]
    choose = partial(show, app)
    if app.character is None:
        deed = current_cast(app) if page is Page.SPELL else current_pray(app)
        bonus = bonus_button(app, deed.usual_bonus, lambda it: app.keep(deed.but(usual_bonus=it)))
        return chips(options, page, choose, extra=[bonus])
    strip = at_hand(app, page)
    return Headed([chips(options, page, choose), strip]) if strip else chips(options, page, choose)


def _subtitle(app: UmbralApp, page: Page) -> Button | None:
    if (hero := app.character) is None:
        return None
    count = len(hero.spells) + len(hero.prayers) + len(hero.bindings)
    label = _("Saved {count}").format(count=count)
    face = Row([mark(_mark(app, page), size=18), Text(label, Style.SMALL, Tone.ACCENT)], gap=4)
    link = Button(label, app.opener(saved), look=Look.PLAIN, face=face, padding=(6, 0))
    return link if count else None


def _mark(app: UmbralApp, page: Page) -> Mark:
    if page is Page.SPELL:
        return thread_mark(current_cast(app).spell.thread)
    return god_mark(current_pray(app).god(app.campaign))


def start_with_thread(app: UmbralApp, thread_id: int) -> None:
    cast = current_cast(app)
    app.keep(cast.but(spell=cast.spell.of_thread(find(app.hero.threads, thread_id)), bonus=None))
    show(app, Page.SPELL)
