"""What the player must know about their data. This runs at every redraw, so it loads little."""

import errno
from functools import partial

from companion.play.archive import Trouble
from companion.play.reminder import export_is_overdue
from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.layers import Announced
from companion.ui.kit.lists import banner
from companion.ui.kit.theme import Tone


def data_banner(app: AnyApp) -> Widget | None:
    """One at a time, the most urgent first, so that a small screen stays usable."""
    urgent = _failed_save(app) or _notice(app)
    return Announced([urgent], key="data") if urgent else _reminder(app)


def _failed_save(app: AnyApp) -> Widget | None:
    library = app.session.library
    if library.save_error is None:
        return None
    from companion.ui.data.words import cause_of

    is_full = library.save_error.errno in (errno.ENOSPC, errno.EDQUOT)

    def retry() -> None:
        library.flush()
        app.host.after_flush()
        if library.save_error:
            app.tell(_("It still cannot be saved."))

    words = [_("Your latest changes are not saved."), cause_of(library.save_error)]
    if app.platform.ios:  # Other browsers ask before the page closes.
        words.append(_("Closing Companion loses them, with no further warning."))
    return banner(
        " ".join(words),
        Button(_("Try again"), retry),
        Button(_("Export"), partial(open_export, app)),
        is_full and Button(_("Make room"), partial(_open_deleted, app)),
        tone=Tone.BAD,
        key="failed save",
    )


def _notice(app: AnyApp) -> Widget | None:
    archive = app.host.archive
    if archive is None or not (notices := archive.notices()):
        return None
    from companion.ui.data.words import notice_text

    notice = notices[0]
    show = _SHOWN_IN.get(notice.trouble)

    def look_at_it() -> None:
        archive.dismiss(notice)
        if show:
            show(app)

    return banner(
        notice_text(notice),
        show and Button(_("Show it"), look_at_it),
        Button(_("Got it"), partial(archive.dismiss, notice)),
        key="notice",
    )


def _reminder(app: AnyApp) -> Widget | None:
    """A browser may clear a site's data. It never interrupts a panel or a result."""
    if not app.host.web_app or app.panels or app.session.latest:
        return None
    session = app.session
    if not export_is_overdue(session.library, session.record, session.clock()):
        return None
    return banner(
        _("Your characters live only in this browser. Keep a copy somewhere safe?"),
        Button(_("Export"), partial(open_export, app)),
        Button(_("Later"), lambda: app.configure(last_reminder=session.clock())),
        key="reminder",
    )


def open_export(app: AnyApp) -> None:
    from companion.ui.data.export import export_everything

    app.close_all()
    app.open(export_everything)


def _open_backups(app: AnyApp) -> None:
    from companion.ui.data.backups import backups

    app.close_all()
    app.open(backups)


def _open_deleted(app: AnyApp) -> None:
    from companion.ui.data.deleted import deleted

    app.close_all()
    app.open(deleted)


_SHOWN_IN = {
    Trouble.DISPLACED: _open_backups,
    Trouble.CHANGED_OUTSIDE: _open_backups,
    Trouble.MISSING: _open_deleted,
}
