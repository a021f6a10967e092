"""The scanner (launch/page/scanner.js), as a button's gesture. Outside a browser there is none."""

from dataclasses import replace
from functools import partial

from companion.ui.engine.app import AnyApp
from companion.ui.kit.base import Tap
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.theme import Tone

_TONES = (Tone.PAGE, Tone.CARD, Tone.RAISED, Tone.LINE, Tone.TEXT, Tone.ACCENT, Tone.BAD)


def with_scanner(app: AnyApp, button: Button, paste: Tap) -> Button:
    """Its tap asks for the camera. `paste` is for a player who would rather, or has no scanner."""
    if app.page is None:
        return replace(button, on_tap=paste)
    settings = {"words": _words(), "colours": {it: app.screens.scheme.dark[it] for it in _TONES}}
    gesture = app.page.gesture("scan", settings, partial(_answered, app, paste))
    return replace(button, on_tap=lambda: None, gesture=gesture)


def _answered(app: AnyApp, paste: Tap, answer: object) -> None:
    from companion.ui.data import scanned

    match answer:
        case {"texts": [*texts]} if texts and app.page:
            scanned.read(app, app.page, [str(text) for text in texts])
        case {"paste": True}:
            paste()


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
