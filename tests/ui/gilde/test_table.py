"""The game master's phone."""

from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import Foe, Seat
from companion.rules.gilde.weapon import Weapon
from companion.rules.model import add
from tests.ui.gilde.seats import party, seated, shows

ORC = Foe(name="Orc", life=20, max_life=20, guard=2, max_guard=2, weapons=add((), Weapon(sides=10)))
NAMES = ("Ana", "Ben", "Cris", "Dani")


def master():
    seats = add((), *(Seat(name=name) for name in NAMES))
    player = seated(Campaign(bestiary=add((), ORC), seats=seats)).tap("Table")
    player.tap("Add foes", "2", "Orc").will_roll(16, 8).tap("Roll initiative")
    player.taps = 0
    return player


def order(player):
    campaign = player.campaign
    return [campaign.creature(place.who).name for place in campaign.fight.order]


def up(player):
    return player.campaign.creature(player.campaign.fight.current).name


def test_damage_to_a_foe_takes_two_taps_and_its_dp_first():
    player = master().tap("Orc 2", "−13")
    assert ([(it.guard, it.life) for it in player.campaign.foes], player.taps) == (
        [(2, 20), (0, 9)],
        2,
    )


def test_four_seats_enter_the_order_in_five_taps():
    player = master().tap("Type their initiative", "12", "19", "3", "9")
    assert order(player) == ["Ben", "Orc 1", "Ana", "Dani", "Orc 2", "Cris"]
    assert (up(player), player.app.panels, player.taps) == ("Ben", [], 5)


def test_an_unusual_initiative_is_typed_and_a_seat_may_stay_out():
    player = master().tap("Type their initiative", "Another number").enter(27)
    player.tap("Not in this fight", "5", "Not in this fight")
    assert order(player) == ["Ana", "Orc 1", "Orc 2", "Cris"]
    assert player.button("Type their initiative").caption == "Ben, Dani"


def test_seats_take_their_turns_and_leave_the_order_with_their_seat():
    player = master().tap("Type their initiative", "12", "19", "3", "9")
    turns = [up(player.tap("Next turn")) for _ in range(6)]
    assert turns == ["Orc 1", "Ana", "Dani", "Orc 2", "Cris", "Ben"]
    player.tap("Ben", "Edit", "Delete")
    assert (up(player), "Ben" in order(player)) == ("Orc 1", False)


def test_a_foes_attack_on_a_seat_gives_the_number_to_say():
    player = master().tap("Type their initiative", "1", "2", "3", "4")
    seats = player.campaign.seats
    player.will_roll(7).tap("Attack", "Cris", "Attack: 1d10")
    shows(player, "7 damage", "Cris")
    assert (player.campaign.seats, player.campaign.waiting) == (seats, ())


def test_reinforcements_roll_only_their_own_initiative():
    player = master().tap("Prepare an encounter", "Orc", "Back", "Next turn")
    player.will_roll(12).tap("Join in: Encounter")
    assert (order(player), up(player)) == (["Orc 1", "Orc 3", "Orc 2"], "Orc 2")


def test_a_foe_of_ones_own_is_made_whole_before_it_comes():
    player = seated(Campaign()).tap("Table", "Add foes", "New kind of foe").type("Name", "Rat")
    player.tap("Lower Maximum LP", "Weapon", "d4", "Attributes", "Raise Strength")
    assert player.campaign.foes == ()
    (rat,) = player.tap("Put 1 on the table").campaign.foes
    assert (rat.life, rat.max_life, rat.weapons[0].sides, rat.attributes.strength) == (9, 9, 4, 1)
    assert player.campaign.bestiary[0].name == "Rat"


def test_initiative_and_a_tie():
    player = seated(party(goblins=1)).will_roll(10, 3, 4, 5, 9).tap("Table", "Roll initiative")
    shows(player, "Tied: Brunhild, Goblin, Albrecht, Odo.")
    assert up(player.tap("Goblin", "More on Goblin", "Earlier")) == "Goblin"


def test_the_order_names_the_foes_side():
    player = seated(party(goblins=1, fighting=True)).tap("Table")
    assert player.button("Goblin").caption.endswith("Foe")
    assert "Foe" not in player.button("Odo").caption


def test_the_fallen_stand_behind_those_who_still_have_turns():
    player = seated(party(goblins=2, fighting=True)).tap("Table", "Goblin 1", "−9")
    text = player.tap("Next turn").text
    places = [text.index(each) for each in ("Goblin 2", "Round 2", "Fallen", "Goblin 1")]
    assert places == sorted(places)


def test_a_game_night_from_its_coins_to_its_experience():
    player = seated().tap("Table", "Guild").will_roll(1, 2, 2, 1).tap("Begin the game night")
    shows(player, "Heads, and a fate coin: Brunhild, Odo")
    player.tap("Raise Reputation", "Raise Experience", "Award 6 each")
    assert ({hero.level for hero in player.campaign.characters}, player.campaign.reputation) == (
        {4},
        1,
    )
    player.tap("Fate coin", "Spend it", "Menu", "End the game night")
    shows(player, "Fate coins expired: Odo")
