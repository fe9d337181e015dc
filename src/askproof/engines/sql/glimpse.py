"""What a table's first rows showed when a look-up read them. It spares later looks at them, and at its size."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from askproof.spec.plans import Column, Expr, QueryPlan, Rows
from askproof.spec.values import Row, Value

_COUNTED = ("text", "integer", "boolean", "date")


@dataclass(frozen=True, slots=True)
class Glimpse:
    """`distinct` counts the values of some columns among the first `rows`, which are all of them if `is_whole`.

    `cells` are the columns of one look, so they line up.
    """

    source: str
    rows: int
    is_whole: bool
    distinct: dict[str, int]
    cells: dict[str, Sequence[Value]]

    def merged(self, other: "Glimpse") -> "Glimpse":
        """The longer look is kept, and of two as long, all the counts and the wider one's cells."""
        kept = max(self, other, key=lambda one: (one.rows, len(one.cells)))
        return replace(kept, distinct=self.distinct | other.distinct) if self.rows == other.rows else kept

    def first_rows(self, names: Sequence[str], count: int) -> list[Row] | None:
        """In no order. None unless just those rows were seen."""
        is_same = self.rows == count or (self.is_whole and self.rows < count)
        if not (is_same and self.cells.keys() >= set(names)):
            return None
        return list(zip(*map(self.cells.__getitem__, names), strict=True))


def most_groups(glimpses: Mapping[str, Glimpse], keys: Sequence[Expr]) -> float:
    """How many groups the first rows of the keys' tables can make."""

    def values(key: Expr) -> float:
        if isinstance(key, Column) and (seen := glimpses.get(key.source)):
            return seen.distinct.get(key.name, math.inf)
        return math.inf

    return math.prod(map(values, keys))


def glimpse_of(plan: QueryPlan, rows: Sequence[Row]) -> Glimpse | None:
    """Of a look-up's result, if that is just a table's first rows."""
    if plan.listing is None or plan.listing.distinct or plan.visible or plan.inner:
        return None
    read = plan.listing.rows
    if read.first is None or read != Rows(read.source, first=read.first) or read.tags:
        return None
    if plan.limit is not None and plan.limit < read.first:
        return None
    values = zip((one.value for one in plan.shown), zip(*rows, strict=True), strict=False)
    columns = [(one, cells) for one, cells in values if isinstance(one, Column)]
    distinct = {one.name: len(set(cells)) for one, cells in columns if one.type in _COUNTED}
    return Glimpse(
        read.source, len(rows), len(rows) < read.first, distinct, {one.name: cells for one, cells in columns}
    )
