"""Free SQL on DuckDB: in a read-only transaction, and on one thread where order could change the result."""

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import UTC, timedelta
from typing import TYPE_CHECKING, Any, TypeVar

import duckdb
from sqlglot import exp

from askproof.engines.duck.columns import stored_column
from askproof.engines.sql import nodes as n
from askproof.engines.sql.free import FreeSql, Limits, invalid_sql, take
from askproof.spec.errors import Rejected
from askproof.spec.values import Result, Row, Type, Value, to_json

if TYPE_CHECKING:
    from askproof.engines.duck.engine import DuckEngine

T = TypeVar("T")
_NO_LIMIT = 2**62
_ROWS_PER_FETCH = 64
_NOT_THE_SQL = (duckdb.InterruptException, duckdb.OutOfMemoryException, duckdb.IOException)


class Threads:
    """The setting is the whole database's, so it stays at one while any statement needs that."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._holders = 0

    @contextmanager
    def one(self, engine: "DuckEngine") -> Iterator[None]:
        with self._lock:
            if not self._holders:
                engine.fetch("SET threads = 1")
            self._holders += 1
        try:
            yield
        finally:
            with self._lock:
                self._holders -= 1
                if not self._holders:
                    engine.fetch("RESET threads")


class DuckSql(FreeSql):
    scope = "The same result, bit for bit, from the same data and the same version of DuckDB, on any number of cores."

    def __init__(self, engine: "DuckEngine", threads: Threads) -> None:
        self._engine = engine
        self._threads = threads

    def fence(self, rows: exp.Select) -> exp.Select:
        # DuckDB pushes conditions into a materialized CTE, but never below a LIMIT.
        rows.set("limit", exp.Limit(expression=n.number(_NO_LIMIT)))
        return rows

    def check(self, sql: str, deadline: float) -> int:
        return self._reading(
            sql, lambda connection: len(connection.execute(f"DESCRIBE {sql}").fetchall()), deadline
        )

    def run(self, sql: str, limits: Limits) -> Result:
        def read(connection: duckdb.DuckDBPyConnection) -> Result:
            described = connection.execute(sql).description
            batches = iter(lambda: connection.fetchmany(_ROWS_PER_FETCH), [])
            return _typed(described, take((row for batch in batches for row in batch), limits))

        with nullcontext() if limits.order_free else self._threads.one(self._engine):
            return self._reading(sql, read, limits.deadline)

    def _reading(self, sql: str, use: Callable[[duckdb.DuckDBPyConnection], T], deadline: float) -> T:
        def guarded(connection: duckdb.DuckDBPyConnection) -> T:
            try:
                # A read-only transaction does not stop COPY TO, so DuckDB's own parser is asked too.
                if [one.type for one in connection.extract_statements(sql)] != [duckdb.StatementType.SELECT]:
                    raise Rejected("Only one SELECT may run.", code="unsafe_sql")
                connection.execute("BEGIN TRANSACTION READ ONLY")
                found = use(connection)
                connection.execute("ROLLBACK")
            except _NOT_THE_SQL:
                raise
            except duckdb.Error as error:
                raise invalid_sql(
                    "DuckDB", re.split(r"\n\s*LINE |\n\s*Candidate|\nDid you", str(error))[0].strip()
                ) from None
            return found

        return self._engine.borrow(guarded, deadline)


def _typed(described: list[Any], rows: list[Row]) -> Result:
    types = tuple(stored_column(str(one[1]), (), None, may_collate=False).info.type for one in described)
    if {"text", "nested", "timestamptz", "integer"} & set(types):
        rows = [tuple(map(_plain, row, types)) for row in rows]
    return Result(tuple(one[0] for one in described), types, rows)


def _plain(value: Value, kind: Type) -> Value:
    if value is None:
        return None
    if isinstance(value, timedelta):
        return str(value).removesuffix(", 0:00:00")
    match kind:
        case "text":
            return str(value)
        case "integer":
            return int(value)
        case "nested":
            return to_json(value)
        case "timestamptz":
            return value.astimezone(UTC)
    return value
