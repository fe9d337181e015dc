"""The store: one SQLite file that several processes share. Every row belongs to one scope."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from askproof.spec.errors import AskproofError
from askproof.spec.values import Result
from askproof.store.pages import JSON, ROWS_PER_PAGE, format_of, read_pages, write_pages

FORMAT_VERSION = 1
MAX_RESULT_BYTES = 256 * 2**20
_BUSY_SECONDS = 15

_TABLES = (
    "receipts (scope TEXT, id TEXT, body TEXT NOT NULL, PRIMARY KEY (scope, id))",
    "results (number INTEGER PRIMARY KEY, scope TEXT, id TEXT, head TEXT, bytes INTEGER, used REAL, "
    "UNIQUE (scope, id))",
    "approvals (scope TEXT, id TEXT, expires REAL NOT NULL, body TEXT NOT NULL, UNIQUE (scope, id))",
    "pages (result INTEGER REFERENCES results ON DELETE CASCADE, page INTEGER, body BLOB, PRIMARY KEY (result, page))",
)


class StoreError(AskproofError):
    code = "store_error"


def home() -> Path:
    if folder := os.environ.get("ASKPROOF_HOME"):
        return Path(folder).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("askproof", appauthor=False)


class Store:
    """Holds receipts and results. Past `max_result_bytes`, the least recently used results are evicted.

    Receipts are never evicted.
    """

    def __init__(self, folder: Path, max_result_bytes: int = MAX_RESULT_BYTES) -> None:
        self._path = folder / "store.sqlite"
        self._max_result_bytes = max_result_bytes
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()

    @contextmanager
    def connection(self, transaction: str | None = None) -> Iterator[sqlite3.Connection]:
        """Lends a connection, inside a transaction if `transaction` is DEFERRED or IMMEDIATE."""
        with self._lock:
            try:
                with self._connection or self._open() as connection:
                    if transaction:
                        connection.execute(f"BEGIN {transaction}")
                    yield connection
            except (sqlite3.Error, OSError) as error:
                raise self._failure(error) from None

    def _execute(self, sql: str, *values: str) -> list[tuple[Any, ...]]:
        """Runs one statement, which is its own transaction."""
        with self._lock:
            try:
                return (self._connection or self._open()).execute(sql, values).fetchall()
            except (sqlite3.Error, OSError) as error:
                raise self._failure(error) from None

    def _failure(self, error: Exception) -> StoreError:
        message = f"Cannot use the store in {self._path.parent} ({error}). ASKPROOF_HOME can name another."
        return StoreError(message, retryable="locked" in str(error))

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._path.exists():
            self._path.touch(mode=0o600)
        connection = sqlite3.connect(
            self._path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT_VERSION:
            raise StoreError(f"The store in {self._path.parent} was written by a newer askproof.")
        if version < FORMAT_VERSION:
            # Twice the usual size writes a large result in two thirds of the time, and a receipt as quickly.
            connection.execute("PRAGMA page_size = 8192")
            _use_write_ahead_log(connection)
            tables = "".join(f"CREATE TABLE IF NOT EXISTS {table};" for table in _TABLES)
            connection.executescript(
                f"BEGIN IMMEDIATE; {tables} PRAGMA user_version = {FORMAT_VERSION}; COMMIT"
            )
        connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")
        self._connection = connection
        return connection

    def put_receipt(self, scope: str, receipt_id: str, body: str) -> None:
        self._execute("INSERT OR IGNORE INTO receipts VALUES (?, ?, ?)", scope, receipt_id, body)

    def receipt(self, scope: str, receipt_id: str) -> str | None:
        found = self._execute("SELECT body FROM receipts WHERE scope = ? AND id = ?", scope, receipt_id)
        return str(found[0][0]) if found else None

    def put_result(self, scope: str, result_id: str, result: Result) -> bool:
        """Stores a result. Returns False if it alone is larger than the store's limit."""
        with self.connection() as connection:
            if _touch(connection, scope, result_id):
                return True
        head = json.dumps(
            {
                "names": result.names,
                "types": result.types,
                "rows": len(result.rows),
                "format": format_of(result),
            }
        )
        pages, size = [], len(head)
        for page in write_pages(result):
            pages.append(page)
            if (size := size + len(page)) > self._max_result_bytes:
                return False
        with self.connection("IMMEDIATE") as connection:
            if not _touch(connection, scope, result_id):
                self._make_room(connection, size)
                number = connection.execute(
                    "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?)",
                    (scope, result_id, head, size, time.time()),
                ).lastrowid
                connection.executemany(
                    "INSERT INTO pages VALUES (?, ?, ?)", ((number, *one) for one in enumerate(pages))
                )
        return True

    def _make_room(self, connection: sqlite3.Connection, size: int) -> None:
        connection.execute(
            "DELETE FROM results WHERE number IN (SELECT number FROM "
            "(SELECT number, sum(bytes) OVER (ORDER BY used DESC, number DESC) AS newer FROM results) WHERE newer > ?)",
            (self._max_result_bytes - size,),
        )

    def result(self, scope: str, result_id: str, offset: int, limit: int | None) -> tuple[Result, int] | None:
        """Some rows of a result, and how many it has in all."""
        with self.connection("IMMEDIATE") as connection:
            found = _touch(connection, scope, result_id)
            if found is None:
                return None
            head = json.loads(found[1])
            stop = head["rows"] if limit is None else min(offset + limit, head["rows"])
            offset, form = min(offset, stop), head.get("format", JSON)
            if form not in ROWS_PER_PAGE:
                raise StoreError("This result was stored by a newer askproof.")
            size = ROWS_PER_PAGE[form]
            pages = connection.execute(
                "SELECT body FROM pages WHERE result = ? AND page BETWEEN ? AND ? ORDER BY page",
                (found[0], offset // size, (stop - 1) // size),
            ).fetchall()
        types = tuple(head["types"])
        rows = read_pages([body for (body,) in pages], form, types, offset % size, stop - offset)
        return Result(tuple(head["names"]), types, rows), head["rows"]

    def erase(self, scope: str) -> None:
        """Deletes a scope's receipts, results and approvals."""
        with self.connection("IMMEDIATE") as connection:
            for table in ("receipts", "results", "approvals"):
                connection.execute(f"DELETE FROM {table} WHERE scope = ?", (scope,))

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None


def _touch(connection: sqlite3.Connection, scope: str, result_id: str) -> tuple[int, str] | None:
    connection.execute(
        "UPDATE results SET used = ? WHERE scope = ? AND id = ?", (time.time(), scope, result_id)
    )
    found = connection.execute(
        "SELECT number, head FROM results WHERE scope = ? AND id = ?", (scope, result_id)
    )
    return next(iter(found.fetchall()), None)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Turns on WAL mode, retrying: SQLite does not wait for a busy file when it changes the mode."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return
