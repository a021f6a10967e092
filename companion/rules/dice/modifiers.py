"""What may follow the sides of a die: keep, drop, reroll, and roll again on the maximum."""

from dataclasses import replace

from companion.rules.dice.errors import LONGEST_CHAIN, DiceError, DiceReason
from companion.rules.dice.tokens import Cursor, Kind, Token, fault
from companion.rules.dice.tree import Pool

_KEEPING = (Kind.KEEP_HIGHEST, Kind.KEEP_LOWEST)
_DROPPING = (Kind.DROP_HIGHEST, Kind.DROP_LOWEST)
_ENDS = (Kind.HIGHEST, Kind.LOWEST)
_LEAVING_THE_LOWEST = (Kind.KEEP_LOWEST, Kind.DROP_HIGHEST, Kind.HIGHEST)
MODIFIERS = (*_KEEPING, *_DROPPING, Kind.REROLL, Kind.AGAIN)


def modified(pool: Pool, cursor: Cursor, *, named: bool) -> Pool:
    """`named` says that the count comes from a sheet, where a small one is no mistake."""
    chose = explodes = False
    while True:
        if which := _choice(cursor):
            if chose:
                raise fault(DiceReason.SAID_TWICE, which)
            pool, chose = _chosen(pool, which, cursor, named), True
        elif mark := cursor.take(Kind.AGAIN):
            if explodes:
                raise fault(DiceReason.SAID_TWICE, mark)
            pool, explodes = replace(pool, again=1 if _once(cursor) else LONGEST_CHAIN), True
        elif mark := cursor.take(Kind.REROLL):
            pool = _rerolling(pool, mark, cursor)
        else:
            return pool


def _once(cursor: Cursor) -> bool:
    return cursor.peek().start == cursor.end and cursor.take(Kind.ONCE) is not None


def _choice(cursor: Cursor) -> Token | None:
    token = cursor.peek()
    # After a space, a d is another die whose plus was forgotten.
    if token.kind is Kind.DIE and token.text == "d" and token.start == cursor.end:
        return cursor.take(Kind.DIE)
    if token.kind is Kind.MINUS and cursor.peek(1).kind in _ENDS:
        cursor.take(Kind.MINUS)
        return cursor.take(*_ENDS)
    return cursor.take(*_KEEPING, *_DROPPING)


def _chosen(pool: Pool, which: Token, cursor: Cursor, named: bool) -> Pool:
    number = None if which.kind in _ENDS else cursor.take(Kind.NUMBER)
    keep = many = int(number.text) if number else 1
    if which.kind not in _KEEPING:
        keep = max(pool.count - many, 0)
        if keep == 0 and not named:
            raise fault(DiceReason.ALL_DROPPED, number or which)
    elif keep == 0 or (keep > pool.count and not named):
        raise fault(DiceReason.KEEP_OUT_OF_RANGE, number or which, limit=pool.count)
    return replace(pool, keep=min(keep, pool.count), lowest=which.kind in _LEAVING_THE_LOWEST)


def _rerolling(pool: Pool, mark: Token, cursor: Cursor) -> Pool:
    once = _once(cursor)
    face = cursor.take(Kind.NUMBER)
    if face is None:
        raise fault(DiceReason.NEEDS_FACE, cursor.peek())
    if not 1 <= int(face.text) <= pool.sides:
        raise fault(DiceReason.NO_SUCH_FACE, face, sides=pool.sides)
    if pool.rerolls and once != pool.reroll_once:
        raise DiceError(DiceReason.SAID_TWICE, mark.start, face.end)
    rerolls = pool.rerolls | {int(face.text)}
    if len(rerolls) == pool.sides and not once:
        raise DiceError(DiceReason.ENDLESS_REROLL, mark.start, face.end)
    return replace(pool, rerolls=rerolls, reroll_once=once)
