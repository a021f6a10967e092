import random
import typing

import pytest

from companion.rules.campaign import Campaign as SharedCampaign
from companion.rules.campaign import Persona, Result, Waiting
from companion.rules.dice.chances import mean
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.traits import Attribute
from companion.rules.gilde.variables import Derived, spelled_out
from companion.rules.model import Frozen
from companion.ui.gilde.fields.names import field_name
from companion.ui.gilde.game import SCREENS
from companion.ui.gilde.house_rules.topics import SETTINGS
from companion.ui.gilde.names import short
from companion.ui.kit import i18n
from companion.ui.kit.button import Button
from companion.ui.kit.words import has_words
from companion.ui.results.changes import change_lines, gist
from companion.ui.results.report import report
from tests.ui.gilde.seats import party, seated


def stored_fields(annotation):
    if isinstance(annotation, type) and issubclass(annotation, Frozen):
        for name, field in annotation.model_fields.items():
            yield name
            yield from stored_fields(field.annotation)
    for argument in typing.get_args(annotation):
        yield from stored_fields(argument)


def test_every_stored_field_has_a_name():
    unnamed = {field for field in stored_fields(Campaign) if field_name(field) == field}
    shared = {*SharedCampaign.model_fields, *Persona.model_fields, *Waiting.model_fields}
    assert unnamed <= shared


def test_every_result_refusal_and_house_rule_has_words():
    SCREENS.load_wording()
    ours = [model for kind, model in Result.by_kind.items() if kind.startswith("gilde.")]
    assert [model for model in ours if model not in report.registry] == []
    assert all(map(has_words, Why))
    assert SETTINGS.keys() == HouseRules.model_fields.keys()


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_builders_keys_are_names_that_dice_know(language):
    with i18n.speaking(language):
        keys = {each: short(each) for each in Attribute}
        keys[Derived.SPELL_POWER] = i18n.pgettext("gilde", "SP")
        keys[Derived.LEVEL_BONUS] = i18n.pgettext("gilde", "LB")
    for variable, key in keys.items():
        assert mean(key, spelled_out({variable: 7})) == 7


def test_the_printed_sheet():
    campaign = party("de")
    with i18n.speaking("de"):
        sheet = SCREENS.printable(campaign, campaign.characters[1])
    lines = {line.name: line for section in sheet.sections for line in section.lines}
    assert [line.value for line in sheet.figures[1]] == ["−1", "+1", "−2", "+2", "+3", "+0"]
    assert (lines["Arkana (INT)"].value, lines["Feuerball"].value) == ("+5", "5 Mana · 2 AP")


@pytest.mark.parametrize(
    ("language", "table"),
    [("en", None), ("es", {"goblins": 2}), ("de", {"goblins": 2, "fighting": True})],
)
def test_tapping_anything_never_crashes_and_the_journal_can_tell_it(language, table):
    player = seated(party(language, **table) if table else Campaign(), language)
    chance = random.Random(5)
    for _ in range(800):
        if chance.random() < 0.06:
            player.act(lambda: player.app.go(chance.choice(SCREENS.tabs).id))
        # The first four are the top bar, which leads out of the game's own screens.
        buttons = [b for b in player.widgets(Button)[4:] if not (b.why_not or b.gesture)]
        player.act(chance.choice(buttons).on_tap)
    entries = list(player.session.library.newest_first(player.session.record.journal))
    assert entries
    for entry in entries:
        assert "{" not in " ".join([gist(SCREENS, entry), *change_lines(SCREENS, entry)])
