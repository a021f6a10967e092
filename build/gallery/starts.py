"""Where the gallery's ways start: states to explore from, and scenes that no tap leads to."""

import errno
from collections import ChainMap
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from importlib import import_module
from itertools import count
from typing import TypeAlias, cast

from companion.play.archive import Notice, Occasion, Trouble
from companion.play.games import GAMES, rules_of
from companion.play.library import Library
from companion.play.notes import TitleEpisode, WriteNote
from companion.play.roster import Delete
from companion.play.session import Session
from companion.play.transfer import CHARACTER, Parcel, Piece, everything
from companion.rules.dice.source import RandomDice
from companion.rules.edits import set_changed
from companion.rules.encounter.foes import AddFoes
from companion.rules.gilde.character import ROUNDS_TO_COIN, Dying
from companion.rules.model import Item
from companion.rules.umbral.size import Size
from companion.rules.umbral.states import State
from companion.ui.data import receive
from companion.ui.data.backups import backups
from companion.ui.data.deleted import deleted
from companion.ui.data.page_files import Outcome
from companion.ui.data.progress import work
from companion.ui.device.home_screen import home_screen
from companion.ui.engine.app import AnyApp, App
from companion.ui.engine.games import SHEET_TAB, screens_of
from companion.ui.engine.host import Host, Offline
from companion.ui.engine.page import PageChannel
from companion.ui.gilde.spells import book
from companion.ui.journal.entries import whole_entry
from companion.ui.journal.screens import journal
from companion.ui.kit import i18n
from companion.ui.kit.base import present
from companion.ui.kit.button import Button
from companion.ui.reference import screens as reference
from companion.ui.reference.book import entries_of
from companion.ui.results.card import details
from companion.ui.results.report import report
from companion.ui.search.screen import Looking, search
from companion.ui.shell.add_character import create, in_a_campaign, load_samples
from companion.ui.shell.assumptions import assumptions
from companion.ui.shell.controller import Controller
from companion.ui.shell.settings import settings
from companion.ui.umbral.combat.fight import open_attack
from companion.ui.umbral.combat.sweep import own_sweep
from companion.ui.umbral.spells.bindings import start_binding
from gallery import fights, handover, umbral_blows
from gallery.store import PropStore
from gallery.visit import Visit, visible

SetUp: TypeAlias = Callable[[AnyApp], object]

NOW = datetime(2026, 9, 23, 20, 30, tzinfo=UTC)
ENTRIES_BY_DEFAULT = 2
MAGE = 1
"""The place in either sample party."""


def started(name: str, language: str) -> AnyApp:
    store = PropStore()
    session = Session(Library(store), RandomDice(seed=1), lambda: NOW)
    # A second passes at each look at the clock, so that no tap is taken for a double one.
    app: AnyApp = App(Host(session, store, language), clock=partial(next, count()))
    app.page = PageChannel(lambda call: None)  # As in a browser, which has more buttons.
    i18n.use(language)
    ChainMap(parties(), predicaments(), scenes(), entries())[name](app)
    return app


@cache
def parties() -> dict[str, SetUp]:
    """The crawl taps its way on from each of these."""
    found: dict[str, SetUp] = {}
    for game in GAMES:
        party = rules_of(game).sample_party(
            rules_of(game).campaign.model_validate({}), screens_of(game).sample_words()
        )
        for place in range(len(party.characters)):
            found[f"{game} {place}"] = partial(_party, game=game, place=place)
        found[f"{game} master"] = partial(_party, game=game, place=None)
    return found


@cache
def predicaments() -> dict[str, SetUp]:
    """And from these, for the screens that a party in good shape does not get to."""
    return {
        "gilde dying": partial(_dying, stage=Dying.CHOOSING),
        "gilde unconscious": partial(_dying, stage=Dying.UNCONSCIOUS),
        "gilde aiming": _aiming,
        "umbral giant": _giant,
        "umbral outnumbered": _outnumbered,
        "umbral binding": _binding,
        "umbral afraid": _afraid,
        **{f"{game} preparing": partial(fights.preparing, game=game) for game in GAMES},
        **{f"{game} running": partial(fights.running, game=game) for game in GAMES},
    }


