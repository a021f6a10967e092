"""The buttons that open the scanner (launch/page/scanner.js). Outside a browser there is none."""

from dataclasses import replace
from functools import partial

from companion.ui.engine.app import AnyApp
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import link
from companion.ui.kit.theme import Tone

_TONES = (Tone.PAGE, Tone.CARD, Tone.RAISED, Tone.LINE, Tone.TEXT, Tone.ACCENT, Tone.BAD)


def scanning(app: AnyApp, button: Button) -> Button:
    """Its tap asks for the camera. With no scanner, it opens Import, which says to paste."""
    if app.page is None:
        return replace(button, on_tap=partial(_answered, app, {"paste": True}))
    settings = {"words": _words(), "colours": {it: app.screens.scheme.dark[it] for it in _TONES}}
    gesture = app.page.gesture("scan", settings, partial(_answered, app))
    return replace(button, on_tap=lambda: None, gesture=gesture)


def scene_link(app: AnyApp) -> Button:
    label = _("scan the scene") if app.page else _("paste the scene")
    return scanning(app, link(label, lambda: None))


def _answered(app: AnyApp, answer: object) -> None:
    from companion.ui.data import scanned

    scanned.answered(app, answer)


def _words() -> dict[str, str]:
    instead = _("A photo of the code works too, or paste it.")
    refused = _("Companion may not use the camera. Allow it in the browser’s or phone’s settings.")
    return {
        "title": _("Scan a code"),
        "hint": _("Point the camera at the code on the other phone."),
        "photo": _("Use a photo"),
        "paste": _("Paste instead"),
        "close": _("Close"),
        "refused": f"{refused} {instead}",
        "noCamera": f"{_('No camera was found.')} {instead}",
        "busy": f"{_('The camera gives no picture. Another app may be using it.')} {instead}",
        "noDecoder": _("The scanner could not be loaded. Close it and try again, or paste."),
        "noneInPhoto": _("No code was found in that picture. It must be sharp and show all of it."),
    }
