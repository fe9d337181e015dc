"""One SQLite file, opened read-only."""

import hashlib
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path

from sqlglot import exp

from askproof.engines.engine import Engine, Fetch, TooWide
from askproof.engines.sqlite import batches, functions
from askproof.engines.sqlite.columns import ColumnProfiler, SqliteColumn
from askproof.engines.sqlite.dialect import SqliteDialect
from askproof.engines.sqlite.extents import Extent, measure, measure_table, rowid_ends
from askproof.engines.sqlite.raw_sql import SqliteRawSql
from askproof.ingest.quote import identifier
from askproof.spec.errors import AskproofError, SourceError
from askproof.spec.schema import ColumnInfo, Relationship, SourceKind
from askproof.spec.values import Row

_MAX_BYTES_SERIALIZED = 32 * 2**20
_HASH_FILES = """
import hashlib, sys
digest = hashlib.sha256()
for name in sys.argv[1:]:
    with open(name, "rb") as file:
        while chunk := file.read(1 << 20):
            digest.update(chunk)
print(digest.hexdigest())
"""


def journal_files(path: Path) -> list[Path]:
    """The write-ahead log and the rollback journal."""
    return [path.with_name(path.name + ending) for ending in ("-wal", "-journal")]


def _belongs_to(table: str, virtual_tables: list[str]) -> bool:
    return any(table == one or table.startswith(f"{one}_") for one in virtual_tables)


