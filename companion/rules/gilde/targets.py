"""Whom someone can go for, and whom they mean when they have not said."""

from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.creature import Creature, Side, Who
from companion.rules.gilde.spell import Spell


def opposes(who: Who | None, other: Who) -> bool:
    """Seats stand with the party. Whatever has no sheet, such as a trap, is against everyone."""
    return who is None or (who.side is Side.FOES) != (other.side is Side.FOES)


def rivals(campaign: Campaign, who: Who | None) -> list[Creature]:
    """Everyone else who is still there, the other side first."""
    others = (each for each in campaign.creatures if each.who != who and not each.is_gone)
    return sorted(others, key=lambda each: not opposes(who or Who(id=0), each.who))


def tracks_a_target(campaign: Campaign, who: Who | None) -> bool:
    """Whether damage from `who` could land on anyone whose points this phone keeps."""
    return any(each.tracked and opposes(who, each.who) for each in rivals(campaign, who))


def usual_opponent(campaign: Campaign, who: Who | None, last: Who | None = None) -> Who | None:
    """Whom they went for `last`; once that one is gone, the first of the other side who stands."""
    others = rivals(campaign, who)
    if any(each.who == last for each in others):
        return last
    opposing = (each for each in others if who and opposes(who, each.who))
    first = max(opposing, key=lambda each: each.can_act, default=None)
    return first.who if first else None


def who_moved(campaign: Campaign, who: Who | None) -> Who | None:
    """The target of an opportunity attack. With no move noted here, whoever has the turn."""
    fight = campaign.fight
    for mover in (fight.moved, fight.current) if fight else ():
        if mover and opposes(who, mover) and campaign.is_there(mover):
            return mover
    return None


def usual_target(
    campaign: Campaign, who: Who | None, spell: Spell, opponent: Who | None
) -> Who | None:
    """Help goes to the caster, and harm to their `opponent`, but never unasked to an ally."""
    if spell.effect.helps or who is None:
        return who
    if not spell.harms or opponent is None:
        return None
    return opponent if opposes(who, opponent) else usual_opponent(campaign, who)
