"""Raw SQL on DuckDB: in a read-only transaction, and on one thread where order could change the result."""

import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import UTC
from typing import TypeVar

import duckdb
from sqlglot import exp

from askproof.engines.duck.columns import DuckColumn, stored_column
from askproof.engines.engine import Engine
from askproof.engines.sql import nodes as n
from askproof.engines.sql.raw_sql import Limits, RawSql, invalid_sql, take, too_large
from askproof.ingest.lakes.storage import lost_store
from askproof.spec.errors import Rejected
from askproof.spec.values import Result, Type, Value, to_json

T = TypeVar("T")
_NO_LIMIT = 2**62
_ROWS_PER_FETCH = 64
_NOT_THE_SQL = (duckdb.InterruptException, duckdb.OutOfMemoryException, duckdb.IOException)
_WORKING_BYTES = 2**30
# DuckDB makes 2,048 values at a time, and does not count them against its memory limit.
_MAX_MADE = 100_000
_TOO_LARGE = "askproof: too large"


def _capped(value: str, size: str) -> str:
    return f"CASE WHEN {size} > {_MAX_MADE} THEN error('{_TOO_LARGE}') ELSE {value} END"


def _series(name: str) -> str:
    return f"""(b) AS system.main.{name}({_capped("b", "b")}),
        (a, b) AS system.main.{name}(a, {_capped("b", "b - a")}),
        (a BIGINT, b BIGINT, s BIGINT) AS system.main.{name}(a, {_capped("b", "(b - a) / s")}, s),
        (a, b, s INTERVAL) AS system.main.{name}(a, b, {_capped("s", "(epoch(b) - epoch(a)) / epoch(s)")})"""


def _capped_text(text: str, size: str) -> str:
    """Fails by a cast, since TRY, which often wraps a replacement, does not allow `error`."""
    failure = f"concat('{_TOO_LARGE}', left({text}, 1))::INTEGER::VARCHAR"
    return f"CASE WHEN {size} > {_MAX_MADE} THEN {failure} ELSE {text} END"


def _once(value: str, call: str) -> str:
    """Gives `value` the name `v`. A macro would copy an argument at each use, and so double with each nesting."""
    # The real name is one that no column in another argument would have.
    named = re.sub(r"\bv\b", "askproof_value", f"lambda v: {call}")
    return f"list_transform([{value}], {named})[1]"


def _replacing(call: str, growth: str) -> str:
    """A replacement may add `_MAX_MADE` characters. `call` takes the text, `v[1]`, and what is put in, `{}`."""
    return _once("[s::VARCHAR, b::VARCHAR]", "system.main." + call.format(_capped_text("v[2]", growth)))


# Each \1 in what is put in may copy the whole match.
_COPIES = "(length(v[2]) - length(system.main.replace(v[2], '\\', ''))) * length(v[1])"
_MATCHES = "({} - {})".format(
    *(f"length(system.main.regexp_replace(v[1], a, '{put}', o))" for put in ("x", ""))
)

# Macros that stand in for the functions whose result can be as large as an argument says.
_CAPPED = {
    "repeat": f"(s, n) AS system.main.repeat(s, {_capped('n', 'length(s) * n')})",
    **{name: f"(s, n, p) AS system.main.{name}(s, {_capped('n', 'n')}, p)" for name in ("lpad", "rpad")},
    **{name: _series(name) for name in ("range", "generate_series")},
    "replace": "(s, a, b) AS "
    + _once(
        "[s::VARCHAR, a::VARCHAR, b::VARCHAR]",
        "system.main.replace(v[1], v[2], {})".format(
            _capped_text(
                "v[3]",
                "(length(v[1]) - length(system.main.replace(v[1], v[2], ''))) / greatest(length(v[2]), 1)"
                " * (length(v[3]) - length(v[2]))",
            )
        ),
    ),
    "regexp_replace": "(s, a, b, o := '') AS "
    + _replacing(
        "regexp_replace(v[1], a, {}, o)", f"{_COPIES} - 4 * length(v[1]) + {_MATCHES} * length(v[2])"
    ),
    "array_to_string": "(l, s) AS "
    + _once("l", f"system.main.array_to_string({_capped('v', 'len(v) * (length(s) - 8)')}, s)"),
}


class SharedSetting:
    """A setting of the whole database, which holds for as long as any statement needs it."""

    def __init__(self, name: str, value: str, usual: int | None = None) -> None:
        self._restore = f"SET {name} = {usual}" if usual else f"RESET {name}"
        self._name = name
        self._value = value
        self._lock = threading.Lock()
        self._holders = 0

    @contextmanager
    def held(self, engine: Engine) -> Iterator[None]:
        with self._lock:
            if not self._holders:
                engine.fetch(f"SET {self._name} = '{engine.fetch(self._value)[0][0]}'")
            self._holders += 1
        try:
            yield
        finally:
            with self._lock:
                self._holders -= 1
                if not self._holders:
                    engine.fetch(self._restore)


