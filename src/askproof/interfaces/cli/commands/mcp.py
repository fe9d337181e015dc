"""`askproof mcp`: serves the agent tools over MCP."""

from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.servers import ServerOptions, require_extra

MCP_PORT = 8001


@command
def mcp(
    common: CommonOptions,
    options: ServerOptions,
    http: Annotated[bool, typer.Option("--http", help="Streamable HTTP instead of stdio.")] = False,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65_535, help=f"Implies --http. By default {MCP_PORT}; 0 takes a free one."),
    ] = None,
) -> None:
    """Serve the agent tools over the Model Context Protocol."""
    require_extra("mcp", "mcp")
    from askproof.interfaces.http.serve import listen
    from askproof.interfaces.mcp.server import build_server
    from askproof.interfaces.mcp.transports import PATH, http_app, serve_stdio

    http = http or options.host is not None or port is not None
    if not http and (options.tokens or options.allow_host or options.allow_origin):
        raise typer.BadParameter("--tokens, --allow-host and --allow-origin need --http.")
    hosts = options.host_policy(common) if http else None
    with options.dispatcher(common, networked=http) as opened:
        callers, dispatcher = opened
        server = build_server(dispatcher, callers.local, allow_sql=options.allow_sql)
        if hosts is None:
            serve_stdio(server)
        else:
            listen(http_app(server), callers, dispatcher, hosts, MCP_PORT if port is None else port, PATH)
