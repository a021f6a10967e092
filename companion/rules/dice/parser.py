"""From typed text to a tree.

sum     = ["+"] product {("+" | "-") product}
product = factor {"*" factor}
factor  = ["-"] (value | [value] "d" (number | "%") [("kh" | "kl") [number]])
value   = number | name | "(" sum ")"
"""

from collections.abc import Callable, Mapping

from companion.rules.dice.errors import (
    MAX_DEPTH,
    MAX_DICE,
    MAX_LENGTH,
    MAX_SIDES,
    MAX_TOTAL,
    DiceError,
    DiceReason,
)
from companion.rules.dice.tokens import Kind, Token, tokenize
from companion.rules.dice.tree import (
    Brackets,
    Chain,
    Constant,
    Expression,
    Negation,
    Node,
    Operator,
    Pool,
    bounds,
    joined_bounds,
    leaves,
)

_ADDITION: Mapping[Kind, Operator] = {Kind.PLUS: "+", Kind.MINUS: "-"}
_MULTIPLICATION: Mapping[Kind, Operator] = {Kind.TIMES: "*"}
_KEEP = (Kind.HIGHEST, Kind.LOWEST)


def parse(text: str, variables: Mapping[str, int] | None = None) -> Expression:
    """Names are the keys of `variables`, typed in any case, with or without accents."""
    if len(text) > MAX_LENGTH:
        raise DiceError(DiceReason.TOO_LONG, MAX_LENGTH, len(text), limit=MAX_LENGTH)
    if not text.strip():
        raise DiceError(DiceReason.EMPTY, 0, len(text))
    return Expression(text, _Parser(text, variables or {}).whole())


class _Parser:
    def __init__(self, text: str, variables: Mapping[str, int]) -> None:
        self._variables = variables
        self._tokens = tokenize(text, variables)
        self._ahead: Token | None = None
        self._end = 0
        self._depth = 0
        self._dice = 0

    def whole(self) -> Node:
        node = self._sum()
        if self._next.kind is not Kind.END:
            raise self._stray()
        return node

    @property
    def _next(self) -> Token:
        self._ahead = self._ahead or next(self._tokens)
        return self._ahead

    def _take(self, *kinds: Kind) -> Token | None:
        token = self._next
        if token.kind not in kinds:
            return None
        self._ahead, self._end = None, token.end
        return token

    def _sum(self) -> Node:
        self._take(Kind.PLUS)
        return self._chain(_ADDITION, lambda: self._chain(_MULTIPLICATION, self._factor))

    def _chain(self, operators: Mapping[Kind, Operator], operand: Callable[[], Node]) -> Node:
        start = self._next.start
        first = operand()
        span = bounds(first)
        rest: list[tuple[Operator, Node]] = []
        while max(map(abs, span)) <= MAX_TOTAL:
            token = self._take(*operators)
            if token is None:
                return Chain(first, tuple(rest)) if rest else first
            operator, node = operators[token.kind], operand()
            rest.append((operator, node))
            span = joined_bounds(operator, span, bounds(node))
        raise DiceError(DiceReason.TOO_LARGE, start, self._end, limit=MAX_TOTAL)

    def _factor(self) -> Node:
        negative = self._take(Kind.MINUS)
        start = self._next.start
        node = Constant(1) if self._next.kind is Kind.DIE else self._value()
        if self._next.kind is Kind.DIE:
            node = self._pool(node, start)
        return Negation(node) if negative else node

    def _value(self) -> Node:
        if token := self._take(Kind.NUMBER):
            return Constant(int(token.text))
        if token := self._take(Kind.NAME):
            return Constant(self._variables[token.text], token.text)
        opening = self._take(Kind.OPEN)
        if opening is None:
            raise _fault(DiceReason.NEEDS_VALUE, self._next)
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _fault(DiceReason.TOO_DEEP, opening, limit=MAX_DEPTH)
        inner = self._sum()
        self._depth -= 1
        if self._take(Kind.CLOSE):
            return Brackets(inner)
        ended = self._next.kind is Kind.END
        raise _fault(DiceReason.UNCLOSED_BRACKET, opening) if ended else self._stray()

    def _pool(self, how_many: Node, start: int) -> Pool:
        parts = list(leaves(how_many))
        if any(isinstance(part, Pool) for part in parts):
            raise DiceError(DiceReason.ROLLED_COUNT, start, self._end)
        # A count that comes from a sheet may be small today. That is no mistake in the text.
        named = any(isinstance(part, Constant) and part.name for part in parts)
        count = max(bounds(how_many)[0], 0)
        if count == 0 and not named:
            raise DiceError(DiceReason.NO_DICE, start, self._end)
        self._take(Kind.DIE)
        sides = self._sides()
        self._dice += count
        if self._dice > MAX_DICE:
            raise DiceError(DiceReason.TOO_MANY_DICE, start, self._end, limit=MAX_DICE)
        which = self._take(*_KEEP)
        if which is None:
            return Pool(count, sides, count)
        number = self._take(Kind.NUMBER)
        keep = int(number.text) if number else 1
        if keep == 0 or (keep > count and not named):
            raise _fault(DiceReason.KEEP_OUT_OF_RANGE, number or which, limit=count)
        return Pool(count, sides, min(keep, count), lowest=which.kind is Kind.LOWEST)

    def _sides(self) -> int:
        if self._take(Kind.PERCENT):
            return 100
        token = self._take(Kind.NUMBER)
        if token is None:
            raise _fault(DiceReason.NEEDS_SIDES, self._next)
        sides = int(token.text)
        if sides == 0:
            raise _fault(DiceReason.NO_SIDES, token)
        if sides > MAX_SIDES:
            raise _fault(DiceReason.TOO_MANY_SIDES, token, limit=MAX_SIDES)
        return sides

    def _stray(self) -> DiceError:
        """The error for a token that follows a complete term."""
        token = self._next
        if token.kind is Kind.CLOSE:
            return _fault(DiceReason.UNOPENED_BRACKET, token)
        if token.kind in _KEEP:
            return _fault(DiceReason.KEEP_WITHOUT_DICE, token)
        return _fault(DiceReason.NEEDS_OPERATOR, token)


def _fault(reason: DiceReason, token: Token, **facts: int) -> DiceError:
    return DiceError(reason, token.start, token.end, **facts)