class SqliteEngine(Engine):
    version = ("sqlite", sqlite3.sqlite_version)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        # Even a read-only open makes files beside a WAL database, unless it is told that none is writing.
        # Should a writer start, the file's stamp changes and the result is thrown away.
        self._mode = "mode=ro" if any(one.exists() for one in journal_files(path)) else "mode=ro&immutable=1"
        self._pragmas: dict[str, dict[str, list[Row]]] = {}
        self._declared: dict[str, list[Row]] = {}
        self._columns: dict[tuple[str, str], SqliteColumn] = {}
        self._extents: dict[str, dict[str, Extent]] = {}
        try:
            listed = self.fetch(
                "SELECT name, type, sql, rootpage FROM sqlite_master "
                r"WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY type, rowid"
            )
        except AskproofError as error:
            raise SourceError(f"Cannot open {path.name}. {error.message}") from None
        # A virtual table, such as a full-text index, may hold another table's cells, as a view does. So do
        # its shadow tables. Those are known by name, since SQLite knows them only if it has their module.
        virtual = [name.lower() for name, kind, _, page in listed if kind == "table" and not page]
        self._tables: dict[str, tuple[SourceKind, str]] = {
            name: ("view" if _belongs_to(name.lower(), virtual) else kind, sql or "")
            for name, kind, sql, _ in listed
        }

    def source_names(self) -> list[str]:
        return list(self._tables)

    def dialect(self, *, wide: bool = False) -> SqliteDialect:
        return SqliteDialect(self.stored, self._collates, self.facts)

    def for_few_groups(self, query: exp.Select, are_few: Callable[[], bool]) -> Fetch | None:
        table, dialect = query.args["from_"].this, self.dialect()
        if not (isinstance(table, exp.Table) and query.args.get("group")):
            return None
        rowids = self._rowids(table.name)
        if not rowids[4 * batches.ROWS_PER_BATCH :]:
            return None
        steps = [row[3] for row in self.fetch(f"EXPLAIN QUERY PLAN {dialect.text(query.copy())}")]
        found = batches.sorts_all_rows(steps) and are_few() and batches.in_batches(dialect, query, rowids)
        return partial(self.borrow, found.run) if found else None

    def _rowids(self, source: str) -> range:
        """From the lowest to the highest. It is empty if the source may have none, or a column takes their name."""
        kind, definition = self._tables[source]
        if kind != "table" or "ROWID" in definition.upper():
            return range(0)
        low, high = self.facts(rowid_ends(source, "_rowid_"))
        return range(0) if low is None else range(low, high + 1)

    def raw_sql(self) -> SqliteRawSql:
        return SqliteRawSql(self, self.stored)

    def kind(self, source: str) -> SourceKind:
        return self._tables[source][0]

    def _collates(self, source: str) -> bool:
        kind, definition = self._tables[source]
        return kind == "view" or "COLLATE" in definition.upper()

    def _pragma(self, name: str, source: str) -> list[Row]:
        """Ordinary tables are all read at once. A view may be broken, so each is read on its own."""
        if self.kind(source) != "table":
            return self.fetch(f"PRAGMA {name}({identifier(source)})")
        if name not in self._pragmas:
            tables = [one for one in self._tables if self.kind(one) == "table"]
            self._pragmas[name] = self.borrow(
                lambda connection: {
                    one: connection.execute(f"PRAGMA {name}({identifier(one)})").fetchall() for one in tables
                }
            )
        return self._pragmas[name][source]

    def _described(self, source: str) -> list[Row]:
        """Each column's name, declared type and place in the primary key."""
        if source not in self._declared:
            try:
                rows = self._pragma("table_xinfo", source)
            except AskproofError as error:
                raise SourceError(f"Cannot read {source}. {error.message}") from None
            self._declared[source] = [(row[1], row[2], row[5]) for row in rows if row[6] != 1]
        return self._declared[source]

    def column_names(self, source: str) -> Sequence[str]:
        return [row[0] for row in self._described(source)]

    def stored(self, source: str, name: str) -> SqliteColumn:
        if (source, name) not in self._columns:
            declared = next(row[1] for row in self._described(source) if row[0] == name)
            self._columns[source, name] = ColumnProfiler(
                self.fetch,
                source,
                name,
                declared,
                partial(self._extent, source, name),
                is_table=self.kind(source) == "table",
            ).run()
        return self._columns[source, name]

    def _extent(self, source: str, name: str) -> Extent | None:
        """A first question needs every column's type, so a table's are measured at once. A view's column may fail."""
        if self.kind(source) != "table":
            return self.borrow(partial(measure, source=source, names=[name])).get(name)
        if name == (rowid := self._rowid_alias(source)):
            low, high = self.facts(rowid_ends(source, name))
            return Extent(low, high, has_floats=False, has_nulls=False, smallest=None)
        if source not in self._extents:
            names = [one for one in self.column_names(source) if one != rowid]
            self._extents[source] = self.borrow(partial(measure_table, table=source, names=names))
        return self._extents[source].get(name)

    def _rowid_alias(self, source: str) -> str | None:
        """The column that is the table's rowid. Any other primary key has an index of its own."""
        key = self.primary_key(source)
        if len(key) != 1:
            return None
        indexes = self.fetch(f"PRAGMA index_list({identifier(source)})")
        return None if any(row[3] == "pk" for row in indexes) else key[0]

    def column(self, source: str, name: str) -> ColumnInfo:
        return self.stored(source, name).info

    def primary_key(self, source: str) -> tuple[str, ...]:
        return tuple(
            name for _, name in sorted((row[2], row[0]) for row in self._described(source) if row[2])
        )

    @cached_property
    def _spelled(self) -> dict[str, str]:
        return {name.lower(): name for name in self._tables}

    def foreign_keys(self, source: str) -> Sequence[Relationship]:
        """The declared foreign keys, without those that point at nothing, which SQLite accepts."""
        if "REFERENCES" not in self._tables[source][1].upper():
            return ()
        links = []
        for _, group in groupby(self._pragma("foreign_key_list", source), lambda row: row[0]):
            rows = list(group)
            parent = self._spelled.get(rows[0][2].lower())
            if parent is None:
                continue
            ours = self._exact_names(source, [row[3] for row in rows])
            theirs = (
                self._exact_names(parent, [row[4] for row in rows])
                if rows[0][4]
                else self.primary_key(parent)
            )
            if len(ours) == len(theirs) == len(rows):
                links.append(Relationship(source, ours, parent, theirs))
        return links[::-1]

    def _exact_names(self, source: str, names: list[str]) -> tuple[str, ...]:
        spelled = {name.lower(): name for name in self.column_names(source)}
        return tuple(spelled[name.lower()] for name in names if name.lower() in spelled)

    def content_hash(self) -> str:
        """Hashes the file and its write-ahead log.

        Closing any descriptor of a SQLite file drops this process's locks on it, the host program's
        included. So SQLite reads a small file itself, and another process reads a large one.
        """
        files = [one for one in (self._path, journal_files(self._path)[0]) if one.exists()]
        # Python has `serialize` only if its SQLite was built with it.
        can_serialize = hasattr(sqlite3.Connection, "serialize")
        if can_serialize and sum(one.stat().st_size for one in files) <= _MAX_BYTES_SERIALIZED:
            return hashlib.sha256(self.borrow(lambda connection: connection.serialize())).hexdigest()
        done = subprocess.run(
            [sys.executable, "-I", "-S", "-c", _HASH_FILES, *files], capture_output=True, text=True
        )
        if done.returncode:
            raise SourceError(f"Cannot read {self._path.name}.", retryable=True)
        return done.stdout.strip()

    def copy_to(self, path: Path) -> None:
        with closing(sqlite3.connect(path)) as target:
            self.borrow(lambda connection: connection.backup(target))

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(f"{self._path.as_uri()}?{self._mode}", uri=True, check_same_thread=False)
        connection.execute("PRAGMA query_only = ON")
        # ATTACH and VACUUM INTO could write other files, even from here.
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        functions.register(connection, self.stored)
        return connection

    def _translate(self, error: Exception) -> Exception | None:
        if not isinstance(error, sqlite3.Error):
            return None
        if str(error) == "integer overflow":
            return TooWide()
        if str(error).startswith("Could not decode to UTF-8"):
            return SourceError("A text cell is not valid UTF-8.")
        return AskproofError(f"SQLite: {error}.", retryable="locked" in str(error))
