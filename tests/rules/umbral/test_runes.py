import pytest

from companion.rules.refusal import Reason
from companion.rules.umbral import Edge, Grade, Inscription, Rune
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.check import Check
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.objects import RecordLie, Rewrite, SetFate, UseObject
from companion.rules.umbral.actions.rune import Carve, ToggleFamily
from companion.rules.umbral.belongings import Belonging
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.objects import ObjectReason
from companion.rules.umbral.rune import Family, Fate, RuneReason
from companion.rules.umbral.states import Nature, State
from companion.rules.umbral.traits import Trade
from tests.rules.umbral.table import Table, listed, refused, runed

SMITH = Character(
    dexterity=2,
    trades=listed(Trade(grade=2, runic=True)),
    families=[Family.KHORN],
    weapons=listed(Weapon(name="Axe")),
)
SARR = Rune(family="khorn", function="sarr")
DRAKH = Rune(family="brenn", function="drakh")
CARVE = Carve(who=1, inscription=Inscription(material="steel", runes=[DRAKH]))
SWING = Attack(who=1, weapon=1)


def owning(*objects, **fields):
    return SMITH.but(objects=listed(*objects), **fields)


def armed(*carvings, **fields):
    """An axe, a bow and so on, each with that carving or none."""
    names = zip(["Axe", "Bow", "Dagger"], carvings, strict=False)
    weapons = (Weapon(name=name, carving=it and it.carving) for name, it in names)
    return SMITH.but(weapons=listed(*weapons), **fields)


def test_thresholds():
    written = {
        "amethyst": 6,
        "gold": 6,
        "stone": 9,
        "iron": 9,
        "steel": 12,
        "silver": 12,
        "bone": 15,
        "wood": 18,
    }
    assert {each: Inscription(material=each, runes=[SARR]).threshold for each in written} == written
    assert [Inscription(material="iron", runes=[SARR] * n).threshold for n in (2, 3)] == [12, 15]


@pytest.mark.parametrize(
    ("material", "runes", "workmanship", "reason"),
    [
        ("paper", 1, None, RuneReason.MATERIAL_TAKES_NONE),
        ("cloth", 1, None, RuneReason.MATERIAL_TAKES_NONE),
        ("wood", 2, "masterwork", RuneReason.WOOD_TAKES_ONE),
        ("iron", 0, None, RuneReason.NO_RUNES),
        ("iron", 2, "common", RuneReason.TOO_MANY_RUNES),
        ("iron", 3, "fine", RuneReason.TOO_MANY_RUNES),
        ("iron", 4, None, RuneReason.TOO_MANY_RUNES),
    ],
)
def test_what_cannot_be_carved(material, runes, workmanship, reason):
    with refused(reason):
        Inscription(material=material, runes=[SARR] * runes, workmanship=workmanship)


def test_zaeth_is_never_carved():
    with refused(RuneReason.ZAETH_IS_NEVER_CARVED):
        Rune(family="zaeth", function="kenn")
    with refused(RuneReason.ZAETH_IS_NEVER_CARVED):
        Character(families=["zaeth"])


def test_names_may_come_in_any_case():
    assert Rune.model_validate_json('{"family": "KHORN", "function": "Sarr"}') == SARR


def test_a_foreign_rune_costs_double():
    carve = CARVE.but(inscription=Inscription(material="iron", runes=[SARR, DRAKH]))
    result = Table(SMITH).roll(carve, 8)
    assert (result.days, result.silver, result.roll.bonus) == (3, 3, 4)
    assert carve.but(who=None).cost(Campaign()) == 2


@pytest.mark.parametrize(("grade", "slots"), [(2, 2), (6, 4)])
def test_a_family_for_each_grade_up_to_four(grade, slots):
    table = Table(Character(trades=listed(Trade(grade=grade, runic=True))))
    for family in list(Family)[:slots]:
        table.do(ToggleFamily, who=1, family=family)
    with refused(RuneReason.NO_FAMILY_LEFT, most=slots):
        table.do(ToggleFamily, who=1, family=Family.DHURN)


@pytest.mark.parametrize(
    ("face", "threshold", "fate", "hungry"),
    [
        (12, 12, "sings", False),
        (8, 12, "as_written", False),
        (5, 12, "lies", False),
        (4, 12, "dead", False),
        (1, 12, "dead", True),
        (1, 5, "lies", True),
    ],
)
def test_every_outcome(face, threshold, fate, hungry):
    table = Table(SMITH)
    table.roll(CARVE.but(threshold=threshold), face)
    [made] = table.hero.objects
    assert (made.fate, made.hungry, made.is_working) == (fate, hungry, fate != "dead")
    assert (FollowUp.SAVE_OBJECT in table.offers) == (fate == "dead")


