"""The sheet in play: what this character has, rolls and reads. Editing happens in panels."""

from dataclasses import replace
from functools import partial

from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.gods import Calling
from companion.rules.umbral.size import Size
from companion.rules.umbral.spell import Spell
from companion.rules.umbral.traits import Thread
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, round_pill, stat_pill
from companion.ui.kit.i18n import _, number, signed
from companion.ui.kit.layout import Grid, Row
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.marks import mark
from companion.ui.kit.screen import Screen
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.sheet.parts import additions, figure, header, shortened, states_button
from companion.ui.shell.add_character import invitation
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.impulses import bonds
from companion.ui.umbral.impulses.states import states
from companion.ui.umbral.impulses.withstand import withstand
from companion.ui.umbral.marks import god_mark, thread_mark
from companion.ui.umbral.names import attribute_name, say
from companion.ui.umbral.prayer.faith import faith
from companion.ui.umbral.prayer.words import faith_title
from companion.ui.umbral.rolling.captions import caption
from companion.ui.umbral.rolls.tab import open_check
from companion.ui.umbral.runes import objects
from companion.ui.umbral.sheet import belongings, weapons
from companion.ui.umbral.sheet.defence import defence
from companion.ui.umbral.sheet.identity import edit_sheet
from companion.ui.umbral.sheet.milestones import milestones
from companion.ui.umbral.sheet.summary import dotted, item_label, summary
from companion.ui.umbral.sheet.trades import threads_panel, trades_panel, verbs_of
from companion.ui.umbral.spells import bindings


def tab(app: UmbralApp) -> Screen:
    hero = app.character
    if hero is None:
        return Screen([invitation(app)])
    about = dotted([summary(hero), "" if hero.size is Size.NORMAL else say(hero.size)])
    guard = figure(_("Defence"), number(hero.defence), app.opener(defence))
    to_spend = _("Milestones: {count} to spend").format(count=hero.milestones)
    return Screen(
        [
            header(app, about, app.opener(edit_sheet), guard),
            _states(app),
            _attributes(app),
            *(weapons.sheet_section(app) if hero.weapons else ()),
            *_threads(app),
            *_faith(app),
            *objects.sheet_section(app),
            *bindings.sheet_section(app),
            *bonds.sheet_section(app),
            *belongings.gear_section(app),
            *belongings.feats_section(app),
            belongings.notes_row(app),
            *_trades(app),
            heading(to_spend, link(_("What helps most?"), app.opener(milestones))),
            additions(
                not hero.weapons
                and link(_("+ weapon"), partial(weapons.add_weapon, app), _("Add a weapon")),
                not hero.trades and link(_("+ trade"), app.opener(trades_panel), _("Add a trade")),
                *(() if hero.bonds or hero.flaws else bonds.add_links(app)),
                *(() if hero.objects or hero.works else objects.add_links(app)),
                *belongings.missing(app),
            ),
        ]
    )


def _states(app: UmbralApp) -> Child:
    hero = app.hero
    shown = [
        (say(state), Tone.BAD)
        if hero.suffers(state)
        else (f"{say(state)}: {_('cancelled by Nokh')}", Tone.MUTED)
        for state in hero.states
    ]
    button = states_button(shown, _("+ state"), _("Add a state"), app.opener(states))
    return Row([button, link(_("Impulse"), app.opener(withstand))], gap=0, key="states")


def _attributes(app: UmbralApp) -> Child:
    """An attribute rolls at once and with no target, so the result reads at any threshold."""

    def pill(name: str) -> Button:
        label, value = attribute_name(name), app.hero.attribute(name)
        spoken = _("Roll {attribute} {bonus}").format(attribute=label, bonus=signed(value))
        check = Check(who=app.who, attribute=name)
        uses = caption(check, check.preview(app.campaign), app.campaign)
        under = f"{label}\n{uses}" if uses else label
        button = stat_pill(number(value), under, partial(app.do, check), spoken=spoken)
        return replace(button, caption=uses)

    return Grid([pill(name) for name in app.campaign.house_rules.attributes], columns=4)


def _trades(app: UmbralApp) -> list[Child]:
    """A trade needs an attribute beside it, so it leads to the Rolls tab."""

    def start_check(trade_id: int) -> None:
        open_check(app, trade=trade_id, grazes=False, bonus=None)

    buttons = [
        Button(item_label(trade), partial(start_check, trade.id), key=trade.id)
        for trade in app.hero.trades
    ]
    edit = link(_("edit"), app.opener(trades_panel), _("Edit the trades"))
    title = heading(_("Trades · tap for a check"), edit)
    return [title, Grid(buttons, columns=3)] if buttons else []


def _threads(app: UmbralApp) -> list[Child]:
    hero = app.hero

    def row(thread: Thread) -> Child:
        bonus = Cast(who=hero.id, spell=Spell(thread=thread.name)).preview(app.campaign).bonus
        label = _("Cast {bonus}").format(bonus=signed(bonus))
        start = partial(_start_spell, app, thread)
        cast = round_pill(signed(bonus), f"{label}: {named(thread.name)}", start)
        line = list_row(
            item_label(thread),
            verbs_of(thread),
            app.opener(threads_panel),
            picture=mark(thread_mark(thread.name)),
            key=f"thread {thread.id}",
        )
        return item_row(line, cast)

    if not hero.threads:
        return []
    title = heading(_("Threads"), Assumed(_("Casting and essence"), "casting"))
    return [title, *map(row, hero.threads)]


def _start_spell(app: UmbralApp, thread: Thread) -> None:
    from companion.ui.umbral.spells.tab import start_with_thread

    start_with_thread(app, thread.id)


def _faith(app: UmbralApp) -> list[Child]:
    held = app.hero.faith
    if held.calling is Calling.NONE:
        return []
    about, picture = shortened(dotted([held.gift, held.precepts])), mark(god_mark(held.god))
    row = list_row(faith_title(held), about, app.opener(faith), picture=picture, key="faith")
    return [heading(_("Faith")), row]
