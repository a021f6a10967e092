"""What a god asks in return for giving more than was asked."""

from functools import partial

from companion.rules.edits import add_item, of_character
from companion.rules.model import find
from companion.rules.umbral.prayer import Errand
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.sheet.editing import Listed


def errand_list(app: UmbralApp) -> list[Child]:
    """Those still to do come first."""
    errands = sorted(app.hero.errands, key=lambda each: each.done)

    return [
        heading(_("Errands"), link(_("+ errand"), app.opener(new_errand), _("Add an errand"))),
        *paged(app, "errands", errands, partial(_row, app), 6),
        not errands and note(_("None yet. A prayer with a full result brings one.")),
    ]


def new_errand(app: UmbralApp) -> Screen:
    """It joins the list only when it is added."""
    draft = app.draft(Errand)

    def add() -> None:
        app.do(add_item(of_character(app.hero.id, "errands"), draft.but(god=app.hero.faith.god)))
        app.keep(Errand())
        app.close()

    unnamed = "" if draft.name.strip() else _("note what the god asks")
    return Screen(
        [
            Field(
                _("What the god asks"),
                draft.name,
                lambda it: app.keep(Errand(name=it)),
                autofocus=True,
            )
        ],
        title=_("Errand"),
        dock=[Button(_("Add"), add, why_not=unnamed, look=Look.PRIMARY)],
    )


def errand(app: UmbralApp, errand_id: int) -> Screen:
    it, errands = find(app.hero.errands, errand_id), _errands(app)

    return Screen(
        [
            Field(
                _("What the god asks"), it.name, errands.setter(it, "name"), autofocus=not it.name
            ),
            Field(_("God"), it.god, errands.setter(it, "god")),
            switch(pgettext("errand", "Fulfilled"), it.done, errands.setter(it, "done")),
            note(_("A god who gives more than was asked wants something in return.")),
        ],
        title=_("Errand"),
        actions=[errands.delete_button(it)],
        dock=[Button(_("Done"), app.close, look=Look.PRIMARY)],
    )


def _errands(app: UmbralApp) -> Listed[Errand]:
    return Listed(app, "errands", Errand)


def _row(app: UmbralApp, it: Errand) -> Child:
    name, label = it.name.strip() or _("Not noted yet"), pgettext("errand", "Fulfilled")
    done = Button(
        label if it.done else _("To do"),
        partial(_errands(app).set, it.id, "done", not it.done),
        selected=it.done,
        spoken=f"{label}: {name}",
    )
    return item_row(list_row(name, it.god.strip(), app.opener(errand, it.id), key=it.id), done)
