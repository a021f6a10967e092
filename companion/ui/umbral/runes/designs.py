"""Inscriptions kept for later."""

from dataclasses import replace
from functools import partial

from companion.rules.edits import add_item, of_character
from companion.rules.umbral.rune import Inscription
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number
from companion.ui.kit.lists import chevron, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.runes import draft
from companion.ui.umbral.runes.bench import Forge
from companion.ui.umbral.runes.builder import builder
from companion.ui.umbral.runes.glyphs import strip
from companion.ui.umbral.runes.names import rune_names
from companion.ui.umbral.sheet.editing import Listed
from companion.ui.umbral.spells.common import pill
from companion.ui.umbral.spells.shareables import share_button


def keep_design(app: UmbralApp) -> None:
    """Keep what is on the forge, and open it to be named."""
    carve = draft.chosen(app)
    app.do(add_item(of_character(app.hero.id, "designs"), carve.inscription.but(name=carve.name)))
    app.open(design_editor, app.hero.designs[-1].id)


def designs(app: UmbralApp) -> Screen:
    kept = app.hero.designs
    return Screen(
        [
            not kept and note(_("No designs yet. Keep an inscription to carve it another day.")),
            *paged(app, "designs", kept, partial(_row, app)),
        ],
        title=_("Designs"),
    )


def _row(app: UmbralApp, design: Inscription) -> Child:
    facts = _("{material} · threshold {threshold}").format(
        material=say(design.material), threshold=number(design.threshold)
    )
    return list_row(
        design.name.strip() or rune_names(design.runes),
        facts,
        app.opener(design_editor, design.id),
        picture=strip(design.runes),
        trailing=chevron(),
        key=design.id,
    )


def design_editor(app: UmbralApp, design_id: int) -> Screen:
    design, kept = Forge(design=design_id).read(app), Listed(app, "designs", Inscription)
    vary = pill(_("Vary it"), partial(draft.take_to_forge, app, design), _("at the forge"))
    screen = builder(app, design_id, [vary])
    return replace(
        screen,
        title=_("Design"),
        actions=[share_button(app, "design", design_id), kept.delete_button(design)],
        body=[
            Field(_("Name"), design.name, kept.setter(design, "name"), autofocus=not design.name),
            *screen.body,
            Field(_("Notes"), design.notes, kept.setter(design, "notes"), lines=2, key="notes"),
        ],
    )
