"""An engine on a server. All statements of a `ReadContext` run in one read-only transaction."""

import math
import time
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from contextlib import ExitStack, closing, nullcontext, suppress
from dataclasses import dataclass, field
from importlib import import_module
from itertools import accumulate, islice
from typing import TYPE_CHECKING, Any, Self, TypeVar

from askproof.engines.engine import Engine
from askproof.engines.locations import ServerLocation
from askproof.engines.read_context import ReadContext
from askproof.engines.remote.tables import ServerTable
from askproof.engines.sql.dialect import FloatRange
from askproof.spec.errors import AskproofError, SourceError, install_hint
from askproof.spec.schema import ColumnInfo, Relationship, Remark, SourceKind
from askproof.spec.urls import scrubbed
from askproof.spec.values import Row

if TYPE_CHECKING:
    from askproof.engines.remote.dialect import RemoteDialect

T = TypeVar("T")
LARGE_ROWS = 10_000_000
_COUNTING_SECONDS = 5
# A view whose look-up took longer than this is taken to be slow, for that long.
SLOW_SECONDS, _SLOW_FOR_SECONDS = 2.0, 600
_ENGINES = {"postgres": "PostgresEngine", "mysql": "MysqlEngine", "trino": "TrinoEngine"}


class RemoteConnection(ABC):
    """A connection. A statement that fails leaves it ready for the next, unless it was lost."""

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def rows(self, sql: str, deadline: float) -> Generator[Row, None, None]:
        """Closing the generator, or any exception in it, cancels the statement on the server."""

    @abstractmethod
    def end(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...


class Cursor(ExitStack):
    """What `Engine.borrow` lends: enough of a DB-API connection to read results a batch at a time."""

    def __init__(self, connection: RemoteConnection, deadline: float) -> None:
        super().__init__()
        self.connection = connection
        self.deadline = deadline

    def execute(self, sql: str) -> Self:
        self.rows = self.enter_context(closing(self.connection.rows(sql, self.deadline)))
        return self

    def fetchmany(self, size: int) -> list[Row]:
        return list(islice(self.rows, size))


@dataclass(eq=False)
class _CatalogState:
    """Shared by an engine and its views: the stamp at which its tables were read, and their sizes."""

    stamp: Hashable = None
    sizes: dict[str, tuple[float, float]] = field(default_factory=dict)
    slow_until: dict[str, float] = field(default_factory=dict)


class RemoteEngine(Engine):
    title: str
    stamp_is_exact = True

    def __init__(self, server: ServerLocation) -> None:
        super().__init__()
        self.server = server
        self.float_ranges: dict[str, FloatRange] = {}
        self._state = _CatalogState()
        weakref.finalize(self, _close_all, self._idle)

    def open(self, reads: ReadContext | None) -> None:
        """Reads the catalog in one transaction, before the engine is shared."""
        with nullcontext(reads) if reads else ReadContext() as self.reads:
            self.version, self.identity = self._identify()
            self._state.stamp = self._stamp()
            self.tables = self._read_tables()
        self.reads = None

    @property
    def _transaction_cache(self) -> dict[Any, Any]:
        return self.reads.caches[self._state] if self.reads else {}

    @abstractmethod
    def _connect(self) -> RemoteConnection: ...

    @abstractmethod
    def dialect(self, *, wide: bool = False) -> "RemoteDialect": ...

    @abstractmethod
    def _identify(self) -> tuple[tuple[str, str], str]:
        """The engine's name and version, and an identity made of the server, the database and the user."""

    @abstractmethod
    def _read_tables(self) -> dict[str, ServerTable]: ...

    @abstractmethod
    def _stamp(self) -> Hashable:
        """A version of the catalog, which is read again when this changes."""

    @abstractmethod
    def estimated_scan(self, sql: str) -> float | None:
        """How many rows the server expects to read for a statement, if it knows. Nothing runs."""

    def is_current(self, *, in_doubt: bool = False) -> bool:
        """Whether `tables` is up to date. With `in_doubt`, after a failure, an inexact stamp is not trusted."""
        cache = self._transaction_cache
        if "stamp" not in cache:
            cache["stamp"] = self._stamp()
        if cache["stamp"] == self._state.stamp and (self.stamp_is_exact or not in_doubt):
            return True
        if "current" not in cache:
            cache["current"] = self._read_tables() == self.tables
            self._state.stamp, self._state.sizes = cache["stamp"] if cache["current"] else None, {}
        return bool(cache["current"])

    def size(self, source: str, most: int) -> float:
        """About how many rows reading a source takes. With no estimate they are counted, up to one past `most`."""
        rows, counted_to = self._state.sizes.get(source, (0, 0))
        if counted_to <= rows <= most:
            dialect = self.dialect()
            table = dialect.text(dialect.table(source))
            estimate = self.estimated_scan(f"SELECT * FROM {table}")
            if estimate is None:
                counted_to = most + 1
                rows = self._count(f"SELECT COUNT(*) FROM (SELECT 1 FROM {table} LIMIT {counted_to}) t")
            else:
                rows, counted_to = estimate, math.inf
            self._state.sizes[source] = rows, counted_to
        return rows

    def _count(self, sql: str) -> float:
        """Runs a count. One that times out is taken to be infinite."""
        try:
            return float(self.fetch(sql, time.monotonic() + _COUNTING_SECONDS)[0][0])
        except AskproofError as error:
            if error.code != "timeout":
                raise
            return math.inf

    def can_sample(self, source: str) -> bool:
        """Whether reading a source's first rows is cheap. For a view it may take a whole scan."""
        rows = self.size(source, LARGE_ROWS)
        return rows <= LARGE_ROWS or (self.kind(source) == "table" and rows < math.inf)

    def note_look_up(self, source: str, seconds: float) -> None:
        if seconds > SLOW_SECONDS and self.kind(source) == "view":
            self._state.slow_until[source] = time.monotonic() + _SLOW_FOR_SECONDS

    def is_slow(self, source: str) -> bool:
        """Whether it is a view that is costly to compute, which no estimate of its rows would tell."""
        return self._state.slow_until.get(source, -math.inf) > time.monotonic()

    def is_quick_to_sample(self, source: str) -> bool:
        return not self.is_slow(source) and self.can_sample(source)

    def enforces_unique(self, source: str, columns: Sequence[str]) -> bool:
        return any(set(key) <= set(columns) for key in self.tables[source].unique_keys)

    def is_unique(self, source: str, columns: tuple[str, ...], scan: Callable[[], bool]) -> bool:
        """Whether the fields are a unique key. `scan` checks by reading the rows."""
        return scan()

    def kind(self, source: str) -> SourceKind:
        return self.tables[source].kind

    def column_names(self, source: str) -> Sequence[str]:
        return tuple(self.tables[source].columns)

    def column(self, source: str, name: str) -> ColumnInfo:
        stored = self.tables[source].columns[name]
        rounded = Remark(f"{source}.{name} is read as floating-point numbers, which keep about 15 digits.")
        return ColumnInfo(stored.type, (rounded,) * (stored.declared == "number" and stored.type == "float"))

    def notes(self, source: str) -> Sequence[Remark]:
        return self.tables[source].notes

    def comment(self, source: str, name: str | None) -> str:
        table = self.tables[source]
        return table.comment if name is None else table.columns[name].comment if name in table.columns else ""

    def primary_key(self, source: str) -> tuple[str, ...]:
        return self.tables[source].primary_key

    def foreign_keys(self, source: str) -> Sequence[Relationship]:
        return self.tables[source].foreign_keys

    def facts(self, sql: str, deadline: float = math.inf) -> Row:
        cache = self._transaction_cache
        if ("facts", sql) not in cache:
            cache["facts", sql] = self.fetch(sql, deadline)[0]
        row: Row = cache["facts", sql]
        return row

    def _with_connection(self, use: Callable[[Any], T], deadline: float) -> T:
        if self.reads is None:
            with ReadContext() as reads:
                return self.within(reads)._with_connection(use, deadline)
        cache = self._transaction_cache
        if "connection" not in cache:
            cache["connection"] = self._begin_transaction()
            self.reads.callback(self._release, cache["connection"])
        with Cursor(cache["connection"], deadline) as cursor:
            return use(cursor)

    def _begin_transaction(self) -> RemoteConnection:
        """Begins on an idle connection or a new one. An idle one that was dropped is discarded."""
        while True:
            try:
                connection, idle = self._idle.pop(), True
            except IndexError:
                connection, idle = self._connect(), False
            try:
                connection.begin()
            except Exception:
                connection.close()
                if not idle:
                    raise
                _close_all(self._idle)
            else:
                ready: RemoteConnection = connection
                return ready

    def _release(self, connection: RemoteConnection) -> None:
        try:
            connection.end()
        except Exception:  # All was read already, or has failed in its own words.
            connection.close()
        else:
            self._idle.append(connection)

    def reason(self, error: object) -> str:
        """The driver's error message, on one line and with secrets removed."""
        return " ".join(scrubbed(str(error), self.server.url).split())[:500].rstrip(".")

    def lost(self, error: object) -> AskproofError:
        message = f"{self.title} could not be reached, or was lost on the way: {self.reason(error)}."
        return AskproofError(message, code="connection_lost", retryable=True)


def scans_more_than(
    most: int, servers: Mapping[str, RemoteEngine], statements: Callable[[], Sequence[str]]
) -> bool:
    """The server's planner is asked only if the tables are that large: an index may spare most of their rows."""
    sizes = accumulate(server.size(source, most) for source, server in servers.items())
    if all(rows <= most for rows in sizes):
        return False
    server = next(iter(servers.values()))
    estimates = [server.estimated_scan(sql) for sql in statements()]
    return not estimates or any(rows is None or rows > most for rows in estimates)


def open_server(server: ServerLocation, reads: ReadContext | None = None) -> RemoteEngine:
    try:
        module = import_module(f"askproof.engines.{server.kind}.engine")
    except ModuleNotFoundError:
        message = f"This source needs a driver. {install_hint(server.kind)}"
        raise SourceError(message, code="missing_extra") from None
    try:
        engine: RemoteEngine = getattr(module, _ENGINES[server.kind])(server)
        engine.open(reads)
    except AskproofError as error:
        message = f"Cannot open {server.shown}. {error.message}"
        code = error.code if error.retryable else None
        raise SourceError(message, code=code, retryable=error.retryable) from None
    return engine


def _close_all(connections: list[RemoteConnection]) -> None:
    with suppress(IndexError):
        while True:
            connections.pop().close()
