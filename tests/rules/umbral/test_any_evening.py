from contextlib import suppress
from functools import partial

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from companion.rules.campaign import Result
from companion.rules.dice.source import RandomDice
from companion.rules.edits import of_character, set_fields
from companion.rules.encounter.foes import AddFoes, ClearFoes, HurtFoe, RemoveFoe, add_new_foes
from companion.rules.encounter.seats import AddSeat
from companion.rules.refusal import Refusal, why_not
from companion.rules.umbral import Edge, Inscription, Prayer, Rune, Size, Spell
from companion.rules.umbral.actions import rolling
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.bindings import Bind, UseBinding
from companion.rules.umbral.actions.check import Check, Opposed
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.actions.encounter import ToggleFoeState
from companion.rules.umbral.actions.end_turn import EndTurn
from companion.rules.umbral.actions.giving import Give
from companion.rules.umbral.actions.impulse import BondSpeaks, RefundFlaw, Withstand
from companion.rules.umbral.actions.manoeuvres import (
    BreakFree,
    HelpAlly,
    Hold,
    Interpose,
    Move,
    Shove,
)
from companion.rules.umbral.actions.objects import UseObject
from companion.rules.umbral.actions.prayer import Observance, Observe, Pray
from companion.rules.umbral.actions.progress import Buy, GainMilestone, SpendMilestones
from companion.rules.umbral.actions.rune import Carve
from companion.rules.umbral.actions.seats import AttackSeat
from companion.rules.umbral.actions.sheet import DeclareDetail, SetState
from companion.rules.umbral.actions.spell import Cast, Resist
from companion.rules.umbral.actions.time import (
    BeginEpisode,
    BeginScene,
    EndFight,
    NextRound,
    StartFight,
)
from companion.rules.umbral.belongings import Belonging
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.foe import Foe
from companion.rules.umbral.progress import Advance
from companion.rules.umbral.rune import Function
from companion.rules.umbral.samples import with_sample_party
from companion.rules.umbral.states import HEAD_STATES, Impulse, State
from companion.rules.umbral.turn import Occasion
from tests.support.store import session_with

pick = st.sampled_from
heroes = st.integers(1, 4)
foes = st.integers(0, 2)
small = st.integers(0, 2)
flag = st.booleans()
occasions = pick([Occasion.FREE, Occasion.FREE, *Occasion])
spells = st.builds(Spell, potency=small, reach=small, harmful=flag)
prayers = st.builds(
    Prayer, domain=small, magnitude=st.integers(0, 3), elder=flag, gift=flag, harmful=flag
)
runes = st.builds(Rune, family=st.just("vael"), function=pick(Function), denies=pick(State))
inscriptions = st.builds(
    Inscription,
    material=st.just("gold"),
    runes=st.lists(runes, min_size=1, max_size=3),
    open_door=flag,
)


def attempts_of(kind, who=heroes, **fields):
    return st.builds(kind, who=st.one_of(who, who, st.none()), edge=pick(Edge), **fields)


attempts = st.one_of(
    attempts_of(Check, threshold=st.none() | st.integers(6, 21)),
    attempts_of(Opposed),
    attempts_of(Attack, weapon=st.just(1), foe=st.none() | foes, occasion=occasions),
    attempts_of(Defence, foe=st.none() | foes, occasion=occasions),
    attempts_of(Shove, foe=st.none() | foes),
    attempts_of(BreakFree, foe=st.none() | foes),
    attempts_of(Withstand, impulse=pick(Impulse), breath=flag, flaw_touched=flag),
    attempts_of(Cast, st.just(2), spell=spells, occasion=occasions),
    attempts_of(Resist),
    attempts_of(Pray, st.just(3), prayer=prayers, occasion=occasions),
    attempts_of(Carve, inscription=inscriptions, weapon=st.none() | st.just(1)),
)


calls = st.builds
belongings = st.builds(Belonging, shelf=pick(["objects", "weapons"]), id=small)


def edit(who, field, value):
    return set_fields(of_character(who), **{field: value})


