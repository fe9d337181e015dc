"""The sources as they stand at one moment: which engine holds each, and the hash of its content."""

import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from askproof import ingest
from askproof.catalog.names import matching, nearest
from askproof.engines.content_hash import LazyHash, hash_files
from askproof.engines.engine import Engine, Progress
from askproof.engines.file_sources import FileSource, name_sources
from askproof.engines.lake_source import VERSION_KEY, LakeSource
from askproof.engines.locations import (
    FileSet,
    Location,
    MemoryTable,
    ServerLocation,
    StoreLocation,
    expand,
    format_of,
    lake_tables,
    settled_stamp,
    stamp,
)
from askproof.engines.read_context import ReadContext
from askproof.engines.remote.engine import RemoteEngine, open_server
from askproof.engines.sqlite.engine import SqliteEngine, journal_files
from askproof.engines.store_copy import StoreCopy
from askproof.ingest.lakes import LakeTable
from askproof.ingest.period_headings import period_headings
from askproof.proof.hashes import digest_strings
from askproof.spec.definitions import ReadOptions
from askproof.spec.errors import AskproofError, ConfigError, SourceError
from askproof.spec.schema import LongForm, SourceKind
from askproof.spec.values import NUMERIC

if TYPE_CHECKING:
    from askproof.engines.duck.engine import DuckEngine
    from askproof.engines.open_files import OpenFiles

_MANY_FILES = 20


@dataclass(frozen=True, slots=True)
class SourceEntry:
    """A source's engine and hash. A live source has no `digest`."""

    engine: Engine
    digest: LazyHash | None
    origin: str
    aliases: tuple[str, ...] = ()


class Snapshot:
    """The open sources. With `pinned`, SQLite files are copied first, for files that change too often.

    `versions` are a receipt's: the lake tables among them are opened as they were then.
    """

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
        cache_folder: Path | None = None,
        versions: Mapping[str, str] | None = None,
    ) -> None:
        self.sources: dict[str, SourceEntry] = {}
        self._folded: dict[str, str] = {}
        self._cache_folder = cache_folder
        self._progress = progress
        self._threads = threads
        self._copies = tempfile.TemporaryDirectory(prefix="askproof-") if pinned else None
        self._engines: list[Engine] = []
        self._files: list[OpenFiles] = []
        found = {one: expand(one) for one in locations if isinstance(one, Location)}
        self._open_ended = {one: sets for one, sets in found.items() if sets and not Path(one.path).is_file()}
        self._tables = {one: lake_tables(one) for one, sets in found.items() if not sets}
        self.stores = {one: StoreCopy(one) for one in locations if isinstance(one, StoreLocation)}
        copied = (store.files for store in self.stores.values())
        self._file_sets = list(dict.fromkeys(one for sets in (*found.values(), *copied) for one in sets))
        self.watched = [str(path) for one in self._file_sets for path in _watched(one)]
        self._stamp = settled_stamp(self.watched)
        self.long_forms: dict[str, LongForm] = {}
        self._wide: list[tuple[str, ingest.FoundTable]] = []
        readers = {one: self._reader(one) for one in self._file_sets if format_of(one) == "file"}
        tables = {one: reader.tables(options) for one, reader in readers.items()}
        named = name_sources(tables, options)
        for file_set in self._file_sets:
            if file_set in readers:
                self._add_files(file_set, readers[file_set], named[file_set])
            else:
                self._add_database(file_set)
        self.lakes: dict[str, LakeSource] = {}
        for name, held in (
            *((one.name, held) for one, held in self._tables.items()),
            *((one.name, store.tables) for one, store in self.stores.items()),
        ):
            for lake in held:
                self._add_lake(lake, name if len(held) == 1 else None, options, versions or {})
        for table in locations:
            if isinstance(table, MemoryTable):
                self._add_memory(table)
        self.servers = {
            one: self._add_server(one, reads)
            for one in locations
            if isinstance(one, ServerLocation) and one not in self.stores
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
        has_others = self.servers or self._tables or self.stores or self.lakes or self._open_ended
        return not has_others or all(self._agreements(reads))

    def _agreements(self, reads: ReadContext) -> Iterator[bool]:
        """Whether each source that has no stamp is as it was."""
        for server in self.servers.values():
            yield server.within(reads).is_current()
        for location, held in self._tables.items():
            yield lake_tables(location) == held
        for store in self.stores.values():
            yield store.is_current()
        for lake in self.lakes.values():
            yield lake.is_current()
        for location, sets in self._open_ended.items():
            yield expand(location) == sets

    def explains(self, error: AskproofError, reads: ReadContext) -> bool:
        """Whether a failure may have come of a change in a server's catalog that was not yet seen."""
        if error.retryable and error.code != "source_changed":
            return False
        return not all(server.within(reads).is_current(in_doubt=True) for server in self.servers.values())

    def files_unchanged(self) -> bool:
        """Whether all that was read from this snapshot came from the files that were hashed."""
        if self.lakes and not all(one.is_unchanged() for one in self.lakes.values()):
            return False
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
        for store in self.stores.values():
            held = replace(held, origin=store.shown(held.origin))
        self.sources[name] = held
        self._folded[name.casefold()] = name

    def _reader(self, file_set: FileSet) -> "OpenFiles":
        from askproof.engines.open_files import OpenFiles, content_hash

        digest = LazyHash(partial(content_hash, file_set))
        if len(self._file_sets) == 1 and file_set.paths[0].suffix != ".parquet":
            digest.start()  # It is about to be parsed, and starting DuckDB leaves the other cores idle.
        self._files.append(OpenFiles(file_set, digest, self.duck.borrow, self._progress, self._cache_folder))
        return self._files[-1]

    def _add_files(self, file_set: FileSet, reader: "OpenFiles", sources: Sequence[FileSource]) -> None:
        for source in sources:
            name = source.names[0]
            self._hold(name, SourceEntry(self.duck, reader.digest, str(file_set.paths[0]), source.names[1:]))
            # As a view is, a sheet's further table is hidden by a policy that does not name it.
            kind: SourceKind = "view" if source.table.number else "file"
            self.duck.add(name, partial(reader.load, source), kind)
            if len(file_set.paths) > _MANY_FILES and file_set.paths[0].suffix == ".parquet":
                self.duck.scattered.add(name)
            if source.table.wide_columns:
                self._wide.append((name, source.table))

    def _add_lake(
        self,
        table: LakeTable,
        given: str | None,
        options: Mapping[str, ReadOptions],
        versions: Mapping[str, str],
    ) -> None:
        name = given or table.name
        if name in self.lakes and self.lakes[name].table == table:
            return
        lake = LakeSource(table, versions.get(VERSION_KEY.format(name)))
        self._hold(name, SourceEntry(self.duck, lake.digest, table.shown))
        read = next((options[one] for one in matching(name, options)), ReadOptions())
        self.duck.add_lake(name, partial(lake.load, read))
        self.lakes[name] = lake

    def table_versions(self, sources: Iterable[str]) -> dict[str, str]:
        """As a receipt states them."""
        found = {name: self.lakes[name].version for name in sources if name in self.lakes}
        return {VERSION_KEY.format(name): version for name, version in found.items() if version}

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
        digest = LazyHash(partial(hash_files, file_set.paths))
        for name in self.duck.attach(path):
            self._hold(name, SourceEntry(self.duck, digest, str(path), (self.duck.qualified_name(name),)))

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

    def close(self) -> None:
        for files in self._files:
            files.close()
        for engine in self._engines:
            engine.close()
        for store in self.stores.values():
            store.close()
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
