"""A MySQL or MariaDB database, queried where it is."""

import json
import re
from collections.abc import Callable, Hashable
from itertools import pairwise
from typing import TypeVar

import pymysql
import sqlglot
from pymysql.constants import FIELD_TYPE
from sqlglot import TokenType, exp

from askproof.engines.engine import TooWide
from askproof.engines.locations import ServerLocation
from askproof.engines.mysql.catalog import STAMP, read_tables
from askproof.engines.mysql.connection import LossyWarning, MysqlConnection, settings_of
from askproof.engines.mysql.dialect import DECODERS, FLAG_FACTOR, MysqlDialect, fenced
from askproof.engines.remote.engine import Cursor, RemoteEngine
from askproof.engines.remote.raw_sql import RemoteRawSql
from askproof.engines.remote.tables import ServerTable
from askproof.spec.errors import AskproofError, Rejected, SourceError
from askproof.spec.values import Type, Value

T = TypeVar("T")
_OLDEST = {"mysql": (8, 0, 17), "mariadb": (10, 5)}
# Error numbers, from the server's and the client's manuals.
_REFUSED_LOGIN = frozenset({1044, 1045, 1049, 1130, 1251, 1698, 2026, 2059, 3118, 3159})
_LOST = frozenset({0, 1053, 1927, 2002, 2003, 2006, 2013, 2014, 2055, 4031})
_TIMED_OUT = frozenset({1969, 3024})
_WORTH_RETRYING = frozenset({1040, 1205, 1213, 1317, 1412})
_OUT_OF_RANGE = frozenset({1264, 1690, 1916})
_NO_EXPLAIN = 1345
_BINARY = 63
_RESULT_TYPES: dict[int, Type] = {
    **dict.fromkeys((FIELD_TYPE.TINY, FIELD_TYPE.SHORT, FIELD_TYPE.INT24, FIELD_TYPE.LONG), "integer"),
    **dict.fromkeys((FIELD_TYPE.LONGLONG, FIELD_TYPE.YEAR), "integer"),
    **dict.fromkeys((FIELD_TYPE.FLOAT, FIELD_TYPE.DOUBLE), "float"),
    FIELD_TYPE.NEWDECIMAL: "decimal",
    FIELD_TYPE.DATE: "date",
    FIELD_TYPE.DATETIME: "timestamp",
    FIELD_TYPE.TIMESTAMP: "timestamptz",
    FIELD_TYPE.TIME: "time",
    FIELD_TYPE.JSON: "text",
    FIELD_TYPE.NULL: "text",
}


