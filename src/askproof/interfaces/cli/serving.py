"""The verbs that serve other programs."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import askproof
from askproof.interfaces.cli.options import Common, command
from askproof.interfaces.http.hosts import LOOPBACK, Reach
from askproof.spec.errors import missing_extra

if TYPE_CHECKING:
    from askproof.interfaces.http.callers import Callers
    from askproof.interfaces.http.dispatch import Desk

MAX_CONCURRENT = 64
MCP_PORT = 8001

Host = Annotated[str | None, typer.Option(help=f"By default {LOOPBACK}. Any other address needs --tokens.")]
Tokens = Annotated[Path | None, typer.Option(help="A TOML file of tenants, with their policies and tokens.")]
AllowSql = Annotated[
    bool, typer.Option("--allow-sql", help="Add the agent tools inspect_schema and run_sql.")
]
AllowHost = Annotated[list[str] | None, typer.Option(help="A name that the server answers to. Repeatable.")]
AllowOrigin = Annotated[list[str] | None, typer.Option(help="A web origin that may call it. Repeatable.")]
AuditFile = Annotated[Path | None, typer.Option(help="By default, audit.jsonl beside the store.")]
MaxConcurrent = Annotated[int, typer.Option(min=1, help="How many calls one tenant may have running.")]
Threads = Annotated[int | None, typer.Option(help="Cores for one query on files. Over HTTP, 1 by default.")]


@command
def serve(
    common: Common,
    host: Host = None,
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 takes a free one.")] = 8000,
    tokens: Tokens = None,
    allow_sql: AllowSql = False,
    allow_host: AllowHost = None,
    allow_origin: AllowOrigin = None,
    audit_log: AuditFile = None,
    max_concurrent: MaxConcurrent = MAX_CONCURRENT,
    threads: Threads = None,
) -> None:
    """Serve the HTTP API."""
    _require("server", "fastapi", "uvicorn")
    from askproof.interfaces.http.app import build_app
    from askproof.interfaces.http.serve import listen

    reach = _reach(common, host, tokens, allow_host, allow_origin)
    with _opened(common, tokens, audit_log, max_concurrent, threads, networked=True) as (callers, desk):
        app = build_app(desk, allow_sql=allow_sql, has_tokens=tokens is not None)
        listen(app, callers, desk, reach, port)


@command
def mcp(
    common: Common,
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
    _require("mcp", "mcp")
    from askproof.interfaces.http.serve import listen
    from askproof.interfaces.mcp.server import build_server
    from askproof.interfaces.mcp.transports import PATH, http_app, serve_stdio

    http = http or host is not None or port is not None
    if not http and (tokens or allow_host or allow_origin):
        raise typer.BadParameter("--tokens, --allow-host and --allow-origin need --http.")
    reach = _reach(common, host, tokens, allow_host, allow_origin) if http else None
    with _opened(common, tokens, audit_log, max_concurrent, threads, networked=http) as (callers, desk):
        server = build_server(desk, callers.local, allow_sql=allow_sql)
        if reach is None:
            serve_stdio(server)
        else:
            listen(http_app(server), callers, desk, reach, MCP_PORT if port is None else port, PATH)


def _require(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise missing_extra(extra)


def _reach(
    common: Common, host: str | None, tokens: Path | None, hosts: list[str] | None, origins: list[str] | None
) -> Reach:
    if common.yes:
        raise typer.BadParameter("--yes would approve for every caller. Let callers approve each query.")
    reach = Reach(LOOPBACK if host is None else host, tuple(hosts or ()), tuple(origins or ()))
    reach.check(has_tokens=tokens is not None)
    return reach


@contextmanager
def _opened(
    common: Common,
    tokens: Path | None,
    audit_log: Path | None,
    max_concurrent: int,
    threads: int | None,
    *,
    networked: bool,
) -> Iterator[tuple["Callers", "Desk"]]:
    from askproof.interfaces.http.audit import AuditLog
    from askproof.interfaces.http.callers import Callers
    from askproof.interfaces.http.dispatch import Desk

    # With a core for each query, no caller's slow one holds up another's.
    threads = 1 if threads is None and networked else threads
    with common.connect(attended=False, threads=threads) as analyst:
        callers = Callers(analyst, tokens)
        audit = AuditLog(audit_log or askproof.home() / "audit.jsonl")
        # The command line puts collection off, which suits only a short life.
        gc.freeze()
        gc.set_threshold(10_000)
        yield callers, Desk(audit, max_concurrent, networked=networked)
