"""One in-memory DuckDB, into which files and other engines' tables are loaded when first used."""

import math
import shutil
import tempfile
import threading
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

import duckdb

from askproof.engines.duck.columns import DuckColumn, stored_column
from askproof.engines.duck.dialect import DuckDialect
from askproof.engines.duck.nanoseconds import cut_nanoseconds
from askproof.engines.duck.prepared import PreparedStatements
from askproof.engines.duck.raw_sql import DuckRawSql, RawSqlSettings
from askproof.engines.engine import Engine, TooWide
from askproof.engines.interrupts import interruptibly
from askproof.engines.sql.sizes import FEW
from askproof.ingest import LoadReport
from askproof.ingest.lakes.storage import lost_store
from askproof.ingest.loaded import Extent, scratch_error
from askproof.ingest.quote import identifier, literal
from askproof.spec.cancellation import closed
from askproof.spec.errors import AskproofError, SourceError
from askproof.spec.plans import Column
from askproof.spec.schema import ColumnInfo, Relationship, Remark, SourceKind
from askproof.spec.values import Result
from askproof.spec.watchdog import WATCHDOG

Loader = Callable[[duckdb.DuckDBPyConnection, str, Path], LoadReport]
T = TypeVar("T")
_MAX_SLOTS, _USUAL_SLOT_BITS = 2**22, 12


@dataclass(frozen=True, slots=True)
class _Attached:
    """A table or view of a DuckDB file."""

    database: str
    schema: str
    table: str
    kind: SourceKind


