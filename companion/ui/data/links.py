"""How the data screens reach storage, and how a link reaches them."""

from companion.play.archive import Archive
from companion.rules.refusal import Reason, Refusal
from companion.ui.app import AnyApp

IMPORT_ROUTE = "/import/"


def archive_of(app: AnyApp) -> Archive:
    if app.host.archive is None:
        raise Refusal(Reason.GONE)
    return app.host.archive


def link_start(app: AnyApp) -> str:
    """What goes before a code to make it a link. A browser sends no fragment to the server."""
    return f"{app.host.app_url}#{IMPORT_ROUTE}" if app.host.app_url else ""
