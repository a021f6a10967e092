"""The sheet in play: what is rolled or read often. Editing happens in panels."""

from functools import partial

from companion.rules.model import Item
from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.gods import Calling
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.spell import Spell
from companion.rules.umbral.traits import Thread
from companion.ui.engine.games import FIRST_TAB
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, number, pgettext, signed
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, item_row, link, list_row
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
from companion.ui.shell.welcome import invitation
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import attribute_name, say
from companion.ui.umbral.prayer.words import faith_title
from companion.ui.umbral.rolling.terms import formula
from companion.ui.umbral.rolls import results  # noqa: F401  The wording of what is rolled here.
from companion.ui.umbral.rolls.tab import current_check
from companion.ui.umbral.sheet import belongings, weapons
from companion.ui.umbral.sheet.defence import defence
from companion.ui.umbral.sheet.identity import edit_sheet
from companion.ui.umbral.sheet.pools import essence, stamina_stepper
from companion.ui.umbral.sheet.summary import (
    dotted,
    item_label,
    money_note,
    shortened,
)
from companion.ui.umbral.sheet.trades import add_first_trade, threads_panel, trades_panel, verbs_of

_MOST_PREVIEWED = 8


def tab(app: UmbralApp) -> Screen:
    if app.character is None:
        return Screen([invitation(app)])
    return Screen(
        [
            stamina_stepper(app),
            *_attributes(app),
            *_trades(app),
            *_states(app),
            *weapons.sheet_section(app),
            *_threads(app),
            *_derived(app),
            *later("umbral.impulses.bonds", "sheet_section")(app),
            *later("umbral.runes.objects", "sheet_section")(app),
            *later("umbral.spells.bindings", "sheet_section")(app),
            *_counters(app),
            *_more(app),
            *later("umbral.table.time", "time_buttons")(app),
        ]
    )


def _tile(value: int, label: str, on_tap: Tap, spoken: str = "") -> Button:
    under = Span(f"\n{label}", Style.LEGEND, Tone.MUTED)
    face = Text(number(value), Style.LARGE, then=(under,), centred=True)
    return Button(spoken or f"{label}: {number(value)}", on_tap, face=face, padding=(3, 6))


def _edit_link(on_tap: Tap, spoken: str) -> Button:
    return link(_("edit"), on_tap, spoken)


def _attributes(app: UmbralApp) -> list[Child]:
    """An attribute rolls at once and with no target, so the result reads at any threshold."""

    def tile(name: str) -> Button:
        check = Check(who=app.who, attribute=name)
        label, value = attribute_name(name), app.hero.attribute(name)
        spoken = _("Roll {attribute} {bonus}").format(attribute=label, bonus=signed(value))
        return _tile(value, label, partial(app.do, check), spoken)

    return [
        heading(
            _("Attributes · tap to roll"), _edit_link(app.opener(edit_sheet), _("Edit the sheet"))
        ),
        Grid([tile(name) for name in app.campaign.house_rules.attributes], columns=4),
    ]


def _trades(app: UmbralApp) -> list[Child]:
    """A trade needs an attribute beside it, so it leads to the Rolls tab."""

    def start_check(trade_id: int) -> None:
        app.keep(current_check(app).but(trade=trade_id, grazes=False, bonus=None))
        app.go(FIRST_TAB)

    buttons = [
        Button(item_label(trade), partial(start_check, trade.id), key=trade.id)
        for trade in app.hero.trades
    ]
    if not buttons:
        add = link(_("+ trade"), partial(add_first_trade, app), _("Add a trade"))
        return [heading(_("No trades yet"), add)]
    edit = _edit_link(app.opener(trades_panel), _("Edit the trades"))
    return [heading(_("Trades · tap for a check"), edit), Grid(buttons, columns=3)]


