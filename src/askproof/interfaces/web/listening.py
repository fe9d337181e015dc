"""Serves the web app until it is interrupted."""

import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from askproof import ConfigError

MAX_CONNECTIONS = 1_000


def listen(app: ASGIApp, host: str, port: int) -> None:
    is_v6 = ":" in host
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if is_v6 else socket.AF_INET)
    except OSError as error:
        raise ConfigError(
            f"Cannot listen on {host} port {port}: {error.strerror}. --port names another."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws="none",
        server_header=False,
        limit_concurrency=MAX_CONNECTIONS,
        timeout_graceful_shutdown=2,
    )
    # uvicorn raises the signal again once it has stopped; this way the uploads are still deleted.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with listener, suppress(KeyboardInterrupt):
        address = f"http://{f'[{host}]' if is_v6 else host}:{listener.getsockname()[1]}"
        print(f"Open {address} in a browser. Ctrl+C stops the server.", file=sys.stderr, flush=True)
        uvicorn.Server(config).run([listener])
