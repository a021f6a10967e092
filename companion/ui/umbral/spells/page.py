"""An improvised spell, and the editor of a saved one."""

from functools import partial

from companion.rules.model import find
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.spell import Spell
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.screen import Screen, later
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.spells.builder import builder
from companion.ui.umbral.spells.pages import Page, show
from companion.ui.umbral.spells.shareables import SPELLBOOK


def current_cast(app: UmbralApp) -> Cast:
    """The half-built spell. If its thread is gone, it takes the highest."""
    cast, hero = app.draft(Cast), app.character
    thread = hero and (hero.thread(cast.spell.thread) or hero.thread())
    return cast.but(who=app.who, spell=cast.spell.but(thread=thread.name if thread else ""))


def spell_page(app: UmbralApp) -> Screen:
    cast = current_cast(app)
    buttons = [
        SPELLBOOK.keep_button(app, cast.spell, saved_spell),
        _bind_button(app, cast.spell),
        Button(
            pgettext("verb", "Resist"),
            app.opener(later("umbral.spells.resist", "resist")),
            look=Look.RAISED,
        ),
    ]
    return builder(app, cast, app.keep, buttons)


def saved_spell(app: UmbralApp, spell_id: int) -> Screen:
    spell = find(app.hero.spells, spell_id)
    cast = app.draft(Cast, spell_id).but(who=app.who, spell=spell)

    def keep(changed: Cast) -> None:
        app.keep(changed, spell_id)
        if changed.spell != spell:
            SPELLBOOK.change(app, changed.spell)

    def vary() -> None:
        app.keep(Cast(spell=spell.but(id=0, name="", notes="")))
        show(app, Page.SPELL)

    buttons = [SPELLBOOK.vary_button(vary), _bind_button(app, spell)]
    return SPELLBOOK.editor(app, spell, _("Spell"), builder(app, cast, keep, buttons))


def _bind_button(app: UmbralApp, spell: Spell) -> Button:
    start = later("umbral.spells.bindings", "start_binding")
    return Button(
        _("Bind"), partial(start, app, spell), caption=_("into an object"), look=Look.RAISED
    )
