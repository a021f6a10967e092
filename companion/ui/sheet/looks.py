"""A character's colour and emblem."""

from typing import Any

from companion.rules.edits import of_character
from companion.ui.engine.app import AnyApp
from companion.ui.forms.emblems import emblem_picker
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _
from companion.ui.kit.screen import Screen
from companion.ui.sheet.form import Form, stored


def look_choice(form: Form[Any]) -> list[Child]:
    return emblem_picker(form.subject, form.setter("colour"), form.setter("emblem"))


def look_panel(app: AnyApp) -> Screen:
    form = stored(app, of_character(app.hero.id))
    return Screen(look_choice(form), title=_("Colour and emblem"))
