"""The two values that a percentile lies between, found by DuckDB's selection, which needs no sort.

Of `count` values, `QUANTILE_DISC` at `q` gives the one at place ceil(q × count), from 1. Its fractions must be
constants, so they are chosen to reach the wanted places in a group of each size that there is.
"""

import math
from collections.abc import Callable, Sequence, Set
from fractions import Fraction

from sqlglot import exp

from askproof.engines.sql import nodes as n
from askproof.engines.sql.nodes import Node

_MAX_FRACTIONS = 8


def neighbours(
    value: Node, fraction: Fraction, asked: Set[Fraction], sizes: Callable[[], Sequence[int] | None]
) -> tuple[Node, Node]:
    """`sizes` gives each group's count of values, if there are few groups.

    All that are `asked` pick from the same aggregate, which DuckDB computes once.
    """
    count = n.call("COUNT", value.copy())
    if fraction == Fraction(1, 2) and (len(asked) == 1 or not sizes()):
        middle = _quantiles(value, [0.5, 0.5 + 2**-45])
        return _item(middle, n.number(1)), _item(middle.copy(), n.number(2))
    wanted = {
        (size, end, one): end((size - 1) * one)
        for one in sorted(asked)
        for size in sizes() or ()
        if size
        for end in (math.floor, math.ceil)
    }
    # Each span keeps clear of its ends, where a float's rounding could pick the next place.
    spans = {key: ((place + 0.01) / key[0], (place + 0.99) / key[0]) for key, place in wanted.items()}
    points: list[float] = []
    chosen = {}
    for key, (start, stop) in sorted(spans.items(), key=lambda one: one[1][1]):
        if not points or points[-1] < start:
            points.append(stop)
        chosen[key] = len(points)

    def pick(end: Callable[[Fraction], int]) -> Node:
        if 0 < len(points) <= _MAX_FRACTIONS * len(asked):
            steps = [
                exp.If(this=n.number(key[0]), true=n.number(at))
                for key, at in chosen.items()
                if key[1:] == (end, fraction)
            ]
            return _item(_quantiles(value, points), exp.Case(this=count.copy(), ifs=steps))
        above = n.multiply(
            n.cast(n.subtract(count.copy(), n.number(1)), "HUGEINT"), n.number(fraction.numerator)
        )
        above = n.add(above, n.number(fraction.denominator * (1 + (end is math.ceil)) - (end is math.ceil)))
        place = n.cast(n.binary(exp.IntDiv, above, n.number(fraction.denominator)), "BIGINT")
        return _item(n.call("LIST_SORT", n.call("LIST", value.copy())), place)

    return pick(math.floor), pick(math.ceil)


def _quantiles(value: Node, fractions: Sequence[float]) -> Node:
    listed = n.call("LIST_VALUE", *(n.cast(n.string(repr(one)), "DOUBLE") for one in fractions))
    return n.call("QUANTILE_DISC", value.copy(), listed)


def _item(values: Node, place: Node) -> Node:
    return n.call("LIST_EXTRACT", values, place)
