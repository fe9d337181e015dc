"""Keeps parsed copies of slow files, so that a later connection need not parse them again.

A copy is found by the files' content, their names, the read settings and the reader's code. It holds the
whole table and how it was read: nothing that depends on a policy.
"""

import atexit
import hashlib
import os
import shutil
import sys
import threading
import time
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path
from secrets import token_hex
from typing import Any

import duckdb
from pydantic import TypeAdapter

from askproof import ingest
from askproof.engines.copy_statistics import CopyReport, Statistics, statistics_of
from askproof.engines.locations import stamp
from askproof.ingest import FoundTable, LoadReport
from askproof.ingest.quote import identifier, literal, private_name
from askproof.ingest.reader import Borrow
from askproof.spec.errors import AskproofError, ConfigError
from askproof.spec.version import __version__

FORMAT = "v1"
_DEFAULT_MEGABYTES = 2000
_QUIET_SECONDS = 3.0


@dataclass(frozen=True)
class _Entry:
    """The tables found in a file, or one table's report with the checksum of its copy."""

    tables: tuple[FoundTable, ...] = ()
    report: LoadReport | None = None
    checksum: int = 0
    statistics: dict[str, Statistics] = field(default_factory=dict)


def size_limit() -> int:
    given = os.environ.get("ASKPROOF_CACHE_MB") or str(_DEFAULT_MEGABYTES)
    if not given.isdecimal():
        raise ConfigError(f"ASKPROOF_CACHE_MB must be a whole number, or 0 to keep no copies, not '{given}'.")
    return int(given) * 1_000_000


class ParsedCache:
    """Copies are written once a connection has been quiet for a while, or when it closes.

    `content` gives the files' hash, and `borrow` lends a connection.
    """

    def __init__(
        self, folder: Path, paths: Sequence[Path], content: Callable[[], str], borrow: Borrow
    ) -> None:
        self._paths = [str(path) for path in paths]
        self._stamp = stamp(self._paths)
        self._files = [(path.name, one and one[0]) for path, one in zip(paths, self._stamp, strict=True)]
        self._content = content
        self._borrow = borrow
        self._folder = folder / FORMAT
        self._pending: list[Callable[[], None]] = []
        self._timer: threading.Timer | None = None
        self._writing = threading.Lock()

    def _label(self, settings: object) -> str:
        """The start of a copy's name. It is quick to make, so a new file does not wait for its hash."""
        return hashlib.sha256(ascii((_reader_version(), self._files, settings)).encode()).hexdigest()[:32]

    def _path(self, label: str, suffix: str) -> Path:
        return self._folder / f"{label}-{hashlib.sha256(self._content().encode()).hexdigest()}.{suffix}"

    def tables(self, settings: object, find: Callable[[], list[FoundTable]]) -> list[FoundTable]:
        label = self._label(settings)
        if entry := self._read(label):
            return list(entry.tables)
        if found := find():
            self._later(lambda: self._write(label, _Entry(tuple(found))), 0)
        return found

    def load(
        self, settings: object, connection: Any, table: str, scratch: Path, parse: Callable[[], LoadReport]
    ) -> LoadReport:
        """Makes `table` from its copy, or else with `parse`."""
        label = self._label(settings)
        entry = self._read(label)
        if entry and entry.report and self._attach(label, entry, connection, table, scratch):
            return CopyReport(**vars(entry.report), statistics=entry.statistics)
        started = time.monotonic()
        report = parse()
        self._later(
            lambda: self._borrow(lambda own: self._save(label, report, own, table, scratch)),
            time.monotonic() - started,
        )
        return report

    def _read(self, label: str) -> _Entry | None:
        with suppress(OSError, ValueError, AskproofError):
            if any(self._folder.glob(f"{label}-*.json")):
                path = self._path(label, "json")
                entry = _entries().validate_json(path.read_bytes())
                path.touch()
                return entry
        return None

    def _attach(self, label: str, entry: _Entry, connection: Any, table: str, scratch: Path) -> bool:
        # DuckDB may read only the scratch folder, where no eviction can take the copy away.
        database, kept = private_name(), self._path(label, "duckdb")
        try:
            _link_or_copy(kept, scratch / database)
            kept.touch()
            if _checksum(scratch / database) != entry.checksum:
                return False
            connection.execute(
                f"ATTACH {literal(str(scratch / database))} AS {database} (TYPE duckdb, READ_ONLY); "
                f"CREATE VIEW {identifier(table)} AS FROM {database}.parsed"
            )
        except (OSError, duckdb.IOException):
            return False
        return True

    def _save(self, label: str, report: LoadReport, connection: Any, table: str, scratch: Path) -> None:
        database = private_name()
        path = scratch / database
        try:
            connection.execute(
                f"ATTACH {literal(str(path))} AS {database} (TYPE duckdb); "
                f"CREATE TABLE {database}.parsed AS FROM {identifier(table)}; DETACH {database}"
            )
            if path.stat().st_size <= size_limit():
                self._write(
                    label, _Entry((), report, _checksum(path), statistics_of(connection, table)), path
                )
        finally:
            path.unlink(missing_ok=True)

    def _write(self, label: str, entry: _Entry, copy: Path | None = None) -> None:
        self._content()  # The hash is of what was parsed only if the files are unchanged after both.
        if stamp(self._paths) != self._stamp:
            return
        for folder in (self._folder.parent.parent, self._folder.parent, self._folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = self._folder / f"{token_hex(8)}.draft"
        if copy:
            draft.touch(mode=0o600)
            shutil.copyfile(copy, draft)
            draft.replace(self._path(label, "duckdb"))
        draft.touch(mode=0o600)
        draft.write_bytes(_entries().dump_json(entry))
        draft.replace(self._path(label, "json"))
        self._evict()

    def _evict(self) -> None:
        files = sorted(
            ((path.stat(), path) for path in self._folder.iterdir()), key=lambda one: -one[0].st_mtime
        )
        room = size_limit()
        for status, path in files:
            room -= status.st_size
            if room < 0:
                path.unlink(missing_ok=True)

    def _later(self, write: Callable[[], None], parse_seconds: float) -> None:
        self._pending.append(write)
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(_QUIET_SECONDS + 2 * parse_seconds, self.flush)
        self._timer.daemon = True
        self._timer.start()
        atexit.unregister(self.flush)
        atexit.register(self.flush)

    def flush(self) -> None:
        """A copy that cannot be written costs only time later."""
        with self._writing:
            if self._timer:
                self._timer.cancel()
            atexit.unregister(self.flush)
            pending, self._pending = self._pending, []
            stopped = isinstance(sys.exception() or getattr(sys, "last_value", None), KeyboardInterrupt)
            for write in () if stopped else pending:
                with suppress(OSError, ValueError, AskproofError, duckdb.Error):
                    write()


@cache
def _entries() -> TypeAdapter[_Entry]:
    return TypeAdapter(_Entry)


@cache
def _reader_version() -> str:
    code = hashlib.sha256()
    for path in sorted(Path(ingest.__file__).parent.glob("*.py")):
        code.update(path.read_bytes())
    libraries = map(version, ("python-calamine", "charset-normalizer", "pyarrow"))
    return " ".join((__version__, duckdb.__version__, *libraries, code.hexdigest()))


def _link_or_copy(kept: Path, target: Path) -> None:
    """A copy is only ever replaced whole, so a link to it stays as it was."""
    try:
        target.hardlink_to(kept)
    except OSError:
        shutil.copyfile(kept, target)


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while piece := file.read(1 << 20):
            checksum = zlib.crc32(piece, checksum)
    return checksum
