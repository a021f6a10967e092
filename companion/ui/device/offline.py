"""What the web app says about its copy on the device."""

from companion.ui.engine.app import AnyApp
from companion.ui.engine.host import Offline
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import N_, _
from companion.ui.kit.layers import Announced
from companion.ui.kit.layout import Column, Row, card
from companion.ui.kit.lists import banner
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone

_READY = N_("Ready to use offline.")
_STATUS = {
    Offline.INSTALLED: _READY,
    Offline.READY: _READY,
    Offline.UPDATE_READY: N_("A new version is ready. It opens at the next start."),
    Offline.UNAVAILABLE: N_("Companion could not be stored on this device, so it needs a network."),
}


def offline_banner(app: AnyApp) -> Widget | None:
    """News is told once, and makes way for a panel or a result."""
    host = app.host
    status = host.offline
    if status is None or status in (Offline.READY, host.offline_seen):
        return None
    is_playing = status is Offline.INSTALLED and app.session.can_undo
    if is_playing or app.panels or app.session.latest:
        return None

    def dismiss() -> None:
        host.offline_seen = status

    text, got_it = _(_STATUS[status]), Button(_("Got it"), dismiss, look=Look.RAISED)
    if status is Offline.UPDATE_READY:
        return Announced([banner(text, _restart(app), got_it)], key="offline")
    return Announced([card(Row([Column([note(text, Tone.TEXT)], grow=1), got_it]))], key="offline")


def offline_status(app: AnyApp) -> list[Child]:
    """For the settings, where the player can always look it up."""
    host = app.host
    if host.offline is None:
        return []
    evictable = _(
        "This browser may clear your data when it runs short of space. "
        "Add Companion to your home screen, and export a copy now and then."
    )
    return [
        note(_(_STATUS[host.offline])),
        host.offline is Offline.UPDATE_READY and _restart(app),
        host.data_is_evictable and note(evictable),
    ]


def _restart(app: AnyApp) -> Widget:
    return Button(_("Restart now"), app.host.restart, look=Look.RAISED)
