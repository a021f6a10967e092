import pytest

from companion.play import roster
from companion.rules.encounter.foes import AddNewFoes, RemoveFoe
from companion.rules.gilde.actions import deeds, guild, sheet, turns
from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.cost import Timing
from companion.rules.gilde.creature import Cover, Readied
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.reasons import Why
from companion.rules.gilde.weapon import Weapon
from tests.rules.gilde.table import FOE, HERO, OTHER_FOE, fighting, play, refusal, table

SWING = {"who": HERO, "weapon": Weapon()}


def order(campaign):
    return [place.who for place in campaign.fight.order]


def test_initiative_is_d20_plus_dexterity_from_the_highest():
    start = table(attributes={"dexterity": 3})
    campaign, _ = play(turns.RollInitiative, start, 9, 11, 18, who=[HERO, FOE, OTHER_FOE])
    assert [place.initiative for place in campaign.fight.order] == [18, 12, 11]
    assert (order(campaign), campaign.fight.current) == ([OTHER_FOE, HERO, FOE], OTHER_FOE)


def test_reordering_keeps_the_turn_once_the_fight_is_under_way():
    fresh, _ = play(turns.MoveInOrder, fighting(table()), who=FOE, by=-1)
    assert fresh.fight.current == FOE
    begun, _ = play(deeds.Act, fighting(table()), who=HERO, deed=Deed.MOVE)
    campaign, _ = play(turns.MoveInOrder, begun, who=FOE, by=-1)
    assert (order(campaign), campaign.fight.current) == ([FOE, HERO, OTHER_FOE], HERO)


def test_turns_skip_the_beaten_and_refill_ap():
    campaign, _ = play(Attack, fighting(table(foe={"life": 0})), 3, **SWING)
    campaign, first = play(turns.NextTurn, campaign)
    campaign, second = play(turns.NextTurn, campaign)
    assert [(turn.name, turn.round) for turn in (first, second)] == [("Wolf", 1), ("Hilde", 2)]
    assert campaign.creature(HERO).ap == 3
    campaign, _ = play(turns.EndFight, campaign)
    assert (campaign.fight, [foe.name for foe in campaign.foes]) == (None, ["Wolf"])


def test_the_costs_of_the_text():
    costs = {ap: {deed.value for deed in Deed if deed.ap == ap} for ap in (0, 1, 2)}
    assert costs == {
        0: {"free"},
        1: {"move", "swap_weapons", "reposition", "take_cover", "stand_up", "use"},
        2: {"attack", "grapple", "shove", "break_free"},
    }


def test_ap_and_turns_bind_only_in_a_fight():
    assert play(Attack, table(), 3, **SWING)[0].creature(HERO).ap == 3
    campaign, _ = play(Attack, fighting(table()), 3, **SWING)
    assert refusal(Attack, campaign, **SWING) is Why.NO_AP
    assert refusal(Attack, campaign, who=FOE, weapon=Weapon()) is Why.NOT_THEIR_TURN
    assert play(Attack, campaign, 3, timing=Timing.FREE, **SWING)[0].creature(HERO).ap == 1


@pytest.mark.parametrize("cost", [0, 2])
def test_an_opportunity_attack_comes_out_of_turn(cost):
    start = fighting(table({"opportunity_ap": cost}))
    campaign, _ = play(Attack, start, 3, who=FOE, weapon=Weapon(), timing=Timing.OPPORTUNITY)
    assert campaign.creature(FOE).ap == 3 - cost


@pytest.mark.parametrize("lapses", [True, False])
def test_a_readied_action_is_paid_first_and_used_once(lapses):
    start = fighting(table({"readied_lapses": lapses}))
    campaign, _ = play(deeds.Ready, start, who=HERO, readied=Readied(name="the door", ap=2))
    campaign, _ = play(turns.NextTurn, campaign)
    used, _ = play(Attack, campaign, 3, timing=Timing.READIED, **SWING)
    assert used.creature(HERO).ap == 1
    assert refusal(Attack, used, timing=Timing.READIED, **SWING) is Why.NOTHING_READIED
    for _ in range(2):
        campaign, _ = play(turns.NextTurn, campaign)
    assert (campaign.creature(HERO).readied is None) == lapses


def test_moving_standing_up_and_cover():
    campaign = fighting(table(statuses=["prone"], movement=5))
    campaign, _ = play(deeds.Act, campaign, who=HERO, deed=Deed.TAKE_COVER, cover=Cover.FULL)
    assert campaign.creature(HERO).cover == "full"
    campaign, crawl = play(deeds.Act, campaign, who=HERO, deed=Deed.MOVE)
    campaign, _ = play(deeds.Act, campaign, who=HERO, deed=Deed.STAND_UP)
    after = campaign.creature(HERO)
    assert (crawl.fields, after.cover, after.statuses, after.ap) == (2, "none", (), 0)
    held = table(statuses=["grappled"])
    assert refusal(deeds.Act, held, who=HERO, deed=Deed.REPOSITION) is Why.CANNOT_MOVE
    assert refusal(deeds.Act, held, who=HERO, deed=Deed.STAND_UP) is Why.NOT_PRONE


def test_leaving_passes_the_turn_on():
    campaign, _ = roster.Delete(who=1).run(fighting(table()), None)
    assert (order(campaign), campaign.fight.current) == ([FOE, OTHER_FOE], FOE)
    for foe_id in (1, 2):
        campaign, _ = play(RemoveFoe, campaign, foe=foe_id)
    assert campaign.fight is None


def test_foes_of_a_kind_are_numbered():
    campaign, _ = play(AddNewFoes, table(), foe={"name": "Goblin"}, count=2)
    campaign, _ = play(AddNewFoes, campaign, foe={"name": "Goblin"})
    campaign, _ = play(AddNewFoes, campaign, foe={"name": "Ork"})
    assert [foe.name for foe in campaign.foes[2:]] == ["Goblin 1", "Goblin 2", "Goblin 3", "Ork 2"]


@pytest.mark.parametrize(
    ("amount", "keep", "reached"),
    [(4, True, (1, 19)), (5, True, (2, 0)), (28, True, (3, 3)), (28, False, (2, 0))],
)
def test_twenty_experience_make_a_level(amount, keep, reached):
    start = table({"keep_spare_experience": keep}, experience=15)
    hero = play(guild.Award, start, who=[1], amount=amount)[0].creature(HERO)
    assert (hero.level, hero.experience) == reached


def test_the_fate_coin_comes_on_heads_and_lasts_one_night():
    lucky, _ = play(guild.BeginNight, table(), 1)
    assert lucky.creature(HERO).fate_coin
    spent, _ = play(guild.SpendFate, lucky, who=1)
    assert refusal(guild.SpendFate, spent, who=1) is Why.NO_FATE_COIN
    over, result = play(guild.EndNight, lucky)
    assert (result.expired, over.creature(HERO).fate_coin, over.episode) == (("Hilde",), False, 2)
    unlucky, _ = play(guild.BeginNight, lucky, 2)
    assert (unlucky.creature(HERO).fate_coin, unlucky.episode) == (False, 2)


@pytest.mark.parametrize(("life", "maximum", "after"), [(10, 24, 24), (6, 24, 6), (6, 4, 4)])
def test_a_new_maximum_keeps_a_full_pool_full(life, maximum, after):
    campaign, _ = play(sheet.SetMaximum, table(life=life), who=HERO, pool="life", value=maximum)
    assert campaign.creature(HERO).life == after
