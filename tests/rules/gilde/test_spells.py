import pytest

from companion.rules import gilde
from companion.rules.dice.errors import DiceReason
from companion.rules.gilde.actions.spells import Aim, CastSpell
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.spell import Spell
from companion.rules.gilde.variables import Derived, used_in
from tests.rules.gilde.table import FOE, HERO, OTHER_FOE, every_way, fighting, play, refusal, table

FIREBALL = Spell(mana=4, dice="2w6+ZK", save="dexterity", save_target=13)
MAGE = {"attributes": {"intelligence": 3, "strength": -1}, "level": 5}


def amounts(result):
    return [hit.amount for hit in result.hits]


def test_level_bonus():
    levels = (1, 3, 4, 5, 8, 9, 13)
    assert [gilde.level_bonus(level) for level in levels] == [2, 2, 2, 3, 3, 4, 5]
    early = gilde.HouseRules(level_steps="from_four")
    assert [gilde.level_bonus(n, house_rules=early) for n in levels] == [2, 2, 3, 3, 4, 4, 5]
    with pytest.raises(ValueError, match="start at 1"):
        gilde.level_bonus(0)


def test_casting_rolls_with_spell_power_and_spends_mana_and_ap():
    campaign, result = play(CastSpell, fighting(table(**MAGE)), 6, 2, who=HERO, spell=FIREBALL)
    assert amounts(result) == [6 + 2 + 3 + 3]
    assert (campaign.creature(HERO).mana, campaign.creature(HERO).ap) == (6, 1)


def test_spell_power_can_be_the_sheets_own_or_typed():
    own = table(own_spell_power=0, **MAGE)
    assert amounts(play(CastSpell, own, 1, 1, who=HERO, spell=FIREBALL)[1]) == [2]
    typed = {Derived.SPELL_POWER: 7}
    assert amounts(play(CastSpell, own, 1, 1, spell=FIREBALL, typed=typed)[1]) == [9]


@pytest.mark.parametrize("text", ["ZK+LvLB+STÄ+Lvl", "sp+lb+str+level", "PM+BN+FUE+nivel"])
def test_every_language_names_the_same_values(text):
    _, result = play(CastSpell, table(**MAGE), who=HERO, spell=Spell(dice=text))
    assert amounts(result) == [6 + 3 - 1 + 5]
    assert used_in(text) == ("spell_power", "level_bonus", "level", "strength")


def test_casting_needs_mana_speech_and_readable_dice():
    assert refusal(CastSpell, table(mana=3), who=HERO, spell=FIREBALL) is Why.NO_MANA
    assert refusal(CastSpell, table(silenced=True), who=HERO, spell=FIREBALL) is Why.CANNOT_SPEAK
    assert (
        refusal(CastSpell, table(silenced=True), who=HERO, spell=Spell(kind="class_action")) is None
    )
    assert isinstance(refusal(CastSpell, table(), who=HERO, spell=Spell(dice="2w")), DiceReason)


def test_each_target_has_its_own_cover_and_save():
    start = table(foe={"cover": "full", "attributes": {"dexterity": 2}}, **MAGE)
    aims = [Aim(who=FOE), Aim(who=OTHER_FOE, cover="half"), Aim(who=HERO, saved=True)]
    campaign, result = play(CastSpell, start, 4, 5, 11, 12, who=HERO, spell=FIREBALL, aims=aims)
    assert amounts(result) == [15 // 2 // 2, 15, 7]
    assert [creature.life for creature in campaign.creatures] == [3, 7, 0]
    assert campaign.creature(HERO).mana == 6


def test_a_save_can_negate_and_blindness_misses():
    negated = FIREBALL.but(on_save="nothing")
    assert amounts(play(CastSpell, table(), 4, 5, 13, spell=negated, aims=[Aim(who=FOE)])[1]) == [0]
    assert amounts(
        play(CastSpell, table(statuses=["blind"]), 4, 5, who=HERO, spell=FIREBALL)[1]
    ) == [0]


@pytest.mark.parametrize(
    ("effect", "rules", "points"),
    [
        ("healing", {}, (10, 1)),
        ("guard", {}, (6, 9)),
        ("guard", {"guard_above_maximum": False}, (6, 3)),
    ],
)
def test_healing_and_guard_ignore_cover(effect, rules, points):
    start = table(rules, life=6, guard=1, max_guard=3, cover="full")
    spell = Spell(dice="1w8", effect=effect)
    campaign, _ = play(CastSpell, start, 8, who=HERO, spell=spell, aims=[Aim(who=HERO)])
    hero = campaign.creature(HERO)
    assert (hero.life, hero.guard) == points


@pytest.mark.parametrize("aim", [None, Aim(who=FOE), Aim(save_bonus=4, cover="full")])
def test_spell_odds_agree_with_every_possible_roll(aim):
    campaign, spell = table(), FIREBALL.but(dice="2w4-ZK-1")
    aims = [aim] if aim else []
    twin = every_way(CastSpell, campaign, lambda result: amounts(result)[0], spell=spell, aims=aims)
    assert CastSpell(spell=spell).forecast(campaign, aim).odds == twin
