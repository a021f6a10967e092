"""A new prayer, and the editor of a saved one."""

from dataclasses import dataclass
from functools import partial

from companion.rules.model import find
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.prayer import Prayer
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, ngettext
from companion.ui.kit.screen import Screen, later
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.prayer.builder import builder
from companion.ui.umbral.spells.pages import Page, show
from companion.ui.umbral.spells.shareables import PRAYER_BOOK


@dataclass(frozen=True)
class Whereabouts:
    """It holds for all of a character's prayers, the saved ones too."""

    in_umbrosia: bool = True


def praying(app: UmbralApp, prayer: Prayer, choices: Pray | None = None) -> Pray:
    in_umbrosia = app.draft(Whereabouts).in_umbrosia
    return (choices or Pray()).but(who=app.who, prayer=prayer, in_umbrosia=in_umbrosia)


def prayer_page(app: UmbralApp) -> Screen:
    draft = app.draft(Pray)
    buttons = [PRAYER_BOOK.keep_button(app, draft.prayer, saved_prayer), *_standing(app)]
    return builder(app, praying(app, draft.prayer, draft), partial(_keep, app), buttons)


def saved_prayer(app: UmbralApp, prayer_id: int) -> Screen:
    prayer = find(app.hero.prayers, prayer_id)
    pray = praying(app, prayer, app.draft(Pray, prayer_id))

    def keep(changed: Pray) -> None:
        _keep(app, changed, prayer_id)
        if changed.prayer != prayer:
            typed = "god" if changed.prayer.god != prayer.god else ""
            PRAYER_BOOK.change(app, changed.prayer, typed)

    def vary() -> None:
        app.keep(Pray(prayer=prayer.but(id=0, name="", notes="")))
        show(app, Page.PRAYER)

    screen = builder(app, pray, keep, [PRAYER_BOOK.vary_button(vary)])
    return PRAYER_BOOK.editor(app, prayer, _("Prayer"), screen)


def _keep(app: UmbralApp, pray: Pray, key: int | None = None) -> None:
    app.keep(pray, key)
    app.keep(Whereabouts(pray.in_umbrosia))


def _standing(app: UmbralApp) -> list[Child]:
    """The ways to the debt and to the faith."""
    if (hero := app.character) is None:
        return []
    count = sum(not errand.done for errand in hero.errands)
    errands = ngettext("{count} errand", "{count} errands", count).format(count=count)
    return [
        Button(
            _("Precepts"),
            app.opener(later("umbral.prayer.debt", "debt")),
            caption=_("and penance"),
            look=Look.RAISED,
        ),
        Button(
            _("Faith"),
            app.opener(later("umbral.prayer.faith", "faith")),
            caption=errands if count else _("god and gift"),
            look=Look.RAISED,
        ),
    ]
