"""A new prayer, and the editor of a saved one."""

from collections.abc import Sequence

from companion.rules.model import find
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.prayer import Prayer
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _, ngettext
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.moving_on import move_on
from companion.ui.umbral.prayer.builder import builder
from companion.ui.umbral.prayer.compare import compare_link
from companion.ui.umbral.prayer.debt import debt
from companion.ui.umbral.prayer.faith import faith
from companion.ui.umbral.spells.common import pill
from companion.ui.umbral.spells.drafts import Page, current_pray, show
from companion.ui.umbral.spells.shareables import PRAYER_BOOK


def prayer_page(app: UmbralApp, to_saved: Child, workings: Sequence[Child]) -> Screen:
    pray = current_pray(app)
    return builder(
        app,
        pray.aimed(app.campaign),
        lambda prayer: app.keep(app.draft(Pray).but(prayer=prayer)),
        beside=[PRAYER_BOOK.keep_button(app, pray.prayer, saved_prayer), to_saved],
        below=_standing(app),
        compare=compare_link(app),
        workings=workings,
    )


def saved_prayer(app: UmbralApp, prayer_id: int) -> Screen:
    prayer = find(app.hero.prayers, prayer_id)
    pray = app.draft(Pray, prayer_id).but(who=app.who, saved=prayer_id)

    def store(changed: Prayer) -> None:
        PRAYER_BOOK.change(app, prayer, changed, "god" if changed.god != prayer.god else "")

    def vary() -> None:
        app.keep(Pray(prayer=prayer.but(id=0, name="", notes="")))
        move_on(app)
        show(app, Page.PRAYER)

    below = [PRAYER_BOOK.vary_button(vary)]
    screen = builder(app, pray.aimed(app.campaign), store, beside=[], below=below)
    return PRAYER_BOOK.editor(app, prayer, _("Prayer"), screen)


def _standing(app: UmbralApp) -> list[Child]:
    """The ways to the debt and to the faith."""
    if (hero := app.character) is None:
        return []
    count = sum(not errand.done for errand in hero.errands)
    errands = ngettext("{count} errand", "{count} errands", count).format(count=count)
    return [
        pill(_("Precepts"), app.opener(debt), _("and penance")),
        pill(_("Faith"), app.opener(faith), errands if count else _("god and gift")),
    ]
