"""Seeded players tap whatever they see. Nothing may fail, and undo must lead back to the start."""

import random
import re
from functools import partial

import pytest

from companion.play.games import GAMES
from companion.play.jobs import finish
from companion.play.session import UNDO_DEPTH
from companion.rules.dice.source import RandomDice
from companion.rules.encounter.foes import AddFoes
from companion.ui.journal.markdown import journal_markdown
from companion.ui.kit import i18n
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from companion.ui.results.real_dice import ask_face
from tests.support.audit import Auditor
from tests.support.parties import with_samples
from tests.support.player import Player, visible
from tests.support.store import session_with

TEXTS = ["", " ", "Pernás Müller-Ñuño ß", "<b>{name}</b> $ink %s", "2w6+ZK", "x" * 200]
SIZES = [(360, 640), (390, 844), (1280, 800), (800, 360)]


def wander(player, chance, steps):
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
        (index,) = chance.choices(range(len(buttons)), weights)
        tapped[kinds[index]] = tapped.get(kinds[index], 0) + 1
        player.act(buttons[index].on_tap)
        yield buttons[index]


def fight(player, chance, steps):
    """It keeps to what rolls, chooses and follows up, among foes and with undo."""

    def within(*keys):
        parts = (each for each in visible(player.root) if each.key in keys)
        found = (it for part in parts for it in visible(part) if isinstance(it, Button))
        return [each for each in found if not each.why_not and not each.gesture]

    for _ in range(steps):
        app, luck = player.app, chance.random()
        is_asked = app.panels and app.panels[-1].function is ask_face
        if luck < 0.12 and not is_asked:
            player.act(partial(app.go, chance.choice(["rolls", "rolls", "spells", "sheet"])))
            player.switch_to(chance.choice(player.campaign.characters).name)
            yield None
            continue
        pools = [within("dock"), within("result"), within("waiting"), within(app.place)]
        pools.append([each for each in within("top") if each.label == i18n._("Undo")])
        weights = [it * bool(pool) for it, pool in zip((6, 6, 2, 7, 1), pools, strict=True)]
        button = chance.choice(chance.choices(pools, weights)[0])
        player.act(button.on_tap)
        yield button


@pytest.mark.parametrize("game", GAMES)
def test_any_fight(game):
    auditor = None
    for seed, language in enumerate(i18n.LANGUAGES):
        party = with_samples(game, language).campaign
        campaign, _ = AddFoes(entry=party.bestiary[seed].id, count=3).run(party, None)
        player = Player(session_with(game, campaign, RandomDice(seed)), language)
        auditor = Auditor(player, counting_on=auditor)
        for button in fight(player, random.Random(seed), 250):
            auditor.after(button)
    assert auditor.rolls > 40
    assert auditor.corrections > 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_any_taps(game, seed, monkeypatch):
    steps = 250
    monkeypatch.setattr("companion.play.session.UNDO_DEPTH", steps + UNDO_DEPTH)
    language = list(i18n.LANGUAGES)[seed % 3]
    player = with_samples(game, language, size=SIZES[seed % 4], paints=seed < 2)
    start, chance = player.session.record, random.Random(seed)
    player.act(lambda: player.app.go(chance.choice(player.app.screens.tabs).id))
    auditor = Auditor(player)
    for button in wander(player, chance, steps):
        auditor.after(button)
        assert not re.search(r"\{(?!name\})\w+\}", player.text), "a placeholder was left unfilled"
    record = player.session.record
    entries = list(player.session.library.newest_first(record.journal))
    player.app.screens.load_wording()
    assert all(entry.result() for entry in entries if entry.kind)
    assert finish(journal_markdown(player.app.screens, "All", entries)).startswith("# All")
    while player.session.can_undo:
        player.session.undo()
    assert player.session.library.get(start.id).campaign == start.campaign