@cache
def scenes() -> dict[str, SetUp]:
    """Each is a sheet as it stands."""
    found: dict[str, SetUp] = {
        "shared/first-start": _first_start,
        "shared/crash": _crash,
        "shared/banner.failed-save": _failed_save,
        "shared/banner.recovered": _recovered,
        "shared/banner.reminder": _reminder,
        "shared/data.backups-kept": _backups,
        "shared/data.deleted-kept": _deleted,
        "shared/data.deleted._confirm-campaign": _deleting_for_good,
        "shared/data.progress-reading": _long_work,
        "shared/data.preview-campaigns": _import_campaigns,
        "shared/data.preview-character": _import_character,
        "shared/data.preview-runed-weapon": handover.runed_weapon,
        "shared/data.preview-second-weapon": handover.second_weapon,
        "shared/data.preview-encounter": handover.encounter,
        "shared/data.page_files.ready": partial(handover.file_leaving, outcome=Outcome.NEEDS_TAP),
        "shared/data.page_files.arrived": partial(
            handover.file_leaving, outcome=Outcome.DOWNLOADING
        ),
        "shared/device.home_screen": lambda app: app.open(home_screen),
        "shared/data.receive-refused": lambda app: receive.follow_link(app, "nonsense"),
        "shared/search.screen-hits": _search,
        "shared/results.card.details-attack": _details,
        "shared/shell.settings-web": _web_settings,
        "shared/shell.add_character.which_campaign": _which_campaign,
        "shared/shell.assumptions-spell": _assumptions,
        "shared/result.journal.note": partial(_written, place=0),
        "shared/result.journal.title": partial(_written, place=1),
        "shared/journal.screens.fight": _fight_told,
        **umbral_blows.SCENES,
    }
    for status in (Offline.INSTALLED, Offline.UPDATE_READY, Offline.UNAVAILABLE):
        found[f"shared/banner.offline-{status}"] = partial(_offline, status=status)
    for stage in Dying:
        found[f"gilde/sheet.tab-{stage}"] = partial(_dying, stage=stage)
    for game in GAMES:
        for tab in screens_of(game).tabs:
            found[f"{game}/{tab.id}.tab-empty"] = partial(_empty, game=game, tab=tab.id)
        for topic in import_module(f"companion.ui.{game}.house_rules.topics").TOPICS:
            found[f"{game}/house_rules.{topic}"] = partial(_house_rule, game=game, topic=topic)
        found[f"shared/journal.screens-{game}-played"] = partial(_journal, game=game)
        found |= dict(list(_entries(game))[:ENTRIES_BY_DEFAULT])
    return found


@cache
def entries() -> dict[str, SetUp]:
    """The whole reference, whose pages are all laid out alike."""
    return {name: set_up for game in GAMES for name, set_up in _entries(game)}


def _entries(game: str) -> Iterator[tuple[str, SetUp]]:
    for topic in entries_of(game):
        yield f"{game}/reference.{topic}", partial(_entry, game=game, topic=topic)


def _party(app: AnyApp, game: str = GAMES[0], place: int | None = 0) -> None:
    load_samples(app, game)
    chosen = None if place is None else app.campaign.characters[place].id
    app.session.open(app.session.record.id, chosen)


def _first_start(app: AnyApp) -> None:
    app.host.first_start = True


def _become(app: AnyApp, changed: Item) -> None:
    app.do(set_changed(("characters", changed.id), app.hero, changed))


def _empty(app: AnyApp, game: str, tab: str) -> None:
    app.session.open_blank(game)
    app.go(tab)


def _house_rule(app: AnyApp, game: str, topic: str) -> None:
    _party(app, game)
    app.open(app.screens.house_rules, topic)


def _entry(app: AnyApp, game: str, topic: str) -> None:
    _party(app, game)
    app.open(reference.entry, game, topic)


def _search(app: AnyApp) -> None:
    _party(app)
    app.keep(Looking(query="fire"))
    app.open(search)


def _roll(app: AnyApp) -> None:
    controller = Controller(app, lambda: None)
    controller.describe()
    controller.press("R")


def _journal(app: AnyApp, game: str) -> None:
    _party(app, game, MAGE)
    for tab in app.screens.tabs:
        app.go(tab.id)
        _roll(app)
    app.do(TitleEpisode(episode=1, title="The ford at Mourela"))
    app.do(WriteNote(text="The ferryman knows Teo", who=app.who))
    app.open(journal)


def _details(app: AnyApp) -> None:
    _outnumbered(app)
    open_attack(app)
    _roll(app)
    assert app.session.latest
    assert app.session.latest.result
    app.open(details, report(app.session.latest.result))


