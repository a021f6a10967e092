"""Making a character. They are a draft until Done, so backing out leaves nobody behind."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.play.colours import rarest_colour
from companion.play.roster import AddCharacter
from companion.rules.campaign import CharacterT
from companion.ui.engine.app import AnyApp
from companion.ui.engine.drafts import Common
from companion.ui.engine.games import SHEET_TAB
from companion.ui.forms.fold import fold
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.emblem import emblem_of
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Row
from companion.ui.kit.lists import link
from companion.ui.kit.screen import Screen
from companion.ui.sheet.form import Form, drafted
from companion.ui.sheet.looks import look_choice

_KEY = Common("newcomer")


def newcomer_form(app: AnyApp, blank: CharacterT) -> Form[CharacterT]:
    draft = app.draft_or(blank, _KEY)
    if draft.colour is None:
        draft = draft.but(colour=rarest_colour(app.campaign.characters))
    return drafted(app, draft, partial(app.keep, key=_KEY))


def name_and_look(form: Form[Any], *, new: bool) -> list[Child]:
    name = form.field("name", _("Name"), autofocus=new and not form.subject.name, grow=1)
    look = fold(form.app, "look", _("Colour and emblem"), "", partial(look_choice, form))
    return [Row([emblem_of(form.subject, 48), name], gap=10, key="name"), *look]


def creation_screen(form: Form[Any], body: Sequence[Child], missing: str = "") -> Screen:
    """`missing` goes on the button, which works all the same."""
    app, blank = form.app, type(form.subject)()
    sheet = form.subject.but(id=0)

    def done() -> None:
        app.do(AddCharacter(game=app.session.record.game, sheet=sheet.model_dump(mode="json")))
        app.keep(blank, _KEY)
        app.go(SHEET_TAB)

    begun = sheet.but(colour=None) != blank
    return Screen(
        body,
        title=_("New character"),
        actions=[begun and link(_("start over"), partial(app.keep, blank, _KEY))],
        dock=[Button(_("Done"), done, caption=missing, look=Look.PRIMARY)],
    )
