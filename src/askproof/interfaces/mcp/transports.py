"""Serves MCP over stdio, or as a streamable HTTP application."""

from typing import Any

import anyio
from mcp.server.auth.middleware.bearer_auth import AuthenticatedUser
from mcp.server.auth.provider import AccessToken
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.server.transport_security import TransportSecuritySettings
from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from askproof.interfaces.http.middleware import caller_of

PATH = "/mcp"


def serve_stdio(server: Server[Any]) -> None:
    async def serve() -> None:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(serve)


def http_app(server: Server[Any]) -> ASGIApp:
    """The ASGI application. Serve it behind `SecurityMiddleware`, which checks Host, Origin and token."""
    unchecked = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    app = server.streamable_http_app(streamable_http_path=PATH, transport_security=unchecked)

    async def identified(scope: Scope, receive: Receive, send: Send) -> None:
        # The SDK keeps each session to the user who opened it.
        if scope["type"] == "http" and scope["path"] == PATH:
            caller = caller_of(Request(scope))
            token = AccessToken(token="", client_id=caller.tenant, subject=caller.name, scopes=[])
            scope = {**scope, "user": AuthenticatedUser(token)}
        await app(scope, receive, send)

    return identified
