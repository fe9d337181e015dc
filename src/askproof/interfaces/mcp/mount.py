"""MCP as one route of another application."""

import asyncio
from importlib.util import find_spec

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from askproof.interfaces.http.callers import Caller
from askproof.interfaces.http.dispatch import Dispatcher


def add_mcp(app: Starlette, dispatcher: Dispatcher, local: Caller | None) -> None:
    app.router.routes.append(Route("/mcp", _LazyServer(dispatcher, local)))


class _LazyServer:
    """Starts with its first call, since the SDK takes a second to import. Without the SDK there is no route."""

    def __init__(self, dispatcher: Dispatcher, local: Caller | None) -> None:
        self._dispatcher, self._local = dispatcher, local
        self._app: asyncio.Future[ASGIApp] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._app is None:
            if not find_spec("mcp"):
                raise HTTPException(404)
            self._app = asyncio.get_running_loop().create_future()
            self._task = asyncio.create_task(self._run(self._app))
        await (await asyncio.shield(self._app))(scope, receive, send)

    async def _run(self, started: "asyncio.Future[ASGIApp]") -> None:
        from askproof.interfaces.mcp.server import build_server
        from askproof.interfaces.mcp.transports import http_app

        server = build_server(self._dispatcher, self._local, allow_sql=False)
        app = http_app(server)
        async with server.session_manager.run():
            started.set_result(app)
            await asyncio.Event().wait()
