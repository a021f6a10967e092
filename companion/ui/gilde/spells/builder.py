"""A new or improvised spell. It waits, half-built, until it is kept."""

from functools import partial

from companion.rules.edits import add_item
from companion.rules.gilde.actions.sheet import path_of
from companion.rules.gilde.spell import Spell
from companion.ui.gilde.app import GildeApp, me
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.spells import form
from companion.ui.gilde.spells.book import verb
from companion.ui.gilde.spells.calculator import (
    cast_buttons,
    cast_figures,
    cast_rows,
    values_to_type,
)
from companion.ui.gilde.spells.casting import Casting
from companion.ui.gilde.spells.text import effect_text, price_text
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import link
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note


def builder(app: GildeApp) -> Screen:
    spell = app.draft(Spell)
    casting = Casting(app, me(app), spell)
    rare = [form.range_row(app, spell, app.keep), *form.kind_rows(app, spell, app.keep)]
    body = [
        *form.dice_rows(app, spell, app.keep),
        *values_to_type(casting),
        *form.price_rows(app, spell, app.keep),
        *form.save_rows(app, spell, app.keep),
        *cast_rows(casting, *rare),
    ]
    keep = link(_("keep"), app.opener(_keeping), _("Keep this spell"))
    return Screen(
        body,
        title=_("New spell"),
        actions=[app.character is not None and keep],
        figures=cast_figures(casting),
        dock=[cast_buttons(casting, verb(spell))],
    )


def _keeping(app: GildeApp) -> Screen:
    spell, who = app.draft(Spell), app.hero.who

    def kept() -> None:
        Casting(app, who, spell).forget()
        app.keep(Spell())
        app.close_all()

    save = partial(app.do, add_item(path_of(who, "spells"), spell), then=kept)
    body = [
        form.name_field(spell, app.keep),
        note(joined(price_text(spell), effect_text(spell))),
        form.notes_field(spell, app.keep),
    ]
    main = Button(_("Keep in the spellbook"), save, look=Look.PRIMARY)
    return Screen(body, title=_("Name it and keep it"), dock=[main])
