"""A work of the gods on the sheet."""

from functools import partial

from companion.rules.model import find
from companion.rules.umbral.actions.objects import give_work
from companion.rules.umbral.objects import Work
from companion.ui.forms.dock import rule_link
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.runes.giving import give_button
from companion.ui.umbral.sheet.editing import Listed


def work_editor(app: UmbralApp, work_id: int) -> Screen:
    work = find(app.hero.works, work_id)
    works = Listed(app, "works", Work)
    lore = _(
        "The gods made these before the Painful Accord, and none has been made since. A work has "
        "no potency and is never rolled: it changes a rule for as long as it is there."
    )
    give = give_button(app, named(work.name), partial(give_work, who=app.hero.id, work=work_id))
    return Screen(
        [
            Field(_("Name"), work.name, works.setter(work, "name"), autofocus=not work.name),
            Field(_("The rule it changes"), work.rule, works.setter(work, "rule"), lines=3),
            switch(pgettext("bond", "Present"), work.present, works.setter(work, "present")),
            note(lore),
        ],
        title=_("Work of the gods"),
        actions=[rule_link(app, "objects"), works.delete_button(work)],
        dock=[Grid([give, Button(_("Done"), app.close, look=Look.PRIMARY)])],
    )
