"""What a god asks in return for giving more than was asked."""

from companion.rules.model import add, drop, find, put
from companion.rules.umbral.prayer import Errand
from companion.ui.i18n import _, pgettext
from companion.ui.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.widgets.base import Child
from companion.ui.widgets.button import Button, icon_button
from companion.ui.widgets.choices import switch
from companion.ui.widgets.field import Field
from companion.ui.widgets.icons import Icon, icon
from companion.ui.widgets.lists import heading, item_row, link, list_row, paged
from companion.ui.widgets.text import note


def errand_list(app: UmbralApp) -> list[Child]:
    """Those still to do come first."""
    errands = sorted(app.hero.errands, key=lambda each: each.done)

    def new() -> None:
        fresh = Errand(god=app.hero.faith.god)
        app.edit_character(lambda hero: hero.but(errands=add(hero.errands, fresh)))
        app.open(errand, app.hero.errands[-1].id)

    return [
        heading(_("Errands"), link(_("add"), new, _("Add an errand"))),
        *paged(app, "errands", errands, lambda each: _row(app, each), 6),
        not errands and note(_("A full result brings one.")),
    ]


def errand(app: UmbralApp, errand_id: int) -> Screen:
    it = find(app.hero.errands, errand_id)

    def delete() -> None:
        app.close()
        app.edit_character(lambda hero: hero.but(errands=drop(hero.errands, errand_id)))

    return Screen(
        [
            Field(_("What the god asks"), it.name, lambda text: _change(app, it, "name", text)),
            Field(_("God"), it.god, lambda text: _change(app, it, "god", text)),
            switch(pgettext("errand", "Done"), it.done, lambda on: _change(app, it, "done", on)),
        ],
        title=_("Errand"),
        actions=[icon_button(icon(Icon.DELETE), _("Delete"), delete)],
    )


def _change(app: UmbralApp, it: Errand, field: str, value: object) -> None:
    changed = it.but(**{field: value})
    merge = ("errand", it.id, field) if isinstance(value, str) else None
    app.edit_character(lambda hero: hero.but(errands=put(hero.errands, changed)), merge)


def _row(app: UmbralApp, it: Errand) -> Child:
    name, label = it.name.strip() or _("Not noted yet"), pgettext("errand", "Done")
    done = Button(
        label if it.done else _("To do"),
        lambda: _change(app, it, "done", not it.done),
        selected=it.done,
        spoken=f"{label}: {name}",
    )
    return item_row(list_row(name, it.god.strip(), app.opener(errand, it.id), key=it.id), done)
