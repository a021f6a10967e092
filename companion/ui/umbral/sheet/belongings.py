"""What the table keeps track of and the rules leave alone: gear, feats, paths, notes, burdens."""

from collections.abc import Callable
from typing import Any

from companion.rules.edits import of_character
from companion.rules.umbral.traits import MOST_LEVEL, Gear, Note, Path
from companion.ui.forms.numbers import stepper
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, number
from companion.ui.kit.lists import heading, link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.sheet.form import Form
from companion.ui.sheet.items import item_form
from companion.ui.sheet.parts import shortened
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.sheet.editing import count_stepper, hero_form
from companion.ui.umbral.sheet.money import money
from companion.ui.umbral.sheet.summary import dotted, encumbrance_note, item_label, money_note

_ROWS = 6


def gear_section(app: UmbralApp) -> list[Child]:
    hero = app.hero
    tier = f"{_('Money')} {number(hero.money_tier)}"
    burden = dotted(
        [
            f"{_('Corruption')} {hero.corruption}" if hero.corruption else "",
            f"{_('Encumbrance')} {hero.net_encumbrance}" if hero.encumbrance else "",
        ]
    )
    return [
        heading(_("Gear"), link(_("+ item"), app.opener(gear_editor, None), _("Add gear"))),
        *_rows(app, "gear", gear_editor),
        list_row(tier, money_note(hero) or _("Can I buy this?"), app.opener(money), key="money"),
        bool(burden) and list_row(burden, encumbrance_note(hero), app.opener(burdens), key="load"),
    ]


def feats_section(app: UmbralApp) -> list[Child]:
    if not (app.hero.feats or app.hero.paths):
        return []
    title = heading(_("Feats and paths"), *_feat_links(app))
    return [title, *_rows(app, "feats", feat_editor), *_rows(app, "paths", path_editor)]


def notes_row(app: UmbralApp) -> Child:
    text = shortened(app.hero.notes)
    return bool(text) and list_row(_("Notes"), text, app.opener(notes), key="notes")


def missing(app: UmbralApp) -> list[Child]:
    """Links to what the sheet has none of."""
    hero = app.hero
    return [
        *(() if hero.feats or hero.paths else _feat_links(app)),
        not shortened(hero.notes) and link(_("+ notes"), app.opener(notes), _("Notes")),
        not (hero.corruption or hero.encumbrance)
        and link(_("+ burden"), app.opener(burdens), _("Corruption and encumbrance")),
    ]


def _feat_links(app: UmbralApp) -> list[Child]:
    return [
        link(_("+ feat"), app.opener(feat_editor, None), _("Add a feat")),
        link(_("+ path"), app.opener(path_editor, None), _("Add a path")),
    ]


def _rows(app: UmbralApp, among: str, editor: Callable[[UmbralApp, int], Screen]) -> list[Child]:
    def row(item: Gear | Note | Path) -> Child:
        edit = app.opener(editor, item.id)
        return list_row(item_label(item), shortened(item.notes), edit, key=f"{among} {item.id}")

    return paged(app, among, getattr(app.hero, among), row, size=_ROWS)


def notes(app: UmbralApp) -> Screen:
    text = hero_form(app).field("notes", _("Notes"), lines=10, autofocus=not app.hero.notes)
    return Screen([text], title=_("Notes"))


def burdens(app: UmbralApp) -> Screen:
    lightened = encumbrance_note(app.hero) or _("each Vohr rune takes off 1")
    return Screen(
        [
            count_stepper(app, _("Corruption"), "corruption", _("a hungry object adds 1 a use")),
            count_stepper(app, _("Encumbrance"), "encumbrance", lightened),
            note(_("The rules do not say what these two do. Your table does.")),
        ],
        title=_("Corruption and encumbrance"),
    )


def gear_editor(app: UmbralApp, item_id: int | None) -> Screen:
    form = item_form(app, of_character(app.hero.id, "gear"), item_id, Gear(), gear_editor)
    count = stepper(app, _("How many"), form.subject.count, form.setter("count"))
    return item_screen(form, _("Gear"), count)


def feat_editor(app: UmbralApp, item_id: int | None) -> Screen:
    form = item_form(app, of_character(app.hero.id, "feats"), item_id, Note(), feat_editor)
    return item_screen(form, _("Feat"), _unwritten())


def path_editor(app: UmbralApp, item_id: int | None) -> Screen:
    form = item_form(app, of_character(app.hero.id, "paths"), item_id, Path(), path_editor)
    level = stepper(app, _("Level"), form.subject.level, form.setter("level"), high=MOST_LEVEL)
    return item_screen(form, _("Path"), level, _unwritten())


def _unwritten() -> Child:
    return note(_("The rules do not say what feats and paths do: note it with each one."))


def item_screen(
    form: Form[Any], title: str, *more: Child, hint: str = "", rule: Child = None
) -> Screen:
    """A name, what is its own, and notes."""
    app, is_new = form.app, not form.subject.id
    name = form.field("name", _("Name"), hint=hint, autofocus=is_new, on_submit=app.close)
    why_not = _("name it first") if is_new else ""
    return Screen(
        [name, *more, form.field("notes", _("Notes"), lines=2)],
        title=title,
        actions=[rule, not is_new and form.delete_button()],
        dock=[Button(_("Done"), app.close, look=Look.PRIMARY, why_not=why_not)],
    )
