import pytest

from companion.rules.encounter.foes import ClearFoes, RemoveFoe, add_new_foes
from companion.rules.encounter.table import EncounterReason
from companion.rules.umbral import Edge, Size
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.exchange import CombatReason
from companion.rules.umbral.actions.manoeuvres import (
    HelpAlly,
    Hold,
    Interpose,
    ManoeuvreReason,
    Move,
)
from companion.rules.umbral.actions.sweep import sweep_attacks, sweep_defences
from companion.rules.umbral.actions.time import (
    BeginEpisode,
    BeginScene,
    EndFight,
    NextRound,
    Renewed,
    StartFight,
)
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.prayer import Faith
from companion.rules.umbral.states import State
from companion.rules.umbral.turn import Occasion, TurnReason
from tests.rules.umbral.table import Table, listed, refused, runed

HERO = Character(name="Bruna", weapons=listed(Weapon(), Weapon(long=True)))
SWING = Attack(who=1, weapon=1, foe=1)


def fight(heroes=2, foes=1, **foe):
    return Table(*[HERO] * heroes, foes=[Foe(**foe)] * foes, round=1)


def test_six_goblins_in_one_step():
    table = Table()
    goblin = Foe(name="Goblin", stamina_lost=3, states=[State.BLEEDING])
    table.do(add_new_foes(goblin, count=6))
    table.do(add_new_foes(goblin))
    foes = table.campaign.foes
    assert [foe.name for foe in foes] == [f"Goblin {number}" for number in range(1, 8)]
    assert {(foe.stamina, foe.states) for foe in foes} == {(10, ())}
    assert table.campaign.round == 1
    with refused(EncounterReason.COUNT_OUT_OF_RANGE):
        table.do(add_new_foes(goblin, count=0))


def test_one_action_one_movement_one_response():
    table = fight()
    table.roll(SWING, 5)
    assert table.preview(SWING).refusal.reason is TurnReason.ACTION_USED
    table.do(Move, who=1)
    with refused(TurnReason.MOVEMENT_USED):
        table.do(Move, who=1)
    table.roll(SWING.but(occasion=Occasion.OPPORTUNITY), 5)
    with refused(TurnReason.RESPONSE_USED):
        table.roll(SWING.but(weapon=2, occasion=Occasion.LONG_WEAPON), 5)
    table.roll(SWING.but(occasion=Occasion.FREE), 5)
    for _ in range(3):
        table.roll(Defence(who=1, foe=1), 5)
    assert table.do(NextRound).round == 2
    assert table.preview(SWING).refusal is None


def test_the_action_trades_for_a_movement_but_not_the_reverse():
    table = fight()
    assert [table.do(Move, who=1).traded_action for _ in range(2)] == [False, True]
    assert table.preview(SWING).refusal.reason is TurnReason.ACTION_USED


def test_a_charge_needs_action_and_movement():
    table = fight()
    table.do(Move, who=1)
    assert (
        table.preview(SWING.but(occasion=Occasion.CHARGE)).refusal.reason
        is TurnReason.MOVEMENT_USED
    )


def test_a_foes_charge_lasts_through_the_players_next_turn():
    table = fight()
    table.roll(Defence(who=1, foe=1, occasion=Occasion.CHARGE), 5, 6)
    table.do(NextRound)
    assert table.preview(SWING).edge is Edge.ADVANTAGE
    table.do(NextRound)
    assert table.preview(SWING).edge is Edge.NONE


def test_only_a_long_weapon_responds_as_one():
    with refused(CombatReason.NOT_A_LONG_WEAPON):
        fight().roll(SWING.but(occasion=Occasion.LONG_WEAPON), 5)


def test_a_held_action_is_spent_as_the_response():
    table, held = fight(), SWING.but(occasion=Occasion.HELD)
    assert table.preview(held).refusal.reason is TurnReason.NOTHING_HELD
    table.do(Hold, who=1, trigger="the door opens")
    table.roll(held, 5)
    assert (table.hero.turn.responded, table.hero.turn.holding) == (True, None)


def test_help_gives_advantage_once_and_is_not_wasted_on_a_defence():
    table = fight()
    table.do(HelpAlly, who=2, ally=1)
    table.roll(Defence(who=1, foe=1), 5)
    assert table.roll(SWING, 3, 9).roll.face == 9
    assert table.preview(SWING).edge is Edge.NONE
    with refused(ManoeuvreReason.NEEDS_AN_ALLY):
        table.do(HelpAlly, who=1, ally=1)