class MysqlEngine(RemoteEngine):
    title = "MySQL"

    def __init__(self, server: ServerLocation) -> None:
        self._settings = settings_of(server.url)
        super().__init__(server)

    def _connect(self) -> MysqlConnection:
        try:
            return MysqlConnection(self._settings)
        except (pymysql.Error, OSError) as error:
            number, words = _parts(error)
            if number in _REFUSED_LOGIN or "CERTIFICATE" in words:
                raise SourceError(f"MySQL refused the connection. It said: {self.reason(words)}.") from None
            raise self.lost(words) from None

    def _identify(self) -> tuple[tuple[str, str], str]:
        ((version, user),) = self.fetch("SELECT VERSION(), CURRENT_USER()")
        name, number = "mariadb" if "mariadb" in version.lower() else "mysql", version.partition("-")[0]
        if tuple(map(int, re.findall(r"\d+", number))) < _OLDEST[name]:
            raise SourceError(
                f"It is version {number}. MySQL 8.0.17 or MariaDB 10.5 is needed, or a later one."
            )
        reached = [self._settings[key] for key in ("host", "port", "unix_socket", "database")]
        return (name, number), json.dumps([*reached, user])

    def _stamp(self) -> Hashable:
        return tuple(self.fetch(STAMP))

    def _read_tables(self) -> dict[str, ServerTable]:
        return read_tables(self.fetch, self._settings["database"])

    def estimated_scan(self, sql: str) -> float | None:
        def explain(cursor: Cursor) -> float | None:
            form = "EXTENDED" if self.version[0] == "mariadb" else "FORMAT=TRADITIONAL"
            try:
                steps = list(cursor.execute(f"EXPLAIN {form} {sql}").rows)
            except pymysql.Error as error:
                # A view's plan is shown only to those who may see its definition.
                if _parts(error)[0] == _NO_EXPLAIN:
                    return None
                raise
            read, loops = 0.0, dict[int, float]()
            for select, _, table, *_, rows, kept, extra in steps:
                times, rows = loops.get(select, 1.0), float(rows or 0)
                if not (table or "<").startswith("<"):
                    read += rows if "join buffer" in (extra or "") else rows * times
                loops[select] = times * max(rows * float(kept or 100) / 100, 1)
            return read

        return self.borrow(explain)

    def dialect(self, *, wide: bool = False) -> MysqlDialect:
        dialect = MysqlDialect(self.tables, self.float_ranges, self.is_quick_to_sample, wide)
        dialect.is_mariadb = self.version[0] == "mariadb"
        return dialect

    def raw_sql(self) -> "MysqlRawSql":
        return MysqlRawSql(self)

    def _translate(self, error: Exception) -> Exception | None:
        if not isinstance(error, pymysql.Error):
            return None
        number, words = _parts(error)
        if flag := re.search(rf"`([^`]*)` \* {FLAG_FACTOR}", words):
            return Rejected(
                f"'{flag[1]}' is a TINYINT(1), which is read as true or false, but it holds other numbers. "
                "Read it in SQL, or declare it as TINYINT.",
                code="unsupported_operation",
            )
        if number in _OUT_OF_RANGE or (isinstance(error, LossyWarning) and "INTEGER" in words):
            return TooWide()
        if number in _LOST:
            return self.lost(words)
        code = "timeout" if number in _TIMED_OUT else None
        retryable = number in _TIMED_OUT | _WORTH_RETRYING
        return AskproofError(f"MySQL: {self.reason(words)}.", code=code, retryable=retryable)


class MysqlRawSql(RemoteRawSql):
    def fence(self, rows: exp.Select) -> exp.Select:
        return fenced(rows)

    def _reading(self, use: Callable[[Cursor], T], deadline: float) -> T:
        def as_raw(cursor: Cursor) -> T:
            assert isinstance(cursor.connection, MysqlConnection)
            cursor.connection.is_raw = True
            cursor.callback(setattr, cursor.connection, "is_raw", False)
            return use(cursor)

        return super()._reading(as_raw, deadline)

    def _describe(self, cursor: Cursor, sql: str) -> list[tuple[str, Type | None]]:
        assert isinstance(cursor.connection, MysqlConnection)
        with cursor.connection.statement(cursor.deadline) as described:
            described.execute(_with_no_rows(sql))
            fields = described._result.fields
        return [
            (one.name, _RESULT_TYPES.get(one.type_code, "binary" if one.charsetnr == _BINARY else "text"))
            for one in fields
        ]

    def _plain(self, value: Value, kind: Type) -> Value:
        return DECODERS[kind](value) if value is not None and kind in DECODERS else value

    def _fault(self, error: Exception) -> str | None:
        if not isinstance(error, pymysql.Error):
            return None
        number, words = _parts(error)
        return None if number in _LOST | _TIMED_OUT | _WORTH_RETRYING else words


def _with_no_rows(sql: str) -> str:
    """Replaces its own LIMIT. In parentheses, MariaDB takes no WITH, and no two columns of one name."""
    depth = 0
    for before, token in pairwise([None, *sqlglot.tokenize(sql, "mysql")]):
        assert token is not None
        kind = token.token_type
        depth += (kind == TokenType.L_PAREN) - (kind == TokenType.R_PAREN)
        if kind == TokenType.LIMIT and not depth and before and before.token_type != TokenType.DOT:
            return f"{sql[: token.start]}LIMIT 0"
    return f"{sql}\nLIMIT 0"


def _parts(error: Exception) -> tuple[int, str]:
    """The number and the words of a driver's error."""
    number, *rest = error.args or (0,)
    return (number, str(rest[0])) if rest and isinstance(number, int) else (0, str(error))
