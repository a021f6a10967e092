"""All that the shell knows of a game's screens. Each game has one, as `game.SCREENS`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from companion.play.changes import Value
from companion.rules.command import Command
from companion.ui.engine.offer import Offer
from companion.ui.engine.story import Story
from companion.ui.kit import words
from companion.ui.kit.base import Child
from companion.ui.kit.icons import Icon
from companion.ui.kit.printable import Printable
from companion.ui.kit.screen import Screen, View
from companion.ui.kit.theme import Scheme

FIRST_TAB, SHEET_TAB, TABLE_TAB = "rolls", "sheet", "table"


@dataclass(frozen=True)
class Tab:
    id: str
    label: str
    """Marked with `N_`."""
    icon: Icon
    view: View


@dataclass(frozen=True)
class Calculator:
    """A tab that the first start offers. Its words are marked with `N_`."""

    tab: str
    label: str
    about: str


@dataclass(frozen=True)
class EncounterScreens:
    """What a game brings to the shared screens for foes, seats and prepared encounters."""

    blank: Callable[[], Any]
    """The foe that a new kind starts as."""
    numbers: Callable[[Any], str]
    """One line about a kind of foe."""
    form: Callable[[Any, Any, Callable[[Any], object]], Sequence[Child]]
    """From the app, a foe, and what takes the changed foe."""
    start: Callable[[int], Command]
    """Begins the prepared encounter with that id."""
    told: Callable[[], str]
    """What a scene code says of a foe, and what it never does."""
    seat_form: Callable[[Any, Any], Sequence[Child]]
    seat_numbers: Callable[[Any], str]
    """One line about what was typed for a seat."""
    muster: Callable[[Any], Any]
    """An `encounter.deadliness.Muster`."""
    can_fight: Callable[[Any, int, Any], bool]
    """From a character or seat, the damage typed for them, and a matchup's `under_way`."""
    tactics: Callable[[], str]
    """How the mustered fight, in one sentence."""
    rounds: Callable[[], str]
    """The game's word for them."""
    is_unarmed: Callable[[Any], bool]
    unarmed: Callable[[str], str]
    """What is assumed of them, from their names."""
    tells_numbers: bool = False
    start_rolls_dice: bool = False


@dataclass(frozen=True)
class GameScreens:
    tabs: tuple[Tab, ...]
    scheme: Scheme
    die: int
    """The sides of the die that the game is known by."""
    about: str
    """What tells it from the other games in a few words, marked with `N_`."""
    calculators: tuple[Calculator, ...]
    rule: Callable[[Any, str], Screen]
    """The reference's entry on a topic."""
    vitals: Callable[[Any], Sequence[Child]]
    """What stays in sight under the top bar. Called only when there is a character."""
    menu: Callable[[Any], Sequence[Child]]
    """The game's own buttons in the main menu."""
    new_character: View
    """The panel in which a character who was just made is filled in."""
    sample_words: Callable[[], dict[str, str]]
    """The words of the sample party, in the player's language."""
    summary: Callable[[Any], str]
    """One line about a character, for the roster."""
    house_rules: Callable[[Any, str | None], Screen]
    """The settings of one topic, or with None all of them."""
    load_wording: Callable[[], None]
    """Imports all of the game, whose tabs otherwise bring their wording as they open."""
    field_name: Callable[[str], str]
    """A stored field's name in the journal; empty for bookkeeping that means nothing to read."""
    value_name: Callable[[str, Value], str]
    """A stored field's value in the journal. Enum members arrive as their values."""
    printable: Callable[[Any, Any], Printable]
    """The printed sheet, from a campaign and one of its characters."""
    story: Callable[[], Story]
    show: Callable[[Any, str, int], None]
    """Leads to a thing that search has found, given the field that lists it and its id."""
    encounter: Callable[[], EncounterScreens]
    episode: str
    """The game's word for one evening of play, marked with `N_`."""
    place_damage: Callable[[Any, int], Screen]
    """The panel in which damage that waits is given a target."""
    receiving: Callable[[Any, Offer], Screen]
    """What a gift is, and the ways to take it. With no dock, the usual button takes it."""
    shortcut: Callable[[Any], Child] = lambda app: None
    """An icon button of the game's own in the top bar. Called only when there is a character."""


@cache
def screens_of(game: str) -> GameScreens:
    screens: GameScreens = import_module(f"companion.ui.{game}.game").SCREENS
    words.when_missing(screens.load_wording)
    return screens


@cache
def import_all(package: str) -> None:
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)
