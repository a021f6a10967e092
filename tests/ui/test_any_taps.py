"""Seeded players tap whatever they see. Nothing may fail, and undo must lead back to the start."""

import random
import re
from functools import partial

import pytest

from companion.play.games import GAMES
from companion.play.jobs import finish
from companion.play.session import UNDO_DEPTH
from companion.rules.encounter.foes import AddFoes
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.journal.markdown import journal_markdown
from companion.ui.kit import i18n
from companion.ui.kit.base import walk
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from tests.support.audit import Auditor
from tests.support.parties import with_samples
from tests.support.player import Player, visible
from tests.support.store import session_with

TEXTS = ["", " ", "Pernás Müller-Ñuño ß", "<b>{name}</b> $ink %s", "2w6+ZK", "x" * 200]
SIZES = [(360, 640), (390, 844), (1280, 800), (800, 360)]


def _rolls_and_follow_ups(player):
    parts = (each for each in visible(player.root) if each.key in ("result", MAIN_BUTTON))
    return {id(widget) for part in parts for widget in walk(part)}


def wander(player, chance, steps, fighting=False):
    """It prefers buttons that it has tapped least, and so works its way into every panel."""
    tapped = {}
    for _ in range(steps):
        fields = player.widgets(Field)
        if fields and chance.random() < 0.15:
            player.type(chance.choice(fields).label, chance.choice(TEXTS))
            yield None
            continue
        buttons = [each for each in player.widgets(Button) if not each.why_not and not each.gesture]
        assert all(each.name.strip() for each in buttons)
        kinds = [re.sub(r"\d+", "", each.spoken or each.label) for each in buttons]
        weights = [1 / (1 + tapped.get(kind, 0)) ** 2 for kind in kinds]
        if fighting and chance.random() < 0.6:
            eager = _rolls_and_follow_ups(player)
            if not eager or chance.random() < 0.15:
                player.act(partial(player.app.go, chance.choice(["rolls", "spells", "sheet"])))
                yield None
                continue
            weights = [
                it + 20 * (id(each) in eager) for it, each in zip(weights, buttons, strict=True)
            ]
        (index,) = chance.choices(range(len(buttons)), weights)
        tapped[kinds[index]] = tapped.get(kinds[index], 0) + 1
        player.act(buttons[index].on_tap)
        yield buttons[index]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(8))
def test_any_taps(game, seed, monkeypatch):
    steps = 250
    monkeypatch.setattr("companion.play.session.UNDO_DEPTH", steps + UNDO_DEPTH)
    language = list(i18n.LANGUAGES)[seed % 3]
    player = with_samples(game, language, size=SIZES[seed % 4], paints=seed < 2)
    if fighting := seed % 2:
        foes = AddFoes(entry=player.campaign.bestiary[seed % 3].id, count=3)
        player = Player(session_with(game, foes.run(player.campaign, None)[0]), language)
    start, chance = player.session.record, random.Random(seed)
    player.act(lambda: player.app.go(chance.choice(player.app.screens.tabs).id))
    auditor = Auditor(player)
    for button in wander(player, chance, steps, fighting):
        auditor.after(button)
        assert not re.search(r"\{(?!name\})\w+\}", player.text), "a placeholder was left unfilled"
    print(auditor.rolls, auditor.corrections)
    record = player.session.record
    entries = list(player.session.library.newest_first(record.journal))
    player.app.screens.load_wording()
    assert all(entry.result() for entry in entries if entry.kind)
    assert finish(journal_markdown(player.app.screens, "All", entries)).startswith("# All")
    while player.session.can_undo:
        player.session.undo()
    assert player.session.library.get(start.id).campaign == start.campaign
