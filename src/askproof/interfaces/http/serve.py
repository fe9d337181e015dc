"""Wraps an ASGI application in the middleware, and serves it with uvicorn."""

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
from askproof.interfaces.http.dispatch import Dispatcher
from askproof.interfaces.http.hosts import HostPolicy
from askproof.interfaces.http.middleware import SecurityMiddleware

MAX_CONNECTIONS = 1_000
_SHUTDOWN_SECONDS = 5


def _with_middleware(app: ASGIApp, callers: Callers, dispatcher: Dispatcher, hosts: HostPolicy) -> ASGIApp:
    guarded = SecurityMiddleware(app, callers, dispatcher, hosts)
    if not hosts.allowed_origins:
        return guarded
    return CORSMiddleware(
        guarded,
        allow_origins=hosts.allowed_origins,
        allow_methods=("GET", "POST", "DELETE"),
        allow_headers=("*",),
        expose_headers=("Mcp-Session-Id", "Retry-After"),
    )


def listen(
    app: ASGIApp, callers: Callers, dispatcher: Dispatcher, hosts: HostPolicy, port: int, path: str = ""
) -> None:
    """Serves until interrupted. Port 0 takes a free one; the line printed says which."""
    host, is_v6 = hosts.host, ":" in hosts.host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_v6 else socket.AF_INET)
    except OSError as error:
        raise ConfigError(f"Cannot listen on {host} port {port}: {error.strerror}.") from None
    # Connections inherit this. Without it, a reply's body waits some 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = f"http://{f'[{host}]' if is_v6 else host}:{listener.getsockname()[1]}{path}"
    config = uvicorn.Config(
        _with_middleware(app, callers, dispatcher, hosts),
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
        asyncio.run(_serve(uvicorn.Server(config), listener, dispatcher))


async def _serve(server: uvicorn.Server, listener: socket.socket, dispatcher: Dispatcher) -> None:
    try:
        await server.serve([listener])
    finally:
        # A thread cannot be cancelled, so the process lasts until its calls end and are recorded.
        if dispatcher.running:
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, signal.SIG_DFL)
            print("Waiting for the calls that are running. Interrupt again to stop at once.", file=sys.stderr)
