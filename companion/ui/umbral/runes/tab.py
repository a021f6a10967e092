"""The forge."""

from functools import partial

from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.runes.builder import builder
from companion.ui.umbral.runes.compare import compare_link
from companion.ui.umbral.runes.designs import designs, keep_design
from companion.ui.umbral.spells.common import pill


def tab(app: UmbralApp) -> Screen:
    hero = app.character
    beside = [
        hero is not None and pill(pgettext("for later", "Keep"), partial(keep_design, app)),
        hero is not None and bool(hero.designs) and pill(_("Designs"), app.opener(designs)),
    ]
    return builder(app, None, beside, compare_link(app))