class DuckEngine(Engine):
    version = ("duckdb", duckdb.__version__)
    holds_lakes = False
    _all_slots = _thread_slots = 0

    def __init__(self, readable: Sequence[Path] = (), threads: int | None = None) -> None:
        super().__init__()
        try:
            self._scratch = Path(tempfile.mkdtemp(prefix="askproof-"))
        except OSError as error:
            raise scratch_error(tempfile.tempdir or "of this user", error) from None
        self._database = duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                # Hashing a file has the system read it ahead. DuckDB's own threads for that add a tenth to a scan.
                "async_threads": 0,
                "temp_directory": str(self._scratch / "spill"),
                **({"threads": threads} if threads else {}),
            }
        )
        self._dispose = weakref.finalize(self, _dispose, self._database, self._scratch)
        # Writers leave NaN out of a column's statistics, from which DuckDB would conclude that there is none.
        self._database.execute(
            f"""SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian';
            SET GLOBAL parquet_metadata_cache = true; SET GLOBAL parquet_can_have_nan = true;
            SET allowed_paths = [{", ".join(literal(str(path)) for path in readable)}];
            SET allowed_directories = [{literal(str(self._scratch))}];
            SET enable_external_access = false"""
        )
        self._loaders: dict[str, Loader] = {}
        self._kinds: dict[str, SourceKind] = {}
        self._attached: dict[str, _Attached] = {}
        self._loaded: dict[str, tuple[LoadReport, dict[str, str]] | SourceError] = {}
        self._columns: dict[tuple[str, str], DuckColumn] = {}
        self.scattered: set[str] = set()
        self._unoptimized: list[duckdb.DuckDBPyConnection] = []
        self._prepared = weakref.WeakKeyDictionary[duckdb.DuckDBPyConnection, PreparedStatements]()
        self._lock = threading.RLock()
        self._settings = RawSqlSettings(threads)

    def add(self, source: str, loader: Loader, kind: SourceKind = "file") -> None:
        with self._lock:
            self._kinds.setdefault(source, kind)
            self._loaders.setdefault(source, loader)

    def add_lake(self, source: str, loader: Loader) -> None:
        """A lake's files may be remote, and are not hashed, so DuckDB reads them ahead."""
        self.add(source, loader)
        self.holds_lakes = True
        self._database.execute("RESET GLOBAL async_threads")

    def add_result(self, source: str, fetch: Callable[[], Result]) -> None:
        """Loads a table whose types are already known: another engine's, or a query's result."""

        def load(connection: duckdb.DuckDBPyConnection, table: str, scratch: Path) -> LoadReport:
            from askproof.spec.arrow import to_arrow

            connection.register("askproof_rows", to_arrow(fetch()))
            connection.execute(f"CREATE TABLE {identifier(table)} AS FROM askproof_rows")
            connection.unregister("askproof_rows")
            return LoadReport()

        self.add(source, load)

    def attach(self, path: Path) -> list[str]:
        """Opens a DuckDB file read-only, and returns the names of its sources."""
        database = f"askproof_{len(self._attached)}_{id(path)}"
        try:
            self._database.execute(f"ATTACH {literal(str(path))} AS {database} (TYPE duckdb, READ_ONLY)")
        except duckdb.Error as error:
            raise SourceError(f"Cannot open {path.name}: {_first_line(error)}") from None
        tables = self.fetch(
            "SELECT table_schema, table_name, table_type FROM information_schema.tables "
            f"WHERE table_catalog = '{database}' ORDER BY table_schema <> 'main', 1, 2"
        )
        names: list[str] = []
        for schema, table, kind in tables:
            names.append(f"{schema}_{table}" if table in names else table)
            self._attached[names[-1]] = _Attached(
                database, schema, table, "view" if kind == "VIEW" else "table"
            )
            self.add(names[-1], self._expose)
        return names

    def qualified_name(self, source: str) -> str:
        """`schema.table`, for a source of an attached file."""
        return f"{self._attached[source].schema}.{self._attached[source].table}"

    def _expose(self, connection: duckdb.DuckDBPyConnection, source: str, scratch: Path) -> LoadReport:
        one = self._attached[source]
        connection.execute(
            f"CREATE VIEW {identifier(source)} AS FROM {one.database}.{identifier(one.schema)}.{identifier(one.table)}"
        )
        return LoadReport()

    def _table(self, source: str) -> tuple[LoadReport, dict[str, str]]:
        """A table's load report, and each column's DuckDB type."""
        if source not in self._loaded:
            self._load_once(source)
        found = self._loaded[source]
        if isinstance(found, SourceError):
            ambiguity = found.ambiguity and found.ambiguity.about(source)
            raise SourceError(found.message, code=found.code, ambiguity=ambiguity)
        return found

    def _load_once(self, source: str) -> None:
        """A load that was stopped leaves nothing behind, so that the next request starts it again."""
        connection, stopped = self._database.cursor(), threading.Event()

        def stop() -> None:
            stopped.set()
            connection.interrupt()

        def load() -> None:
            with self._lock, connection:
                if source in self._loaded:
                    return
                try:
                    with WATCHDOG.watching(math.inf, stop):
                        found = self._load(connection, source)
                    if stopped.is_set():
                        raise closed()
                    self._loaded[source] = found
                finally:
                    if source not in self._loaded:
                        self._drop(source)

        interruptibly(load, stop)

    def _drop(self, source: str) -> None:
        for kind in ("TABLE", "VIEW"):
            with suppress(duckdb.Error), self._database.cursor() as connection:
                connection.execute(f"DROP {kind} IF EXISTS {identifier(source)}")

    def _load(
        self, connection: duckdb.DuckDBPyConnection, source: str
    ) -> tuple[LoadReport, dict[str, str]] | SourceError:
        try:
            loaded = self._loaders[source](connection, source, self._scratch)
            described = connection.execute(f"DESCRIBE {identifier(source)}").fetchall()
            types = {row[0]: row[1] for row in described}
            return cut_nanoseconds(connection, source, types, loaded), types
        except duckdb.Error as error:
            if lost := lost_store(error):
                raise lost from None
            return SourceError(f"Cannot read {source}: {_first_line(error)}")
        except SourceError as error:
            return error

    def stored(self, source: str, name: str) -> DuckColumn:
        if (source, name) not in self._columns:
            loaded, types = self._table(source)
            notes = loaded.column_notes.get(name, ())
            column = stored_column(
                types[name], notes, loaded.problems.get(name), may_collate=source in self._attached
            )
            self._columns[source, name] = column
        return self._columns[source, name]

    def _extent(self, column: Column) -> Extent | None:
        """A column that `types` has made text is ordered otherwise than its file says."""
        return None if column.type == "text" else self.report(column.source).extent(column.name)

    def dialect(self, *, wide: bool = False) -> DuckDialect:
        dialect = DuckDialect(self.stored, self._extent, wide)
        # To study a whole column first would read the partitions that the query skips.
        dialect.live, dialect.scattered = self.holds_lakes, self.scattered
        return dialect

    def for_many_groups(self, source: str, groups: int) -> Self:
        """Where the keys' range is narrow, DuckDB can index an array by them, which is quicker than hashing.

        It is slower if the array stays mostly empty.
        """
        if source in self.scattered or self.kind(source) == "view":
            return self  # Counting their rows costs more than it could save.
        view, (rows,) = self.within(self.reads), self.facts(f"SELECT COUNT(*) FROM {identifier(source)}")
        view._all_slots, view._thread_slots = min(rows // 2, _MAX_SLOTS), 2 * groups
        return view

    def for_one_scan(self, source: str) -> Self:
        """On a few rows in memory, optimizing a statement takes longer than it can save. It is prepared instead."""
        if source in self._attached:
            return self
        (is_small,) = self.facts(
            "SELECT COUNT(*) FROM duckdb_tables() WHERE database_name = current_database() "
            f"AND table_name = {literal(source)} AND estimated_size <= {FEW}"
        )
        if not is_small:
            return self
        view = self.within(self.reads)
        view._is_brief, view._idle = True, self._unoptimized
        return view

    @property
    def has_run_brief(self) -> bool:
        return bool(self._unoptimized)

    def _with_connection(self, use: Callable[[Any], T], deadline: float) -> T:
        def with_slots(connection: duckdb.DuckDBPyConnection) -> T:
            # Each thread has an array of its own. A connection whose statement fails is not used again.
            ((threads,),) = connection.execute("SELECT current_setting('threads')").fetchall()
            slots = min(self._all_slots // threads, self._thread_slots)
            bits = max(slots.bit_length() - 1, _USUAL_SLOT_BITS)
            connection.execute(f"SET SESSION perfect_ht_threshold = {bits}")
            found = use(connection)
            connection.execute("RESET SESSION perfect_ht_threshold")
            return found

        return super()._with_connection(with_slots if self._all_slots else use, deadline)

    def raw_sql(self) -> DuckRawSql:
        return DuckRawSql(self, self._settings)

    def kind(self, source: str) -> SourceKind:
        return self._attached[source].kind if source in self._attached else self._kinds[source]

    def column_names(self, source: str) -> Sequence[str]:
        return tuple(self._table(source)[1])

    def column(self, source: str, name: str) -> ColumnInfo:
        return self.stored(source, name).info

    def report_and_types(self, source: str) -> tuple[LoadReport, dict[str, str]]:
        return self._table(source)

    def report(self, source: str) -> LoadReport:
        return self._table(source)[0]

    def names_come_from_rows(self, source: str) -> bool:
        return self.report(source).names_from_rows

    def infers_types(self, source: str) -> bool:
        return self.report(source).inferred_types

    def notes(self, source: str) -> Sequence[Remark]:
        return self._table(source)[0].notes

    def primary_key(self, source: str) -> tuple[str, ...]:
        return next((tuple(row[0]) for row in self._constraints(source, "PRIMARY KEY")), ())

    def foreign_keys(self, source: str) -> Sequence[Relationship]:
        rows = self._constraints(source, "FOREIGN KEY")
        if not rows:
            return ()
        ours = self._attached[source]
        siblings = {
            one.table.lower(): name
            for name, one in self._attached.items()
            if (one.database, one.schema) == (ours.database, ours.schema)
        }
        links = []
        for fields, table, keys in rows:
            parent = siblings[table.lower()]
            spelled = {name.lower(): name for name in self.column_names(parent)}
            links.append(
                Relationship(source, tuple(fields), parent, tuple(spelled[key.lower()] for key in keys))
            )
        return links

    def _constraints(self, source: str, kind: str) -> list[Any]:
        one = self._attached.get(source)
        if one is None:
            return []
        everything = self.facts(
            "SELECT list((schema_name, table_name, constraint_type, constraint_column_names, referenced_table, "
            f"referenced_column_names)) FROM duckdb_constraints() WHERE database_name = '{one.database}'"
        )[0]
        return [row[3:] for row in everything or () if row[:3] == (one.schema, one.table, kind)]

    def _connect(self) -> duckdb.DuckDBPyConnection:
        connection = self._database.cursor()
        if self._is_brief:
            connection.execute("PRAGMA disable_optimizer")
            self._prepared[connection] = PreparedStatements()
        return connection

    def _execute(self, connection: duckdb.DuckDBPyConnection, sql: str) -> duckdb.DuckDBPyConnection:
        if self._is_brief:
            # Each table that is loaded puts the earlier plans out of date.
            sql = self._prepared[connection].call(connection, sql, len(self._loaded))
        return connection.execute(sql)

    def _translate(self, error: Exception) -> Exception | None:
        if isinstance(error, duckdb.Error | OSError) and (lost := lost_store(error)):
            return lost
        if isinstance(error, duckdb.OutOfRangeException | duckdb.ConversionException):
            return TooWide()
        if isinstance(error, duckdb.OutOfMemoryException):
            return AskproofError("The query needs more memory than there is.", code="out_of_memory")
        return AskproofError(f"DuckDB: {_first_line(error)}") if isinstance(error, duckdb.Error) else None

    def close(self) -> None:
        super().close()
        self._dispose()


def _dispose(database: duckdb.DuckDBPyConnection, scratch: Path) -> None:
    database.close()
    shutil.rmtree(scratch, ignore_errors=True)


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
