"""The verbs that serve other programs."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import askproof
from askproof.interfaces.cli.options import Common, command

if TYPE_CHECKING:
    from askproof.interfaces.http.callers import Callers
    from askproof.interfaces.http.desk import Desk

LOOPBACK = "127.0.0.1"
MAX_CONCURRENT = 64

Host = Annotated[str | None, typer.Option(help=f"By default {LOOPBACK}. Any other address needs --tokens.")]
Port = Annotated[int | None, typer.Option(min=0, max=65_535, help="0 takes a free one.")]
Tokens = Annotated[Path | None, typer.Option(help="A TOML file of tenants, with their policies and tokens.")]
AllowSql = Annotated[
    bool, typer.Option("--allow-sql", help="Add the agent tools inspect_schema and run_sql.")
]
AllowHost = Annotated[list[str] | None, typer.Option(help="A name that the server answers to. Repeatable.")]
AllowOrigin = Annotated[list[str] | None, typer.Option(help="A web origin that may call it. Repeatable.")]
AuditFile = Annotated[Path | None, typer.Option(help="By default, audit.jsonl beside the store.")]
MaxConcurrent = Annotated[int, typer.Option(min=1, help="How many calls one tenant may have running.")]


@command
def serve(
    common: Common,
    host: Host = None,
    port: Port = 8000,
    tokens: Tokens = None,
    allow_sql: AllowSql = False,
    allow_host: AllowHost = None,
    allow_origin: AllowOrigin = None,
    audit_log: AuditFile = None,
    max_concurrent: MaxConcurrent = MAX_CONCURRENT,
) -> None:
    """Serve the HTTP API."""
    _require("server", "fastapi", "uvicorn")
    from askproof.interfaces.http.app import build_app
    from askproof.interfaces.http.door import Reach
    from askproof.interfaces.http.listening import check_reach, guarded, listen

    reach = Reach(LOOPBACK if host is None else host, tuple(allow_host or ()), tuple(allow_origin or ()))
    check_reach(reach, has_tokens=tokens is not None)
    with _opened(common, tokens, audit_log, max_concurrent) as (callers, desk):
        listen(guarded(build_app(desk, allow_sql=allow_sql), callers, desk, reach), reach.host, port or 0)


@command
def mcp(
    common: Common,
    http: Annotated[bool, typer.Option("--http", help="Streamable HTTP instead of stdio.")] = False,
    host: Host = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65_535, help="Implies --http. By default 8001; 0 takes a free one."),
    ] = None,
    tokens: Tokens = None,
    allow_sql: AllowSql = False,
    allow_host: AllowHost = None,
    allow_origin: AllowOrigin = None,
    audit_log: AuditFile = None,
    max_concurrent: MaxConcurrent = MAX_CONCURRENT,
) -> None:
    """Serve the agent tools over the Model Context Protocol."""
    _require("mcp", "mcp")
    from askproof.interfaces.http.door import Reach
    from askproof.interfaces.http.listening import check_reach, guarded, listen
    from askproof.interfaces.mcp.server import build_server
    from askproof.interfaces.mcp.transports import PATH, http_app, serve_stdio

    http = http or host is not None or port is not None
    if not http and (tokens or allow_host or allow_origin):
        raise typer.BadParameter("--tokens, --allow-host and --allow-origin need --http.")
    reach = Reach(LOOPBACK if host is None else host, tuple(allow_host or ()), tuple(allow_origin or ()))
    check_reach(reach, has_tokens=tokens is not None)
    with _opened(common, tokens, audit_log, max_concurrent) as (callers, desk):
        server = build_server(desk, callers.local, allow_sql=allow_sql)
        if http:
            listen(
                guarded(http_app(server), callers, desk, reach),
                reach.host,
                8001 if port is None else port,
                PATH,
            )
        else:
            serve_stdio(server)


def _require(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        message = f'This needs the {extra} extra. In askproof\'s folder, run: pip install ".[{extra}]"'
        raise askproof.AskproofError(message, code="missing_extra")


@contextmanager
def _opened(
    common: Common, tokens: Path | None, audit_log: Path | None, max_concurrent: int
) -> Iterator[tuple["Callers", "Desk"]]:
    from askproof.interfaces.http.audit import AuditLog
    from askproof.interfaces.http.callers import Callers
    from askproof.interfaces.http.desk import Desk

    with common.connect() as analyst:
        audit = AuditLog(audit_log or askproof.home() / "audit.jsonl")
        yield Callers(analyst, tokens), Desk(audit, max_concurrent)
