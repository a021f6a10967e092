"""Shortcuts for setting the scene of a test of Umbral's spells and prayers."""

from companion.rules.edits import of_character, set_fields
from companion.rules.model import add
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.spell import Spell
from tests.support.player import Player
from tests.support.store import session_with


def nobody():
    return Player(session_with("umbral", Campaign())).tap("Spells")


def give(player, **fields):
    player.act(lambda: player.app.do(set_fields(of_character(player.app.who), **fields)))
    return player


def set_table(player, **fields):
    player.act(lambda: player.app.do(set_fields((), **fields)))
    return player


def goblins(count):
    return add((), *(Foe(name=f"Goblin {number}") for number in range(1, count + 1)))


def spells(count):
    """They have no steps, and so cost nothing."""
    return add((), *(Spell(name=f"Spark {number}") for number in range(1, count + 1)))


def stamina_of_foes(player):
    return [foe.stamina for foe in player.campaign.foes]


def reads(player):
    """The screen's text, with plain spaces."""
    return player.text.replace("\u00a0", " ")


def figure(player, label):
    """A live number of the dock, which comes after all else that bears its label."""
    lines = player.text.split("\n")
    return lines[max(at for at, line in enumerate(lines) if line == label) + 1]