def test_breath_saves_the_object_but_not_the_runes():
    table, onto_axe = Table(SMITH), CARVE.but(weapon=1)
    table.roll(onto_axe, 2)
    assert table.preview(onto_axe).refusal.reason is RuneReason.OBJECT_IS_DEAD
    saved = table.follow(FollowUp.SAVE_OBJECT).made
    assert (saved.fate, saved.runes, table.hero.breath) == (Fate.SAVED, (), 2)
    table.roll(onto_axe, 9)
    assert (table.hero.weapons[0].carving.runes, table.hero.objects) == ((DRAKH,), ())
    assert table.preview(onto_axe).refusal.reason is RuneReason.ALREADY_CARVED


def test_a_new_weapon_is_forged_once_however_often_it_is_rerolled():
    table = Table(SMITH, foes=[Foe(defence=14, protection=3)])
    table.roll(CARVE.but(new_weapon="two_handed", name="Ember"), 2)
    table.follow(FollowUp.REROLL, 9, 2)
    assert [(each.name, each.potency) for each in table.hero.weapons] == [("Axe", 4), ("Ember", 6)]
    blow = table.roll(SWING.but(weapon=table.hero.weapons[1].id, foe=1), 9)
    assert (blow.roll.threshold, blow.bite) == (11, Family.BRENN)
    assert table.preview(SWING.but(foe=1)).threshold == 14


@pytest.mark.parametrize(("ignores", "bonus"), [(True, 2), (False, 5)])
def test_protection_does_not_count_against_drakh(ignores, bonus):
    table = Table(
        owning(runed("sarr"), armour=2),
        foes=[Foe(drakh=True)],
        rules={"drakh_ignores_protection": ignores},
    )
    assert table.preview(Defence(who=1, foe=1)).bonus == bonus


def test_sarr_guards_up_to_the_cap_and_vohr_lightens():
    hero = owning(runed("sarr", "sarr", "vohr"), armour=3, encumbrance=2)
    assert (hero.protection, hero.defence, hero.net_encumbrance) == (4, 15, 1)
    assert [each.counted for each in hero.protection_terms] == [True, True, False]


def test_runes_work_only_when_equipped_and_their_condition_holds():
    objects = [
        runed("sarr", "thaum"),
        runed("sarr", "thaum", condition_met=False),
        runed("sarr", equipped=False),
        runed("sarr", fate="dead"),
        runed("sarr", fate="lies").but(says=(DRAKH,)),
    ]
    assert [owning(each).protection for each in objects] == [1, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("applies", "edges"),
    [
        ("to_sight", ["none", "advantage"]),
        ("always", ["advantage"] * 2),
        ("when_chosen", ["none"] * 2),
    ],
)
def test_lith_gives_advantage(applies, edges):
    table = Table(owning(runed("lith")), rules={"lith_applies": applies})
    checks = Check(who=1), Check(who=1, natures=[Nature.SIGHT])
    assert [table.preview(each).edge for each in checks] == edges


def test_nokh_cancels_its_state_and_no_other():
    hero = owning(runed("nokh", denies="stunned", name="Helm"), states=[State.STUNNED])
    [source] = Table(hero).preview(SWING).edges
    assert (source.on, source.denied, source.name) == (False, True, "Helm")
    assert Table(hero.but(states=[State.BLINDED])).preview(SWING).edge is Edge.DISADVANTAGE


@pytest.mark.parametrize(("to_potency", "numbers"), [(True, (6, 2)), (False, (4, 4))])
def test_three_runes_and_an_open_door(to_potency, numbers):
    axe = runed("kenn", "kenn", "kenn", open_door=True)
    assert (axe.inscription.potency, runed("kenn", open_door=True).inscription.potency) == (3, None)
    preview = Table(armed(axe), rules={"open_door_adds_potency": to_potency}).preview(SWING)
    assert (preview.damage[Grade.SUCCESS], preview.bonus) == numbers


def test_a_hungry_object_charges_once_for_each_roll_it_serves():
    table = Table(owning(runed("sarr", "sarr", hungry=True)))
    table.roll(SWING, 5)
    assert table.hero.corruption == 0
    table.roll(Defence(who=1), 5)
    table.follow(FollowUp.REROLL, 5, 5)
    assert table.hero.corruption == 1
    table.do(UseObject, who=1, belonging=Belonging(shelf="objects", id=1))
    assert table.hero.corruption == 2
    assert not Table(table.hero, rules={"rolls_feed_hunger": False}).preview(Defence(who=1)).hungry


