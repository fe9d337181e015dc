"""The sources as they stand at one moment: which engine holds each, and the hash of its content."""

import hashlib
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from askproof import ingest
from askproof.catalog.names import matching, nearest
from askproof.engines.engine import Engine, Progress
from askproof.engines.file_sources import FileSource, find_tables, name_sources
from askproof.engines.locations import (
    FileSet,
    Location,
    MemoryTable,
    ServerLocation,
    expand,
    format_of,
    settled_stamp,
    stamp,
)
from askproof.engines.read_context import ReadContext
from askproof.engines.remote.engine import RemoteEngine, open_server
from askproof.engines.sqlite.engine import SqliteEngine, journal_files
from askproof.ingest.period_headings import period_headings
from askproof.proof.hashes import digest_strings
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import AskproofError, ConfigError, SourceError
from askproof.spec.schema import LongForm, SourceKind
from askproof.spec.values import NUMERIC

if TYPE_CHECKING:
    from askproof.engines.duck.engine import DuckEngine
    from askproof.ingest.reader import FileReader

_SLOW_BYTES = 5_000_000


class LazyHash:
    """A content hash, computed once, while the query that needs it runs."""

    def __init__(self, take: Callable[[], str]) -> None:
        self._take = take
        self._future: Future[str] = Future()
        self._unstarted = threading.Lock()

    def start(self) -> None:
        if self._unstarted.acquire(blocking=False):
            threading.Thread(target=self._run, name="askproof-hash", daemon=True).start()

    def _run(self) -> None:
        try:
            self._future.set_result(self._take())
        except Exception as error:
            self._future.set_exception(error)

    def result(self) -> str:
        self.start()
        return self._future.result()


@dataclass(frozen=True, slots=True)
class SourceEntry:
    """A source's engine and hash. A live source has no `digest`."""

    engine: Engine
    digest: LazyHash | None
    origin: str
    aliases: tuple[str, ...] = ()


