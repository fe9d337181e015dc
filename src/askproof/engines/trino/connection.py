"""A client of Trino's coordinator, and the settings that a URL gives it."""

import getpass
import os
import time
from collections.abc import Generator
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import requests
import trino
from trino.client import ClientSession, TrinoQuery, TrinoRequest
from trino.constants import HEADER_STARTED_TRANSACTION
from trino.transaction import NO_TRANSACTION

from askproof.engines.remote.engine import RemoteConnection
from askproof.spec.cancellation import check, timed_out
from askproof.spec.errors import SourceError
from askproof.spec.values import Row

_SETTINGS = ("access_token", "cert", "http_scheme", "key", "verify")
# The coordinator answers each poll within about a second, however long the query takes.
_SILENCE_SECONDS = 15


def settings_of(url: str) -> dict[str, Any]:
    try:
        parts = urlsplit(url)
        port, given = parts.port, dict(parse_qsl(parts.query))
        catalog, schema = map(unquote, parts.path.strip("/").split("/"))
    except ValueError:
        parts = None
    if parts is None or not parts.hostname:
        raise SourceError("Write the URL as trino://user@host:port/catalog/schema.")
    if not set(given) <= set(_SETTINGS) or given.get("http_scheme") not in (None, "http", "https"):
        raise SourceError(
            f"A Trino URL takes these settings: {', '.join(_SETTINGS)}; the scheme is http or https."
        )
    user = unquote(parts.username or "") or os.environ.get("TRINO_USER") or getpass.getuser()
    auth: trino.auth.Authentication | None = None
    if parts.password:
        auth = trino.auth.BasicAuthentication(user, unquote(parts.password))
    elif "access_token" in given:
        auth = trino.auth.JWTAuthentication(given["access_token"])
    elif "cert" in given:
        auth = trino.auth.CertificateAuthentication(given["cert"], given.get("key", given["cert"]))
    scheme = given.get("http_scheme", "https" if auth or "verify" in given or port in (443, 8443) else "http")
    if auth and scheme == "http":
        raise SourceError("Credentials are sent to Trino only over https.")
    if not auth and scheme == "https" and (password := os.environ.get("TRINO_PASSWORD")):
        auth = trino.auth.BasicAuthentication(user, password)
    verify = given.get("verify", "true")
    return {
        "host": f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname,
        "port": port or (443 if scheme == "https" else 8080),
        "user": user,
        "catalog": catalog.lower(),
        "schema": schema.lower(),
        "http_scheme": scheme,
        "auth": auth,
        "verify": {"true": True, "false": False}.get(verify.lower(), verify),
    }


class TrinoConnection(RemoteConnection):
    def __init__(self, settings: dict[str, Any]) -> None:
        self._http = requests.Session()
        # A session's own `verify` would give way to REQUESTS_CA_BUNDLE.
        self._http.request = partial(self._http.request, verify=settings["verify"])  # type: ignore[method-assign]
        session = ClientSession(
            settings["user"],
            catalog=settings["catalog"],
            schema=settings["schema"],
            source="askproof",
            timezone="UTC",
        )
        self._request = TrinoRequest(
            settings["host"],
            settings["port"],
            session,
            self._http,
            settings["http_scheme"],
            settings["auth"],
            request_timeout=_SILENCE_SECONDS,
        )
        self.columns: list[dict[str, Any]] = []
        self._failed = False

    def begin(self) -> None:
        # The client's own transactions cannot be made read-only.
        request = self._request
        request.transaction_id, self._failed = NO_TRANSACTION, False
        response, started = request.post("START TRANSACTION READ ONLY"), NO_TRANSACTION
        while True:
            started = response.headers.get(HEADER_STARTED_TRANSACTION, started)
            if (following := request.process(response).next_uri) is None:
                break
            response = request.get(following)
        request.transaction_id = started

    def rows(self, sql: str, deadline: float) -> Generator[Row, None, None]:
        def on_poll(statistics: object) -> None:
            check()
            if time.monotonic() >= deadline:
                raise timed_out()

        if self._failed:  # That ended the transaction.
            self.end()
            self.begin()
        query = TrinoQuery(self._request, sql, stats_callback=on_poll)
        try:
            yield from map(tuple, query.execute())
            self.columns = query.columns
        except BaseException:
            self._failed = True
            with suppress(Exception):
                query.cancel()
            raise

    def end(self) -> None:
        with suppress(trino.exceptions.TrinoQueryError):
            list(TrinoQuery(self._request, "ROLLBACK").execute())

    def close(self) -> None:
        self._http.close()
