"""Exact sums of floats on SQLite, where each aggregate and each operator is paid for on every row.

As in `engines/sql/float_sums.py`, a value is cut into pieces whose sums never round. Here the leading pieces
are integers, which hold more bits than floats and take fewer steps to cut.
"""

import math
from collections.abc import Callable
from functools import reduce

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.dialect import FloatRange, Partial
from askproof.engines.sql.float_sums import PRECISION, added
from askproof.engines.sql.nodes import Node

_INTEGER_BITS = 62
# Within these, each power of two that scales a piece is a normal float.
_MAX_EXPONENT = 900


def can_cut(extent: FloatRange) -> bool:
    """Whether two integers and a float cover the range."""
    bits = 2 * _INTEGER_BITS + PRECISION - 3 * extent.count
    return extent.top - extent.bottom <= bits and max(abs(extent.top), abs(extent.bottom)) < _MAX_EXPONENT


def cut_sum(value: Node, extent: FloatRange, constant: Callable[[float], Node]) -> Partial:
    def scaled(node: Node, exponent: int) -> Node:
        return n.multiply(node, constant(math.ldexp(1.0, exponent))) if exponent else node

    # `rest` is what remains of the value, below 2**top, in units of 2**unit.
    sums, rest, top, unit = [], value, extent.top, 0
    while top + extent.count - PRECISION > extent.bottom:
        top += extent.count - _INTEGER_BITS
        rest, unit = scaled(rest, unit - top), top
        head = n.cast(rest.copy(), "INTEGER")
        # The total is handed on as two floats, since one could not hold it. SQLite takes it only once.
        total = n.call("SUM", head.copy())
        low = n.binary(exp.Mod, total.copy(), n.number(2**32))
        halves = (n.subtract(total, low.copy()), low)
        sums += [scaled(n.cast(one, "REAL"), unit) for one in halves]
        rest = n.subtract(rest, head)
    if top > extent.bottom or not sums:
        sums.append(scaled(n.call("SUM", rest), unit))
    return Partial(sums, added, estimate=reduce(n.add, (one.copy() for one in sums)))