def _dying(app: AnyApp, stage: Dying) -> None:
    _party(app, "gilde")
    rounds = ROUNDS_TO_COIN if stage is Dying.UNCONSCIOUS else 0
    _become(app, app.hero.but(life=0).now(stage).but(rounds_unconscious=rounds))
    app.go(SHEET_TAB)


def _aiming(app: AnyApp) -> None:
    _party(app, "gilde", MAGE)
    app.open(book._prepare, app.hero.who, app.hero.spells[0].id)


def _giant(app: AnyApp) -> None:
    _party(app, "umbral")
    _become(app, app.hero.but(size=Size.LARGE))
    app.open(own_sweep)


def _outnumbered(app: AnyApp) -> None:
    _party(app, "umbral", MAGE)
    app.do(AddFoes(entry=app.campaign.bestiary[0].id, count=3))
    app.go("spells")


def _binding(app: AnyApp) -> None:
    _party(app, "umbral", MAGE)
    app.go(SHEET_TAB)
    start_binding(app, app.hero.spells[0].id)


def _afraid(app: AnyApp) -> None:
    _party(app, "umbral")
    bonds = tuple(bond.but(present=True) for bond in app.hero.bonds)
    _become(app, app.hero.but(states=(State.SHAKEN,), bonds=bonds))
    app.go(SHEET_TAB)


def _which_campaign(app: AnyApp) -> None:
    for _ in range(2):
        app.session.open_blank("gilde")
        _party(app, "gilde")
    _party(app, "umbral")
    in_a_campaign(app, "gilde", create)


def _assumptions(app: AnyApp) -> None:
    _party(app, "umbral", MAGE)
    app.open(assumptions, "spells")


def _written(app: AnyApp, place: int) -> None:
    """One of the journal's last entries, the newest first."""
    _journal(app, "umbral")
    number, entry = list(app.session.library.numbered(app.session.record.journal))[place]
    app.open(whole_entry, number, entry.id)


def _fight_told(app: AnyApp) -> None:
    _outnumbered(app)
    open_attack(app)
    _roll(app)
    app.open(journal)
    rows = (each for each in Visit(app).buttons if str(each.key).startswith("fight "))
    next(rows).on_tap()


def _crash(app: AnyApp) -> None:
    _party(app)
    app.crash = ZeroDivisionError("division by zero")


def _store(app: AnyApp) -> PropStore:
    return cast(PropStore, app.host.archive)


def _failed_save(app: AnyApp) -> None:
    _party(app)
    app.session.library.save_error = OSError(errno.EACCES, "Permission denied")


def _recovered(app: AnyApp) -> None:
    _party(app)
    notice = Notice(Trouble.RECOVERED, f"damaged/{'5e' * 16}.json", "Pernás", NOW)
    _store(app).troubles.append(notice)


def _reminder(app: AnyApp) -> None:
    _party(app)
    app.host.web_app = True
    app.session.clock = lambda: NOW + timedelta(days=60)


def _offline(app: AnyApp, status: Offline) -> None:
    app.host.offline = status


def _web_settings(app: AnyApp) -> None:
    app.host.web_app = app.host.data_is_evictable = True
    app.host.offline = Offline.UPDATE_READY
    app.open(settings)


def _backups(app: AnyApp) -> None:
    for game in GAMES:
        _party(app, game)
        for days in range(3):
            _store(app).keep_copy(app.session.record, NOW - timedelta(days))
    app.open(backups)


def _deleted(app: AnyApp) -> None:
    _party(app, GAMES[1])
    _store(app).keep_copy(app.session.record, NOW, Occasion.DELETED)
    app.session.replace({app.session.record.id: None})
    _party(app)
    app.do(Delete(who=app.hero.id))
    app.open(deleted)


def _deleting_for_good(app: AnyApp) -> None:
    _deleted(app)
    rows = (widget for row in present(deleted(app).body) for widget in visible(row))
    *_, last = (widget for widget in rows if isinstance(widget, Button))
    last.on_tap()


def _long_work(app: AnyApp) -> None:
    _party(app)
    work(app, "…", (0.4 for _step in count()), print)


def _import_campaigns(app: AnyApp) -> None:
    for game in GAMES:
        _party(app, game)
    _import_after_a_change(app, everything(app.session.library))


def _import_character(app: AnyApp) -> None:
    _party(app)
    _import_after_a_change(app, Piece(app.session.record.game, CHARACTER, app.hero))


def _import_after_a_change(app: AnyApp, parcel: Parcel) -> None:
    _become(app, app.hero.but(notes="…"))
    receive.follow_link(app, _store(app).to_code(parcel))
