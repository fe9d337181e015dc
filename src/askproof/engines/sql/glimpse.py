"""What a table's first rows showed when a look-up read them. It spares later statements about the table's size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter

from askproof.spec.plans import Column, Expr, QueryPlan, Rows
from askproof.spec.values import Row

_COUNTED = ("text", "integer", "boolean", "date")


@dataclass(frozen=True, slots=True)
class Glimpse:
    """`distinct` counts the values of some columns among the first `rows`, which are all of them if `is_whole`."""

    source: str
    rows: int
    is_whole: bool
    distinct: dict[str, int]

    def most_groups(self, keys: Sequence[Expr]) -> float:
        """How many groups these rows can make."""
        names = (one.name if isinstance(one, Column) and not one.table else None for one in keys)
        return math.prod(self.distinct.get(name, math.inf) if name else math.inf for name in names)


def glimpse_of(plan: QueryPlan, rows: Sequence[Row]) -> Glimpse | None:
    """Of a look-up's result, if that is just a table's first rows."""
    if plan.listing is None or plan.listing.distinct or plan.visible or plan.inner:
        return None
    read = plan.listing.rows
    if read.first is None or read != Rows(read.source, first=read.first) or read.tags:
        return None
    if plan.limit is not None and plan.limit < read.first:
        return None
    distinct = {
        one.value.name: len(set(map(itemgetter(at), rows)))
        for at, one in enumerate(plan.shown)
        if isinstance(one.value, Column) and one.value.type in _COUNTED
    }
    return Glimpse(read.source, len(rows), len(rows) < read.first, distinct)