actions = st.one_of(
    *map(calls, [StartFight, NextRound, EndFight, BeginScene, BeginEpisode]),
    calls(ClearFoes),
    calls(HurtFoe, foe=foes, amount=small),
    calls(AddSeat, name=pick(["Ana", "Ben"])),
    calls(AttackSeat, foe=foes, seat=small, occasion=occasions),
    st.builds(add_new_foes, st.builds(Foe, size=pick(Size), drakh=flag), small),
    calls(RemoveFoe, foe=foes),
    calls(SetState, on=flag, who=heroes, state=pick(State)),
    calls(ToggleFoeState, foe=foes, state=pick(State)),
    *(calls(action, who=heroes, ally=heroes) for action in (HelpAlly, Interpose)),
    *(
        calls(action, who=heroes)
        for action in (Hold, Move, EndTurn, DeclareDetail, RefundFlaw, GainMilestone)
    ),
    calls(BondSpeaks, who=heroes, bond=st.just(1)),
    calls(Observe, who=heroes, observance=pick(Observance)),
    calls(Bind, who=st.just(2), spell=spells, uses=small),
    calls(UseObject, who=heroes, belonging=belongings),
    calls(Give, who=heroes, belonging=belongings, to=heroes),
    calls(SpendMilestones, who=heroes, advance=pick(Advance), name=st.just("will")),
    calls(Buy, who=heroes, price=st.integers(0, 7)),
    calls(edit, who=heroes, field=pick(["vigor", "will"]), value=st.integers(-9, 9)),
    calls(
        edit,
        who=heroes,
        field=pick(["debt", "stamina_lost", "essence_spent"]),
        value=st.integers(0, 30),
    ),
)


class Evening(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 999), with_foes=flag)
    def sit_down(self, seed, with_foes):
        self.start = with_sample_party(Campaign(), str)
        if with_foes:
            self.start, _ = AddFoes(entry=self.start.bestiary[0].id, count=2).run(self.start, None)
        self.session = session_with("umbral", self.start, RandomDice(seed))

    @rule(action=actions)
    def act(self, action):
        with suppress(Refusal):
            self.session.run(action)

    @rule()
    def use_a_binding(self):
        for binding in self.session.campaign.character(2).bindings[-1:]:
            self.act(UseBinding(who=2, binding=binding.id))

    @rule(attempt=attempts, choices=st.lists(st.integers(0, 9), max_size=3))
    def roll_and_follow_up(self, attempt, choices):
        """A preview and an offer refuse exactly when the action does."""
        foreseen = attempt.preview(self.session.campaign).refusal
        self._expect(foreseen, partial(self.session.run, attempt))
        for pick_one in () if foreseen else choices:
            roll = self.session.latest
            if offers := rolling.offers(roll.before, roll.command, roll.result):
                offer = offers[pick_one % len(offers)]
                self._expect(offer.refusal, partial(self._follow, roll, offer.choice))

    def _follow(self, roll, choice):
        command = rolling.follow(roll.before, roll.command, roll.result, choice)
        self.session.run(command, corrects=roll.id)

    @staticmethod
    def _expect(foreseen, run):
        refusal = why_not(run)
        assert (refusal and refusal.reason) is (foreseen and foreseen.reason)

    @invariant()
    def resources_stay_in_bounds(self):
        campaign = self.session.campaign
        for hero in campaign.characters:
            assert 0 <= hero.stamina <= hero.max_stamina
            assert 0 <= hero.essence() <= hero.essence_ceiling() <= hero.max_essence()
            assert 0 <= hero.breath <= 3
            assert hero.debt >= 0
            assert 0 <= hero.protection <= 4
            assert 0 <= hero.money_tier <= hero.money
            assert len(set(hero.states) & set(HEAD_STATES)) <= 1
        assert all(0 <= foe.stamina <= foe.max_stamina for foe in campaign.foes)

    @invariant()
    def everything_survives_json(self):
        campaign = self.session.campaign
        assert Campaign.model_validate_json(campaign.model_dump_json()) == campaign
        if latest := self.session.latest:
            kind = Result.by_kind[latest.result.kind]
            assert kind.model_validate_json(latest.result.model_dump_json()) == latest.result

    def teardown(self):
        if not hasattr(self, "session"):
            return
        end = self.session.campaign
        while self.session.can_undo:
            self.session.undo()
        assert self.session.campaign == self.start
        while self.session.can_redo:
            self.session.redo()
        assert self.session.campaign == end


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=80, stateful_step_count=30)
