"""The ways to the scanner from other screens. Pasting instead leads to Import."""

from functools import partial

from companion.ui.data.scanner import with_scanner
from companion.ui.engine.app import AnyApp
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import link


def scanning(app: AnyApp, button: Button) -> Button:
    return with_scanner(app, button, partial(_paste, app))


def scene_link(app: AnyApp) -> Button:
    label = _("scan the scene") if app.page else _("paste the scene")
    return scanning(app, link(label, lambda: None))


def _paste(app: AnyApp) -> None:
    from companion.ui.data.receive import open_import

    open_import(app)
