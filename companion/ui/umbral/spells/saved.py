"""Saved spells and prayers, each one tap from being rolled. Only those in sight are worked out."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import partial
from itertools import chain, islice

from companion.rules.naming import folded
from companion.rules.umbral.actions.attempt import Attempt
from companion.rules.umbral.actions.rolling import roll
from companion.rules.umbral.actions.spell import Cast, backlash_chance
from companion.rules.umbral.actions.time import next_round
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.prayer import Prayer, PrayerReason
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.spell import Spell, SpellReason
from companion.rules.umbral.turn import TurnReason
from companion.ui.i18n import N_, _, percent, pgettext, signed
from companion.ui.screen import Screen, later
from companion.ui.theme import Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.prayer.builder import pray_label
from companion.ui.umbral.prayer.page import praying, saved_prayer
from companion.ui.umbral.prayer.words import prayer_name
from companion.ui.umbral.spells.bindings import sheet_section
from companion.ui.umbral.spells.common import success_chance
from companion.ui.umbral.spells.keepsakes import AT_HAND, PRAYER_BOOK, SPELLBOOK
from companion.ui.umbral.spells.page import current_cast, saved_spell
from companion.ui.umbral.spells.words import spell_name
from companion.ui.widgets.base import Child
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.field import Field
from companion.ui.widgets.layout import Grid
from companion.ui.widgets.lists import heading, item_row, link, list_row, paged
from companion.ui.widgets.text import note

ROWS = 8
LONGEST_ON_A_CHIP = 24

_BRIEFLY: dict[Enum, str] = {
    SpellReason.DRAIN_PAST_GRADE: N_("grade too low"),
    SpellReason.VERB_NEEDS_GRADE: N_("grade too low"),
    SpellReason.NO_THREAD: N_("no thread"),
    SpellReason.NOT_ENOUGH_ESSENCE: N_("low on essence"),
    PrayerReason.ONLY_GRACE_AT_CAP: N_("debt is full"),
    PrayerReason.PAST_PALADIN_MAGNITUDE: N_("priests only"),
    PrayerReason.ELDER_IN_COMBAT: N_("not in a fight"),
    PrayerReason.NO_GIFT: N_("no gift"),
    TurnReason.ACTION_USED: N_("action used"),
}


@dataclass(frozen=True)
class _Search:
    text: str = ""


@dataclass(frozen=True)
class _Ready:
    """A saved spell or prayer as it would be rolled now."""

    name: str
    label: str
    price: str
    risk: str
    attempt: Attempt
    preview: Preview


def at_hand(app: UmbralApp, *, prayers_first: bool) -> Child:
    """The first few, above the builder: two taps from any other tab."""
    if (hero := app.character) is None:
        return None
    books = (hero.prayers, hero.spells) if prayers_first else (hero.spells, hero.prayers)
    buttons = []
    for item in islice(chain(*books), AT_HAND):
        ready = _ready(app, item)
        name = ready.name
        label = name if len(name) <= LONGEST_ON_A_CHIP else f"{name[: LONGEST_ON_A_CHIP - 1]}…"
        caption = " · ".join(filter(None, [ready.price, _chance(ready.preview)]))
        button = replace(_roll_button(app, ready), look=Look.RAISED, tone=Tone.ACCENT)
        buttons.append(replace(button, label=label, caption=caption))
    return bool(buttons) and Grid(buttons, key="at hand")


def saved_page(app: UmbralApp) -> Screen:
    if (hero := app.character) is None:
        explanation = note(_("Each character keeps their own spells and prayers."))
        return Screen([explanation, later("shell.roster", "invitation")(app)])
    searchable = len(hero.spells) + len(hero.prayers) > ROWS
    search = app.draft(_Search).text if searchable else ""
    wanted = folded(search)

    def rows(key: str, items: tuple[Spell, ...] | tuple[Prayer, ...]) -> list[Child]:
        found = (it for it in items if not wanted or wanted in folded(_name(it)))
        listed = paged(app, (key, wanted), found, partial(_row, app), ROWS)
        return listed if any(listed) else [note(_("No match.") if items else _("None kept yet."))]

    def new_spell() -> None:
        SPELLBOOK.add(app, Spell(thread=current_cast(app).spell.thread), saved_spell)

    def new_prayer() -> None:
        PRAYER_BOOK.add(app, Prayer(), saved_prayer)

    spells = [
        heading(_("Spellbook"), link(_("add"), new_spell, _("Add a spell"))),
        *rows("spells", hero.spells),
    ]
    prayers = [
        heading(_("Prayers"), link(_("add"), new_prayer, _("Add a prayer"))),
        *rows("prayers", hero.prayers),
    ]
    first, second = (prayers, spells) if hero.prayers and not hero.spells else (spells, prayers)
    finder = Field(_("Find by name"), search, lambda it: app.keep(_Search(it)), key="search")
    onward = Button(pgettext("umbral", "Next round"), partial(app.do, next_round), look=Look.RAISED)
    return Screen(
        [searchable and finder, *first, *second, *sheet_section(app)],
        dock=[app.campaign.in_fight and hero.turn.acted and onward],
    )


def _name(item: Spell | Prayer) -> str:
    return spell_name(item) if isinstance(item, Spell) else prayer_name(item)


def _ready(app: UmbralApp, item: Spell | Prayer) -> _Ready:
    campaign = app.campaign
    if isinstance(item, Spell):
        cast = Cast(who=app.who, spell=item)
        preview = cast.preview(campaign)
        label = _("Cast {bonus}").format(bonus=signed(preview.bonus))
        price = _("{essence} essence").format(essence=item.cost)
        risk = _("backlash {chance}").format(chance=percent(backlash_chance(preview)))
        return _Ready(_name(item), label, price, risk, cast, preview)
    pray = praying(app, item)
    preview, debt = pray.preview(campaign), pray.debt_added(campaign, Grade.SUCCESS)
    price = "" if preview.certain else _("{debt} debt").format(debt=debt)
    return _Ready(_name(item), pray_label(app, pray, preview), price, "", pray, preview)


def _chance(preview: Preview) -> str:
    return _("no roll") if preview.certain else percent(success_chance(preview))


def _roll_button(app: UmbralApp, ready: _Ready) -> Button:
    refusal = ready.preview.refusal
    return Button(
        ready.label,
        partial(app.do, partial(roll, attempt=ready.attempt)),
        caption=_chance(ready.preview),
        why_not=_(_BRIEFLY.get(refusal.reason, N_("not now"))) if refusal else "",
        look=Look.OUTLINED,
        spoken=f"{ready.label}: {ready.name}",
    )


def _row(app: UmbralApp, item: Spell | Prayer) -> Child:
    ready = _ready(app, item)
    preview = ready.preview
    facts = [
        "" if preview.certain else _("Threshold {number}").format(number=preview.threshold),
        ready.price,
        _("{damage} damage").format(damage=preview.damage[Grade.SUCCESS]) if preview.damage else "",
        ready.risk,
    ]
    editor = saved_spell if isinstance(item, Spell) else saved_prayer
    key = f"{type(item).__name__} {item.id}"
    facts = [fact.replace(" ", "\u00a0") for fact in facts if fact]
    subtitle = "\n".join(" · ".join(pair) for pair in (facts[:2], facts[2:]) if pair)
    row = list_row(ready.name, subtitle, app.opener(editor, item.id), key=key)
    return item_row(row, _roll_button(app, ready))
