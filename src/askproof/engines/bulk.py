"""Reads a listing as an Arrow table, within limits. Importing this module imports pyarrow."""

from collections.abc import Callable, Iterator
from typing import Any

import pyarrow as pa

from askproof.engines.engine import MAX_RESULT_ROWS, Engine
from askproof.spec.arrow import to_arrow
from askproof.spec.errors import Rejected
from askproof.spec.values import ArrowRows, Result, Row

MAX_BYTES = 2**29
_ROWS_PER_BATCH = 20_000


def fetch_arrow(
    engine: Engine, sql: str, deadline: float, decode: Callable[[list[Row]], Result]
) -> ArrowRows:
    def batches(connection: Any) -> Iterator[pa.Table]:
        if engine.version[0] == "duckdb":
            yield from map(pa.table, connection.sql(sql).to_arrow_reader(_ROWS_PER_BATCH))
        else:  # This driver gives only Python rows, so a batch at a time is held that way.
            cursor = connection.execute(sql)
            while rows := cursor.fetchmany(_ROWS_PER_BATCH):
                yield to_arrow(decode(rows))

    def read(connection: Any) -> list[pa.Table]:
        tables, rows, size = [], 0, 0
        for table in batches(connection):
            tables.append(table)
            rows, size = rows + len(table), size + table.nbytes
            if rows > MAX_RESULT_ROWS or size > MAX_BYTES:
                message = f"A binding may have {MAX_RESULT_ROWS:,} rows and {MAX_BYTES >> 20} MB. Aggregate or filter."
                raise Rejected(message, code="too_many_rows")
        return tables

    empty = decode([])
    numbers = [str(at) for at in range(len(empty.names))]
    tables = [table.rename_columns(numbers) for table in engine.borrow(read, deadline) or [to_arrow(empty)]]
    return ArrowRows(pa.concat_tables(tables, promote_options="permissive").rename_columns(empty.names))
