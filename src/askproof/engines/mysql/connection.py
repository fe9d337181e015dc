"""A connection to MySQL. Each transaction is read-only and sees one snapshot."""

import math
import os
import socket
import ssl
import time
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import pymysql
from pymysql.cursors import SSCursor

from askproof.engines.remote.engine import RemoteConnection
from askproof.spec.errors import SourceError
from askproof.spec.values import Row
from askproof.spec.watchdog import WATCHDOG

# How long after a statement's timeout a silent server is given up.
_GRACE_SECONDS = 3
_HOUSEKEEPING_SECONDS = 10
_CANCEL_SECONDS = 2
_SESSION = """SET NAMES utf8mb4, time_zone = '+00:00', sql_auto_is_null = 0, lc_time_names = 'en_US',
    sql_select_limit = 18446744073709551615, div_precision_increment = 16, default_week_format = 0,
    group_concat_max_len = 1048576"""
# MySQL goes on after these with a value that it has cut short or made up.
_LOSSY_WARNINGS = frozenset({1260, 1264, 1292, 1301, 1366, 1411, 1441, 1916, 1918})
_TLS_MODES = ("disabled", "preferred", "required", "verify_ca", "verify_identity")


class LossyWarning(pymysql.DataError):
    """A warning that means a wrong result."""


class MysqlConnection(RemoteConnection):
    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        self.driver: Any = pymysql.connect(**settings, read_timeout=_HOUSEKEEPING_SECONDS)
        self.is_mariadb = "mariadb" in self.driver.get_server_info().lower()
        self._limit = "max_statement_time" if self.is_mariadb else "max_execution_time"
        self._limit_unit = 1 if self.is_mariadb else 1000
        self._run(_SESSION)
        self._run("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        if not self.is_mariadb:
            self._run("SET windowing_use_high_precision = 1")
        self._own_limit = float(self._run(f"SELECT @@{self._limit}")[0][0]) or 2_000_000 * self._limit_unit
        # The driver has one timeout for the handshake and for all later reads, which the watchdog bounds.
        self.driver._read_timeout = None  # type: ignore[attr-defined]
        self._socket = socket.socket(fileno=socket.dup(self.driver._sock.fileno()))  # type: ignore[attr-defined]
        # Whether the next statement is a user's own SQL.
        self.is_raw = False

    def _run(self, sql: str) -> Any:
        with self.driver.cursor() as cursor:
            cursor.execute(sql)
            return cursor.fetchall()

    def begin(self) -> None:
        with self._watched(time.monotonic() + _HOUSEKEEPING_SECONDS):
            self._run("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY")

    def rows(self, sql: str, deadline: float) -> Generator[Row, None, None]:
        with self.statement(deadline) as cursor:
            cursor.execute(sql)
            yield from iter(cursor.fetchone, None)
            for _, code, message in self._run("SHOW WARNINGS") if cursor.warning_count else ():
                if code in _LOSSY_WARNINGS:
                    raise LossyWarning(code, message)

    @contextmanager
    def statement(self, deadline: float) -> Iterator[Any]:
        """Lends a streaming cursor, under a timeout. A shorter one that the server sets is kept."""
        left = min(max(deadline - time.monotonic(), 0.001) * self._limit_unit, self._own_limit)
        # Our own SQL orders groups by expressions that MySQL cannot tell are their keys.
        mode = "ONLY_FULL_GROUP_BY" if self.is_raw else "NO_UNSIGNED_SUBTRACTION"
        with self._watched(deadline + _GRACE_SECONDS), WATCHDOG.watching(math.inf, self._cancel):
            self._run(
                f"SET sql_mode = '{mode}', {self._limit} = {left if self.is_mariadb else math.ceil(left)}"
            )
            cursor = self.driver.cursor(SSCursor)
            try:
                yield cursor
            except BaseException as error:
                if not isinstance(error, pymysql.Error) or not self.driver.open:
                    self._cancel()
                raise
            finally:
                # This reads what is left of the result, up to the cancellation's error.
                with suppress(pymysql.Error, AttributeError):
                    cursor.close()
                if self.driver._result is not None:
                    self.driver._result.unbuffered_active = False

    def _watched(self, deadline: float) -> AbstractContextManager[None]:
        return WATCHDOG.when(lambda: time.monotonic() >= deadline, self._hang_up)

    def _cancel(self) -> None:
        patience: dict[str, Any] = {"connect_timeout": _CANCEL_SECONDS, "read_timeout": _CANCEL_SECONDS}
        with suppress(pymysql.Error, OSError), pymysql.connect(**self._settings | patience) as other:
            other.query(f"KILL QUERY {self.driver.thread_id():d}")

    def _hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def end(self) -> None:
        with self._watched(time.monotonic() + _HOUSEKEEPING_SECONDS):
            self._run("ROLLBACK")

    def close(self) -> None:
        self._socket.close()
        with suppress(pymysql.Error):
            self.driver.close()


def settings_of(url: str) -> dict[str, Any]:
    """The driver's arguments. No message here quotes the URL."""
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise SourceError("The URL's port is no number, or a sign needs percent-encoding.") from None
    given = {key.replace("-", "_"): value for key, value in parse_qsl(parts.query)}
    if not (database := unquote(parts.path.strip("/"))):
        raise SourceError("Name a database, as in mysql://user@host/shop.")
    password = given.pop("password", None) or unquote(parts.password or "") or os.environ.get("MYSQL_PWD", "")
    files = {key: given.pop(key, None) for key in ("ssl_ca", "ssl_cert", "ssl_key", "unix_socket")}
    mode = given.pop("ssl_mode", "verify_ca" if files["ssl_ca"] else "preferred").lower()
    if given.keys() - {"charset"} or mode not in _TLS_MODES:
        raise SourceError(
            f"The URL has an unknown setting. It takes ssl_mode ({', '.join(_TLS_MODES)}), {', '.join(files)}."
        )
    return {
        "host": parts.hostname,
        "port": port or 3306,
        "user": unquote(parts.username or "") or None,
        "password": password.encode(),
        "database": database,
        "charset": "utf8mb4",
        "autocommit": True,
        "program_name": "askproof",
        "connect_timeout": _HOUSEKEEPING_SECONDS,
        "unix_socket": files["unix_socket"],
        "ssl_disabled": mode == "disabled",
        "ssl": _tls(mode, files),
    }


def _tls(mode: str, files: dict[str, str | None]) -> ssl.SSLContext | None:
    """With none, the driver uses TLS if the server offers it."""
    if mode in ("disabled", "preferred") and not files["ssl_cert"]:
        return None
    try:
        context = ssl.create_default_context(cafile=files["ssl_ca"])
        if files["ssl_cert"]:
            context.load_cert_chain(files["ssl_cert"], files["ssl_key"])
    except OSError as error:
        raise SourceError(f"A certificate or key cannot be read: {error.strerror}.") from None
    context.check_hostname = mode == "verify_identity"
    context.verify_mode = ssl.CERT_REQUIRED if mode.startswith("verify") else ssl.CERT_NONE
    # The certificates that MySQL makes for itself fail the strict checks.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context
