import pytest

from companion.play.reading import lines
from companion.rules.umbral.prayer import Faith
from tests.support.magic import figure, give, goblins, nobody, set_table, stamina_of_foes

PRAY = "Pray +5"
SMITE = "Pray +5: Smite"


def test_the_numbers_follow_the_three_steps(priest):
    priest.tap("Magnitude: Prodigy", "Convenience: Indifferent")
    shown = [figure(priest, label) for label in ("Threshold", "Debt after")]
    assert shown == ["15", "2/5"]
    assert "If it fails, the debt is 3/5." in priest.text
    assert figure(priest.tap("Domain: Foreign", "Convenience: For you"), "Threshold") == "24"
    assert priest.tap("Harms").button(PRAY).caption == "Prodigy · 6 damage"


def test_the_free_grace_is_not_rolled(priest):
    priest.tap("Pray")
    assert "No roll and no debt" in priest.text
    assert "My dice" not in priest.text
    assert priest.session.latest.result.roll.faces == ()


@pytest.mark.parametrize(
    ("face", "answer", "debt"),
    [
        (3, "Silence.", 3),
        (4, "Not that, but what the god sees fit.", 2),
        (7, "What you asked for.", 2),
        (11, "More than you asked, and an errand.", 2),
    ],
)
def test_each_band_has_its_answer_and_its_debt(priest, face, answer, debt):
    priest.tap("Saved").will_roll(face).tap(SMITE)
    assert answer in priest.text
    assert (priest.character.debt, priest.character.stamina) == (debt, 14)


def test_a_prayer_and_its_waived_debt_are_one_line_of_the_journal(priest):
    session = priest.will_roll(7).tap(SMITE, "No debt").session
    (line,) = lines(session.library.store, session.record.journal)
    assert line.entry.result().taken == ("waive_debt",)


def test_the_voice_and_its_errand(priest):
    assert "The Voice: " in priest.will_roll(12).tap(SMITE).text
    priest.tap("Errand").type("What the god asks", "Ring the drowned bell").tap("Back")
    assert priest.button("Faith").caption == "1 errand"
    assert not priest.button("No debt").why_not
    (errand,) = priest.tap("Faith", "Fulfilled: Ring the drowned bell").character.errands
    assert (errand.god, errand.done) == ("Aedith", True)
    assert priest.tap("Ring the drowned bell", "Delete").character.errands == ()
    assert priest.tap("Add an errand", "Back").character.errands == ()
    priest.tap("Add an errand").type("What the god asks", "Fast").tap("Add")
    assert [(each.name, each.god) for each in priest.character.errands] == [("Fast", "Aedith")]


def test_the_deaf_raises_the_next_prayer_only(priest):
    priest.will_roll(1, 9).tap("Magnitude: Favour", PRAY)
    assert "The Deaf: threshold +3" in priest.text
    assert figure(priest, "Threshold") == "12"
    assert figure(priest.tap(PRAY), "Threshold") == "9"


def test_breath_waives_one_debt_a_scene(priest):
    priest.will_roll(8, 8).tap(SMITE, "No debt")
    assert (priest.character.debt, priest.character.breath) == (0, 2)
    assert priest.tap("Again").button("No debt").why_not == "once a scene"


def test_passing_the_cap_is_warned_of_and_leaves_only_the_grace(priest):
    give(priest, debt=4).tap("Magnitude: Prodigy")
    assert "This would pass the debt cap of 5." in priest.text
    assert priest.will_roll(8).tap(PRAY).character.debt == 5
    assert priest.button("Magnitude: Favour").why_not == "debt is full"
    assert priest.button(SMITE).why_not == "debt is full"
    assert not priest.tap("Magnitude: Grace", "Domain: Kin").button(PRAY).why_not


def test_precepts_and_penance(priest):
    priest.tap("Debt:")
    assert "cap 5 = 3 Will + 2 Priest" in priest.text
    assert priest.button("Penance").why_not == "nothing owed"
    assert priest.tap("Precept broken").character.debt == 5
    assert "Debt 5 → 4" in priest.tap("Precept kept").text
    assert priest.button("Precept kept").why_not == "once a scene"
    assert priest.tap("Penance").character.debt == 0
    assert priest.tap("Raise Debt").character.debt == 1


def test_the_gift_lowers_the_price_and_not_the_effect(priest):
    priest.tap("Magnitude: Prodigy", "Harms", "Gift: Close wounds")
    shown = [figure(priest, label) for label in ("Threshold", "Debt after")]
    assert (shown, priest.button("Harms").caption) == (["9", "1/5"], "6 damage")


def test_an_elder_cannot_fail_leaves_no_debt_and_is_not_for_a_fight(priest):
    priest.will_roll(2).tap("Magnitude: Miracle", "To whom", "Elder")
    assert "Failure 0%" in priest.text
    assert "the grade says how much." in priest.tap("Invoke +5").text
    assert priest.character.debt == 0
    set_table(priest, round=1)
    assert priest.button("Invoke +5").why_not == "An Elder cannot be invoked in a fight."