def test_a_hungry_lith_switched_off_charges_nothing():
    table = Table(owning(runed("lith", hungry=True)))
    preview = table.preview(SWING)
    assert len(preview.hungry) == 1
    assert table.roll(SWING.toggling(preview.edges[0]), 5).fed == ()


def test_a_deleted_sarr_weapon_protects_no_more():
    hero = armed(runed("sarr"))
    assert (hero.protection, hero.but(weapons=()).protection) == (1, 0)


@pytest.mark.parametrize(("need_use", "bow"), [(True, Edge.NONE), (False, Edge.ADVANTAGE)])
def test_lith_on_a_weapon_helps_that_weapon(need_use, bow):
    table = Table(armed(runed("lith"), None), rules={"weapon_runes_need_use": need_use})
    assert table.preview(SWING).edge is Edge.ADVANTAGE
    assert table.preview(SWING.but(weapon=2)).edge is bow


def test_a_hungry_weapon_charges_only_when_it_is_used():
    axe = runed("lith", "sarr", "nokh", denies="stunned", hungry=True)
    table = Table(armed(axe, None, states=[State.STUNNED]))
    others = [table.preview(each) for each in (SWING.but(weapon=2), Defence(who=1))]
    assert [(each.hungry, each.edge) for each in others] == [((), Edge.NONE)] * 2
    assert others[1].bonus == 2 + 1
    assert table.roll(SWING, 5, 6).fed == ("Axe",)
    assert table.hero.corruption == 1


def test_a_stowed_weapon_guards_no_one_but_bites_when_it_is_drawn():
    table = Table(armed(runed("sarr", "drakh", equipped=False)))
    assert (table.hero.protection, table.roll(SWING, 5).bite) == (0, Family.KHORN)


def test_a_weapon_and_an_object_with_one_id_are_told_apart():
    hero = armed(runed("lith"), objects=listed(runed("lith", hungry=True, name="Ring")))
    table = Table(hero)
    ring, _axe = table.preview(SWING).edges
    preview = table.preview(SWING.toggling(ring))
    assert (preview.edge, preview.hungry) == (Edge.ADVANTAGE, ())


def test_a_lie_changes_one_position():
    liar = runed("sarr", "lith", fate="lies")
    assert liar.lying(0, DRAKH).lying(1, DRAKH).runes == (SARR, DRAKH)
    assert liar.lying(0, DRAKH).lying(0, SARR).says == ()


def test_breath_saves_an_object_from_death_but_not_from_hunger():
    table = Table(SMITH)
    table.roll(CARVE, 1)
    table.roll(table.follow(FollowUp.SAVE_OBJECT).next_attempt(CARVE, table.campaign), 12)
    [made] = table.hero.objects
    assert (made.fate, made.hungry) == ("sings", True)


def test_a_design_is_carved_by_its_id_and_never_by_another():
    ward = Inscription(name="Ward", material="gold", runes=[SARR])
    table, carve = Table(SMITH.but(designs=listed(ward))), Carve(who=1, design=1)
    result = table.roll(carve, 2)
    assert (result.roll.threshold, result.made.name, result.made.runes) == (6, "Ward", (SARR,))
    table.edit(designs=())
    assert table.preview(carve).refusal.reason is Reason.GONE


def test_a_smith_goes_on_with_what_breath_saved_unless_the_material_is_another():
    hero = owning(runed("sarr", fate="saved"))
    iron = Carve(who=1, inscription=Inscription(material="iron", runes=[DRAKH]))
    aimed = [each.resumed(hero).object for each in (iron, CARVE, iron.but(new_object=True))]
    assert aimed == [1, None, None]


def test_corrections_keep_a_lie_to_its_one_position():
    table = Table(armed(runed("sarr", "lith", fate="lies")))
    axe = {"who": 1, "belonging": Belonging(shelf="weapons", id=1)}
    table.do(RecordLie, position=1, rune=DRAKH, **axe)
    vohr = Rune(family="vael", function="vohr")
    written = table.hero.weapons[0].carving.inscription
    table.do(Rewrite, inscription=written.with_rune(0, vohr), **axe)
    assert table.hero.weapons[0].carving.runes == (vohr, DRAKH)
    table.do(SetFate, fate="as_written", **axe)
    assert table.hero.weapons[0].carving.runes == (vohr, written.runes[1])
    with refused(ObjectReason.DOES_NOT_LIE):
        table.do(RecordLie, position=0, rune=DRAKH, **axe)
