"""A store in memory, for tests that are not about files."""

from companion.play.library import Library
from companion.play.page_index import PageIndex
from companion.play.record import Record, new_id
from companion.play.session import Session
from companion.play.settings import Settings
from companion.rules.dice.source import RandomDice


class MemoryStore:
    def __init__(self, *records):
        self.records = {record.id: record for record in records}
        self.pages = {}
        self.workspace = {}
        self.settings = Settings()

    def campaign_ids(self):
        return list(self.records)

    def load(self, campaign_id):
        return self.records.get(campaign_id)

    def save(self, record):
        self.records[record.id] = record

    def save_together(self, records):
        for campaign_id, record in records.items():
            self.save(record) if record else self.remove(campaign_id)

    def tidy(self, held):
        pass

    def remove(self, campaign_id):
        self.records.pop(campaign_id, None)

    def write_page(self, entries):
        page_id = new_id()
        self.pages[page_id] = tuple(entries)
        return page_id

    def read_index(self, page_id):
        return PageIndex.of(self.pages[page_id])

    def read_page(self, page_id):
        return self.pages[page_id]

    def load_settings(self):
        return self.settings

    def save_settings(self, settings):
        self.settings = settings

    def workspace_names(self):
        return sorted(self.workspace)

    def read_workspace(self, name):
        return self.workspace.get(name)

    def write_workspace(self, name, content):
        self.workspace[name] = content

    def remove_workspace(self, name):
        self.workspace.pop(name, None)


def session_with(game, campaign, dice=None):
    """A session on `campaign`, looking at its first character."""
    active = campaign.characters[0].id if campaign.characters else None
    record = Record(new_id(), game, campaign, active=active)
    return Session(Library(MemoryStore(record)), dice or RandomDice(seed=1))
