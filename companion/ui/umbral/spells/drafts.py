"""What the tab remembers: its open page, and the spell and the prayer being built."""

from enum import StrEnum, auto

from companion.rules.model import Frozen, lookup
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.gods import Calling
from companion.ui.umbral.app import UmbralApp

TAB = "spells"


class Page(StrEnum):
    SPELL = auto()
    PRAYER = auto()


class _Chosen(Frozen):
    page: Page | None = None


def open_page(app: UmbralApp) -> Page:
    """Until the player chooses, one who prays and has no thread opens on prayer."""
    hero = app.character
    prays = hero and not hero.threads and (hero.faith.calling != Calling.NONE or hero.devout_terms)
    return app.draft(_Chosen).page or (Page.PRAYER if prays else Page.SPELL)


def show(app: UmbralApp, page: Page) -> None:
    app.keep(_Chosen(page=page))
    app.go(TAB)


def current_cast(app: UmbralApp) -> Cast:
    """If its thread is gone, it takes the highest."""
    cast, hero = app.draft(Cast), app.character
    thread = hero and (
        lookup(hero.threads, cast.spell.thread_id) or hero.thread_of(cast.spell) or hero.thread()
    )
    return cast.but(who=app.who, spell=cast.spell.of_thread(thread))


def current_pray(app: UmbralApp) -> Pray:
    return app.draft(Pray).but(who=app.who)
