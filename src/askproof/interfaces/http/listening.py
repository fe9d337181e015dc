"""Puts an application behind the door, and serves it."""

import re
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from askproof import ConfigError
from askproof.interfaces.http.callers import Callers
from askproof.interfaces.http.desk import Desk
from askproof.interfaces.http.door import Door, Reach, is_loopback

MAX_CONNECTIONS = 1_000
_SHUTDOWN_SECONDS = 5


def check_reach(reach: Reach, *, has_tokens: bool) -> None:
    if not has_tokens and (reach.allowed_hosts or not is_loopback(reach.host)):
        address = reach.allowed_hosts[0] if is_loopback(reach.host) else reach.host
        message = f"Other machines could reach a server at '{address}', so it needs --tokens FILE."
        raise ConfigError(message, code="tokens_required")
    for origin in reach.allowed_origins:
        if not re.fullmatch(r"[a-z][a-z0-9+.-]*://[^/*\sA-Z]+", origin):
            raise ConfigError(
                f"'{origin}' is not an origin. Write it as browsers do: https://app.example.com"
            )


def guarded(app: ASGIApp, callers: Callers, desk: Desk, reach: Reach) -> ASGIApp:
    check_reach(reach, has_tokens=callers.local is None)
    door = Door(app, callers, desk, reach)
    if not reach.allowed_origins:
        return door
    return CORSMiddleware(
        door,
        allow_origins=reach.allowed_origins,
        allow_methods=("GET", "POST", "DELETE"),
        allow_headers=("*",),
        expose_headers=("Mcp-Session-Id", "Retry-After"),
    )


def listen(app: ASGIApp, host: str, port: int, path: str = "") -> None:
    """Serves until interrupted. Port 0 takes a free one; the first line printed says which."""
    is_v6 = ":" in host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_v6 else socket.AF_INET)
    except OSError as error:
        raise ConfigError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    # Connections inherit this. Without it, a reply's body waits some 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = f"http://{f'[{host}]' if is_v6 else host}:{listener.getsockname()[1]}{path}"
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws="none",
        server_header=False,
        proxy_headers=False,
        limit_concurrency=MAX_CONNECTIONS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    # uvicorn raises the signal again once it has stopped; this way the sources are still closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with listener, suppress(KeyboardInterrupt):
        print(f"Listening on {address}", file=sys.stderr, flush=True)
        uvicorn.Server(config).run([listener])
