"""`askproof serve`: serves the HTTP API."""

from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, SignKey, command, signer
from askproof.interfaces.cli.servers import ServerOptions, require_extra


@command
def serve(
    common: CommonOptions,
    options: ServerOptions,
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 takes a free one.")] = 8000,
    sign: SignKey = None,
) -> None:
    """Serve the HTTP API."""
    require_extra("server", "fastapi", "uvicorn")
    from askproof.interfaces.http.app import build_app
    from askproof.interfaces.http.serve import listen

    hosts = options.host_policy(common)
    signed = signer(sign)
    with options.dispatcher(common, networked=True) as opened:
        callers, dispatcher = opened
        dispatcher.sign = signed
        app = build_app(dispatcher, allow_sql=options.allow_sql, has_tokens=options.tokens is not None)
        listen(app, callers, dispatcher, hosts, port)
