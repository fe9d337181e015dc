"""The total order of a result, and where a limit cuts it."""

from collections.abc import Sequence
from itertools import groupby, islice
from typing import Any

from askproof.spec.cancellation import check, checked
from askproof.spec.plans import QueryPlan
from askproof.spec.values import Row, Value


def sort_key(value: Value, descending: bool = False) -> tuple[Any, ...]:
    """A sort key in which NaN comes after every number, and null last, in either direction."""
    if value is None:
        return (-2 if descending else 2,)
    return (0, value) if value == value else (-1 if descending else 1,)


def sort_rows(plan: QueryPlan, rows: list[Row]) -> None:
    for one in reversed(plan.total_order):
        check()
        index, descending = one.output, one.descending
        rows.sort(key=lambda row: sort_key(row[index], descending), reverse=descending)


def apply_limit(plan: QueryPlan, rows: list[Row]) -> tuple[list[Row], bool]:
    """The sorted rows within the limit, and whether a row that was cut ties with one that was kept."""
    limit = plan.limit
    if limit is None or len(rows) <= limit:
        return rows, False

    def cells(row: Row, outputs: Sequence[int]) -> list[Value]:
        return [row[index] for index in outputs]

    sorted_by = [one.output for one in plan.order]
    kept, tied = [], False
    groups = (
        groupby(checked(rows), lambda row: cells(row, plan.limit_per)) if plan.limit_per else [((), rows)]
    )
    for _, group in groups:
        first = list(islice(group, limit + 1))
        kept += first[:limit]
        if sorted_by and len(first) > limit:
            tied = tied or cells(first[-1], sorted_by) == cells(first[-2], sorted_by)
    return kept, tied
