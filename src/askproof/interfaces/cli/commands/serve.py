"""`askproof serve`: serves the HTTP API."""

from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, SignKey, command, signer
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


@command
def serve(
    common: CommonOptions,
    host: Host = None,
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 takes a free one.")] = 8000,
    tokens: Tokens = None,
    allow_sql: AllowSql = False,
    allow_host: AllowHost = None,
    allow_origin: AllowOrigin = None,
    audit_log: AuditFile = None,
    max_concurrent: MaxConcurrent = MAX_CONCURRENT,
    threads: Threads = None,
    sign: SignKey = None,
) -> None:
    """Serve the HTTP API."""
    require_extra("server", "fastapi", "uvicorn")
    from askproof.interfaces.http.app import build_app
    from askproof.interfaces.http.serve import listen

    hosts = host_policy(common, host, tokens, allow_host, allow_origin)
    signed = signer(sign)
    with open_dispatcher(common, tokens, audit_log, max_concurrent, threads, networked=True) as opened:
        callers, dispatcher = opened
        dispatcher.sign = signed
        app = build_app(dispatcher, allow_sql=allow_sql, has_tokens=tokens is not None)
        listen(app, callers, dispatcher, hosts, port)
