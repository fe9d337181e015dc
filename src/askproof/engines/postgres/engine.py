"""A PostgreSQL database, queried where it is."""

import json
import re
from collections.abc import Hashable, Iterator
from typing import Any
from urllib.parse import unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlglot import exp

from askproof.engines.engine import TooWide
from askproof.engines.locations import ServerLocation
from askproof.engines.postgres.catalog import TYPES, read_tables
from askproof.engines.postgres.connection import PostgresConnection, with_defaults
from askproof.engines.postgres.dialect import PostgresDialect, fenced
from askproof.engines.remote.engine import Cursor, RemoteEngine
from askproof.engines.remote.raw_sql import RemoteRawSql
from askproof.engines.remote.tables import ServerTable
from askproof.engines.sql import nodes as n
from askproof.spec.errors import AskproofError, SourceError
from askproof.spec.values import Type

# In other encodings, the order of bytes is not that of code points.
_ENCODINGS = {"UTF8": "utf-8", "SQL_ASCII": "utf-8", "LATIN1": "latin-1"}
_REFUSED_LOGIN = re.compile(
    r"authentication failed|no password supplied|pg_hba|does not exist|certificate|invalid "
)
_RELATION_ROWS = """
SELECT COALESCE(SUM(pg_relation_size(c.oid) / current_setting('block_size')::float8
    * CASE WHEN relpages > 0 AND reltuples > 0 THEN reltuples / relpages ELSE {rows_per_page} END), 0)
FROM (VALUES {names}) AS scanned(schema, name)
JOIN pg_namespace s ON s.nspname = schema JOIN pg_class c ON (c.relnamespace, c.relname) = (s.oid, name)
"""
# For a table that was never analysed: as many of the narrowest rows as fit.
_ROWS_PER_PAGE = 226
_RESCANS = ("Subquery Scan", "CTE Scan", "Bitmap Heap Scan")
_BROKEN = psycopg.OperationalError | psycopg.InterfaceError


class PostgresEngine(RemoteEngine):
    title = "PostgreSQL"

    def __init__(self, server: ServerLocation) -> None:
        place, _, query = server.url.partition("://")[2].partition("?")
        ours = [one for one in query.split("&") if one.startswith("schema=")]
        theirs = "&".join(one for one in query.split("&") if one not in ours)
        self._schemas = [unquote(name) for one in ours for name in one.partition("=")[2].split(",")]
        try:
            self._settings = with_defaults(conninfo_to_dict(f"postgresql://{place}?{theirs}"))
        except (psycopg.Error, UnicodeError):
            # The driver's message quotes the URL.
            raise SourceError(
                "The URL has an unknown setting, or a sign that needs percent-encoding."
            ) from None
        super().__init__(server)

    def _connect(self) -> PostgresConnection:
        try:
            return PostgresConnection(self._settings)
        except psycopg.Error as error:
            if _REFUSED_LOGIN.search(str(error)):
                message = f"PostgreSQL refused the connection. It said: {self.reason(error)}."
                raise SourceError(message) from None
            raise self.lost(error) from None

    def _identify(self) -> tuple[tuple[str, str], str]:
        info = self.borrow(lambda cursor: cursor.connection.driver.info)
        encoding = info.parameter_status("server_encoding")
        if encoding not in _ENCODINGS:
            raise SourceError(f"Text in {encoding} cannot be sorted by code point. Use a database in UTF8.")
        self._encoding = _ENCODINGS[encoding]
        reached = [info.host, info.port, info.dbname, info.user, info.options, self._schemas]
        return ("postgresql", info.parameter_status("server_version").split()[0]), json.dumps(reached)

    def _stamp(self) -> Hashable:
        """A value that changes whenever any transaction commits a change."""
        return str(self.borrow(lambda cursor: cursor.connection.snapshot))

    def _read_tables(self) -> dict[str, ServerTable]:
        return read_tables(self.fetch, self._schemas)

    def estimated_scan(self, sql: str) -> float:
        leaves = list(_leaves(self.fetch(f"EXPLAIN (VERBOSE, FORMAT JSON) {sql}")[0][0]))
        whole = list(filter(_underestimates, leaves))
        rows = sum(one["Plan Rows"] for one in leaves if one not in whole)
        if whole:
            pairs = (exp.tuple_(n.string(one["Schema"]), n.string(one["Relation Name"])) for one in whole)
            names = ", ".join(pair.sql("postgres") for pair in pairs)
            rows += self.fetch(_RELATION_ROWS.format(names=names, rows_per_page=_ROWS_PER_PAGE))[0][0]
        return float(rows)

    def dialect(self, *, wide: bool = False) -> PostgresDialect:
        dialect = PostgresDialect(self.tables, self.float_ranges, self.is_quick_to_sample, wide)
        dialect.encoding = self._encoding
        return dialect

    def raw_sql(self) -> "PostgresRawSql":
        return PostgresRawSql(self)

    def _translate(self, error: Exception) -> Exception | None:
        if not isinstance(error, psycopg.Error):
            return None
        state, words = error.sqlstate or "", error.diag.message_primary or error
        if state == "22003":
            return TooWide()
        if state == "57014":
            message = f"PostgreSQL stopped the query: {self.reason(words)}."
            return AskproofError(message, code="timeout" if "timeout" in message else None, retryable=True)
        if state[:2] in ("08", "57") or state == "25P03" or (not state and isinstance(error, _BROKEN)):
            return self.lost(words)
        return AskproofError(f"PostgreSQL: {self.reason(words)}.", retryable=state[:2] in ("40", "53", "55"))


class PostgresRawSql(RemoteRawSql):
    def fence(self, rows: exp.Select) -> exp.Select:
        return fenced(rows)

    def _describe(self, cursor: Cursor, sql: str) -> list[tuple[str, Type | None]]:
        connection = cursor.connection
        assert isinstance(connection, PostgresConnection)
        with connection.statement(cursor.deadline):
            # Asking for binary results makes the server take one statement at most.
            found = connection.driver.execute(f"SELECT * FROM ({sql}\n) AS described LIMIT 0", binary=True)
        return [(one.name, _type_of(one.type_code)) for one in found.description or ()]

    def _fault(self, error: Exception) -> str | None:
        if not isinstance(error, psycopg.Error) or isinstance(error, _BROKEN) or error.sqlstate == "25P03":
            return None
        return error.diag.message_primary or str(error)


def _type_of(oid: int) -> Type | None:
    known = psycopg.postgres.types.get(oid)
    if known is None:
        return None
    return "nested" if oid == known.array_oid or known.name == "jsonb" else TYPES.get(known.name)


def _leaves(explained: str) -> Iterator[dict[str, Any]]:
    pending = [json.loads(explained)[0]["Plan"]]
    while pending:
        node = pending.pop()
        pending += node.get("Plans", ())
        if node["Node Type"].endswith("Scan") and node["Node Type"] not in _RESCANS:
            yield node


def _underestimates(scan: dict[str, Any]) -> bool:
    """Whether a plan node scans a whole table, but counts only matching rows or one worker's."""
    whole = scan["Node Type"] in ("Seq Scan", "Index Scan", "Index Only Scan") and "Index Cond" not in scan
    return whole and ("Filter" in scan or scan["Parallel Aware"])
