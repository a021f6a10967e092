"""From sheets and foes to a skirmish."""

from companion.rules.encounter.deadliness import Work
from companion.rules.encounter.matchup import Matchup
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character, Dying
from companion.rules.gilde.creature import Cover, Creature, Seat, SeatNumbers, Status
from companion.rules.gilde.damage import Situation, attack_steps, final, sure_miss
from companion.rules.gilde.deadliness.skirmish import Blow, Fighter, Skirmish
from companion.rules.gilde.fight import Fight
from companion.rules.gilde.house_rules import HouseRules
from companion.rules.gilde.traits import Attributes
from companion.rules.gilde.weapon import Weapon


def can_fight(member: Character | Seat, lost: int, under_way: Campaign | None) -> bool:
    """A character outside the order was left out. A seat may only be late to call theirs."""
    if isinstance(member, Seat):
        return _points(_stand_in(member)) > lost
    left_out = under_way and under_way.in_fight and not under_way.is_fighting(member.who)
    return member.dying in (None, Dying.FIGHTING_ON) and not left_out


def muster(matchup: Matchup) -> Work[Skirmish]:
    rules, fight = matchup.house_rules, matchup.under_way.fight if matchup.under_way else None
    party = [_stand_in(it) if isinstance(it, Seat) else it for it in matchup.party]
    everyone: list[Creature] = [*party, *sorted(matchup.foes, key=_points)]
    heroes, foes = range(len(party)), range(len(party), len(everyone))
    fighters = []
    for place, creature in enumerate(everyone):
        by_cover = {cover: _best_blow(creature, cover, rules) for cover in Cover}
        targets = foes if place in heroes else heroes
        blows = {at: blow for at in targets if (blow := by_cover[everyone[at].cover])}
        lost = matchup.lost[place] if place in heroes else 0
        fighters.append(_fighter(creature, lost, blows, fight))
        yield
    if fight is None:
        return Skirmish(fighters, len(party), rules)
    places = {creature.who: place for place, creature in enumerate(everyone)}
    order = [places[it.who] for it in fight.order if it.who in places]
    return Skirmish(fighters, len(party), rules, order, places.get(fight.current))


def _points(creature: Creature) -> int:
    """Someone who fights on at 0 LP drops at the next wound."""
    return creature.guard + max(creature.life, 1)


def _stand_in(seat: Seat) -> Seat:
    typed = seat.numbers or SeatNumbers()
    return seat.but(
        life=typed.life,
        guard=typed.guard,
        attributes=Attributes(dexterity=typed.initiative),
        weapons=(Weapon(count=typed.count, sides=typed.sides, bonus=typed.bonus),),
    )


def _fighter(creature: Creature, lost: int, blows: dict[int, Blow], fight: Fight | None) -> Fighter:
    first_ap, initiative = creature.ap_per_turn, None
    if fight and (at := fight.index(creature.who)) is not None:
        initiative = fight.order[at].initiative
        if creature.who == fight.current:
            first_ap = 0 if fight.elsewhere else creature.ap
        elif creature.who in fight.have_acted:
            first_ap = 0
    return Fighter(
        points=_points(creature) - lost,
        blows=blows,
        ap=creature.ap_per_turn,
        first_ap=first_ap,
        prone=Status.PRONE in creature.statuses,
        dexterity=creature.attributes.dexterity,
        initiative=initiative,
    )


def _best_blow(attacker: Creature, cover: Cover, rules: HouseRules) -> Blow | None:
    """With the weapon whose average throw deals the most. None if none can hit."""
    situation = Situation(cover=cover, blind=Status.BLIND in attacker.statuses)

    def blow(weapon: Weapon) -> Blow:
        added = attacker.modifier(weapon.style.attribute) + weapon.bonus
        where = None if cover is Cover.NONE else situation
        return Blow(weapon.count, weapon.sides, added, weapon.style, where)

    def hundredths(it: Blow) -> int:
        amount = 50 * it.dice * (it.sides + 1) ** 2 // it.sides + 100 * it.added
        return final(amount, attack_steps(amount, 0, 0, it.style, situation, rules))

    usable = (blow(it) for it in attacker.weapons if not sure_miss(it.style, situation))
    return max(usable, key=hundredths, default=None)
