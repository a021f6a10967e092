"""A table for the tests: one session, with each die given by hand."""

from contextlib import contextmanager

import pytest

from companion.rules.dice.source import ScriptedDice
from companion.rules.edits import of_character, set_fields
from companion.rules.model import add
from companion.rules.refusal import refusal_in
from companion.rules.umbral import HouseRules, Inscription, Rune
from companion.rules.umbral.actions import rolling
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.objects import RunedObject
from tests.support.store import session_with


def listed(*items):
    return add((), *items)


def runed(*functions, denies=None, open_door=False, **fields):
    runes = [Rune(family="khorn", function=function, denies=denies) for function in functions]
    inscription = Inscription(material="iron", runes=runes, open_door=open_door)
    return RunedObject(inscription=inscription, **fields)


@contextmanager
def refused(reason, **facts):
    with pytest.raises(ValueError) as caught:  # noqa: PT011
        yield
    refusal = refusal_in(caught.value)
    assert refusal.reason is reason
    assert facts.items() <= refusal.facts.items()


class Table:
    def __init__(self, *heroes, foes=(), rules=None, **fields):
        campaign = Campaign(
            characters=listed(*(heroes or (Character(),))),
            foes=listed(*foes),
            house_rules=HouseRules(**(rules or {})),
            **fields,
        )
        self.session = session_with("umbral", campaign)

    @property
    def campaign(self):
        return self.session.campaign

    @property
    def hero(self):
        return self.campaign.characters[0]

    def do(self, command, **choices):
        return self.roll(command(**choices) if isinstance(command, type) else command)

    def edit(self, **changes):
        self.do(set_fields(of_character(self.hero.id), **changes))

    def preview(self, attempt):
        return attempt.preview(self.campaign)

    def roll(self, command, *faces, corrects=None):
        left = iter(faces)
        played = self.session.run(command, ScriptedDice(left), corrects=corrects)
        assert not list(left), "fewer dice were rolled than expected"
        return played.result

    @property
    def last_roll(self):
        return self.session.open_rolls()[0]

    def follow(self, choice, *faces):
        last = self.last_roll
        command = rolling.follow(last.before, last.command, last.result, choice)
        return self.roll(command, *faces, corrects=last.id)

    def correct(self, *faces, **choices):
        last = self.last_roll
        return self.roll(last.command.but(**choices), *faces, corrects=last.id)

    @property
    def offers(self):
        """Each follow-up on offer, with the reason against it or None."""
        last = self.last_roll
        offers = rolling.offers(last.before, last.command, last.result)
        return {offer.choice: offer.refusal and offer.refusal.reason for offer in offers}