def _states(app: UmbralApp) -> list[Child]:
    hero, panel = app.hero, app.opener(later("umbral.impulses.states", "states"))
    suffered = [
        Button(
            say(state),
            panel,
            caption=say(Edge.DISADVANTAGE) if hero.suffers(state) else _("cancelled by Nokh"),
            selected=hero.suffers(state),
        )
        for state in hero.states
    ]
    withstand = app.opener(later("umbral.impulses.withstand", "withstand"))
    buttons = [*suffered, Button(_("Add a state"), panel), Button(_("Impulse"), withstand)]
    return [heading(_("States")), Grid(buttons, columns=3)]


def _threads(app: UmbralApp) -> list[Child]:
    hero, panel = app.hero, app.opener(threads_panel)
    start = later("umbral.spells.tab", "start_with_thread")

    def row(thread: Thread) -> Child:
        preview = Cast(who=hero.id, spell=Spell(thread=thread.name)).preview(app.campaign)
        label = _("Cast {bonus}").format(bonus=signed(preview.bonus))
        cast = Button(
            label,
            partial(start, app, thread.id),
            look=Look.OUTLINED,
            spoken=f"{label}: {named(thread.name)}",
        )
        return item_row(list_row(item_label(thread), verbs_of(thread), panel, key=thread.id), cast)

    title = heading(_("Threads"), assumed(app, "casting", _("Casting and essence")))
    return [bool(hero.threads) and title, *map(row, hero.threads)]


def _derived(app: UmbralApp) -> list[Child]:
    hero, rules = app.hero, app.campaign.house_rules

    def row(label: str, value: int, sum_text: str, on_tap: Tap) -> Button:
        return list_row(f"{label} {number(value)}", sum_text, on_tap, key=label)

    defend = partial(later("umbral.combat.fight", "open_defence"), app)
    numbers = app.opener(defence)
    return [
        heading(_("Derived numbers"), rule_link(app, "sheet")),
        item_row(
            row(_("Defence"), hero.defence, formula(hero.defence_terms), numbers),
            Button(pgettext("verb", "Defend"), defend, look=Look.OUTLINED),
        ),
        row(
            pgettext("umbral number", "Attack"),
            hero.attack(),
            formula(hero.attack_terms()),
            numbers,
        ),
        row(
            _("Essence"),
            hero.max_essence(rules),
            formula(hero.essence_terms(rules)),
            app.opener(essence),
        ),
    ]


def _counters(app: UmbralApp) -> list[Child]:
    hero = app.hero
    progress = app.opener(later("umbral.sheet.milestones", "milestones"))
    money = app.opener(later("umbral.sheet.money", "money"))
    dropped = f"{_('Money')} ↓" if money_note(hero) else _("Money")
    burdens = app.opener(belongings.burdens)
    tiles = [
        _tile(hero.milestones, _("Milestones"), progress),
        _tile(hero.money_tier, dropped, money),
        _tile(hero.corruption, _("Corruption"), burdens),
        _tile(hero.net_encumbrance, _("Encumbrance"), burdens),
    ]
    return [heading(_("Progress and belongings")), Grid(tiles)]


def _more(app: UmbralApp) -> list[Child]:
    hero = app.hero

    def listing(*items: Item) -> str:
        return shortened(dotted(map(item_label, items[:_MOST_PREVIEWED])))

    faith = hero.faith
    rows = [
        (_("Gear"), listing(*hero.gear), belongings.gear),
        (_("Feats and paths"), listing(*hero.feats, *hero.paths), belongings.feats_and_paths),
        (
            _("Faith"),
            "" if faith.calling is Calling.NONE else faith_title(faith),
            later("umbral.prayer.faith", "faith"),
        ),
        (_("Notes"), shortened(hero.notes), belongings.notes),
        (_("Edit the sheet"), dotted([named(hero.name), say(hero.lineage)]), edit_sheet),
    ]
    onward = icon(Icon.RIGHT, Tone.MUTED, 20)
    return [
        list_row(title, preview, app.opener(view), trailing=onward, key=title)
        for title, preview, view in rows
    ]
