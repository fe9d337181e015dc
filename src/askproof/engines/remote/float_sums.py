"""Exact sums of floats in one pass, from a guess at their range.

Scaled by a power of two, the floats of a narrow range are all 64-bit integers, which servers add exactly.
A wider range takes two such pieces. A value outside the range fails its cast, and with it the statement.
"""

import math
from fractions import Fraction

from sqlglot import exp

from askproof.engines.engine import TooWide
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import Dialect, FloatRange, Partial, Sql
from askproof.engines.sql.nodes import Node
from askproof.spec.plans import Constant
from askproof.spec.values import Value

_BITS = 63
USUAL_RANGE = FloatRange(top=44, bottom=-80, count=0)


def scaled_sum(dialect: Dialect, value: Sql, guess: FloatRange, sum_type: str | None) -> Partial:
    span = guess.top - guess.bottom
    if span > 2 * _BITS or abs(guess.top) > 800:
        raise TooWide
    # A range that only just fits one piece is likely to be outgrown.
    bits = _BITS if span <= _BITS - 2 else 2 * _BITS
    top = guess.top + (bits - span) // 2
    unit = Fraction(2) ** (top - bits)

    def constant(number: float) -> Node:
        return dialect.constant(Constant(number, "float")).node

    def power(exponent: int) -> Node:
        return constant(math.ldexp(1.0, exponent))

    def summed(piece: Node) -> Node:
        whole = n.cast(piece, "BIGINT")
        return n.call("SUM", n.cast(whole, sum_type) if sum_type else whole)

    def as_float(total: Node) -> Node:
        return dialect.as_float(Sql(total, "integer"))

    size = n.call("NULLIF", n.call("ABS", value.copy()), constant(0))
    too_fine = n.binary(exp.LT, size, power(top - bits + 52))
    scaled, failure = n.multiply(value.copy(), power(_BITS - top)), constant(math.nan)
    if bits == _BITS:
        only = summed(n.when(too_fine, failure, scaled))
        return Partial([only], lambda total: _times(unit, total), estimate=as_float(only.copy()))
    rounded = n.call("ROUND", scaled.copy())
    high = summed(n.when(too_fine, failure, rounded.copy()))
    low = summed(n.multiply(n.subtract(scaled, rounded), power(_BITS)))
    # Where the two sums could cancel, they are small enough to be added exactly first.
    shift = n.cast(n.string(str(2**_BITS)), "DECIMAL(19, 0)")
    estimate = n.when(
        n.binary(exp.LT, n.call("ABS", high.copy()), n.number(10**15)),
        as_float(n.add(n.multiply(n.cast(high.copy(), "DECIMAL(16, 0)"), shift), low.copy())),
        n.add(n.multiply(as_float(high.copy()), power(_BITS)), as_float(low.copy())),
    )
    return Partial([high, low], lambda *totals: _times(unit, *totals), estimate=estimate)


def _times(unit: Fraction, first: Value, second: Value = None) -> Fraction | None:
    if first is None:
        return None
    return unit * (int(first) if second is None else (int(first) << _BITS) + int(second))
