from functools import partial

import pytest

from companion.rules.refusal import why_not
from companion.rules.umbral import Grade, HouseRules, Prayer
from companion.rules.umbral.actions.attempt import FollowUp
from companion.rules.umbral.actions.prayer import Observance, Observe, Pray
from companion.rules.umbral.actions.time import (
    BeginScene,
    StartFight,
)
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import BreathReason, Character
from companion.rules.umbral.gods import Calling, Lineage, Rank, require_may_serve
from companion.rules.umbral.prayer import Answer, Faith, PrayerReason
from companion.rules.umbral.traits import Trade
from tests.rules.umbral.table import Table, listed, refused

PRIEST = Character(
    will=2,
    trades=listed(Trade(grade=1, devout=True), Trade(grade=2, devout=True), Trade(grade=4)),
    faith=Faith(calling="priest", god="Aedith", gift="Healing"),
)
PRODIGY = Pray(who=1, prayer=Prayer(magnitude=2))


def asking(**prayer):
    return Pray(who=1, prayer=Prayer(**prayer))


def test_threshold_and_damage():
    assert Prayer(domain=0, convenience=1, magnitude=2).threshold == 15
    assert Prayer(domain=2, convenience=2, magnitude=3).threshold == 27
    assert [Prayer(magnitude=magnitude).damage() for magnitude in range(4)] == [2, 4, 6, 9]
    with pytest.raises(ValueError, match="domain"):
        Prayer(domain=3)


def test_only_the_best_devout_trade_counts():
    assert (Table(PRIEST).preview(PRODIGY).bonus, PRIEST.debt_cap) == (4, 4)


def test_only_the_plainest_grace_is_not_rolled():
    table = Table(PRIEST.but(debt=4))
    assert table.roll(asking()).answer is Answer.AS_ASKED
    assert (table.offers, table.hero.debt) == ({}, 4)
    for other in (asking(domain=1), asking(convenience=1), asking(magnitude=1, gift=True)):
        assert not table.preview(other).certain


@pytest.mark.parametrize(
    ("face", "answer", "debt"),
    [(4, "silence", 3), (5, "something_else", 2), (8, "as_asked", 2), (12, "more_and_errand", 2)],
)
def test_the_bands(face, answer, debt):
    table = Table(PRIEST)
    result = table.roll(PRODIGY, face)
    assert (result.answer, table.hero.debt, table.hero.stamina) == (answer, debt, 10)
    assert (result.voice, len(table.hero.errands)) == (face == 12, face == 12)
    assert PRODIGY.debt_after(Table(PRIEST).campaign, result.roll.grade) == debt


@pytest.mark.parametrize(("stops", "debt"), [(True, 4), (False, 5)])
def test_at_the_cap_only_grace_is_left(stops, debt):
    table = Table(PRIEST.but(debt=3), rules={"debt_stops_at_cap": stops})
    assert PRODIGY.passes_cap(table.campaign)
    assert table.roll(PRODIGY, 8).passed_cap
    assert table.hero.debt == debt
    assert table.preview(asking(magnitude=1)).refusal.reason is PrayerReason.ONLY_GRACE_AT_CAP
    assert table.preview(asking(domain=2)).refusal is None


@pytest.mark.parametrize(("covers", "debt"), [(True, 0), (False, 1)])
def test_the_waiver_is_once_a_scene_apart_from_the_raise(covers, debt):
    table = Table(PRIEST, rules={"waiver_covers_failure": covers})
    table.roll(PRODIGY, 3)
    table.follow(FollowUp.WAIVE_DEBT)
    assert (table.hero.debt, table.hero.breath) == (debt, 2)
    table.roll(PRODIGY, 6)
    assert table.offers[FollowUp.WAIVE_DEBT] is BreathReason.ALREADY_WAIVED
    assert table.offers[FollowUp.RAISE] is None


def test_a_reroll_recomputes_debt_and_deafness():
    table = Table(PRIEST)
    table.roll(PRODIGY, 1)
    table.follow(FollowUp.REROLL, 8, 1)
    assert (table.hero.debt, table.hero.this_scene.deaf) == (2, False)


