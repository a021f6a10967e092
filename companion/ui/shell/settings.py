"""Preferences of this device."""

from functools import partial

from companion import __version__
from companion.ui.device.offline import offline_status
from companion.ui.engine.app import AnyApp
from companion.ui.engine.host import Offline
from companion.ui.kit.base import Widget
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import LANGUAGES, _, pgettext
from companion.ui.kit.layout import Column
from companion.ui.kit.lists import chevron, heading, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style


def speak(app: AnyApp, language: str | None) -> None:
    app.host.language = None
    app.configure(language=language)


def settings(app: AnyApp) -> Screen:
    def toggle(field: str, label: str, caption: str = "") -> Widget:
        on = getattr(app.settings, field)
        return switch(label, on, lambda value: app.configure(**{field: value}), caption=caption)

    automatic = _("Automatic")
    languages: list[Option[str | None]] = [Option(None, automatic)]
    languages += [Option(code, name) for code, name in LANGUAGES.items()]
    themes = [
        Option("system", automatic),
        Option("light", pgettext("theme", "Light")),
        Option("dark", pgettext("theme", "Dark")),
    ]
    platform, about = app.platform, _("What works here, as a report to copy")
    is_old_ios = platform.ios and app.host.offline is not Offline.TRY_OUT
    cannot = _("Needs iOS 18.4 or later") if is_old_ios else _("This browser cannot do it here")
    return Screen(
        [
            heading(_("Language")),
            chips(languages, app.host.language or app.settings.language, partial(speak, app)),
            heading(_("Appearance")),
            chips(themes, app.settings.theme, lambda theme: app.configure(theme=theme)),
            heading(_("At the table")),
            toggle("real_dice", _("Always use my dice"), _("Every roll asks what they show")),
            toggle("animate_dice", _("Spin the dice")),
            platform.vibrates and toggle("haptics", _("Vibrate on a roll")),
            toggle("keep_awake", _("Keep the screen on"), "" if platform.stays_awake else cannot),
            heading(_("On this device")),
            *offline_status(app),
            list_row(_("Check this device"), about, partial(_check, app), trailing=chevron()),
            heading(_("With a keyboard")),
            _keys(),
            heading(f"Companion {__version__}"),
        ],
        title=_("Settings"),
    )


def _check(app: AnyApp) -> None:
    from companion.ui.device.check import open_check

    open_check(app)


def _keys() -> Widget:
    keys = {
        _("Tab, Enter"): _("reach and press any button"),
        "R": _("roll"),
        "Esc": _("go back"),
        _("Ctrl+Z, Ctrl+Y"): _("undo, redo"),
        "Alt+1, Alt+2…": _("open that tab"),
    }
    lines = [
        Text(f"{key}: ", Style.LABEL, then=(Span(it, Style.SMALL),)) for key, it in keys.items()
    ]
    return Column(lines)
