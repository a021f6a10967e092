"""Inscriptions kept for later."""

from collections.abc import Hashable
from functools import partial

from companion.rules.model import find, put
from companion.rules.umbral.rune import Inscription
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import item_row, list_row
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.runes import draft
from companion.ui.umbral.runes.bench import Bench
from companion.ui.umbral.runes.glyphs import strip
from companion.ui.umbral.runes.inscription import making, slate
from companion.ui.umbral.runes.names import rune_names
from companion.ui.umbral.sheet.editing import Listed


def keep_design(app: UmbralApp) -> None:
    """Keep what is on the forge, and open it to be named."""
    carve = draft.current(app)
    design = carve.inscription.but(name=carve.name)
    app.open(design_editor, Listed(app, "designs", Inscription).add(design))


def designs(app: UmbralApp) -> Screen:
    kept = app.hero.designs
    return Screen(
        [
            not kept and note(_("No designs yet. Keep an inscription to carve it another day.")),
            *paged(app, "designs", kept, partial(_row, app)),
        ],
        title=_("Designs"),
        dock=[Button(_("Keep what is on the forge"), partial(keep_design, app), look=Look.RAISED)],
    )


def _facts(design: Inscription) -> str:
    return _("{material} · threshold {threshold}").format(
        material=say(design.material), threshold=number(design.threshold)
    )


def _row(app: UmbralApp, design: Inscription) -> Child:
    name = design.name.strip() or rune_names(design.runes)
    load = partial(draft.take_to_forge, app, design)
    edit = icon_button(
        icon(Icon.EDIT),
        _("Edit {name}").format(name=name),
        app.opener(design_editor, design.id),
        look=Look.RAISED,
    )
    row = list_row(name, _facts(design), load, picture=strip(design.runes), key=design.id)
    return item_row(row, edit)


def design_editor(app: UmbralApp, design_id: int) -> Screen:
    def write(changed: Inscription, merge: Hashable) -> None:
        key = merge and ("design", design_id, merge)
        app.edit_character(lambda hero: hero.but(designs=put(hero.designs, changed)), key)

    bench = Bench(app, lambda: find(app.hero.designs, design_id), write, at_forge=True)
    design = bench.read()
    share = app.opener(later("data.share", "share_shareable"), "design", design_id)
    load = partial(draft.take_to_forge, app, design)
    return Screen(
        [
            Field(
                _("Name"),
                design.name,
                lambda name: bench.change("name", name=name),
                autofocus=not design.name,
            ),
            slate(bench),
            *making(bench),
            Field(
                _("Notes"), design.notes, lambda text: bench.change("notes", notes=text), lines=2
            ),
        ],
        title=_("Design"),
        actions=[
            icon_button(icon(Icon.SHARE), _("Share"), share),
            Listed(app, "designs", Inscription).delete_button(design),
        ],
        figures=[note(_facts(design))],
        dock=[
            Grid(
                [
                    Button(_("To the forge"), load, look=Look.RAISED),
                    Button(_("Done"), app.close, look=Look.PRIMARY),
                ]
            )
        ],
    )
