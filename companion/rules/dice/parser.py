"""From typed text to a tree.

line     = ["/r"] sum [comparison sum] [["#"] label]
sum      = ["+"] product {("+" | "-") product}
product  = factor {("*" | "/") factor}
factor   = ["-"] (value | [value] "d" (number | "%") {modifier}) ["[" tag "]"]
value    = number | name | "(" sum ")"
modifier = ("kh" | "kl" | "dh" | "dl") [number] | "-" ("H" | "L") | "!" ["o"] | "r" ["o"] number
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import cast

from companion.rules.dice.errors import (
    MAX_DEPTH,
    MAX_DICE,
    MAX_LENGTH,
    MAX_SIDES,
    MAX_TOTAL,
    DiceError,
    DiceReason,
)
from companion.rules.dice.labels import bare_label, label_start
from companion.rules.dice.modifiers import MODIFIERS, modified
from companion.rules.dice.spans import bounds, can_be_zero, joined_bounds
from companion.rules.dice.tokens import Cursor, Kind, Scanner, fault
from companion.rules.dice.tree import (
    Brackets,
    Chain,
    Comparison,
    Constant,
    Expression,
    Goal,
    Negation,
    Node,
    Operator,
    Pool,
    Tagged,
    leaves,
)

_ADDITION: Mapping[Kind, Operator] = {Kind.PLUS: "+", Kind.MINUS: "-"}
_MULTIPLICATION: Mapping[Kind, Operator] = {Kind.TIMES: "*", Kind.DIVIDED: "/"}
_CHAT_COMMAND = re.compile(r"\s*[/!](?:roll|r)(?![a-z])", re.IGNORECASE)


def parse(text: str, variables: Mapping[str, int] | None = None, *, again: int = 0) -> Expression:
    """Names are the keys of `variables`, typed in any case, with or without accents.

    Dice with no `!` of their own are rolled again on their maximum, up to `again` times.
    """
    if again < 0:
        raise ValueError(f"again must be 0 or more, not {again}")
    if len(text) > MAX_LENGTH:
        raise DiceError(DiceReason.TOO_LONG, MAX_LENGTH, len(text), limit=MAX_LENGTH)
    if not text.strip():
        raise DiceError(DiceReason.EMPTY, 0, len(text))
    variables = variables or {}
    try:
        return _Parser(text, variables, again).whole()
    except DiceError as error:
        # Only what cannot be read as dice is a label, so no label changes what dice mean.
        start = label_start(text, Scanner(text, variables), error)
        if start is None:
            raise
        try:
            dice = _Parser(text[:start], variables, again).whole()
        except DiceError as earlier:
            raise (error if earlier.position >= start else earlier) from None
        return replace(dice, label=bare_label(text, start))


class _Parser:
    def __init__(self, text: str, variables: Mapping[str, int], again: int) -> None:
        command = _CHAT_COMMAND.match(text)
        self._text = text
        self._variables = variables
        self._again = again
        self._cursor = Cursor(Scanner(text, variables).tokens(command.end() if command else 0))
        self._take, self._peek = self._cursor.take, self._cursor.peek
        self._names: dict[str, None] = {}
        self._depth = 0
        self._dice = 0

    def whole(self) -> Expression:
        start = self._peek().start
        root, end = self._sum(), self._cursor.end
        goal = self._goal()
        dice = self._text[start : self._cursor.end]
        label = self._take(Kind.LABEL)
        if self._peek().kind is not Kind.END:
            raise self._stray()
        return Expression(dice, root, end, goal, label.text if label else "", tuple(self._names))

    def _goal(self) -> Goal | None:
        comparison = self._take(Kind.COMPARISON)
        if comparison is None:
            return None
        start = self._peek().start
        target = self._sum()
        if any(isinstance(leaf, Pool) for leaf in leaves(target)):
            raise self._since(start, DiceReason.ROLLED_TARGET)
        return Goal(comparison=cast(Comparison, comparison.text), target=bounds(target)[0])

    def _sum(self) -> Node:
        self._take(Kind.PLUS)
        return self._chain(_ADDITION, lambda: self._chain(_MULTIPLICATION, self._factor))

    def _chain(self, operators: Mapping[Kind, Operator], operand: Callable[[], Node]) -> Node:
        start = self._peek().start
        first = operand()
        span = bounds(first)
        rest: list[tuple[Operator, Node]] = []
        while max(map(abs, span)) <= MAX_TOTAL:
            token = self._take(*operators)
            if token is None:
                return Chain(first, tuple(rest)) if rest else first
            begun = self._peek().start
            operator, node = operators[token.kind], operand()
            if operator == "/" and can_be_zero(node):
                raise self._since(begun, DiceReason.DIVIDES_BY_ZERO)
            rest.append((operator, node))
            span = joined_bounds(operator, span, bounds(node))
        raise self._since(start, DiceReason.TOO_LARGE, limit=MAX_TOTAL)

    def _factor(self) -> Node:
        negative = self._take(Kind.MINUS)
        start = self._peek().start
        node = Constant(1) if self._peek().kind is Kind.DIE else self._value()
        if self._peek().kind is Kind.DIE:
            node = self._pool(node, start)
        if (tag := self._take(Kind.TAG)) and tag.text:
            node = Tagged(node, tag.text)
        return Negation(node) if negative else node

    def _value(self) -> Node:
        if token := self._take(Kind.NUMBER):
            return Constant(int(token.text))
        if token := self._take(Kind.NAME):
            self._names[token.text] = None
            return Constant(self._variables[token.text], token.text)
        opening = self._take(Kind.OPEN)
        if opening is None:
            raise self._no_value()
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise fault(DiceReason.TOO_DEEP, opening, limit=MAX_DEPTH)
        inner = self._sum()
        self._depth -= 1
        if self._take(Kind.CLOSE):
            return Brackets(inner)
        ended = self._peek().kind in (Kind.END, Kind.LABEL, Kind.COMPARISON)
        raise fault(DiceReason.UNCLOSED_BRACKET, opening) if ended else self._stray()

    def _pool(self, how_many: Node, start: int) -> Pool:
        parts = list(leaves(how_many))
        if any(isinstance(part, Pool) for part in parts):
            raise self._since(start, DiceReason.ROLLED_COUNT)
        # A count that comes from a sheet may be small today. That is no mistake in the text.
        named = any(isinstance(part, Constant) and part.name for part in parts)
        count = max(bounds(how_many)[0], 0)
        if count == 0 and not named:
            raise self._since(start, DiceReason.NO_DICE)
        self._take(Kind.DIE)
        sides = self._sides()
        self._dice += count
        if self._dice > MAX_DICE:
            raise self._since(start, DiceReason.TOO_MANY_DICE, limit=MAX_DICE)
        return modified(Pool(count, sides, count, again=self._again), self._cursor, named=named)

    def _sides(self) -> int:
        if self._take(Kind.PERCENT):
            return 100
        token = self._take(Kind.NUMBER)
        if token is None:
            raise fault(DiceReason.NEEDS_SIDES, self._peek())
        sides = int(token.text)
        if sides == 0:
            raise fault(DiceReason.NO_SIDES, token)
        if sides > MAX_SIDES:
            raise fault(DiceReason.TOO_MANY_SIDES, token, limit=MAX_SIDES)
        return sides

    def _since(self, start: int, reason: DiceReason, **facts: int) -> DiceError:
        return DiceError(reason, start, self._cursor.end, **facts)

    def _no_value(self) -> DiceError:
        token = self._peek()
        if token.kind in (Kind.HIGHEST, Kind.LOWEST):
            return fault(DiceReason.MODIFIER_WITHOUT_DICE, token)
        return fault(DiceReason.NEEDS_VALUE, token)

    def _stray(self) -> DiceError:
        """The error for a token that follows a complete term."""
        token = self._peek()
        if token.kind is Kind.CLOSE:
            return fault(DiceReason.UNOPENED_BRACKET, token)
        if token.kind in MODIFIERS:
            return fault(DiceReason.MODIFIER_WITHOUT_DICE, token)
        if token.kind is Kind.COMPARISON:
            return fault(DiceReason.SAID_TWICE, token)
        return fault(DiceReason.NEEDS_OPERATOR, token)
