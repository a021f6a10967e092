"""What the web app says about its copy on the device."""

from functools import partial

from companion.ui.data.banners import open_export
from companion.ui.device.home_screen import home_screen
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
    Offline.TRY_OUT: N_(
        "This is a try-out that cannot be installed. Export what you want to keep."
    ),
}
_IN_A_TAB = N_("Safari may clear what you keep in this tab. Use Companion from the home screen.")


def offline_banner(app: AnyApp) -> Widget | None:
    """News is told once, and makes way for a panel or a result."""
    host = app.host
    status = host.offline
    if app.in_safari_tab and not (host.tab_notice_seen or app.panels or app.session.latest):
        return _tab_notice(app)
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
    if status is Offline.TRY_OUT:
        return Announced([banner(text, _export(app), got_it)], key="offline")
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
    is_warned = app.in_safari_tab or host.offline is Offline.TRY_OUT
    is_evictable = host.data_is_evictable and not is_warned
    return [
        note(_(_STATUS[host.offline])),
        host.offline is Offline.UPDATE_READY and _restart(app),
        host.offline is Offline.TRY_OUT and _export(app),
        app.in_safari_tab and note(_(_IN_A_TAB), Tone.BAD),
        app.in_safari_tab and _show_me(app),
        is_evictable and note(evictable),
    ]


def _tab_notice(app: AnyApp) -> Widget:
    def dismiss() -> None:
        host = app.host
        host.tab_notice_seen = True
        if host.offline is Offline.INSTALLED:  # The icon has to make its own copy.
            host.offline_seen = host.offline

    later = Button(_("Later"), dismiss, look=Look.RAISED)
    return Announced([banner(_(_IN_A_TAB), _show_me(app), later)], key="offline")


def _show_me(app: AnyApp) -> Widget:
    return Button(_("Show me how"), app.opener(home_screen), look=Look.RAISED)


def _export(app: AnyApp) -> Widget:
    return Button(_("Export"), partial(open_export, app), look=Look.RAISED)


def _restart(app: AnyApp) -> Widget:
    return Button(_("Restart now"), app.host.restart, look=Look.RAISED)
