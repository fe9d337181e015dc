"""One schema of a Trino catalog, queried on the cluster."""

import json
import re
import time
from collections import defaultdict
from collections.abc import Callable, Hashable

from sqlglot import exp
from trino import exceptions

from askproof.engines.engine import TooWide
from askproof.engines.locations import ServerLocation
from askproof.engines.remote.engine import Cursor, RemoteEngine
from askproof.engines.remote.raw_sql import RemoteRawSql
from askproof.engines.remote.tables import ServerColumn, ServerTable
from askproof.engines.sql import nodes as n
from askproof.engines.trino.connection import TrinoConnection, settings_of
from askproof.engines.trino.dialect import CHANGED, TrinoDialect, logical_type
from askproof.spec.errors import AskproofError, SourceError
from askproof.spec.values import Row, Type

_CATALOG_SECONDS = 60
_NO_LIMIT = 2**62
_TABLES = """
SELECT table_name, table_type <> 'BASE TABLE' OR name IS NOT NULL, COALESCE(comment, '')
FROM (SELECT table_name, table_type FROM information_schema.tables WHERE table_schema = {schema})
LEFT JOIN (SELECT table_name, comment FROM system.metadata.table_comments
    WHERE catalog_name = {catalog} AND schema_name = {schema}) USING (table_name)
LEFT JOIN (SELECT name FROM system.metadata.materialized_views
    WHERE catalog_name = {catalog} AND schema_name = {schema}) ON name = table_name
ORDER BY 1
"""
_COLUMNS = """
SELECT table_name, column_name, data_type, is_nullable <> 'NO', COALESCE(comment, '')
FROM information_schema.columns WHERE table_schema = {schema} ORDER BY 1, ordinal_position
"""
_NODE_FAULTS = re.compile(
    r"REMOTE_|PAGE_TRANSPORT|NO_NODES|TOO_MANY_REQUESTS_FAILED|SERVER_S|UNKNOWN_TRANSACTION"
)


class TrinoEngine(RemoteEngine):
    title = "Trino"
    stamp_is_exact = False

    def __init__(self, server: ServerLocation) -> None:
        self._settings = settings_of(server.url)
        self._opened = time.monotonic()
        self._uniqueness: dict[tuple[str, tuple[str, ...]], tuple[Row, bool]] = {}
        super().__init__(server)

    def _connect(self) -> TrinoConnection:
        return TrinoConnection(self._settings)

    def _identify(self) -> tuple[tuple[str, str], str]:
        reached = [self._settings[key] for key in ("host", "port", "user", "catalog", "schema")]
        return ("trino", self.fetch("SELECT version()")[0][0]), json.dumps(reached)

    def _stamp(self) -> Hashable:
        """Changes at a fixed interval: Trino reports no changes, and its catalog is slow to read."""
        return (time.monotonic() - self._opened) // _CATALOG_SECONDS

    def _read_tables(self) -> dict[str, ServerTable]:
        place = {key: self._settings[key] for key in ("catalog", "schema")}
        quoted = {key: n.string(name).sql("trino") for key, name in place.items()}
        columns: defaultdict[str, dict[str, ServerColumn]] = defaultdict(dict)
        for table, name, declared, nullable, comment in self.fetch(_COLUMNS.format(**quoted)):
            scale = re.fullmatch(r"decimal\(\d+, ?(\d+)\)", declared)
            columns[table][name] = ServerColumn(
                logical_type(declared) or "text", declared, nullable, comment, int(scale[1]) if scale else 0
            )
        return {
            table: ServerTable(
                (*place.values(), table), "view" if is_view else "table", columns[table], comment
            )
            for table, is_view, comment in self.fetch(_TABLES.format(**quoted))
            if table in columns
        }

    def estimated_scan(self, sql: str) -> float | None:
        plan = json.loads(self.fetch(f"EXPLAIN (TYPE IO, FORMAT JSON) {sql}")[0][0])
        counts = [table["estimate"]["outputRowCount"] for table in plan["inputTableColumnInfos"]]
        return None if "NaN" in counts else float(sum(counts))

    def is_unique(self, source: str, columns: tuple[str, ...], scan: Callable[[], bool]) -> bool:
        """Trino has no keys. A checksum is far cheaper than grouping, and tells whether a finding still holds."""
        if len(columns) > 1:  # The checksum of rows stays the same when their fields are swapped about.
            return scan()
        dialect = self.dialect()
        query = n.select([n.call("CHECKSUM", n.name(columns[0]))], dialect.table(source))
        content, known = self.facts(dialect.text(query)), self._uniqueness.get((source, columns))
        if known is None or known[0] != content:
            known = self._uniqueness[source, columns] = content, scan()
        return known[1]

    def dialect(self, *, wide: bool = False) -> TrinoDialect:
        return TrinoDialect(self.tables, self.float_ranges, self.is_quick_to_sample, wide)

    def raw_sql(self) -> "TrinoRawSql":
        return TrinoRawSql(self)

    def _translate(self, error: Exception) -> Exception | None:
        if isinstance(error, exceptions.TrinoQueryError):
            name = error.error_name or ""
            if name in ("NUMERIC_VALUE_OUT_OF_RANGE", "INVALID_CAST_ARGUMENT"):
                return TooWide()
            if error.message == CHANGED:
                return AskproofError(
                    "The data changed as it was read.", code="source_changed", retryable=True
                )
            if _NODE_FAULTS.match(name):
                return self.lost(f"a node of the cluster failed ({name})")
            return AskproofError(
                f"Trino: {self.reason(_words(error))}.", retryable=error.error_type != "USER_ERROR"
            )
        if isinstance(error, exceptions.TrinoDataError):
            return AskproofError(f"Trino: {self.reason(error)}.")
        if isinstance(error, exceptions.HttpError) and re.match(r"error 40[13]", str(error)):
            return SourceError("Trino refused the user or the credentials.")
        if isinstance(error, json.JSONDecodeError):
            return self.lost("what answered is not a Trino coordinator")
        return (
            self.lost(error) if isinstance(error, exceptions.Error | exceptions.HttpError | OSError) else None
        )


class TrinoRawSql(RemoteRawSql):
    def fence(self, rows: exp.Select) -> exp.Select:
        rows.set("limit", exp.Limit(expression=n.number(_NO_LIMIT)))
        return rows

    def _describe(self, cursor: Cursor, sql: str) -> list[tuple[str, Type | None]]:
        cursor.execute(f"SELECT * FROM ({sql}\n) LIMIT 0").fetchmany(1)
        assert isinstance(cursor.connection, TrinoConnection)
        return [(one["name"], logical_type(one["type"])) for one in cursor.connection.columns]

    def _fault(self, error: Exception) -> str | None:
        if not isinstance(error, exceptions.TrinoUserError) or _NODE_FAULTS.match(error.error_name or ""):
            return None
        return _words(error)


def _words(error: exceptions.TrinoQueryError) -> str:
    """Trino's error message without the line and column, which refer to SQL that the user did not write."""
    return re.sub(r"^line \d+:\d+: ", "", error.message)
