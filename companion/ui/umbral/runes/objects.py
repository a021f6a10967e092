"""The sheet's list of runed objects and works."""

from functools import partial

from companion.rules.umbral.belongings import Belonging, Shelf
from companion.rules.umbral.objects import RunedObject, Work
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.runes import results  # noqa: F401  What is done here has its wording.
from companion.ui.umbral.runes.glyphs import strip
from companion.ui.umbral.runes.names import effect, marks_of, object_name
from companion.ui.umbral.runes.object_editor import object_editor
from companion.ui.umbral.runes.object_making import enter_found
from companion.ui.umbral.runes.works import work_editor
from companion.ui.umbral.sheet.editing import Listed

_RULE_SHOWN = 80


def sheet_section(app: UmbralApp) -> list[Child]:
    hero = app.hero
    if not hero.objects and not hero.works:
        return []
    return [
        heading(_("Runed objects"), *add_links(app)),
        *paged(app, "objects", hero.objects, partial(_object_row, app), size=6),
        *paged(app, "works", hero.works, partial(_work_row, app), size=6),
    ]


def add_links(app: UmbralApp) -> list[Button]:
    return [
        link(_("+ runed object"), partial(enter_found, app), _("Add a runed object")),
        link(_("+ work"), app.opener(work_editor, None), _("Add a work of the gods")),
    ]


def _summary(thing: RunedObject) -> str:
    """The switch beside it says whether it is stowed."""
    effects = map(effect, thing.runes if thing.is_awake else ())
    return " · ".join([*marks_of(thing.but(equipped=True)), *effects])


def _object_row(app: UmbralApp, thing: RunedObject) -> Child:
    name = object_name(thing)
    row = list_row(
        name,
        _summary(thing),
        app.opener(object_editor, Belonging(shelf=Shelf.OBJECTS, id=thing.id)),
        picture=strip(
            thing.runes or thing.inscription.runes, Tone.ACCENT if thing.is_working else Tone.MUTED
        ),
        key=f"object {thing.id}",
    )
    equip = Button(
        pgettext("object", "In use") if thing.equipped else pgettext("object", "Stowed"),
        partial(Listed(app, "objects", RunedObject).set, thing.id, "equipped", not thing.equipped),
        look=Look.RAISED,
        selected=thing.equipped,
        spoken=_("Equipped: {name}").format(name=name),
    )
    return item_row(row, bool(thing.runes) and equip)


def _work_row(app: UmbralApp, work: Work) -> Child:
    name, rule = named(work.name), " ".join(work.rule.split())
    shown = rule if len(rule) <= _RULE_SHOWN else rule[:_RULE_SHOWN] + "…"
    row = list_row(
        name,
        shown or _("Work of the gods"),
        app.opener(work_editor, work.id),
        key=f"work {work.id}",
    )
    here = Button(
        pgettext("bond", "Present") if work.present else pgettext("bond", "Away"),
        partial(Listed(app, "works", Work).set, work.id, "present", not work.present),
        look=Look.RAISED,
        selected=work.present,
        spoken=_("{name} is present").format(name=name),
    )
    return item_row(row, here)
