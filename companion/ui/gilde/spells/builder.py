"""A new or improvised spell. It waits, half-built, until it is kept."""

from companion.rules.gilde.actions import sheet
from companion.rules.gilde.spell import Spell
from companion.ui.gilde.app import GildeApp, change, me
from companion.ui.gilde.phrases import joined, mana_text
from companion.ui.gilde.spells import form
from companion.ui.gilde.spells.book import verb
from companion.ui.gilde.spells.calculator import cast_buttons, cast_figures, cast_rows
from companion.ui.gilde.spells.casting import Casting
from companion.ui.i18n import _
from companion.ui.screen import Screen
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.dock import rule_link
from companion.ui.widgets.lists import heading


def builder(app: GildeApp) -> Screen:
    spell, who = app.draft(Spell), me(app)
    casting = Casting(app, who, spell)

    def save() -> None:
        change(app, sheet.keep, who=who, among="spells", item=spell)
        app.keep(Spell())
        app.close_all()

    body = [
        *form.dice_rows(app, spell, app.keep),
        *form.price_rows(app, spell, app.keep),
        *form.save_rows(app, spell, app.keep),
        *cast_rows(casting),
        heading(_("Name it and keep it"), rule_link(app, "spell")),
        form.name_field(spell, app.keep),
        *form.kind_rows(spell, app.keep),
        Button(
            _("Keep in the spellbook"),
            save,
            look=Look.OUTLINED,
            why_not="" if who else _("needs a character"),
        ),
    ]
    main = cast_buttons(casting, joined(verb(spell), mana_text(spell.mana)))
    return Screen(body, title=_("New spell"), figures=cast_figures(casting), dock=[main])
