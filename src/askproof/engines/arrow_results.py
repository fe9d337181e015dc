"""Reads a large result from DuckDB as Arrow, and cuts it there. Importing this module imports pyarrow."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from askproof.engines.engine import MAX_RESULT_ROWS, Engine, too_many_rows
from askproof.spec.arrow import ARROW_TYPES
from askproof.spec.cancellation import check
from askproof.spec.plans import QueryPlan
from askproof.spec.values import Type

_ROWS_PER_BATCH = 131_072


def fetch_table(engine: Engine, sql: str, types: Sequence[Type], deadline: float) -> pa.Table | None:
    """None if a cell is one that the types of a result cannot hold."""

    def read(connection: Any) -> pa.Table | None:
        tables, rows = [], 0
        for batch in connection.sql(sql).to_arrow_reader(_ROWS_PER_BATCH):
            check()
            if (rows := rows + len(batch)) > MAX_RESULT_ROWS:
                raise too_many_rows()
            try:
                tables.append(
                    pa.table(list(map(_typed, batch.columns, types)), list(map(str, range(len(types)))))
                )
            except (pa.ArrowInvalid, OverflowError, ValueError):
                return None
        return pa.concat_tables(tables) if tables else pa.table({str(at): [] for at in range(len(types))})

    return engine.borrow(read, deadline)


def _typed(column: pa.Array, kind: Type) -> pa.Array:
    if kind == "decimal":
        return column if pa.types.is_decimal(column.type) else column.cast(pa.decimal128(38, 0))
    column = column.cast(ARROW_TYPES[kind])
    if kind in ("date", "timestamp", "timestamptz"):
        pc.min_max(column).as_py()  # This fails outside Python's calendar.
    elif kind == "time":
        column.validate(full=True)
    return column


def apply_limit(plan: QueryPlan, table: pa.Table) -> tuple[pa.Table, bool]:
    """As `sort.apply_limit`, where the engine has kept at most one row too many of each group."""
    limit = plan.limit
    if limit is None or len(table) <= limit:
        return table, False

    def same_as_before(outputs: Sequence[int], distance: int) -> Any:
        same = np.arange(len(table)) >= distance
        for column in map(table.column, outputs):
            ours, theirs = column[distance:], column[: len(table) - distance]
            equal = pc.equal(ours, theirs).fill_null(False)
            if pa.types.is_floating(column.type):
                equal = pc.or_(equal, pc.and_(pc.is_nan(ours), pc.is_nan(theirs)).fill_null(False))
            same[distance:] &= pc.or_(equal, pc.and_(ours.is_null(), theirs.is_null())).to_numpy()
        return same

    extra = same_as_before(plan.limit_per, limit)
    tied = bool(plan.order) and (extra & same_as_before([one.output for one in plan.order], 1)).any()
    return table.filter(~extra), bool(tied)
