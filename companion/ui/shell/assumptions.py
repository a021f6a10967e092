"""The one "assumed" mark of a screen, and the list that it opens."""

from companion.rules.refusal import Reason, Refusal
from companion.ui.engine.app import AnyApp
from companion.ui.kit.assumed import Assumed, assumed_by
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, ngettext
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.lists import chevron, list_row, ruled
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone


def assumed_mark(app: AnyApp, screen: Screen, tab_id: str | None) -> Child:
    """`tab_id` is None for a panel."""
    count = len(assumed_by(screen))
    if not count:
        return None
    wording = ngettext("{count} open point in the rules", "{count} open points in the rules", count)
    caption = wording.format(count=count)
    rest = (Span(f" · {caption}", Style.LEGEND, Tone.MUTED),)
    return Button(
        _("Assumed"),
        app.opener(assumptions, tab_id),
        caption=caption,
        look=Look.PLAIN,
        face=Row([Text(_("Assumed"), Style.LEGEND, Tone.ACCENT, then=rest, grow=1)]),
        padding=(0, 0),
        grow=1,
        key="assumed",
    )


def assumptions(app: AnyApp, tab_id: str | None) -> Screen:
    """It asks the screen anew, so that a house rule changed from here reads as it now is."""
    below = next((tab.view for tab in app.screens.tabs if tab.id == tab_id), None)
    if below is None and len(app.panels) < 2:
        raise Refusal(Reason.GONE)
    screen = below(app) if below else app.panels[-2].view(app)
    about = _("The rules leave these open, so the app has chosen. Your table may choose otherwise.")
    rows = [_row(app, each) for each in assumed_by(screen)]
    return Screen([note(about), *rows], title=_("What is assumed"))


def _row(app: AnyApp, assumed: Assumed) -> Widget:
    if assumed.topic is None:
        words = [Text(assumed.what), bool(assumed.detail) and note(assumed.detail)]
        return ruled(Column(words, gap=0, padding=(0, 8)))
    setting = app.opener(app.screens.house_rules, assumed.topic)
    return list_row(assumed.what, assumed.detail, setting, trailing=chevron(), strong=False)
