"""A table for the tests: one session, with each die given by hand."""

from contextlib import contextmanager
from functools import partial

import pytest

from companion.rules.dice.source import ScriptedDice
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

    def do(self, action, **arguments):
        run = action(**arguments).run if isinstance(action, type) else partial(action, **arguments)
        return self.session.perform(run, ScriptedDice(()))

    def edit(self, **changes):
        self.do(lambda campaign, dice: (campaign.with_character(self.hero.but(**changes)), None))

    def preview(self, attempt):
        return attempt.preview(self.campaign)

    def roll(self, attempt, *faces):
        return self._with_dice(self.session.perform, partial(rolling.roll, attempt=attempt), faces)

    def follow(self, choice, *faces, **more):
        result = self.session.latest.result
        action = partial(rolling.follow, result=result, choice=choice, **more)
        return self._with_dice(self.session.amend, action, faces)

    @property
    def offers(self):
        """Each follow-up on offer, with the reason against it or None."""
        latest = self.session.latest
        offers = rolling.follow_ups(latest.before, latest.result)
        return {offer.choice: offer.refusal and offer.refusal.reason for offer in offers}

    @staticmethod
    def _with_dice(run, action, faces):
        left = iter(faces)
        result = run(action, ScriptedDice(left))
        assert not list(left), "fewer dice were rolled than expected"
        return result
