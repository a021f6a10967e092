"""One fight, played on five apps with separate data and again on one."""

import re

import pytest

from companion.rules.model import add
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.foe import Foe, Seat
from companion.rules.umbral.house_rules import HouseRules
from companion.ui.kit.button import Button
from tests.support.parties import with_samples
from tests.support.phones import pass_scene, phone, said

GOBLIN = Foe(name="Goblin", attack=10, defence=11, potency=2, max_stamina=14)
OGRE = Foe(name="Ogre", attack=13, defence=10, max_stamina=30, size="large")
RULES = HouseRules(full_damage="plus_two", bleeding_hinders=False)

# Who attacks whom with which face, then which foe attacks whom, who defends with which face.
FIRST_ROUND = (
    [
        ("Bruna", "Ogre", 10),
        ("Iria", "Goblin 1", 9),
        ("Anxo", "Goblin 2", 2),
        ("Dorn", "Goblin 3", 5),
    ],
    [
        ("Goblin 1", "Iria", 3),
        ("Goblin 2", "Anxo", 8),
        ("Goblin 3", "Dorn", 1),
        ("Ogre", "Bruna", 11),
    ],
)
SECOND_ROUND = (
    [("Bruna", "Ogre", 6), ("Iria", "Goblin 1", 12), ("Anxo", "Goblin 1", 8), ("Dorn", "Ogre", 7)],
    [
        ("Ogre", "Bruna", 7),
        ("Goblin 1", "Anxo", 6),
        ("Goblin 2", "Anxo", 9),
        ("Goblin 3", "Iria", 6),
    ],
)


def party():
    bruna, *others = with_samples("umbral").campaign.characters
    return (bruna.but(states=["bleeding"]), *others)


def with_foes(**fields):
    campaign = Campaign(bestiary=add((), GOBLIN, OGRE), **fields)
    player = phone("umbral", campaign).tap("Table")
    return player.tap("Add foes", "3", "Goblin", "Add foes", "Ogre")


def pools(*players):
    return {
        each.name: each.stamina
        for player in players
        for each in (*player.campaign.characters, *player.campaign.foes)
        if getattr(each, "tracked", True)
    }


def on_one_phone(*rounds):
    table = with_foes(house_rules=RULES, characters=party())
    for attacks, defences in rounds:
        for hero, foe, face in attacks:
            table.tap(hero, f"Fight {foe}").will_roll(face).tap("Attack +", "Back")
        for foe, hero, face in defences:
            table.tap(hero, f"Fight {foe}").will_roll(face).tap("Defend +", "Back")
        table.tap("Next round")
    return pools(table)


class FivePhones:
    def __init__(self):
        seats = add((), *(Seat(name=hero.name) for hero in party()))
        self.master = with_foes(house_rules=RULES, seats=seats)
        self.players = {
            hero.name: phone("umbral", Campaign(characters=(hero,))) for hero in party()
        }

    def show_code(self):
        pass_scene(self.master, *self.players.values())
        for player in self.players.values():
            player.tap("Fight")

    def facing(self, hero, foe):
        player = self.players[hero]
        return player if player.button(foe).selected else player.tap(foe)

    def attack(self, hero, foe, face):
        row = self.master.button(foe).caption
        player = self.facing(hero, foe)
        if "mobbing" in row:
            player.tap(f"Mobbing: +{row[-1]}")
        player.will_roll(face).tap("Attack +")
        damage = said(player, r"^(\d+) damage") if " damage," in player.text else 0
        if not has(self.master, f"Damage to {foe}"):
            self.master.tap(foe)
        self.master.tap(f"−{damage}" if damage else "0")

    def defend(self, foe, hero, face):
        if not has(self.master, f"{foe} attacks {hero}"):
            self.master.tap(foe)
        threshold = said(self.master.tap(f"{foe} attacks {hero}"), r"Defend against (\d+)")
        player = self.facing(hero, foe).will_roll(face).tap("Defend +")
        assert said(player, r"\d+ against (\d+)") == threshold

    def play(self, attacks, defences):
        for attack in attacks:
            self.attack(*attack)
        for defence in defences:
            self.defend(*defence)
        for player in self.players.values():
            player.tap("End my turn")
        self.master.tap("Next round")

    @property
    def pools(self):
        return pools(self.master, *self.players.values())

    @property
    def taps(self):
        return sum(player.taps for player in self.players.values()), self.master.taps


