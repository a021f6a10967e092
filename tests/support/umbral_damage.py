"""Whether each point of Umbral damage is accounted for. It reads the pools, not the card."""

from companion.rules.umbral.actions.attempt import FollowUp, RollResult
from companion.rules.umbral.actions.harm import DamagePlaced


def check_damage(played):
    """It has landed in full, waits in full, or has nobody on this phone to land on."""
    result, before, after = played.result, played.before, played.after
    if not isinstance(result, RollResult) or not result.damage:
        return
    waits = [each.amount for each in after.waiting if each.roll == played.id]
    if FollowUp.CANCEL_DAMAGE in result.taken:
        assert (result.harmed, waits) == ((), [])
    elif result.harmed:
        assert waits == []
        _check_landed(played, result.damage)
    elif not waits:
        tracked = {foe.id for foe in before.foes if foe.tracked and foe.stamina}
        aims = set(played.command.aims)
        is_ours = result.kind == "umbral.defence"
        assert result.actor is None if is_ours else not (tracked & aims if aims else tracked)
    else:
        assert waits == [result.damage]


def check_placed(played, amount):
    assert isinstance(played.result, DamagePlaced)
    _check_landed(played, amount)


def _check_landed(played, damage):
    for harm in played.result.harmed:
        was, now = (
            next(it for it in (each.foes if harm.is_foe else each.characters) if it.id == harm.id)
            for each in (played.before, played.after)
        )
        assert now.stamina == max(was.stamina - damage, 0)