def test_a_dwarf_has_three_names(priest):
    give(priest, lineage="dwarf", faith=Faith(calling="priest", god="Murnos"))
    assert priest.tap("Magnitude: Favour").button("Invoke +5")
    priest.tap("Khaerud, Earth, Secret")
    assert (figure(priest, "Threshold"), figure(priest, "Debt after")) == ("9", "1/5")
    assert figure(priest.tap("It belongs to Murnos"), "Threshold") == "12"
    assert figure(priest.tap("Murnos"), "Threshold") == "9"


def test_nucro_sleeps_outside_umbrosia_for_saved_prayers_too(priest):
    give(priest, faith=Faith(calling="priest", god="Nucro"))
    assert "Praying to a Child" in priest.tap("To whom").text
    assert "The rules do not say what that means" in priest.tap("In Umbrosia").text
    assert "Nucro sleeps here" in priest.will_roll(8).tap(SMITE).text


def test_a_paladin_has_less_room(priest):
    assert "Interposing costs them the response" in priest.tap("Faith", "Paladin").text
    priest.tap("Back")
    assert priest.button("Magnitude: Miracle").why_not == "priests only"
    assert figure(priest, "Debt after") == "0/3"


@pytest.mark.parametrize(
    ("lineage", "calling", "warning"),
    [
        ("human", "Priest", ""),
        ("high_elf", "Paladin", ""),
        ("half_elf", "Paladin", ""),
        ("half_elf", "Priest", "This lineage ordains no priests."),
        ("ogre", "Paladin", "No order takes paladins of this lineage."),
        ("dark_elf", "Paladin", "only Nucro, Cynara."),
    ],
)
def test_who_may_serve_aedith(priest, lineage, calling, warning):
    text = give(priest, lineage=lineage).tap("Faith", calling).text
    assert warning in text
    assert ("The table may allow it" in text) is bool(warning)


def test_the_whole_list_of_who_may_serve(priest):
    text = priest.tap("Faith", "who may serve").text
    assert "Wood elf\nPriest: Zehena, Sylvara, Vormoth\nPaladin: Sylvara" in text
    assert "Halfling, Ogre, Orc, Goblin\nNeither ordained nor sworn." in text


def test_a_fighter_takes_vows(priest):
    priest.switch_to("Bruna").tap("Prayer", "Faith", "Priest", "Zehena", "Soldier 2")
    priest.type("Gift", "Rain").type("Precepts", "Fell no oak.").tap("Back", "Magnitude: Favour")
    faith = Faith(calling="priest", god="Zehena", gift="Rain", precepts="Fell no oak.")
    assert priest.character.faith == faith
    assert not priest.button("Pray +3").why_not


def test_a_harmful_prayer_hits_several_foes(priest):
    set_table(priest, foes=goblins(3)).will_roll(8)
    priest.tap(SMITE, "Place", "Goblin 1", "Goblin 3", "Hit 2 foes")
    assert stamina_of_foes(priest) == [4, 10, 4]


def test_trying_out_the_paladin_forgives_no_debt(priest):
    assert give(priest, debt=5).tap("Faith", "Paladin", "Priest").character.debt == 5


def test_being_outside_umbrosia_is_on_the_sheet(priest):
    give(priest, faith=Faith(calling="priest", god="Nucro")).tap("In Umbrosia")
    assert not priest.restart().character.faith.in_umbrosia


def test_every_term_shows_its_chance(priest):
    magnitudes = [f"Magnitude: {each}" for each in ("Grace", "Favour", "Prodigy", "Miracle")]
    assert [priest.button(each).caption for each in magnitudes] == ["no roll", "75%", "50%", "25%"]
    give(priest, this_scene={"deaf": True}).tap("Magnitude: Favour")
    assert [priest.button(f"Domain: {it}").caption for it in ("Own", "Kin")] == ["50%", "25%"]


def test_with_no_character():
    player = nobody().tap("Prayer", "Magnitude: Miracle", "Gift", "Bonus", "+1")
    assert (figure(player, "Threshold"), figure(player, "Debt after")) == ("12", "+2")
    assert "Debt +2" in player.will_roll(12).tap("Pray +1").text


def test_a_first_devout_trade_is_added_from_the_faith(priest):
    priest.switch_to("Bruna").tap("Prayer", "Faith", "Add a trade")
    priest.type("Add a trade", "Nun").tap("Back", "Back", "Magnitude: Favour")
    assert not priest.button("Pray +2").why_not
    assert priest.character.debt_cap == 2


def test_no_orders_are_made_up_for_half_elves(priest):
    text = priest.tap("Faith", "who may serve").text
    assert "Half-elf\nPaladin: the rules do not say in which orders" in text
    assert text.count("any of the seven orders") == 1


def test_the_chosen_terms_go_by_a_threshold_set_by_hand_until_one_changes(priest):
    priest.tap("Magnitude: Favour", "More", "Threshold").enter(15)
    assert priest.button("Magnitude: Favour").caption == "25%"
    assert figure(priest.tap("Magnitude: Favour", "Harms"), "Threshold") == "15"
    assert priest.tap("Magnitude: Grace").button("Magnitude: Grace").caption == "no roll"