def test_the_deaf_weighs_on_the_next_rolled_prayer_of_the_scene():
    table, grace = Table(PRIEST), asking(domain=1)
    assert table.roll(grace, 1).deaf
    table.roll(asking())
    assert [table.roll(grace, 8).roll.threshold for _ in range(2)] == [12, 9]
    table.roll(grace, 1)
    table.do(BeginScene)
    assert table.preview(grace).threshold == 9


def test_the_gift_costs_a_magnitude_less():
    gift = Prayer(magnitude=2, gift=True)
    assert (gift.threshold, gift.debt(Grade.SUCCESS), gift.damage()) == (9, 1, 6)
    assert gift.damage(HouseRules(gift_lowers_effect=True)) == 4
    assert Prayer(domain=1, gift=True).threshold == 9
    assert (
        Table(PRIEST.but(faith=Faith())).preview(Pray(who=1, prayer=gift)).refusal.reason
        is PrayerReason.NO_GIFT
    )


def test_precepts_and_penance():
    table = Table(PRIEST.but(debt=3))
    keep = partial(table.do, Observe, who=1, observance=Observance.PRECEPT_KEPT)
    assert keep().after == 2
    with refused(PrayerReason.PRECEPT_COUNTED):
        keep()
    assert table.do(Observe, who=1, observance=Observance.PRECEPT_BROKEN).after == 4
    assert table.do(Observe, who=1, observance=Observance.PENANCE).after == 0
    with refused(PrayerReason.NO_DEBT):
        keep()


def test_an_elder_cannot_fail_leaves_no_debt_and_is_not_for_combat():
    table, rite = Table(PRIEST.but(debt=4)), asking(magnitude=3, god="murnos")
    result = table.roll(rite, 2)
    assert (result.roll.band, result.roll.grade) == (Grade.FAILURE, Grade.PARTIAL)
    assert (result.god, result.debt_added, result.can_be_resisted) == ("Murnos", 0, False)
    table.do(StartFight)
    assert table.preview(rite).refusal.reason is PrayerReason.ELDER_IN_COMBAT


@pytest.mark.parametrize(
    ("god", "elder", "inside", "rank"),
    [
        ("Brontar el Yunque", True, True, Rank.CHILD),
        ("KHAERUD", False, True, Rank.CHILD),
        ("Nucro", True, True, Rank.CHILD),
        ("Nucro", False, False, Rank.SLEEPING),
        ("Anyone", True, True, Rank.ELDER),
        ("Anyone", False, False, Rank.CHILD),
    ],
)
def test_how_each_god_answers(god, elder, inside, rank):
    assert asking(god=god, elder=elder).but(in_umbrosia=inside).rank(Campaign()) is rank


def test_what_is_murnoss_and_not_the_faces_rises_to_domain_one():
    assert [Prayer(domain=domain, beyond_face=True).threshold for domain in range(3)] == [9, 9, 12]
    assert not Prayer(beyond_face=True).is_free


def test_a_paladin():
    paladin = PRIEST.but(faith=Faith(calling="paladin"))
    assert (paladin.debt_cap, Table(paladin).preview(PRODIGY).refusal) == (2, None)
    with refused(PrayerReason.PAST_PALADIN_MAGNITUDE):
        Table(paladin).roll(asking(magnitude=3))


GODS = {
    "Arcazet",
    "Aedith",
    "Zehena",
    "Sylvara",
    "Vormoth",
    "Murnos",
    "Nucro",
    "Cynara",
    "pernas",
    "Other",
}


@pytest.mark.parametrize(
    ("lineage", "ordained", "sworn"),
    [
        ("human", GODS, GODS),
        ("high_elf", {"Arcazet", "Aedith"}, {"Aedith"}),
        ("wood_elf", {"Zehena", "Sylvara", "Vormoth"}, {"Sylvara"}),
        ("dwarf", {"Murnos"}, {"Murnos"}),
        ("dark_elf", {"Nucro", "Cynara", "pernas"}, {"Nucro", "Cynara"}),
        ("half_elf", set(), GODS),
        *[(lineage, set(), set()) for lineage in ("halfling", "ogre", "orc", "goblin")],
    ],
)
def test_who_may_serve_whom(lineage, ordained, sworn):
    def allowed(calling):
        return {
            god
            for god in GODS
            if not why_not(partial(require_may_serve, Lineage(lineage), calling, god))
        }

    assert (allowed(Calling.PRIEST), allowed(Calling.PALADIN)) == (ordained, sworn)
