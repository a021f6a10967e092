"""Editors for trades and threads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from companion.rules.umbral.actions.sheet import RenameThread
from companion.rules.umbral.character import Character
from companion.rules.umbral.spell import MINIMUM_GRADE
from companion.rules.umbral.traits import MOST_LEVEL, Thread, Trade
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import counter
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
from companion.ui.sheet.form import Form
from companion.ui.sheet.items import growing_list
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.sheet.editing import hero_form
from companion.ui.umbral.sheet.summary import dotted
from companion.ui.umbral.spells import words  # noqa: F401  The names of the verbs.


def trades_panel(app: UmbralApp, mark: Literal["devout", "runic"] | None = None) -> Screen:
    """A trade that is added here has the `mark`."""
    how = _("A trade adds its grade to a roll that it covers, and half to one that it grazes.")
    blank = Trade(devout=mark == "devout", runic=mark == "runic")
    wanted = not any(mark is None or getattr(each, mark) for each in app.hero.trades)
    editors = trade_editors(hero_form(app), blank, focus=wanted)
    return Screen([note(how), *editors], title=_("Trades"), actions=[rule_link(app, "trades")])


def threads_panel(app: UmbralApp) -> Screen:
    editors = thread_editors(hero_form(app), focus=not app.hero.threads)
    return Screen(editors, title=_("Threads"), actions=[rule_link(app, "spell")])


def verbs_of(thread: Thread) -> str:
    return dotted(say(verb) for verb, grade in MINIMUM_GRADE.items() if grade <= thread.grade)


def _grade(item: Form[Any]) -> Child:
    label = f"{pgettext('of a trade', 'Grade')} · {named(item.subject.name)}"
    keys = counter(item.app, label, item.subject.grade, item.setter("grade"), high=MOST_LEVEL)
    return Row(keys, gap=0)


def trade_editors(
    form: Form[Character], blank: Trade | None = None, *, focus: bool = False
) -> list[Child]:
    def rest(item: Form[Trade]) -> tuple[Sequence[Child], Child]:
        name = named(item.subject.name)
        options = [
            Option(field, label, caption, spoken=f"{label}: {name}")
            for field, label, caption in (
                ("devout", _("Devout"), _("adds to prayers")),
                ("runic", _("Runic"), _("adds to carving")),
            )
        ]
        on = [option.value for option in options if getattr(item.subject, option.value)]
        marks = toggles(options, on, lambda field: item.set(field, field not in on))
        return [_grade(item)], Row([Column([marks], grow=1), item.delete_button()])

    labels = _("Trade"), _("Add a trade")
    hint = _("Soldier, tracker…")
    return growing_list(form, "trades", blank or Trade(), labels, rest, hint=hint, focus=focus)


def thread_editors(form: Form[Character], *, focus: bool = False) -> list[Child]:
    def rest(item: Form[Thread]) -> tuple[Sequence[Child], Child]:
        verbs = Text(verbs_of(item.subject), Style.SMALL, Tone.MUTED, grow=1)
        return [_grade(item)], Row([verbs, item.delete_button()])

    labels, rename = (_("Thread"), _("Add a thread")), partial(_rename, form)
    hint = _("Fire, shadow…")
    return growing_list(
        form, "threads", Thread(), labels, rest, hint=hint, focus=focus, rename=rename
    )


@dataclass(frozen=True)
class _Renaming:
    """The name last typed, and the spells that were the thread's when the typing began."""

    name: str | None = None
    spells: frozenset[int] = frozenset()


def _rename(form: Form[Character], thread: Thread, name: str) -> None:
    app, hero = form.app, form.subject
    renaming = app.draft(_Renaming, (app.place, thread.id))
    spells = renaming.spells if renaming.name == thread.name else hero.spells_of(thread)
    rename = RenameThread(who=hero.id, thread=thread.id, name=name, following=tuple(sorted(spells)))
    form.do(rename, ((*form.path, "threads"), hero.threads.index(thread)))
    app.keep(_Renaming(name, spells), (app.place, thread.id))
