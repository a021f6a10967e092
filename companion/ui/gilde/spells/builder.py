"""A new or improvised spell. It waits, half-built, until it is kept."""

from companion.rules.gilde.actions import sheet
from companion.rules.gilde.spell import Spell
from companion.ui.gilde.app import GildeApp, change, me
from companion.ui.gilde.phrases import joined, mana_text
from companion.ui.gilde.spells import form
from companion.ui.gilde.spells.book import verb
from companion.ui.gilde.spells.calculator import cast_buttons, cast_figures, cast_rows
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
    body = [
        *form.dice_rows(app, spell, app.keep),
        *form.price_rows(app, spell, app.keep),
        *form.save_rows(app, spell, app.keep),
        *cast_rows(casting),
        *form.kind_rows(app, spell, app.keep),
        Button(
            _("Name it and keep it"),
            app.opener(_keeping),
            look=Look.RAISED,
            why_not="" if app.character else _("needs a character"),
        ),
    ]
    return Screen(
        body,
        title=_("New spell"),
        actions=[
            app.character is not None
            and link(_("keep"), app.opener(_keeping), _("Keep this spell"))
        ],
        figures=cast_figures(casting),
        dock=[cast_buttons(casting, joined(verb(spell), mana_text(spell.mana)))],
    )


def _keeping(app: GildeApp) -> Screen:
    spell, who = app.draft(Spell), app.hero.who

    def save() -> None:
        change(app, sheet.keep, who=who, among="spells", item=spell)
        app.keep(Spell())
        app.close_all()

    body = [
        form.name_field(spell, app.keep),
        note(joined(price_text(spell), effect_text(spell))),
        form.notes_field(spell, app.keep),
    ]
    main = Button(_("Keep in the spellbook"), save, look=Look.PRIMARY)
    return Screen(body, title=_("Name it and keep it"), dock=[main])
