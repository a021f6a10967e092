"""The sheet's list of runed objects and works."""

from functools import partial

from companion.rules.umbral.objects import RunedObject, Work
from companion.rules.umbral.rune import Fate
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.screen import later
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.runes.draft import first_inscription
from companion.ui.umbral.runes.glyphs import strip
from companion.ui.umbral.runes.names import condition_of, effect, object_name
from companion.ui.umbral.runes.object_bench import change_object
from companion.ui.umbral.sheet.editing import Listed

_RULE_SHOWN = 80

_object_editor = later("umbral.runes.object_editor", "object_editor")
_work_editor = later("umbral.runes.works", "work_editor")


def sheet_section(app: UmbralApp) -> list[Child]:
    hero = app.hero
    return [
        heading(
            _("Runed objects"),
            link(_("+ object"), partial(_add_object, app), _("Add a runed object")),
            link(_("+ work"), partial(_add_work, app), _("Add a work of the gods")),
        ),
        *paged(app, "objects", hero.objects, partial(_object_row, app), size=6),
        *paged(app, "works", hero.works, partial(_work_row, app), size=6),
    ]


def _add_object(app: UmbralApp) -> None:
    """It starts unequipped, so that the stand-in rune changes no number."""
    found = RunedObject(inscription=first_inscription(), equipped=False)
    app.open(_object_editor, Listed(app, "objects", RunedObject).add(found))


def _add_work(app: UmbralApp) -> None:
    app.open(_work_editor, Listed(app, "works", Work).add())


def _summary(thing: RunedObject) -> str:
    remarkable = thing.fate is not Fate.AS_WRITTEN or thing.hungry
    effects = [_("condition not met")] if thing.is_waiting else map(effect, thing.runes)
    return "\n".join([*([condition_of(thing)] if remarkable else []), *effects])


def _object_row(app: UmbralApp, thing: RunedObject) -> Child:
    name = object_name(thing)
    row = list_row(
        name,
        _summary(thing),
        app.opener(_object_editor, thing.id),
        picture=strip(
            thing.runes or thing.inscription.runes, Tone.ACCENT if thing.is_working else Tone.MUTED
        ),
        key=f"object {thing.id}",
    )
    equip = Button(
        pgettext("object", "In use") if thing.equipped else pgettext("object", "Stowed"),
        partial(change_object, app, thing.id, equipped=not thing.equipped),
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
        app.opener(_work_editor, work.id),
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
