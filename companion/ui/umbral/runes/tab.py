"""The forge."""

from dataclasses import replace
from functools import partial

from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import link
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.comparing import compare_link
from companion.ui.umbral.runes.builder import builder
from companion.ui.umbral.runes.compare import compare
from companion.ui.umbral.runes.designs import designs, keep_design
from companion.ui.umbral.spells.common import pill


def tab(app: UmbralApp) -> Screen:
    hero = app.character
    keep = hero is not None and pill(
        pgettext("for later", "Keep"), partial(keep_design, app), _("as a design")
    )
    screen = builder(app, None, [keep], compare_link(app, compare))
    if hero is None or not hero.designs:
        return screen
    label = _("Designs {count}").format(count=len(hero.designs))
    return replace(screen, subtitle=link(label, app.opener(designs)))
