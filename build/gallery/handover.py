"""Codes that have arrived and files that are leaving, where no tap leads."""

from companion.play.transfer import ENCOUNTER, GIFT, Piece
from companion.rules.encounter.handing import packed_encounter
from companion.rules.encounter.table import Group, Prepared
from companion.rules.gilde import gift as gilde
from companion.rules.model import Frozen
from companion.rules.umbral import gift as umbral
from companion.rules.umbral.carving import Carving
from companion.ui.data.page_files import Outcome, PageFile, Way
from companion.ui.data.preview import Incoming, preview
from companion.ui.engine.app import AnyApp
from companion.ui.shell.add_character import load_samples


def runed_weapon(app: AnyApp) -> None:
    load_samples(app, "umbral")
    fighter, *_, smith = app.campaign.characters
    app.session.open(app.session.record.id, fighter.id)
    carving = Carving(inscription=smith.designs[0])
    _arrives(app, GIFT, umbral.Gift(weapon=smith.weapons[0].but(carving=carving)))


def second_weapon(app: AnyApp) -> None:
    load_samples(app, "gilde")
    _arrives(app, GIFT, gilde.Gift(weapon=app.hero.weapons[0]))


def encounter(app: AnyApp) -> None:
    """One of its kinds is here already, with other numbers."""
    load_samples(app, "umbral")
    kind = app.campaign.bestiary[0]
    theirs = app.campaign.but(bestiary=(kind.but(defence=kind.defence + 2),))
    prepared = Prepared(name=kind.name, groups=(Group(entry=kind.id, count=3),))
    _arrives(app, ENCOUNTER, packed_encounter(theirs, prepared))


def file_leaving(app: AnyApp, outcome: Outcome) -> None:
    """The page gives this answer about an export."""
    assert app.page
    file = PageFile(app, app.page, "companion-2026-09-23-el-umbral.json", b"{}", then=app.close)
    file._answered({"way": Way.SAVE, "outcome": outcome})


def _arrives(app: AnyApp, kind: str, value: Frozen) -> None:
    app.open(preview, Incoming(Piece(app.session.record.game, kind, value)))
