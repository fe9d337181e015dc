"""`askproof mcp`: serves the agent tools over MCP."""

from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.servers import (
    MAX_CONCURRENT,
    AllowHost,
    AllowOrigin,
    AllowSql,
    AuditFile,
    Host,
    MaxConcurrent,
    Threads,
    Tokens,
    host_policy,
    open_dispatcher,
    require_extra,
)

MCP_PORT = 8001


@command
def mcp(
    common: CommonOptions,
    http: Annotated[bool, typer.Option("--http", help="Streamable HTTP instead of stdio.")] = False,
    host: Host = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65_535, help=f"Implies --http. By default {MCP_PORT}; 0 takes a free one."),
    ] = None,
    tokens: Tokens = None,
    allow_sql: AllowSql = False,
    allow_host: AllowHost = None,
    allow_origin: AllowOrigin = None,
    audit_log: AuditFile = None,
    max_concurrent: MaxConcurrent = MAX_CONCURRENT,
    threads: Threads = None,
) -> None:
    """Serve the agent tools over the Model Context Protocol."""
    require_extra("mcp", "mcp")
    from askproof.interfaces.http.serve import listen
    from askproof.interfaces.mcp.server import build_server
    from askproof.interfaces.mcp.transports import PATH, http_app, serve_stdio

    http = http or host is not None or port is not None
    if not http and (tokens or allow_host or allow_origin):
        raise typer.BadParameter("--tokens, --allow-host and --allow-origin need --http.")
    hosts = host_policy(common, host, tokens, allow_host, allow_origin) if http else None
    with open_dispatcher(common, tokens, audit_log, max_concurrent, threads, networked=http) as opened:
        callers, dispatcher = opened
        server = build_server(dispatcher, callers.local, allow_sql=allow_sql)
        if hosts is None:
            serve_stdio(server)
        else:
            listen(http_app(server), callers, dispatcher, hosts, MCP_PORT if port is None else port, PATH)
