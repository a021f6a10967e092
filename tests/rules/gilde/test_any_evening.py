"""Whatever a table does, points stay in bounds, all survives JSON, and undo leads back."""

from functools import partial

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
from tests.rules.gilde.table import runner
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


def doing(action, **choices):
    return st.fixed_dictionaries(choices).map(lambda chosen: runner(action, **chosen))


fights = st.one_of(
    doing(turns.roll_initiative, who=st.lists(whos, max_size=4)),
    doing(turns.next_turn),
    doing(turns.move_in_order, who=whos, by=st.integers(-2, 2)),
    doing(turns.leave_fight, who=whos),
    doing(turns.end_fight),
    doing(deeds.act, who=whos, deed=st.sampled_from(Deed), timing=timings),
    doing(deeds.ready, who=whos, readied=st.builds(Readied, ap=st.integers(0, 3))),
    doing(AddFoes, entry=ids),
    doing(RemoveFoe, foe=ids),
)
blows = st.one_of(
    doing(
        attacks.attack,
        who=whos,
        target=whos,
        timing=timings,
        weapon=st.sampled_from([w for hero in PARTY.characters for w in hero.weapons]),
    ),
    doing(
        spells.cast,
        who=whos,
        timing=timings,
        aims=st.lists(st.builds(spells.Aim, who=whos), max_size=3),
        spell=st.sampled_from([spell for hero in PARTY.characters for spell in hero.spells]),
    ),
    doing(falls.fall, who=whos, fields=st.integers(0, 9), target=st.none() | amounts),
    doing(hits.adjust, who=whos, amount=amounts, effect=st.sampled_from(Effect)),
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
            guild.spend_fate,
        )
    ),
    doing(rest.ShortRest, who=ids, first=st.just("mana"), to_life=st.none() | amounts),
    doing(rest.LongRest, who=st.lists(ids, max_size=2)),
    doing(guild.award, who=st.lists(ids, max_size=2), amount=amounts),
    doing(guild.begin_night),
    doing(guild.end_night),
    doing(sheet.SetStatus, who=whos, on=st.booleans(), status=st.sampled_from(Status)),
    doing(sheet.SetPoints, who=whos, pool=st.just("life"), value=st.integers(-5, 50)),
    doing(sheet.SetMaximum, who=whos, pool=st.just("life"), value=st.integers(1, 50)),
    doing(lambda campaign, dice, who: roster.Delete(who=who).run(campaign, dice), who=ids),
)


class Evening(RuleBasedStateMachine):
    @initialize(rules=house_rules, seed=st.integers(0, 99))
    def sit_down(self, rules, seed):
        start = PARTY.but(house_rules=rules)
        self.start, _ = AddFoes(entry=PARTY.bestiary[0].id, count=2).run(start, None)
        self.session = session_with("gilde", self.start, RandomDice(seed))

    def attempt(self, action):
        before = self.session.campaign
        try:
            result = self.session.perform(action)
        except Refusal:
            assert self.session.campaign is before
            return None
        if result:
            assert self.session.record.journal.recent[-1].result() == result
        return result

    @rule(action=fights | downtime | blows)
    def act(self, action):
        self.attempt(action)

    @rule(action=blows)
    def act_and_follow_up_twice(self, action):
        result = self.attempt(action)
        if isinstance(result, hits.Strike):
            follow_up = partial(hits.apply, result=result)
        else:
            return
        self.session.amend(follow_up)
        once = self.session.campaign
        self.session.amend(follow_up)
        assert self.session.campaign == once

    @rule(who=ids, choice=st.sampled_from(dying.Choice))
    def fall_and_choose(self, who, choice):
        self.attempt(partial(hits.adjust, who=Who(id=who), amount=999))
        self.attempt(dying.FaceDeath(who=who, choice=choice).run)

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
