"""One fight, played on five apps with separate data and again on one."""

from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import Foe, Seat
from companion.rules.gilde.weapon import Weapon
from companion.rules.model import add
from tests.support.phones import pass_scene, phone, said
from tests.ui.gilde.seats import party

AXE = Weapon(name="Axe", sides=10, bonus=2)
ORC = Foe(name="Orc", life=20, max_life=20, guard=2, max_guard=2, weapons=add((), AXE))
HEROES = party().characters
INITIATIVE = {"Brunhild": 17, "Albrecht": 3, "Finja": 9, "Odo": 8, "Orc 1": 15, "Orc 2": 6}

# Whom each attacks, and the faces of the damage. A die's highest face is rolled again.
ROUNDS = [
    {
        "Brunhild": ("Orc 1", 8, 2),
        "Albrecht": ("Orc 2", 3),
        "Finja": ("Orc 2", 5),
        "Odo": ("Orc 1", 2),
        "Orc 1": ("Brunhild", 7),
        "Orc 2": ("Albrecht", 4),
    },
    {
        "Brunhild": ("Orc 2", 4),
        "Albrecht": ("Orc 1", 2),
        "Finja": ("Orc 1", 1),
        "Odo": ("Orc 2", 1),
        "Orc 1": ("Finja", 10, 3),
        "Orc 2": ("Odo", 9),
    },
]


def with_orcs(**fields):
    player = phone("gilde", Campaign(bestiary=add((), ORC), **fields)).tap("Table")
    return player.tap("Add foes", "2", "Orc")


def pools(*players):
    everyone = (each for player in players for each in player.campaign.creatures)
    return {each.name: (each.guard, each.life) for each in everyone if each.tracked}


def whose_turn(player):
    return next(name for name in INITIATIVE if "their turn" in player.button(name).caption)


def strike(player, target, *faces):
    if not player.button(target).selected:
        player.tap(target)
    return player.will_roll(*faces).tap("Attack: ")


def on_one_phone():
    table = with_orcs(characters=HEROES).will_roll(*INITIATIVE.values()).tap("Roll initiative")
    turns = []
    for plan in ROUNDS:
        for _ in plan:
            turns.append(whose_turn(table))
            strike(table.tap("Attack"), *plan[turns[-1]])
            table.act(table.app.close_all)
            table.tap("Next turn")
    return turns, pools(table)


def on_five_phones():
    master = with_orcs(seats=add((), *(Seat(name=hero.name) for hero in HEROES)))
    players = {hero.name: phone("gilde", Campaign(characters=(hero,))) for hero in HEROES}
    master.will_roll(INITIATIVE["Orc 1"], INITIATIVE["Orc 2"]).tap("Roll initiative")
    pass_scene(master, *players.values())
    master.tap("Type their initiative")
    for name, player in players.items():
        player.will_roll(INITIATIVE[name]).tap("Fight", "Roll initiative")
        master.tap(str(said(player, r"Initiative (\d+)")))
    turns = []
    for count, plan in enumerate(ROUNDS):
        for _ in plan:
            turns.append(name := whose_turn(master))
            target = plan[name][0]
            if name in players:
                player = players[name].tap("My turn") if count else players[name]
                damage = said(strike(player, *plan[name]), r"^(\d+) damage")
                player.tap("End my turn")
                master.tap(target, f"−{damage}")
            else:
                damage = said(strike(master.tap("Attack"), *plan[name]), r"^(\d+) damage")
                master.act(master.app.close_all)
                players[target].tap("Take damage", f"{damage} damage")
            master.tap("Next turn")
    return turns, pools(master, *players.values())


def test_five_phones_end_with_the_turns_and_pools_of_one():
    turns, points = on_five_phones()
    assert (turns, points) == on_one_phone()
    assert turns[:6] == turns[6:]
    assert points["Brunhild"] == (0, 23)
