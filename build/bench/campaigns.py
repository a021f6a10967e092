"""The two Umbral campaigns of the benchmark, written by the app's own storage."""

from datetime import UTC, datetime
from itertools import cycle, islice
from pathlib import Path

from companion.play.library import Library
from companion.play.record import Record, new_id
from companion.play.session import Session
from companion.rules.dice.source import RandomDice
from companion.rules.encounter.foes import AddFoes
from companion.rules.model import add
from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.samples import with_sample_party
from companion.storage.folder import FolderStore
from companion.ui.umbral.samples import sample_words

CHARACTERS, SPELLS, FOES, ENTRIES = 50, 500, 40, 20_000
MAGE = 2
"""She is on screen in both campaigns, and in the large one she holds nearly all the spells."""


def write_campaign(folder: Path, *, large: bool) -> Path:
    folder.mkdir(parents=True)
    with FolderStore(folder) as store:
        session = Session(Library(store))
        party = with_sample_party(Campaign(), lambda word: sample_words()[word.name])
        record = Record(new_id(), "umbral", _crowded(party) if large else party, active=MAGE)
        session.replace({record.id: record}, record.id)
        if large:
            _enlarge(session)
        # Else the large campaign alone would show the reminder to export.
        session.library.configure(last_export=datetime.now(UTC))
        session.library.flush()
    return folder


def _enlarge(session: Session) -> None:
    for _ in range(FOES // 10):
        session.run(AddFoes(entry=1, count=10))
    check = Check(who=MAGE, attribute=Attribute.WILL, threshold=12)
    dice = RandomDice(seed=1)
    while session.record.journal.length < ENTRIES:
        session.run(check, dice)
        if session.record.journal.length % 500 == 0:
            session.library.flush()


def _crowded(campaign: Campaign) -> Campaign:
    party = campaign.characters
    for number, hero in enumerate(islice(cycle(party), CHARACTERS - len(party))):
        campaign = campaign.with_newcomer(hero.but(name=f"{hero.name} {number}"))
    mage = campaign.character(MAGE)
    missing = SPELLS - sum(len(hero.spells) for hero in campaign.characters)
    spells = enumerate(islice(cycle(mage.spells), missing))
    more = (spell.but(name=f"{spell.name} {number}") for number, spell in spells)
    return campaign.with_character(mage.but(spells=add(mage.spells, *more)))
