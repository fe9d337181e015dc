"""Puts an application behind the door, and serves it."""

import asyncio
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from askproof import ConfigError
from askproof.interfaces.http.callers import Callers
from askproof.interfaces.http.dispatch import Desk
from askproof.interfaces.http.hosts import Reach
from askproof.interfaces.http.middleware import Door

MAX_CONNECTIONS = 1_000
_SHUTDOWN_SECONDS = 5


def _guarded(app: ASGIApp, callers: Callers, desk: Desk, reach: Reach) -> ASGIApp:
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


def listen(app: ASGIApp, callers: Callers, desk: Desk, reach: Reach, port: int, path: str = "") -> None:
    """Serves until interrupted. Port 0 takes a free one; the line printed says which."""
    host, is_v6 = reach.host, ":" in reach.host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_v6 else socket.AF_INET)
    except OSError as error:
        raise ConfigError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    # Connections inherit this. Without it, a reply's body waits some 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = f"http://{f'[{host}]' if is_v6 else host}:{listener.getsockname()[1]}{path}"
    config = uvicorn.Config(
        _guarded(app, callers, desk, reach),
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
        asyncio.run(_serve(uvicorn.Server(config), listener, desk))


async def _serve(server: uvicorn.Server, listener: socket.socket, desk: Desk) -> None:
    try:
        await server.serve([listener])
    finally:
        # A thread cannot be cancelled, so the process lasts until its calls end and are recorded.
        if desk.running:
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, signal.SIG_DFL)
            print("Waiting for the calls that are running. Interrupt again to stop at once.", file=sys.stderr)
