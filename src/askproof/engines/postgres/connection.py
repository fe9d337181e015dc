"""A connection to PostgreSQL. Each transaction is read-only and sees one snapshot."""

import math
import os
import socket
import time
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from datetime import UTC, date, datetime
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import Loader
from psycopg.pq import TransactionStatus
from psycopg.types.string import TextLoader

from askproof.engines.remote.engine import RemoteConnection
from askproof.spec.values import Row
from askproof.spec.watchdog import WATCHDOG

_ROWS_PER_CHUNK = 200
# How long after a statement's timeout a silent server is given up.
_GRACE_SECONDS = 3
_HOUSEKEEPING_SECONDS = 10
_CANCEL_SECONDS = 1
_BEGIN = """BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
    SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL IntervalStyle = 'postgres';
    SET LOCAL extra_float_digits = 3; SET LOCAL standard_conforming_strings = on;
    SELECT txid_current_snapshot()::text, setting::int8 FROM pg_settings WHERE name = 'statement_timeout';
    SAVEPOINT askproof"""
_ENDS_OF_TIME = {
    "date": (date.min, date.max),
    "timestamp": (datetime.min, datetime.max),
    "timestamptz": (datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)),
}


class PostgresConnection(RemoteConnection):
    def __init__(self, settings: dict[str, Any]) -> None:
        self.driver = psycopg.connect(autocommit=True, prepare_threshold=None, **settings)
        adapters = self.driver.adapters
        for name in ("interval", "timetz", "json", "int4range", "int8range", "numrange", "daterange"):
            adapters.register_loader(name, TextLoader)
        for name, ends in _ENDS_OF_TIME.items():
            usual = adapters.get_loader(adapters.types[name].oid, psycopg.pq.Format.TEXT)
            adapters.register_loader(name, _with_infinities(usual, *ends))

    def begin(self) -> None:
        with self._watched(time.monotonic() + _HOUSEKEEPING_SECONDS):
            results = self.driver.execute(_BEGIN).set_result(-2)
        self.snapshot, self._own_timeout = results.fetchall()[0]

    def rows(self, sql: str, deadline: float) -> Generator[Row, None, None]:
        # Unlike a cursor on the server, a stream leaves the query free to run in parallel.
        size = _ROWS_PER_CHUNK if psycopg.capabilities.has_stream_chunked() else 1
        with self.statement(deadline), closing(self.driver.cursor().stream(sql, size=size)) as rows:  # type: ignore[type-var]
            yield from rows

    @contextmanager
    def statement(self, deadline: float) -> Iterator[None]:
        """Runs a statement under a timeout. A shorter one that the role or the server sets is kept."""
        left = min((deadline - time.monotonic()) * 1000, self._own_timeout or 2**31 - 1)
        failed = self.driver.info.transaction_status == TransactionStatus.INERROR
        with self._watched(deadline + _GRACE_SECONDS), WATCHDOG.watching(math.inf, self._cancel):
            self.driver.execute(
                "ROLLBACK TO askproof; " * failed + f"SET LOCAL statement_timeout = {math.ceil(max(left, 1))}"
            )
            yield

    def _watched(self, deadline: float) -> AbstractContextManager[None]:
        return WATCHDOG.when(lambda: time.monotonic() >= deadline, self._hang_up)

    def _cancel(self) -> None:
        self.driver.cancel_safe(timeout=_CANCEL_SECONDS)

    def _hang_up(self) -> None:
        with (
            suppress(OSError, psycopg.Error),
            socket.socket(fileno=socket.dup(self.driver.fileno())) as line,
        ):
            line.shutdown(socket.SHUT_RDWR)

    def end(self) -> None:
        with self._watched(time.monotonic() + _HOUSEKEEPING_SECONDS):
            self.driver.execute("ROLLBACK")

    def close(self) -> None:
        self.driver.close()


def with_defaults(settings: dict[str, Any]) -> dict[str, Any]:
    patience = {} if "PGCONNECT_TIMEOUT" in os.environ else {"connect_timeout": _HOUSEKEEPING_SECONDS}
    return {"fallback_application_name": "askproof", **patience, **settings, "client_encoding": "UTF8"}


def _with_infinities(usual: Any, first: date, last: date) -> type[Loader]:
    """Reads the infinite dates as the ends of the calendar, as DuckDB does."""
    ends = {b"-infinity": first, b"infinity": last}

    class WithInfinities(Loader):
        def __init__(self, oid: int, context: Any = None) -> None:
            self._load = usual(oid, context).load

        def load(self, data: Buffer) -> Any:
            return ends.get(bytes(data)) or self._load(data)

    return WithInfinities
