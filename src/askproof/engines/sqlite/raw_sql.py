"""Raw SQL on a SQLite file, in place. The rows are SQLite's own."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import TypeVar

from sqlglot import exp

from askproof.engines.engine import Engine
from askproof.engines.sql import nodes as n
from askproof.engines.sql.raw_sql import Limits, RawSql, invalid_sql, take, too_large
from askproof.engines.sqlite.columns import BLANKS, SqliteColumn
from askproof.ingest.quote import identifier
from askproof.spec.values import NUMERIC, Result, Row, Type, Value

T = TypeVar("T")
_READS = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)
_MAKE_VALUES = (
    "Column",
    "VColumn",
    "Function",
    "PureFunc",
    "Concat",
    "Cast",
    "Copy",
    "AggStep",
    "MakeRecord",
)
_WORKING_BYTES = 2**29
_MAX_VALUE_BYTES = 2**24
_TYPES: dict[type, Type] = {int: "integer", float: "float", str: "text", bytes: "binary"}


class SqliteRawSql(RawSql):
    scope = "The same result, bit for bit, from the same file and the same version of SQLite."

    def __init__(self, engine: Engine, stored: Callable[[str, str], SqliteColumn]) -> None:
        self._stored = stored
        self._engine = engine

    def fence(self, rows: exp.Select) -> exp.Select:
        # SQLite flattens no subquery that has an OFFSET, and pushes no condition into one with a LIMIT.
        rows.set("limit", exp.Limit(expression=n.number(-1)))
        rows.set("offset", exp.Offset(expression=n.number(0)))
        return rows

    def check(self, sql: str, deadline: float) -> None:
        self._reading(lambda connection: connection.execute(f"EXPLAIN {sql}").close(), deadline)

    def run(self, sql: str, limits: Limits) -> Result:
        def read(connection: sqlite3.Connection) -> Result:
            # SQLite's only cap on memory is the whole process's. So each value in the works gets a share.
            values = sum(step.decode() in _MAKE_VALUES for step in _steps(connection, sql))
            share = max(_WORKING_BYTES // max(values, 1), len(sql.encode()))
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, min(share, _MAX_VALUE_BYTES))
            cursor = connection.execute(sql)
            try:
                return _typed(tuple(one[0] for one in cursor.description), take(cursor, limits))
            finally:
                cursor.close()

        return self._reading(read, limits.deadline)

    def _reading(self, use: Callable[[sqlite3.Connection], T], deadline: float) -> T:
        def guarded(connection: sqlite3.Connection) -> T:
            longest = connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_VALUE_BYTES)
            connection.set_authorizer(_only_reads)
            try:
                return use(connection)
            except sqlite3.DataError:
                raise too_large() from None
            except sqlite3.Error as error:
                if getattr(error, "sqlite_errorcode", None) in (
                    sqlite3.SQLITE_ERROR,
                    sqlite3.SQLITE_AUTH,
                    sqlite3.SQLITE_MISMATCH,
                ):
                    raise invalid_sql("SQLite", str(error)) from None
                raise
            finally:
                connection.set_authorizer(None)
                connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, longest)

        return self._engine.borrow(guarded, deadline)

    def cautions(self, source: str, name: str, shown: str | None = None) -> Sequence[str]:
        stored, label = self._stored(source, name), f"{source}.{name}"
        cell, rows, said = identifier(name), f"({shown})" if shown else identifier(source), []

        def holds_text(condition: str) -> bool:
            found = f"SELECT 1 FROM {rows} WHERE typeof({cell}) = 'text' AND {condition}"
            return bool(self._engine.facts(f"SELECT EXISTS ({found})")[0])

        blank = f"lower(trim({cell})) IN {BLANKS}"
        plain = "date" if stored.info.type == "date" else "datetime"
        if stored.info.type in NUMERIC and stored.cast and holds_text(f"{cell} GLOB '*[0-9]*'"):
            said.append(
                f"{label} holds numbers as text, which SQLite compares and sorts letter by letter unless cast."
            )
        if stored.blanks and (not shown or holds_text(blank)):
            said.append(
                f"Some cells of {label} are empty or say N/A. SQLite counts them, as 0 in a sum or an average."
            )
        if stored.parse is not None and (
            not shown or holds_text(f"NOT {blank} AND {cell} IS NOT {plain}({cell})")
        ):
            said.append(
                f"The dates in {label} are not all written alike as YYYY-MM-DD, and SQLite compares them as text."
            )
        return said


def _steps(connection: sqlite3.Connection, sql: str) -> list[bytes]:
    # A program may hold a blob, which is not UTF-8.
    connection.text_factory = bytes
    try:
        return [step[1] for step in connection.execute(f"EXPLAIN {sql}")]
    finally:
        connection.text_factory = str


def _only_reads(action: int, table: str | None, *about: str | None) -> int:
    # Opening a virtual table, such as json_each, asks for an update of the schema that never takes place.
    allowed = action in _READS or (action == sqlite3.SQLITE_UPDATE and table == "sqlite_master")
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


def _typed(names: tuple[str, ...], rows: list[Row]) -> Result:
    """Infers the result's column types, since SQLite types cells. A column of mixed kinds is called nested."""
    columns: list[Sequence[Value]] = list(zip(*rows, strict=True)) or [()] * len(names)
    types: list[Type] = []
    for cells in columns:
        kinds = {_TYPES[type(cell)] for cell in cells if cell is not None}
        if kinds == {"integer", "float"} and all(cell is None or float(cell) == cell for cell in cells):
            kinds = {"float"}
        types.append("nested" if len(kinds) > 1 else next(iter(kinds), "text"))
    return Result(names, tuple(types), rows)
