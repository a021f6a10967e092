"""The small state, against the real commands on the same dice and against sums done by hand."""

from fractions import Fraction
from random import Random

import pytest

from companion.rules.encounter.deadliness import Ending, Side
from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.actions.deeds import Act
from companion.rules.gilde.actions.foes import yet_to_roll
from companion.rules.gilde.actions.turns import NextTurn, RollInitiative, SetInitiative
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character, Dying
from companion.rules.gilde.creature import Cover, Foe, Seat, SeatNumbers, Status
from companion.rules.gilde.deadliness.muster import can_fight, muster
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.traits import Attributes
from companion.rules.gilde.weapon import Style, Weapon
from companion.rules.model import add
from tests.support.estimates import SameDice, final, finished, matchup_of


def armed(kind, *weapons, life=10, **more):
    return kind(life=life, max_life=life, weapons=add((), *weapons), **more)


def table(heroes, foes, **more):
    """The foes from the weakest up, which is the order in which the estimate rolls for them."""
    foes = sorted(foes, key=lambda foe: foe.life + foe.guard)
    return Campaign(characters=add((), *heroes), foes=add((), *foes), **more)


def any_table(seed):
    random = Random(seed)

    def fighter(kind, *, sure):
        """One who is `sure` can hit anybody, so that the fight ends."""
        style = Style.MELEE if sure else random.choice(list(Style))
        weapon = Weapon(count=random.randint(1, 3), sides=random.choice([4, 6, 8]), style=style)
        statuses = [it for it in (Status.PRONE, Status.BLIND) if random.random() < 0.25]
        return armed(
            kind,
            weapon.but(bonus=random.randint(-2, 1)),
            life=random.randint(5, 25),
            guard=random.randint(0, 5),
            attributes=Attributes(strength=random.randint(0, 3), dexterity=random.randint(-1, 3)),
            statuses=[] if sure else statuses,
            cover=random.choice([Cover.NONE, *Cover]),
        )

    rules = HouseRules(
        critical_dice=random.choice(["once", "chain"]),
        halve_last=random.random() < 0.5,
        round_halves_up=random.random() < 0.5,
    )
    heroes = [fighter(Character, sure=True) for _ in range(2)]
    heroes += [fighter(Character, sure=False).but(ap_penalty=n, ap=3 - n) for n in (0, 1)]
    foes = [fighter(Foe, sure=n == 0) for n in range(random.randint(1, 6))]
    return table(heroes, foes, house_rules=rules)


def by_the_commands(campaign, dice):
    """The stated tactics, with nothing but what a player could tap."""
    if late := yet_to_roll(campaign):
        campaign, _ = RollInitiative(who=late).run(campaign, dice)
    weakest_first = [it.who for it in sorted(campaign.foes, key=lambda it: it.life + it.guard)]
    first_round = campaign.fight.round
    while True:
        up = campaign.creature(campaign.fight.current)
        if up.life and Status.PRONE in up.statuses and up.ap not in (0, 2):
            campaign, _ = Act(who=up.who, deed=Deed.STAND_UP).run(campaign, dice)
        if up.life and campaign.creature(up.who).ap >= 2:
            if isinstance(up, Foe):
                party = [hero.who for hero in campaign.characters if hero.life]
                targets = [party[dice.place_among(party)]]
            else:
                targets = [it for it in weakest_first if campaign.creature(it).life]
            for attack in (
                Attack(who=up.who, weapon=up.weapons[0].id, target=it) for it in targets
            ):
                campaign_after, result = attack.run(campaign, dice)
                if result.throws:
                    campaign = campaign_after
                    break
        standing = tuple(at for at, hero in enumerate(campaign.characters) if hero.life)
        rounds = campaign.fight.round - first_round + 1
        if not (standing and any(foe.life for foe in campaign.foes)):
            return Ending(Side.PARTY if standing else Side.FOES, rounds, standing)
        if rounds > 100:
            return Ending(None, 100, standing)
        campaign, _ = NextTurn().run(campaign, dice)


def in_mid_round(campaign, seed):
    """Some have had their turn, one has moved, and the last foe has yet to roll."""
    campaign, _ = RollInitiative(who=yet_to_roll(campaign)[:-1]).run(campaign, SameDice(seed))
    for _ in range(1 + seed % 5):
        campaign, _ = NextTurn().run(campaign, SameDice(0))
    return Act(who=campaign.fight.current, deed=Deed.USE).run(campaign, SameDice(0))[0]


@pytest.mark.parametrize("seed", range(24))
def test_a_fight_ends_as_the_commands_end_it_on_the_same_dice(seed):
    campaign = in_mid_round(any_table(seed), seed) if seed % 2 else any_table(seed)
    skirmish = finished(muster(matchup_of(campaign)))
    for fight in range(2):
        quick, slow = SameDice(f"{seed} {fight}"), SameDice(f"{seed} {fight}")
        ending = skirmish.play(quick.uniform)
        assert ending == by_the_commands(campaign, slow)
        assert ending.winner is None or quick.uniform() == slow.uniform(), "one threw more dice"


def first_blow_decides(hero_weapons, foe):
    """The hero begins, and the foe's answer would kill."""
    foe = foe.but(weapons=add((), Weapon(bonus=20)))
    campaign = table([armed(Character, *hero_weapons)], [foe])
    for creature, initiative in zip(campaign.creatures, (20, 1), strict=True):
        campaign, _ = SetInitiative(who=creature.who, initiative=initiative).run(campaign, None)
    return final(matchup_of(campaign), muster).prospect


def test_only_a_critical_gets_through_vp_and_lp():
    # 3 VP and 3 LP against a d4: a 4, and then 2 or more.
    prospect = first_blow_decides([Weapon(sides=4)], armed(Foe, life=3, guard=3))
    assert abs(prospect.win - Fraction(1, 4) * Fraction(3, 4)) <= Fraction(prospect.margin, 100)
    assert (prospect.margin, prospect.rounds, prospect.drops) == (2, (1, 1), (1 - prospect.win,))


@pytest.mark.parametrize("cover", Cover)
def test_the_best_weapon_depends_on_the_cover(cover):
    # A one-sided die is always critical: the bow deals 12 or 6, and the sword 8.
    bow, sword = Weapon(sides=1, bonus=10, style=Style.RANGED), Weapon(sides=1, bonus=6)
    foe = armed(Foe, life=12 if cover is Cover.NONE else 8, cover=cover)
    assert first_blow_decides([sword, bow], foe).win == 1


def test_a_seat_fights_as_the_sheet_with_its_numbers():
    typed = SeatNumbers(life=18, guard=3, count=2, sides=6, bonus=1, initiative=2)
    orcs = [armed(Foe, Weapon(sides=10), life=12)] * 2
    seated = table([], orcs, seats=add((), Seat(name="Ana", numbers=typed, cover=Cover.HALF)))
    traits = {"guard": 3, "attributes": Attributes(dexterity=2), "cover": Cover.HALF}
    sheet = table([armed(Character, Weapon(count=2, bonus=1), life=14, **traits)], orcs)
    wounded = matchup_of(seated, lost=(4,))
    assert final(wounded, muster).prospect == final(matchup_of(sheet), muster).prospect


@pytest.mark.parametrize("stage", Dying)
def test_of_the_dying_only_those_who_fight_on_take_part(stage):
    assert can_fight(Character(life=0).now(stage), 0, None) == (stage is Dying.FIGHTING_ON)
