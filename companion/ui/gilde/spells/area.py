"""Damage or healing from the game master, for several targets with cover and saves for each."""

from companion.rules.gilde.spell import Spell, SpellKind
from companion.ui.forms.dock import rule_link
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.spells import form
from companion.ui.gilde.spells.calculator import (
    cast_buttons,
    cast_figures,
    cast_rows,
    values_to_type,
)
from companion.ui.gilde.spells.casting import Casting
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import _
from companion.ui.kit.screen import Screen
from companion.ui.results.notation import die_letter


def area(app: GildeApp) -> Screen:
    spell = app.draft_or(Spell(dice=f"2{die_letter()}6", mana=0, ap=0), "area")
    casting = Casting(app, None, spell.but(name=_("Area damage")), "area")

    def keep(changed: Spell) -> None:
        app.keep(changed, "area")

    def as_magic(on: bool) -> None:
        keep(spell.but(kind=SpellKind.SPELL if on else SpellKind.CLASS_ACTION))

    return Screen(
        [
            *cast_rows(casting),
            *form.dice_rows(app, spell, keep),
            *values_to_type(casting),
            *form.save_rows(app, spell, keep),
            switch(_("It is a spell"), spell.is_magic, as_magic, caption=_("Full cover halves it")),
        ],
        title=_("Area damage"),
        actions=[rule_link(app, "cover")],
        figures=cast_figures(casting),
        dock=[cast_buttons(casting, _("Roll the dice"))],
    )
