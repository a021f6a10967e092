"""The small state, against the real commands on the same dice and against the exact duel."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from companion.rules.encounter.deadliness import (
    ALL_FIGHTS,
    Danger,
    Ending,
    Side,
    estimates,
    prospect_of,
)
from companion.rules.model import add
from companion.rules.umbral import HouseRules, Size, duel_odds
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.sweep import sweep_attacks, sweep_defences
from companion.rules.umbral.actions.time import NextRound
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.deadliness.muster import muster
from companion.rules.umbral.foe import Foe, Seat, SeatNumbers
from companion.rules.umbral.states import State
from companion.rules.umbral.turn import Turn
from tests.support.estimates import SameDice, final, finished, matchup_of
from tests.support.parties import with_samples

HERO = Character(name="Ana", vigor=3, dexterity=1, armour=2, weapons=add((), Weapon()))
"""Stamina 16, +3 to attack with potency 4, and +3 to defend."""
ORC = Foe(name="Orc", attack=11, defence=11, potency=3, max_stamina=15)
STATES = [(), (), *((it,) for it in State if it.value in "bleeding stunned broken entangled")]


def table(heroes, foes, **more):
    return Campaign(characters=add((), *heroes), foes=add((), *foes), round=1, **more)


def any_table(seed):
    """The sample party brings trades, runes and several weapons each."""
    random = Random(seed)
    sizes = [Size.SMALL, Size.NORMAL, Size.NORMAL, Size.NORMAL, Size.LARGE, Size.HUGE]

    def varied(fighter):
        states, size = random.choice(STATES), random.choice(sizes)
        return fighter.but(states=states, size=size, stamina_lost=random.randint(0, 4))

    def foe():
        attack, defence, stamina = (random.randint(8, 15) for _ in range(3))
        numbers = {"attack": attack, "defence": defence, "max_stamina": stamina}
        return Foe(**numbers, potency=2, protection=2, drakh=random.random() < 0.3)

    rules = HouseRules(
        full_damage=random.choice(["double", "half_again", "plus_two"]),
        partial_damage=random.choice(["half", "none"]),
        defence_twelve_lowers=random.random() < 0.5,
        bleeding_hinders=random.random() < 0.5,
        foe_states_give_advantage=random.random() < 0.7,
        bands={"partial": random.randint(-4, -2)},
    )
    heroes = map(varied, with_samples("umbral").campaign.characters)
    return table(heroes, [varied(foe()) for _ in range(random.randint(1, 7))], house_rules=rules)


def best_attack(campaign, hero, foe):
    def mean(attack):
        preview = attack.but(earlier=0).preview(campaign)
        return sum(chance * preview.damage[grade] for grade, chance in preview.odds.items())

    weapons = [weapon.id for weapon in hero.weapons] or [None]
    return max((Attack(who=hero.id, foe=foe, weapon=it) for it in weapons), key=mean)


def by_the_commands(campaign, dice):
    """The stated tactics, with nothing but what a player could tap."""
    weakest_first = [foe.id for foe in sorted(campaign.foes, key=lambda foe: foe.stamina)]

    def foes():
        return [it for it in weakest_first if campaign.foe(it).stamina]

    def party():
        return [hero.id for hero in campaign.characters if hero.stamina]

    while foes() and party():
        rounds = campaign.round
        for hero in map(campaign.character, party()):
            struck = () if hero.turn.acted else tuple(foes()[: hero.size.side])
            blows = [best_attack(campaign, hero, foe) for foe in struck]
            if len(blows) > 1:
                swept = sweep_attacks(campaign, blows[0], struck)
                blows = [it.but(weapon=best.weapon) for it, best in zip(swept, blows, strict=True)]
            for blow in blows:
                campaign, _ = blow.run(campaign, dice)
        for foe in map(campaign.foe, foes()):
            if party() and not foe.turn.acted:
                first = dice.place_among(party())
                struck = tuple((party()[first:] + party()[:first])[: foe.size.side])
                blow = Defence(who=struck[0], foe=foe.id)
                for each in sweep_defences(campaign, blow, struck) if struck[1:] else [blow]:
                    campaign, _ = each.run(campaign, dice)
        if foes() and party():
            campaign, _ = NextRound().run(campaign, dice)
    standing = tuple(at for at, hero in enumerate(campaign.characters) if hero.stamina)
    return Ending(Side.PARTY if standing else Side.FOES, rounds, standing)


@pytest.mark.parametrize("seed", range(24))
def test_a_fight_ends_as_the_commands_end_it_on_the_same_dice(seed):
    campaign = any_table(seed)
    if seed % 2:
        hero, foe = campaign.characters[0], min(campaign.foes, key=lambda it: it.stamina)
        campaign, _ = Attack(who=hero.id, foe=foe.id).run(campaign, SameDice(-1))
    skirmish = finished(muster(matchup_of(campaign)))
    for fight in range(2):
        quick, slow = SameDice(f"{seed} {fight}"), SameDice(f"{seed} {fight}")
        assert skirmish.play(quick.uniform) == by_the_commands(campaign, slow)
        assert quick.uniform() == slow.uniform(), "one of them threw more dice"


def test_one_against_one_is_the_exact_duel():
    estimate = final(matchup_of(table([HERO], [ORC])), muster)
    exact = duel_odds(3, 4, 3, 16, foe_defence=11, foe_attack=11, foe_potency=3, foe_stamina=15)
    assert abs(estimate.prospect.win - exact) < Fraction(1, 10**30)
    assert (estimate.prospect.margin, estimate.one_fewer) == (0, None)


@pytest.mark.parametrize(
    ("hero", "foe"),
    [
        (HERO, ORC),
        (HERO.but(states=[State.BLEEDING]), ORC.but(states=[State.BLEEDING], max_stamina=25)),
        (HERO.but(turn=Turn(acted=True)), ORC.but(size=Size.LARGE, states=[State.STUNNED])),
    ],
)
def test_playing_a_duel_comes_within_the_margin_of_counting_it(hero, foe):
    matchup = matchup_of(table([hero], [foe]))
    skirmish, uniform = finished(muster(matchup)), Random(1).random
    endings = Counter(skirmish.play(uniform) for _ in range(ALL_FIGHTS))
    played, exact = prospect_of(endings, 1, ALL_FIGHTS), final(matchup, muster).prospect
    assert played.margin == 2
    assert abs(played.win - exact.win) <= Fraction(2, 100)
    assert played.rounds == exact.rounds
    assert exact.win + exact.someone_drops + exact.undecided == 1


def test_a_seat_fights_as_the_sheet_with_its_numbers():
    typed = SeatNumbers(stamina=16, attack_bonus=3, potency=4, defence_bonus=3)
    seats = add((), *(Seat(name=name, numbers=typed, size=Size.LARGE) for name in "AB"))
    seated = final(matchup_of(table([], [ORC] * 6, seats=seats), lost=(5, 0)), muster)
    heroes = HERO.but(size=Size.LARGE, stamina_lost=5), HERO.but(size=Size.LARGE)
    assert seated.prospect == final(matchup_of(table(heroes, [ORC] * 6)), muster).prospect


def test_one_fewer_is_the_same_fight_without_one_of_the_most_numerous():
    orcs, chief = [ORC.but(name=f"Orc {n}") for n in (1, 2)], ORC.but(name="Chief", potency=5)
    estimate = final(matchup_of(table([HERO] * 3, [*orcs, chief])), muster)
    smaller = final(matchup_of(table([HERO] * 3, [orcs[0], chief])), muster)
    assert estimate.one_fewer == smaller.prospect
    assert estimate.one_fewer.someone_drops < estimate.prospect.someone_drops


def test_a_rough_figure_comes_first_and_both_are_the_same_every_time():
    matchup = matchup_of(table([HERO] * 2, [ORC] * 2))
    once, again = ([it for it in estimates(matchup, muster) if it] for _ in range(2))
    assert once == again
    assert [(it.is_final, it.prospect.margin) for it in once] == [(False, 10), (True, 2)]


def test_a_fight_in_which_nobody_can_be_hurt_is_undecided():
    harmless = HERO.but(weapons=add((), Weapon(potency=0)))
    prospect = final(matchup_of(table([harmless], [ORC.but(potency=0)])), muster).prospect
    assert (prospect.win, prospect.undecided, prospect.danger) == (0, 1, Danger.ENDLESS)