@pytest.mark.parametrize(
    ("calling", "spent"), [("priest", (True, False)), ("paladin", (False, True))]
)
def test_a_paladin_interposes_with_the_response(calling, spent):
    table = fight()
    table.edit(faith=Faith(calling=calling))
    table.do(Interpose, who=1, ally=2)
    assert (table.hero.turn.acted, table.hero.turn.responded) == spent
    assert table.campaign.defender_of(2).id == 1
    assert table.campaign.forgetting(2).characters[0].turn.guarding is None


@pytest.mark.parametrize(
    ("size", "bonuses"), [("normal", [0, 1, 2, 3, 3]), ("large", [0, 0, 1, 1, 2])]
)
def test_mobbing_is_counted_per_target_and_round(size, bonuses):
    table = fight(heroes=5, foes=2, size=size)
    assert [table.roll(SWING.but(who=who), 5).roll.bonus for who in range(1, 6)] == bonuses
    assert table.preview(SWING).bonus == table.preview(SWING.but(who=5, foe=2)).bonus == 0
    table.do(NextRound)
    assert table.preview(SWING.but(who=5)).bonus == 0
    assert table.preview(SWING.but(earlier=6, bonus=2)).bonus == 5


def test_foes_mob_too():
    table = fight(foes=3)
    assert [table.roll(Defence(who=1, foe=foe), 5).roll.threshold for foe in (1, 2)] == [12, 13]
    table.do(RemoveFoe, foe=1)
    assert table.preview(Defence(who=1, foe=3)).threshold == 13


def test_sweeps():
    assert [size.side for size in (Size.LARGE, Size.HUGE, Size.BOUNDLESS)] == [2, 3, 4]
    table = fight(heroes=3, foes=2, size="large")
    assert [each.who for each in sweep_defences(table.campaign, Defence(foe=1), (1, 3))] == [1, 3]
    with refused(CombatReason.SWEEP_TOO_WIDE, most=2):
        sweep_defences(table.campaign, Defence(foe=1), (1, 2, 3))
    with refused(CombatReason.TOO_SMALL_TO_SWEEP):
        sweep_attacks(table.campaign, SWING, (1, 2))
    table.edit(size="large")
    blows = sweep_attacks(table.campaign, SWING, (1, 2))
    assert [table.roll(blow, 11).attempt.foe for blow in blows] == [1, 2]


def test_the_fallen_leave_the_table():
    table = fight(foes=2, max_stamina=3)
    table.roll(SWING.but(bonus=5), 8)
    table.do(ClearFoes)
    assert ([foe.id for foe in table.campaign.foes], table.campaign.facing) == ([2], 0)
    assert table.do(EndFight).foes == 1
    assert (table.campaign.foes, table.campaign.in_fight) == ((), False)


def test_bleeding_ticks_unless_denied():
    bleeding = HERO.but(states=[State.BLEEDING])
    warded = bleeding.but(objects=listed(runed("nokh", denies="bleeding")))
    table = Table(bleeding, warded, foes=[Foe(states=[State.BLEEDING])])
    assert table.do(StartFight).bled == ()
    bled = table.do(NextRound).bled
    assert [(each.id, each.is_foe, each.after) for each in bled] == [(1, False, 9), (1, True, 9)]


def test_scene_and_episode_reset_only_what_is_written():
    worn = HERO.but(
        will=3,
        stamina_lost=4,
        essence_spent=2,
        debt=2,
        breath=1,
        flaw_refunded=True,
        states=[State.SHAKEN],
    )
    table = Table(worn.marking(raised_grade=True, deaf=True), Character(), round=3)
    scene = table.do(BeginScene)
    assert [each.what for each in scene.renewals] == [(Renewed.GRADE_RAISE, Renewed.DEAF)]
    assert (scene.scene, scene.ended_fight, table.hero) == (2, True, worn.but(id=1))
    assert table.do(BeginEpisode).renewals[0].what == (Renewed.BREATH, Renewed.FLAW_REFUND)
    assert table.hero == worn.but(id=1, breath=3, flaw_refunded=False)
    assert (table.campaign.episode, table.campaign.scene) == (2, 1)
