"""Wraps an ASGI application in the middleware, and serves it with uvicorn."""

import asyncio
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import uvicorn
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp

from askproof import ConfigError
from askproof.interfaces.http.callers import Callers
from askproof.interfaces.http.dispatch import Dispatcher
from askproof.interfaces.http.hosts import HostPolicy
from askproof.interfaces.http.middleware import Page, SecurityMiddleware

MAX_CONNECTIONS = 1_000
_SHUTDOWN_SECONDS = 5


def _with_cors(guarded: ASGIApp, hosts: HostPolicy) -> ASGIApp:
    if not hosts.allowed_origins:
        return guarded
    return CORSMiddleware(
        guarded,
        allow_origins=hosts.allowed_origins,
        allow_methods=("GET", "POST", "DELETE"),
        allow_headers=("*",),
        expose_headers=("Mcp-Session-Id", "Retry-After"),
    )


@contextmanager
def bind(host: str, port: int) -> Iterator[tuple[socket.socket, str]]:
    """Gives a listening socket and its address. An interrupt ends the block quietly."""
    is_v6 = ":" in host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_v6 else socket.AF_INET)
    except OSError as error:
        raise ConfigError(
            f"Cannot listen on {host} port {port}: {error.strerror}. --port names another."
        ) from None
    # Connections inherit this. Without it, a reply's body waits some 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = f"http://{f'[{host}]' if is_v6 else host}:{listener.getsockname()[1]}"
    # uvicorn raises the signal again once it has stopped; this way the sources are still closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with listener, suppress(KeyboardInterrupt):
        yield listener, address


def listen(
    app: ASGIApp,
    callers: Callers,
    dispatcher: Dispatcher,
    hosts: HostPolicy,
    port: int,
    path: str = "",
    page: Page | None = None,
) -> None:
    """Serves until interrupted. Port 0 takes a free one; the line printed says which."""
    config = uvicorn.Config(
        _with_cors(SecurityMiddleware(app, callers, dispatcher, hosts, page), hosts),
        log_level="warning",
        ws="none",
        server_header=False,
        proxy_headers=False,
        limit_concurrency=MAX_CONNECTIONS,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    with bind(hosts.host, port) as (listener, address):
        line = (
            f"Open {address} in a browser. Ctrl+C stops the server."
            if page
            else f"Listening on {address}{path}"
        )
        print(line, file=sys.stderr, flush=True)
        asyncio.run(_serve(_Server(config, dispatcher), listener, dispatcher))


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, dispatcher: Dispatcher) -> None:
        super().__init__(config)
        self._dispatcher = dispatcher

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._dispatcher.is_stopping = True
        await super().shutdown(sockets)


async def _serve(server: uvicorn.Server, listener: socket.socket, dispatcher: Dispatcher) -> None:
    try:
        await server.serve([listener])
    finally:
        # A thread cannot be cancelled, so the process lasts until its calls end and are recorded.
        if dispatcher.running:
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, signal.SIG_DFL)
            print("Waiting for the calls that are running. Interrupt again to stop at once.", file=sys.stderr)
