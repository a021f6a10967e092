"""Which of the tab's three pages is open."""

from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.umbral.gods import Calling
from companion.ui.umbral.app import UmbralApp

TAB = "spells"


class Page(Enum):
    SPELL = auto()
    PRAYER = auto()
    SAVED = auto()


@dataclass(frozen=True)
class _Chosen:
    page: Page | None = None


def open_page(app: UmbralApp) -> Page:
    """Until the player chooses, one who prays and has no thread opens on prayer."""
    hero = app.character
    prays = hero and not hero.threads and (hero.faith.calling != Calling.NONE or hero.devout_terms)
    return app.draft(_Chosen).page or (Page.PRAYER if prays else Page.SPELL)


def show(app: UmbralApp, page: Page) -> None:
    app.keep(_Chosen(page))
    app.go(TAB)
