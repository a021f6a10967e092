"""An improvised spell, and the editor of a saved one."""

from collections.abc import Sequence
from functools import partial

from companion.rules.model import find
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.spell import Spell
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.moving_on import move_on
from companion.ui.umbral.spells.bindings import start_binding
from companion.ui.umbral.spells.builder import builder, forget_drain
from companion.ui.umbral.spells.common import pill
from companion.ui.umbral.spells.compare import compare_link
from companion.ui.umbral.spells.drafts import Page, current_cast, show
from companion.ui.umbral.spells.resist import resist
from companion.ui.umbral.spells.shareables import SPELLBOOK


def spell_page(app: UmbralApp, to_saved: Child, workings: Sequence[Child]) -> Screen:
    cast = current_cast(app)
    return builder(
        app,
        cast.aimed(app.campaign),
        lambda spell: app.keep(app.draft(Cast).but(spell=spell)),
        beside=[SPELLBOOK.keep_button(app, cast.spell, saved_spell), to_saved],
        below=[
            pill(_("Bind"), partial(start_binding, app, cast.spell), _("into an object")),
            pill(pgettext("verb", "Resist"), app.opener(resist)),
        ],
        compare=compare_link(app),
        workings=workings,
    )


def saved_spell(app: UmbralApp, spell_id: int) -> Screen:
    spell = find(app.hero.spells, spell_id)
    cast = app.draft(Cast, spell_id).but(who=app.who, saved=spell_id)

    def vary() -> None:
        app.keep(Cast(spell=spell.but(id=0, name="", notes="")))
        forget_drain(app)
        move_on(app)
        show(app, Page.SPELL)

    def store(changed: Spell) -> None:
        SPELLBOOK.change(app, spell, changed)

    bind = pill(_("Bind"), partial(start_binding, app, spell_id), _("into an object"))
    below = [SPELLBOOK.vary_button(vary), bind]
    screen = builder(app, cast.aimed(app.campaign), store, beside=[], below=below)
    return SPELLBOOK.editor(app, spell, _("Spell"), screen)
