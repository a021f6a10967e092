"""A work of the gods on the sheet."""

from companion.rules.edits import of_character
from companion.rules.umbral.belongings import Belonging, Shelf
from companion.rules.umbral.objects import Work
from companion.ui.forms.dock import rule_link
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.sheet.items import item_form
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.giving import give_button


def work_editor(app: UmbralApp, work_id: int | None) -> Screen:
    form = item_form(app, of_character(app.hero.id, "works"), work_id, Work(), work_editor)
    work = form.subject
    lore = _(
        "The gods made these before the Painful Accord, and none has been made since. A work has "
        "no potency and is never rolled: it changes a rule for as long as it is there."
    )
    give = work_id is not None and give_button(app, Belonging(shelf=Shelf.WORKS, id=work_id))
    return Screen(
        [
            Field(_("Name"), work.name, form.setter("name"), autofocus=not work.name),
            Field(_("The rule it changes"), work.rule, form.setter("rule"), lines=3),
            switch(pgettext("bond", "Present"), work.present, form.setter("present")),
            note(lore),
        ],
        title=_("Work of the gods"),
        actions=[rule_link(app, "objects"), work_id is not None and form.delete_button()],
        dock=[Grid([give, Button(_("Done"), app.close, look=Look.PRIMARY)])],
    )
