"""The way back to every roll that can still be followed up."""

from dataclasses import replace

from companion.play.replay import Conflict
from companion.rules.refusal import Reason, Refusal
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Child
from companion.ui.kit.button import icon_button
from companion.ui.kit.i18n import _
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.results.card import result_card
from companion.ui.results.changes import gist
from companion.ui.results.report import with_actor

PANEL = "open rolls"


def open_rolls_button(app: AnyApp) -> Child:
    """For the top bar, while an open roll is out of sight."""
    shown = app.result_at(app.place)
    if all(roll is shown for roll in app.session.open_rolls()):
        return None
    picture = icon(Icon.ROLLS, Tone.ACCENT)
    button = icon_button(picture, _("Open rolls"), app.opener_once(open_rolls, PANEL))
    return replace(button, key=PANEL)


def open_rolls(app: AnyApp) -> Screen:
    rolls, shown = app.session.open_rolls(), app.result_at(PANEL)
    if not rolls and not shown:
        raise Refusal(Reason.TOO_LATE)
    cards = [
        replace(result_card(app, roll, compact=False, closes=False), key=roll.id)
        for roll in rolls
        if roll is not shown
    ]
    closing = note(_("A roll stays open until the same character rolls again, or the scene ends."))
    return Screen([*cards, closing], title=_("Open rolls"))


def explain_conflict(app: AnyApp, conflict: Conflict) -> str:
    entry = conflict.entry
    wording = _("Nothing was changed, because this would have gone differently: {what}")
    return wording.format(what=with_actor(entry.actor_name, gist(app.screens, entry)))
