"""Quotients and float sums in SQL, rounded once, to the same bits as `engines/exact.py` gives.

Floats hold whole numbers below 2**53 exactly, and dividing two of them rounds once. A float sum is carried as
two floats and a bound on what they leave out. Wherever a rounding cannot be shown to be right, the statement
fails with an overflow, and Python finishes the groups instead.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import Dialect, Layers, Sql
from askproof.engines.sql.nodes import Node
from askproof.spec.plans import Constant

_MAX_PIECES = 5
_USUAL_SCALE = 4


class Inexact(Exception):
    """SQL cannot be relied on for this value."""


@dataclass(frozen=True, slots=True)
class Ratio:
    """`unit × above / below`. Both are whole floats, or None for 1, and `below` is never 0."""

    above: Node | None
    below: Node | None = None
    unit: Fraction = Fraction(1)


@dataclass(frozen=True, slots=True)
class FloatSum:
    """`high + low`, to within `error`. `high` is the nearest float to that sum."""

    high: Node
    low: Node
    error: Node


class Arithmetic:
    """Every node that it takes or gives is a column or a constant, so that it is cheap to repeat."""

    def __init__(self, dialect: Dialect, layers: Layers) -> None:
        self._dialect = dialect
        self._keep = layers.keep

    def constant(self, value: float) -> Node:
        return self._dialect.constant(Constant(float(value), "float")).node

    def _unless(self, doubt: Node, value: Node) -> Node:
        """The value, or an overflow. It depends on the row, or an engine might raise it while planning."""
        huge = n.multiply(n.add(n.call("ABS", value.copy()), self.constant(1)), self.constant(-1e30))
        return self._keep(n.when(doubt, n.call("ABS", n.cast(huge, "BIGINT")), value.copy()))

    def _below(self, node: Node, bits: int) -> Node:
        value = self._keep(node)
        return self._unless(n.binary(exp.GTE, n.call("ABS", value.copy()), self.constant(2**bits)), value)

    def _product(self, *factors: Node | int | None) -> Node | None:
        result = None
        for factor in factors:
            if isinstance(factor, int):
                if abs(factor) >= 2**53:
                    raise Inexact
                factor = None if factor == 1 else self.constant(factor)
            if factor is not None:
                result = (
                    factor.copy() if result is None else self._below(n.multiply(result, factor.copy()), 53)
                )
        return result

    def _or_one(self, node: Node | None) -> Node:
        return self.constant(1) if node is None else node.copy()

    def ratio(self, value: Sql) -> Ratio:
        """Of an integer or a decimal. Below 2**49 units, the errors of its conversion add up to less than half."""
        if value.type == "decimal" and not self._dialect.has_scales:
            units = self._keep(n.multiply(value.copy(), n.number(10**_USUAL_SCALE)))
            whole = self._unless(n.binary(exp.NEQ, units.copy(), n.call("ROUND", units.copy())), units)
            return replace(self.ratio(Sql(whole, "integer")), unit=Fraction(1, 10**_USUAL_SCALE))
        if value.scale > 15:
            raise Inexact
        node = self._dialect.as_float(value.holding(value.copy()))
        if value.scale:
            node = n.call("ROUND", n.multiply(node, self.constant(10**value.scale)))
        return Ratio(self._below(node, 49), unit=Fraction(1, 10**value.scale))

    def calculate(self, op: str, left: Ratio, right: Ratio) -> Ratio:
        if op == "divide":
            if not right.unit:
                raise Inexact
            divisor = right.above and self._keep(n.call("NULLIF", right.above.copy(), self.constant(0)))
            op, right = "multiply", Ratio(right.below, divisor, 1 / right.unit)
        below = self._product(left.below, right.below)
        if op == "multiply":
            return Ratio(self._product(left.above, right.above), below, left.unit * right.unit)
        first, second = (
            self._or_one(
                self._product(ours.above, theirs.below, ours.unit.numerator * theirs.unit.denominator)
            )
            for ours, theirs in ((left, right), (right, left))
        )
        above = self._below((n.add if op == "add" else n.subtract)(first, second), 53)
        return Ratio(above, below, Fraction(1, left.unit.denominator * right.unit.denominator))

    def rounded(self, value: Ratio | FloatSum) -> Node:
        if isinstance(value, FloatSum):
            return self._nearest(value.high, value.low, value.error)
        above = self._or_one(self._product(value.above, value.unit.numerator))
        below = self._or_one(self._product(value.below, value.unit.denominator))
        # Adding zero turns -0.0 into 0.0.
        return self._keep(n.add(n.divide(above, below), self.constant(0)))

    def _two_sum(self, left: Node, right: Node) -> tuple[Node, Node]:
        """Knuth's: the rounded sum, and exactly what it lost."""
        total = self._keep(n.add(left.copy(), right.copy()))
        part = n.subtract(total.copy(), left.copy())
        lost = n.add(
            n.subtract(left.copy(), n.subtract(total.copy(), part)), n.subtract(right.copy(), part.copy())
        )
        return total, self._keep(lost)

    def float_sum(self, pieces: Sequence[Node]) -> FloatSum:
        if len(pieces) > _MAX_PIECES:
            raise Inexact
        # Two pieces lose nothing, so only the others add to the error.
        high, low = self._two_sum(*pieces[-2:]) if len(pieces) > 1 else (pieces[0], self.constant(0))
        error = self.constant(0)
        for piece in reversed(pieces[:-2]):
            high, lost = self._two_sum(piece, high)
            low, dropped = self._two_sum(low, lost)
            error = self._keep(n.add(error, n.call("ABS", dropped)))
        high, low = self._two_sum(high, low)
        # Products of these neither overflow nor underflow. NaN counts as larger than any number.
        size = n.call("ABS", high.copy())
        tiny = n.connect(exp.And, [n.binary(exp.GT, size, n.number(0)), self._under(size.copy(), 1e-60)])
        doubt = n.connect(exp.Or, [tiny, n.negate(self._under(size.copy(), 1e60))])
        return FloatSum(self._unless(doubt, high), low, error)

    def _under(self, node: Node, limit: float) -> Node:
        return n.binary(exp.LT, node, self.constant(limit))

    def _nearest(self, high: Node, low: Node, error: Node) -> Node:
        """Rounds `high + low`, if anything within `error` of it rounds to the same float."""
        margin = n.add(n.multiply(error.copy(), n.number(4)), self._scaled(low, -40))
        ends = (n.add(high.copy(), move(low.copy(), margin.copy())) for move in (n.add, n.subtract))
        doubt = n.connect(exp.And, [n.binary(exp.GT, error.copy(), n.number(0)), n.binary(exp.NEQ, *ends)])
        return self._unless(doubt, self._keep(n.add(n.add(high.copy(), low.copy()), self.constant(0))))

    def _scaled(self, node: Node, exponent: int) -> Node:
        return n.multiply(n.call("ABS", node.copy()), self.constant(2.0**exponent))

    def _halves(self, node: Node) -> tuple[Node, Node]:
        """Veltkamp's split: two halves of 26 bits, whose products are exact."""
        spread = n.multiply(node.copy(), self.constant(2**27 + 1))
        high = self._keep(n.subtract(spread, n.subtract(spread.copy(), node.copy())))
        return high, self._keep(n.subtract(node.copy(), high.copy()))

    def float_quotient(self, left: FloatSum, right: FloatSum | Ratio) -> Node:
        """Long division in two steps. By a whole number below 2**49, the second cannot round onto a tie."""
        if isinstance(right, Ratio) and (right.above is None or right.below or right.unit != 1):
            raise Inexact
        top = right.high if isinstance(right, FloatSum) else self._or_one(right.above)
        divisor = self._keep(n.call("NULLIF", top.copy(), self.constant(0)))
        first = self._keep(n.divide(left.high.copy(), divisor.copy()))
        # Dekker's product gives what `first × divisor` loses, and so the exact remainder.
        product = self._keep(n.multiply(first.copy(), divisor.copy()))
        lost: Node = exp.Neg(this=product.copy())
        theirs = self._halves(divisor)
        for ours in self._halves(first):
            for half in theirs:
                lost = n.add(lost, n.multiply(ours.copy(), half.copy()))
        remainder = self._keep(n.subtract(n.subtract(left.high.copy(), product.copy()), lost))
        rest, dropped = self._two_sum(remainder, left.low)
        error = n.add(left.error.copy(), n.call("ABS", dropped))
        if isinstance(right, FloatSum):
            rest = n.subtract(rest, n.multiply(first.copy(), right.low.copy()))
            carried = n.multiply(n.call("ABS", first.copy()), right.error.copy())
            error = n.add(n.add(error, carried), self._scaled(left.high, -98))
        second = self._keep(n.divide(rest, divisor.copy()))
        return self._nearest(first, second, self._keep(n.divide(error, n.call("ABS", divisor.copy()))))