class RawSqlSettings:
    """The settings under which raw SQL runs on one database."""

    def __init__(self, threads: int | None) -> None:
        # Changing the number of threads waits for every statement that is running on them.
        self.one_thread = None if threads == 1 else SharedSetting("threads", "SELECT 1", threads)
        self.memory = SharedSetting(
            "memory_limit",
            f"SELECT least(2 * sum(memory_usage_bytes) + {_WORKING_BYTES}, "
            "parse_formatted_bytes(current_setting('memory_limit'))) || 'B' FROM duckdb_memory()",
        )


class DuckRawSql(RawSql):
    scope = "The same result, bit for bit, from the same data and the same version of DuckDB, on any number of cores."

    def __init__(self, engine: Engine, settings: RawSqlSettings) -> None:
        self._engine = engine
        self._settings = settings
        self._columns: dict[str, list[tuple[str, DuckColumn]]] = {}

    def fence(self, rows: exp.Select) -> exp.Select:
        # DuckDB pushes conditions into a materialized CTE, but never below a LIMIT.
        rows.set("limit", exp.Limit(expression=n.number(_NO_LIMIT)))
        return rows

    def check(self, sql: str, deadline: float) -> int:
        return len(self._reading(sql, lambda connection: self._described(connection, sql), deadline))

    def _described(self, connection: duckdb.DuckDBPyConnection, sql: str) -> list[tuple[str, DuckColumn]]:
        if sql not in self._columns:
            rows = connection.execute(f"DESCRIBE {sql}").fetchall()
            self._columns[sql] = [
                (row[0], stored_column(row[1], (), None, may_collate=False)) for row in rows
            ]
        return self._columns[sql]

    def run(self, sql: str, limits: Limits) -> Result:
        def read(connection: duckdb.DuckDBPyConnection) -> Result:
            names, columns = zip(*self._described(connection, sql), strict=True)
            connection.execute(_with_text_for_odd_types(sql, columns))
            batches = iter(lambda: connection.fetchmany(_ROWS_PER_FETCH), [])
            rows = take((row for batch in batches for row in batch), limits)
            types = tuple(one.info.type for one in columns)
            return Result(names, types, [tuple(map(_plain, row, types)) for row in rows])

        one_thread = None if limits.order_free else self._settings.one_thread
        with one_thread.held(self._engine) if one_thread else nullcontext():
            return self._reading(sql, read, limits.deadline)

    def _reading(self, sql: str, use: Callable[[duckdb.DuckDBPyConnection], T], deadline: float) -> T:
        def guarded(connection: duckdb.DuckDBPyConnection) -> T:
            try:
                # A read-only transaction does not stop COPY TO, so DuckDB's own parser is asked too.
                if [one.type for one in connection.extract_statements(sql)] != [duckdb.StatementType.SELECT]:
                    raise Rejected("Only one SELECT may run.", code="unsafe_sql")
                connection.execute("BEGIN TRANSACTION READ ONLY")
                for name, macro in _CAPPED.items():
                    if name in sql.lower():
                        connection.execute(f"CREATE TEMP MACRO {name}{macro}")
                found = use(connection)
                connection.execute("ROLLBACK")
            except _NOT_THE_SQL:
                raise
            except duckdb.Error as error:
                if lost_store(error):
                    raise
                if _TOO_LARGE in str(error).partition("\n")[0]:
                    raise too_large() from None
                raise invalid_sql(
                    "DuckDB", re.split(r"\n\s*LINE |\n\s*Candidate|\nDid you", str(error))[0].strip()
                ) from None
            return found

        with self._settings.memory.held(self._engine):
            return self._engine.borrow(guarded, deadline)


def _with_text_for_odd_types(sql: str, columns: Sequence[DuckColumn]) -> str:
    """Reads types that we lack as text. Python would take an interval's month for 30 days."""
    if all(one.read_as != "VARCHAR" for one in columns):
        return sql
    cells = (f"#{at}" + "::VARCHAR" * (one.read_as == "VARCHAR") for at, one in enumerate(columns, 1))
    return f"SELECT {', '.join(cells)} FROM ({sql})"


def _plain(value: Value, kind: Type) -> Value:
    if value is None:
        return None
    match kind:
        case "integer":
            return int(value)
        case "nested":
            return to_json(value)
        case "timestamptz":
            return value.astimezone(UTC)
    return value
