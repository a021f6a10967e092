"""Links that open the web app with a code to import."""

from companion.ui.engine.app import AnyApp

IMPORT_ROUTE = "/import/"


def link_start(app: AnyApp) -> str:
    """What goes before a code to make it a link. A browser sends no fragment to the server."""
    return f"{app.host.app_url}#{IMPORT_ROUTE}" if app.host.app_url else ""
