"""Sums of floats that are exact in any order, and so on any number of threads.

With every |x| below 2**e and fewer than 2**m rows, take s = 2**(e + m). Then h = (s + x) - s keeps
the leading bits of x, x - h is exact, and no sum of h's ever needs rounding. The same is done to
x - h, until what remains is narrow enough to be summed as it is.
"""

import math
from fractions import Fraction
from functools import reduce

from askproof.engines.exact import Number
from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import Dialect, FloatRange, Layers, Partial, Sql
from askproof.engines.sql.nodes import Node
from askproof.spec.plans import Constant

PRECISION = 53


def can_split(extent: FloatRange, power: int) -> bool:
    return extent.top * power + extent.count < 990 and extent.bottom * power >= -1074


def split_sum(dialect: Dialect, value: Sql, power: int, layers: Layers, extent: FloatRange) -> Partial:
    def constant(number: float) -> Node:
        return dialect.constant(Constant(number, "float")).node

    def pieces(rest: Node, top: int) -> list[Node]:
        sums = []
        while top + extent.count - PRECISION > extent.bottom * power:
            shift = constant(math.ldexp(1.0, top + extent.count))
            head = layers.keep(n.subtract(n.add(shift.copy(), rest.copy()), shift))
            sums.append(n.call("SUM", head))
            rest, top = layers.keep(n.subtract(rest.copy(), head.copy())), top + extent.count - PRECISION
        return [*sums, n.call("SUM", rest.copy())]

    if power == 1:
        sums = pieces(value.node, extent.top)
        rough = reduce(n.add, (one.copy() for one in sums))
        return Partial(sums, added, estimate=n.when(dialect.is_finite(sums[0].copy()), rough, sums[0].copy()))
    # Veltkamp's split: two halves of 26 bits, whose products are exact.
    spread = layers.keep(n.multiply(value.copy(), constant(2.0**27 + 1)))
    high = layers.keep(n.subtract(spread, n.subtract(spread.copy(), value.copy())))
    low = layers.keep(n.subtract(value.copy(), high.copy()))
    terms = (
        (n.multiply(high.copy(), high.copy()), 1),
        (n.multiply(n.add(high.copy(), high.copy()), low.copy()), -24),
        (n.multiply(low.copy(), low.copy()), -50),
    )
    return Partial(
        [one for term, size in terms for one in pieces(layers.keep(term), 2 * extent.top + size)], added
    )


def added(first: float | None, *rest: float) -> Number | None:
    # NaN and infinities reach the first sum just as they would a plain one.
    if first is None or not math.isfinite(first):
        return first
    return sum(map(Fraction, rest), Fraction(first))