def has(player, name):
    return any(name in (button.label, button.spoken) for button in player.widgets(Button))


@pytest.fixture
def table():
    phones = FivePhones()
    phones.show_code()
    return phones


def test_five_phones_end_with_the_pools_of_one(table):
    untouched = table.pools
    table.play(*FIRST_ROUND)
    table.play(*SECOND_ROUND)
    assert table.pools == on_one_phone(FIRST_ROUND, SECOND_ROUND)
    assert [name for name, left in table.pools.items() if left == untouched[name]] == ["Goblin 2"]


def test_a_second_round_in_which_all_eight_attack_keeps_to_its_taps(table):
    table.play(*FIRST_ROUND)
    players, master = table.taps
    attacks = [("Iria", "Goblin 1", 9), ("Anxo", "Goblin 2", 10), ("Dorn", "Goblin 3", 8)]
    defences = [("Goblin 1", "Iria", 6), ("Goblin 2", "Anxo", 6), ("Goblin 3", "Bruna", 6)]
    table.play([*attacks, ("Bruna", "Ogre", 6)], [("Ogre", "Bruna", 7), *defences])
    assert table.taps[0] - players <= 16
    assert table.taps[1] - master <= 13


def test_a_foe_whose_numbers_are_hidden_is_fought_by_numbers_said_aloud():
    table = FivePhones()
    master = table.master.tap("Show code", "Ogre", "Back")
    table.show_code()
    bruna = table.facing("Bruna", "Ogre").will_roll(6).tap("Attack +")
    defence = said(master.tap("Ogre"), r"Defence (\d+) · Attack 13")
    spans = re.findall(r"(\d+) to (\d+)\D+(\d+)", bruna.text)
    master.tap(next(f"−{dealt}" for low, high, dealt in spans if int(low) <= defence <= int(high)))
    total = said(bruna.will_roll(7).tap("Defend +"), r"Total (\d+)")
    master.tap("Ogre attacks Bruna")
    blows = re.findall(r"≤\s(\d+)\s→\s(\d+)", master.text)
    damage = next(damage for up_to, damage in blows if total <= int(up_to))
    bruna.tap(f"Take {damage} damage", "End my turn")
    master.tap("Next round")
    assert table.pools == on_one_phone(([("Bruna", "Ogre", 6)], [("Ogre", "Bruna", 7)]))


def test_a_sweep_gives_each_seat_its_number(table):
    master = table.master.tap("Goblin 1 attacks Iria", "Ogre", "More on Ogre", "Sweep")
    assert master.button("Sweep").why_not
    master.tap("Bruna", "Iria").restart()
    assert master.button("Anxo").why_not == "out of reach"
    text = master.tap("Sweep").text.replace("\u00a0", " ")
    assert "Defend against 13 / 14" in text
    assert "Bruna · against 13\nDamage: ≤ 9 → 10 · ≤ 13 → 8 · ≤ 16 → 4" in text
    assert "Iria · against 14 · mobbing +1\nDamage: ≤ 10 → 10 · ≤ 14 → 8 · ≤ 17 → 4" in text
    assert "Natural 1 → 10 · natural 12: one step less" in text
    assert [len(seat.turn.attackers) for seat in master.campaign.seats] == [1, 2, 0, 0]
    master.tap("Undo")
    assert [len(seat.turn.attackers) for seat in master.campaign.seats] == [0, 1, 0, 0]


def test_foes_who_outlast_a_scene_stay_the_same_foes(table):
    iria = table.players["Iria"]
    before = iria.campaign.foes
    pass_scene(table.master.tap("New scene"), iria)
    assert iria.campaign.foes == before
