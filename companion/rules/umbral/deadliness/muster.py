"""From sheets and foes to a skirmish. Every blow is read off the command that would roll it."""

from functools import lru_cache

from companion.rules.encounter.deadliness import Work
from companion.rules.encounter.matchup import Matchup
from companion.rules.umbral.actions.attack import Attack
from companion.rules.umbral.actions.defence import Defence
from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.rules.umbral.check import FACES, read
from companion.rules.umbral.deadliness.skirmish import Blow, Fighter, Skirmish
from companion.rules.umbral.foe import Foe, Seat, SeatNumbers
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.size import MOBBING_CAP, Size, mobbing_bonus, scaled_potency
from companion.rules.umbral.states import BLEEDING_PER_ROUND, State
from companion.rules.umbral.terms import total
from companion.rules.umbral.turn import Turn

Member = Character | Seat


def stamina_of(member: Member, lost: int = 0) -> int:
    return member.stamina if isinstance(member, Character) else _numbers(member).stamina - lost


def can_fight(member: Member, lost: int, under_way: Campaign | None) -> bool:
    return stamina_of(member, lost) > 0


def muster(matchup: Matchup) -> Work[Skirmish]:
    party: list[Member] = list(matchup.party)
    foes: list[Foe] = sorted(matchup.foes, key=lambda foe: foe.stamina)
    most_attackers = len(party) + len(foes)
    heroes = [_hero(it, lost) for it, lost in zip(party, matchup.lost, strict=True)]
    enemies = [_fighter(it.stamina, it.size, State.BLEEDING in it.states) for it in foes]
    rested = [member.but(turn=Turn()) for member in party]
    for at, foe in enumerate(foes):
        kind = foe.but(id=1, name="", stamina_lost=0, turn=Turn())
        for place, member in enumerate(rested):
            attack, defence = _blows(member, kind, matchup.house_rules)
            heroes[place].blows[len(party) + at], enemies[at].blows[place] = attack, defence
            yield
    if matchup.under_way:
        heroes, enemies = _mid_round(matchup.under_way, party, heroes, foes, enemies)
    fighters = [
        it._replace(mobbing=_mobbing(who.size, it.mobbed_by + most_attackers))
        for who, it in zip([*party, *foes], [*heroes, *enemies], strict=True)
    ]
    return Skirmish(fighters, len(party))


def _numbers(seat: Seat) -> SeatNumbers:
    return seat.numbers or SeatNumbers()


def _hero(member: Member, lost: int) -> Fighter:
    bleeding = isinstance(member, Character) and member.suffers(State.BLEEDING)
    return _fighter(stamina_of(member, lost), member.size, bleeding)


def _fighter(stamina: int, size: Size, bleeding: bool) -> Fighter:
    return Fighter(stamina, {}, size.side, (), BLEEDING_PER_ROUND if bleeding else 0)


@lru_cache(maxsize=16)
def _mobbing(size: Size, most: int) -> tuple[int, ...]:
    return tuple(mobbing_bonus(earlier, size) for earlier in range(most))


def _mid_round(
    campaign: Campaign,
    party: list[Member],
    heroes: list[Fighter],
    foes: list[Foe],
    enemies: list[Fighter],
) -> tuple[list[Fighter], list[Fighter]]:
    """Once a foe has acted, the party has. Of the seats, only the number of blows is known."""
    foes_turn = any(foe.turn.acted for foe in foes)
    seats_done = campaign.seats[: sum(foe.turn.others for foe in campaign.foes)]
    return [
        hero._replace(
            acted=foes_turn or member.turn.acted or member in seats_done,
            mobbed_by=campaign.earlier_on(member, None),
        )
        for member, hero in zip(party, heroes, strict=True)
    ], [
        enemy._replace(acted=foe.turn.acted, mobbed_by=campaign.earlier_on_foe(foe, None))
        for foe, enemy in zip(foes, enemies, strict=True)
    ]


@lru_cache(maxsize=128)
def _blows(member: Member, foe: Foe, rules: HouseRules) -> tuple[Blow, Blow]:
    """Theirs with the weapon that deals this foe the most, and the foe's."""
    if isinstance(member, Character):
        table = Campaign(house_rules=rules, characters=(member,), foes=(foe,))
        weapons: list[int | None] = [weapon.id for weapon in member.weapons]
        attacks = [Attack(who=member.id, foe=foe.id, weapon=it) for it in weapons or [None]]
        defence = Defence(who=member.id, foe=foe.id)
    else:
        table, typed = Campaign(house_rules=rules, foes=(foe,)), _numbers(member)
        potency = scaled_potency(typed.potency, member.size)
        attack = Attack(foe=foe.id, usual_bonus=typed.attack_bonus)
        attacks = [attack.model_copy(update={"potency": potency})]  # Size may pass its limit.
        defence = Defence(foe=foe.id, usual_bonus=typed.defence_bonus)
    best = max((attack.numbers(table) for attack in attacks), key=_mean_damage)
    return _blow(best), _blow(defence.numbers(table))


def _mean_damage(preview: Preview) -> float:
    odds, damage = preview.odds or {}, preview.damage or {}
    return float(sum(chance * damage[grade] for grade, chance in odds.items()))


def _blow(preview: Preview) -> Blow:
    bonus, threshold, damage = preview.bonus, total(preview.threshold_terms), preview.damage or {}
    # Mobbing raises the hero's roll or the foe's Attack: against the roller, or for them.
    sign = -1 if preview.inverted else 1
    rows = tuple(
        tuple(
            damage[read(face, bonus + sign * mob, threshold, preview.scale).grade] for face in FACES
        )
        for mob in range(MOBBING_CAP + 1)
    )
    if preview.edge is Edge.NONE:
        return Blow(None, rows)
    return Blow(max if preview.edge is Edge.ADVANTAGE else min, rows)
