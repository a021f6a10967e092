"""The game master's side of a round in which the players roll on their own phones."""

from companion.rules.dice.source import ScriptedDice
from companion.rules.encounter.foes import HurtFoe, RemoveFoe
from companion.rules.model import add
from companion.rules.umbral.actions.seats import AttackSeat, next_attacker
from companion.rules.umbral.actions.time import BeginScene, EndFight, NextRound
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.foe import Foe, Seat
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.turn import Occasion


def run(campaign, *commands):
    for command in commands:
        campaign, _ = command.run(campaign, ScriptedDice(()))
    return campaign


def table(size="normal", **foe):
    seats = add((), Seat(name="Ana", size=size), Seat(name="Ben"))
    return Campaign(foes=add((), *[Foe(attack=10, **foe)] * 5), seats=seats, round=1)


def on_ana(foe, **more):
    return AttackSeat(foe=foe, seat=1, **more)


def numbers_said(campaign):
    said = []
    while foe := next_attacker(campaign):
        campaign, result = on_ana(foe.id).run(campaign, ScriptedDice(()))
        said.append(result.threshold)
    return said


def test_each_attacker_adds_one_for_each_companion_up_to_three():
    assert numbers_said(table()) == [10, 11, 12, 13, 13]


def test_a_large_seat_takes_two_attackers_a_step():
    assert numbers_said(table("large")) == [10, 10, 11, 11, 12]


def test_mobbing_is_counted_for_each_seat_and_round():
    campaign = run(table(), on_ana(1))
    assert AttackSeat(foe=2, seat=2).preview(campaign).threshold == 10
    assert on_ana(1).preview(campaign).threshold == 10
    assert on_ana(2).preview(run(campaign, NextRound())).threshold == 10


def test_a_fallen_or_departed_foe_mobs_nobody():
    campaign = run(table(), on_ana(1), on_ana(2), on_ana(3))
    campaign = run(campaign, HurtFoe(foe=1, amount=10), RemoveFoe(foe=2))
    assert on_ana(4).preview(campaign).threshold == 11


def test_mobbing_is_counted_after_a_new_scene():
    assert numbers_said(run(table(), on_ana(1), BeginScene())) == [10, 11, 12, 13, 13]


def test_the_seats_blows_mob_a_foe_but_never_outnumber_them():
    blows = [HurtFoe(foe=1, amount=amount) for amount in (0, 2, 2)]
    counted = [run(table(), *blows[:n]).foes[0].turn.earlier_than(None) for n in range(4)]
    assert counted == [0, 1, 2, 2]


def test_the_damage_for_each_total_follows_the_attackers_margin():
    result = on_ana(1).preview(
        table(potency=3).with_foe(Foe(id=1, attack=13, potency=3, size="large"))
    )
    assert [(blow.up_to, blow.damage) for blow in result.blows] == [(9, 12), (13, 6), (16, 3)]


def test_a_charge_hinders_the_defender_and_a_stunned_foe_helps_them():
    assert on_ana(1, occasion=Occasion.CHARGE).preview(table()).edge is Edge.DISADVANTAGE
    assert run(table(), on_ana(1, occasion=Occasion.CHARGE), NextRound()).foes[0].turn.charged
    assert on_ana(1).preview(table(states=["stunned"])).edge is Edge.ADVANTAGE


def test_the_period_changes_when_a_fight_ends_and_not_when_one_starts():
    calm = table().but(round=0)
    fighting = run(calm, on_ana(1), NextRound())
    assert fighting.period == calm.period
    assert run(fighting, EndFight()).period != fighting.period