class Snapshot:
    """The open sources. With `pinned`, SQLite files are copied first, for files that change too often."""

    def __init__(
        self,
        locations: Sequence[Location | ServerLocation | MemoryTable],
        options: Mapping[str, ReadOptions],
        progress: Progress,
        *,
        pinned: bool = False,
        threads: int | None = None,
        reads: ReadContext | None = None,
        unions: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.sources: dict[str, SourceEntry] = {}
        self._folded: dict[str, str] = {}
        self._options = options
        self._progress = progress
        self._threads = threads
        self._copies = tempfile.TemporaryDirectory(prefix="askproof-") if pinned else None
        self._engines: list[Engine] = []
        found = {one: expand(one) for one in locations if isinstance(one, Location)}
        self._open_ended = {one: sets for one, sets in found.items() if not Path(one.path).is_file()}
        self._file_sets = list(dict.fromkeys(one for sets in found.values() for one in sets))
        self.watched = [str(path) for one in self._file_sets for path in _watched(one)]
        self._stamp = settled_stamp(self.watched)
        self.long_forms: dict[str, LongForm] = {}
        self._wide: list[tuple[str, ingest.FoundTable]] = []
        readers = {one: self._reader(one) for one in self._file_sets if format_of(one) == "file"}
        tables = {one: find_tables(one, reader, options) for one, reader in readers.items()}
        named = name_sources(tables, options)
        for file_set in self._file_sets:
            if file_set in readers:
                self._add_files(file_set, readers[file_set], named[file_set])
            else:
                self._add_database(file_set)
        for table in locations:
            if isinstance(table, MemoryTable):
                self._add_memory(table)
        self.servers = {
            one: self._add_server(one, reads) for one in locations if isinstance(one, ServerLocation)
        }
        for name, wide in self._wide:
            self._add_long_form(name, wide)
        for name, members in (unions or {}).items():
            self._add_union(name, members)

    @property
    def pinned(self) -> bool:
        return self._copies is not None

    def is_current(self, reads: ReadContext) -> bool:
        if stamp(self.watched) != self._stamp:
            return False
        if not all(server.within(reads).is_current() for server in self.servers.values()):
            return False
        return all(expand(location) == sets for location, sets in self._open_ended.items())

    def explains(self, error: AskproofError, reads: ReadContext) -> bool:
        """Whether a failure may have come of a change in a server's catalog that was not yet seen."""
        if error.retryable and error.code != "source_changed":
            return False
        return not all(server.within(reads).is_current(in_doubt=True) for server in self.servers.values())

    def files_unchanged(self) -> bool:
        """Whether all that was read from this snapshot came from the files that were hashed."""
        if not self.pinned:
            return stamp(self.watched) == self._stamp
        copied = {
            str(path) for one in self._file_sets if format_of(one) == "sqlite" for path in _watched(one)
        }
        stamps = zip(self.watched, stamp(self.watched), self._stamp, strict=True)
        return all(now == then or path in copied for path, now, then in stamps)

    @cached_property
    def duck(self) -> "DuckEngine":
        from askproof.engines.duck.engine import DuckEngine

        engine = DuckEngine([Path(path) for path in self.watched], self._threads)
        self._engines.append(engine)
        return engine

    def _hold(self, name: str, held: SourceEntry) -> None:
        if other := self._folded.get(name.casefold()):
            raise SourceError(
                f"Two sources are named '{name}': one in {self.sources[other].origin}, one in {held.origin}. "
                "Give a file a name of its own under `sources` in askproof.yaml, or join like files with a glob.",
                code="duplicate_source",
            )
        self.sources[name] = held
        self._folded[name.casefold()] = name

    def _reader(self, file_set: FileSet) -> "FileReader":
        from askproof.ingest.reader import FileReader

        return FileReader(file_set.paths, self.duck.borrow)

    def _add_files(self, file_set: FileSet, reader: "FileReader", sources: Sequence[FileSource]) -> None:
        digest = LazyHash(partial(_hash_files, file_set.paths))
        for source in sources:
            name = source.names[0]
            self._hold(name, SourceEntry(self.duck, digest, str(file_set.paths[0]), source.names[1:]))
            # As a view is, a sheet's further table is hidden by a policy that does not name it.
            kind: SourceKind = "view" if source.table.number else "file"
            self.duck.add(name, partial(self._load_files, file_set, reader, source, digest), kind)
            if source.table.wide_columns:
                self._wide.append((name, source.table))

    def _add_long_form(self, name: str, table: ingest.FoundTable) -> None:
        from askproof.ingest.long_form import create_long_form, plan_unpivot

        plan = plan_unpivot(name, table.wide_columns, period_headings(table.wide_columns), table.year)
        form, duck = plan.form, self.duck
        if form.long.casefold() not in self._folded:
            self._hold(form.long, replace(self.sources[name], aliases=()))
            duck.add(form.long, lambda own, *_: create_long_form(own, plan, duck.report(name)), "view")
            self.long_forms |= {name: form, form.long: form}

    def _add_union(self, name: str, given: Sequence[str]) -> None:
        """As a view is, it is hidden by a policy that does not name it."""
        from askproof.engines.duck.union import load_union

        files = [one for one, held in self.sources.items() if held.engine is self.duck and held.digest]
        if missing := [one for one in given if not matching(one, files)]:
            message = f"The union {name} names '{missing[0]}', which is no connected file or sheet."
            raise ConfigError(message, nearest_matches=nearest(missing[0], files))
        members = list(dict.fromkeys(matching(one, files)[0] for one in given))
        entries = [self.sources[one] for one in members]
        digest = LazyHash(
            lambda: digest_strings("union", [one.digest.result() for one in entries if one.digest])
        )
        workbook = len({one.origin for one in entries}) == 1
        aliases = (Path(entries[0].origin).stem,) if workbook else ()
        self._hold(name, SourceEntry(self.duck, digest, "a union", aliases))
        self.duck.add(
            name,
            partial(load_union, self.duck.report_and_types, members, "sheet" if workbook else "file"),
            "view",
        )

    def _add_database(self, file_set: FileSet) -> None:
        path = file_set.paths[0]
        if format_of(file_set) == "sqlite" and not (path.suffix.lower() == ".db" and _is_duckdb(path)):
            self._add_sqlite(path)
            return
        digest = LazyHash(partial(_hash_files, file_set.paths))
        for name in self.duck.attach(path):
            self._hold(name, SourceEntry(self.duck, digest, str(path)))

    def _add_sqlite(self, path: Path) -> None:
        engine = SqliteEngine(path.resolve())
        if self._copies is not None:
            copy = Path(self._copies.name) / f"{len(self._engines)}.sqlite"
            engine.copy_to(copy)
            engine.close()
            engine = SqliteEngine(copy)
        self._engines.append(engine)
        digest = LazyHash(engine.content_hash)
        for name in engine.source_names():
            self._hold(name, SourceEntry(engine, digest, str(path)))

    def _add_server(self, server: ServerLocation, reads: ReadContext | None) -> RemoteEngine:
        engine = open_server(server, reads)
        self._engines.append(engine)
        if not engine.tables:
            raise SourceError(
                f"{server.shown} has no table that this user may read.", code="source_not_found"
            )
        for name, table in engine.tables.items():
            qualified = (".".join(table.place[start:]) for start in range(len(table.place) - 1))
            self._hold(name, SourceEntry(engine, None, server.shown, tuple(qualified)))
        return engine

    def _add_memory(self, table: MemoryTable) -> None:
        digest = LazyHash(partial(ingest.memory_digest, table.data))
        self._hold(table.name, SourceEntry(self.duck, digest, "memory"))
        self.duck.add(
            table.name, lambda connection, name, _: ingest.load_memory(connection, name, table.data)
        )
        # The caller may change the table later, and the rows that are hashed must be the rows that run.
        names = self.duck.column_names(table.name)
        digest.result()
        numbers = [name for name in names if self.duck.column(table.name, name).type in NUMERIC]
        if period_headings(numbers):
            self._wide.append((table.name, ingest.FoundTable(wide_columns=tuple(names))))

    def _load_files(
        self,
        file_set: FileSet,
        reader: "FileReader",
        source: FileSource,
        digest: LazyHash,
        connection: Any,
        name: str,
        scratch: Path,
    ) -> ingest.LoadReport:
        size = sum(one[0] for one in stamp([str(path) for path in file_set.paths]) if one)
        if size > _SLOW_BYTES:
            self._progress(f"Reading {name} ({size / 1e6:,.0f} MB)")
        if file_set.paths[0].suffix.lower() != ".parquet":
            # Hashing costs little beside parsing, and can share its time.
            digest.start()
        return reader.load(connection, name, source.table, source.options, scratch)

    def close(self) -> None:
        for engine in self._engines:
            engine.close()
        if self._copies is not None:
            self._copies.cleanup()


def _watched(file_set: FileSet) -> list[Path]:
    path, kind = file_set.paths[0], format_of(file_set)
    if kind == "file":
        return list(file_set.paths)
    return [
        path,
        path.with_name(path.name + ".wal"),
        *(journal_files(path.resolve()) if kind == "sqlite" else ()),
    ]


def _is_duckdb(path: Path) -> bool:
    """Whether a file is DuckDB's: both engines use .db. SQLite is asked first, as opening its file drops its
    locks.
    """
    try:
        SqliteEngine(path).close()
    except SourceError:
        with path.open("rb") as file:
            return file.read(12)[8:] == b"DUCK"
    return False


def _hash_files(paths: Sequence[Path]) -> str:
    logs = [log for path in paths if (log := path.with_name(path.name + ".wal")).exists()]
    hashes = []
    for path in (*paths, *logs):
        try:
            with path.open("rb") as file:
                hashes.append(hashlib.file_digest(file, "sha256").hexdigest())
        except OSError as error:
            raise SourceError(f"Cannot read {path.name}: {error.strerror}.") from None
    return hashes[0] if len(hashes) == 1 else digest_strings("files", hashes)
