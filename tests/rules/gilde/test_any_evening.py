"""Whatever a table does, points stay in bounds, all survives JSON, and undo leads back."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from companion.play import roster
from companion.rules.dice.source import RandomDice
from companion.rules.encounter.foes import AddFoes, RemoveFoe
from companion.rules.gilde.actions import (
    attacks,
    checks,
    contests,
    deeds,
    dying,
    falls,
    guild,
    hits,
    rest,
    sheet,
    spells,
    turns,
)
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.check import Winner
from companion.rules.gilde.cost import Timing
from companion.rules.gilde.creature import Readied, Side, Status, Who
from companion.rules.gilde.fight import Deed
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.samples import with_sample_party
from companion.rules.gilde.spell import Effect
from companion.rules.refusal import Refusal
from tests.support.store import session_with

PARTY = with_sample_party(Campaign(), str)
ids = st.integers(1, 2)
whos = st.builds(Who, side=st.sampled_from(Side), id=ids)
timings = st.sampled_from(Timing)
amounts = st.integers(0, 40)
contenders = st.builds(contests.Contender, who=whos)
house_rules = st.builds(
    HouseRules,
    opportunity_ap=st.integers(0, 3),
    **{n: ... for n in HouseRules.model_fields if n != "opportunity_ap"},
)


def doing(kind, **choices):
    return st.fixed_dictionaries(choices).map(lambda chosen: kind(**chosen))


fights = st.one_of(
    doing(turns.RollInitiative, who=st.lists(whos, max_size=4)),
    doing(turns.NextTurn),
    doing(turns.MoveInOrder, who=whos, by=st.integers(-2, 2)),
    doing(turns.LeaveFight, who=whos),
    doing(turns.EndFight),
    doing(turns.EndMyTurn),
    doing(turns.SetInitiative, who=whos, initiative=amounts),
    doing(deeds.Act, who=whos, deed=st.sampled_from(Deed), timing=timings),
    doing(deeds.Ready, who=whos, readied=st.builds(Readied, ap=st.integers(0, 3))),
    doing(AddFoes, entry=ids),
    doing(RemoveFoe, foe=ids),
)
blows = st.one_of(
    doing(
        attacks.Attack,
        who=whos,
        target=whos,
        timing=timings,
        weapon=st.sampled_from([w for hero in PARTY.characters for w in hero.weapons]),
    ),
    doing(
        spells.CastSpell,
        who=whos,
        timing=timings,
        aims=st.lists(st.builds(spells.Aim, who=whos), max_size=3),
        spell=st.sampled_from([spell for hero in PARTY.characters for spell in hero.spells]),
    ),
    doing(falls.Fall, who=whos, fields=st.integers(0, 9), target=st.none() | amounts),
    doing(hits.Receive, who=whos, amount=amounts, effect=st.sampled_from(Effect)),
    doing(checks.RollCheck, who=whos, target=st.none() | amounts),
    doing(
        contests.Contest,
        actor=contenders,
        opponent=st.none() | contenders,
        purpose=st.sampled_from(contests.Purpose),
        ruling=st.none() | st.sampled_from(Winner),
    ),
)
downtime = st.one_of(
    *(
        doing(action, who=ids)
        for action in (
            dying.Die,
            dying.Stabilise,
            dying.CountRound,
            dying.TossForLife,
            rest.ShortRest,
            guild.SpendFate,
        )
    ),
    doing(rest.ShortRest, who=ids, first=st.just("mana"), to_life=st.none() | amounts),
    doing(rest.LongRest, who=st.lists(ids, max_size=2)),
    doing(guild.Award, who=st.lists(ids, max_size=2), amount=amounts),
    doing(guild.BeginNight),
    doing(guild.EndNight),
    doing(sheet.SetStatus, who=whos, on=st.booleans(), status=st.sampled_from(Status)),
    doing(sheet.SetPoints, who=whos, pool=st.just("life"), value=st.integers(-5, 50)),
    doing(sheet.SetMaximum, who=whos, pool=st.just("life"), value=st.integers(1, 50)),
    doing(roster.Delete, who=ids),
)


class Evening(RuleBasedStateMachine):
    @initialize(rules=house_rules, seed=st.integers(0, 99))
    def sit_down(self, rules, seed):
        start = PARTY.but(house_rules=rules)
        self.start, _ = AddFoes(entry=PARTY.bestiary[0].id, count=2).run(start, None)
        self.session = session_with("gilde", self.start, RandomDice(seed))

    def attempt(self, command, corrects=None):
        before = self.session.campaign
        try:
            played = self.session.run(command, corrects=corrects)
        except Refusal:
            assert self.session.campaign is before
            return None
        if played.result and corrects is None:
            assert self.session.record.journal.recent[-1].result() == played.result
        return played

    @rule(command=fights | downtime | blows)
    def act(self, command):
        self.attempt(command)

    @rule(command=blows, other=whos)
    def attack_and_change_the_target_twice(self, command, other):
        played = self.attempt(command)
        if played and isinstance(command, attacks.Attack):
            self.attempt(command.aimed_at(other), played.id)
            once = self.session.campaign
            self.attempt(command.aimed_at(other), played.id)
            assert self.session.campaign == once

    @rule(who=ids, choice=st.sampled_from(dying.Choice))
    def fall_and_choose(self, who, choice):
        self.attempt(hits.Receive(who=Who(id=who), amount=999))
        self.attempt(dying.FaceDeath(who=who, choice=choice))

    @invariant()
    def in_bounds(self):
        campaign = self.session.campaign
        for creature in campaign.creatures:
            assert 0 <= creature.life <= creature.max_life
            assert 0 <= creature.ap <= 3
            assert creature.guard <= creature.max_guard or campaign.house_rules.guard_above_maximum
        for hero in campaign.characters:
            assert 0 <= hero.mana <= hero.max_mana
            assert 0 <= hero.experience < 20
            assert hero.life == 0 or hero.dying_choice is None
        fighters = [place.who for place in campaign.fight.order] if campaign.fight else []
        assert len(set(fighters)) == len(fighters)
        assert all(map(campaign.lookup, fighters))

    def teardown(self):
        if not hasattr(self, "session"):
            return
        end = self.session.campaign
        assert Campaign.model_validate_json(end.model_dump_json()) == end
        while self.session.can_undo:
            self.session.undo()
        assert self.session.campaign == self.start


TestEvening = Evening.TestCase
# At three undoable steps a rule, an evening stays within the depth of undo.
TestEvening.settings = settings(max_examples=40, stateful_step_count=30)
