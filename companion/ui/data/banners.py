"""What the player must know about their data. This runs at every redraw, so it loads little."""

from functools import partial

from companion.play.reminder import export_is_overdue
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.layers import Announced
from companion.ui.kit.lists import banner
from companion.ui.kit.screen import later
from companion.ui.kit.theme import Tone

_export = later("data.export", "export_everything")


def data_banner(app: AnyApp) -> Widget | None:
    """One at a time, the most urgent first, so that a small screen stays usable."""
    urgent = _failed_save(app) or _notice(app)
    return Announced([urgent], key="data") if urgent else _reminder(app)


def _failed_save(app: AnyApp) -> Widget | None:
    library = app.session.library
    if library.save_error is None:
        return None
    from companion.ui.data.words import cause_of

    def retry() -> None:
        library.flush()
        app.host.after_flush()
        if library.save_error:
            app.tell(_("It still cannot be saved."))

    return banner(
        _("Your latest changes are not saved.") + " " + cause_of(library.save_error),
        Button(_("Try again"), retry, look=Look.RAISED),
        Button(_("Export"), partial(_open_export, app), look=Look.RAISED),
        tone=Tone.BAD,
        key="failed save",
    )


def _notice(app: AnyApp) -> Widget | None:
    archive = app.host.archive
    if archive is None or not (notices := archive.notices()):
        return None
    from companion.ui.data.words import notice_text

    dismiss = Button(_("Got it"), partial(archive.dismiss, notices[0]), look=Look.RAISED)
    return banner(notice_text(notices[0]), dismiss, key="notice")


def _reminder(app: AnyApp) -> Widget | None:
    """A browser may clear a site's data. It never interrupts a panel or a result."""
    if not app.host.web_app or app.panels or app.session.latest:
        return None
    session = app.session
    if not export_is_overdue(session.library, session.record, session.clock()):
        return None
    return banner(
        _("Your characters live only in this browser. Keep a copy somewhere safe?"),
        Button(_("Export"), partial(_open_export, app), look=Look.RAISED),
        Button(_("Later"), lambda: app.configure(last_reminder=session.clock()), look=Look.RAISED),
        key="reminder",
    )


def _open_export(app: AnyApp) -> None:
    app.close_all()
    app.open(_export)
