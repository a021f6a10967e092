"""How the data screens reach storage."""

from companion.play.archive import Archive
from companion.rules.refusal import Reason, Refusal
from companion.ui.engine.app import AnyApp


def archive_of(app: AnyApp) -> Archive:
    if app.host.archive is None:
        raise Refusal(Reason.GONE)
    return app.host.archive
