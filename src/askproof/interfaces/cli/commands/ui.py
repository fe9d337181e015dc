"""`askproof ui`: serves the web app, beside the HTTP API and MCP."""

import os
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

import askproof
from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.servers import (
    MAX_CONCURRENT,
    AllowHost,
    AuditFile,
    MaxConcurrent,
    ServerOptions,
    require_extra,
)
from askproof.interfaces.http.hosts import LOOPBACK, is_loopback


@command
def ui(
    common: CommonOptions,
    host: Annotated[str, typer.Option(help="Any address but loopback needs --tokens.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 takes a free one.")] = 7860,
    tokens: Annotated[Path | None, typer.Option(help="A TOML file of logins, with their policies.")] = None,
    allow_host: AllowHost = None,
    max_upload_mb: Annotated[
        float, typer.Option(min=0, max=1e6, help="For each visitor. 0 turns uploads off.")
    ] = 100,
    share_saved: Annotated[
        bool,
        typer.Option("--share-saved", help="Let visitors save questions to askproof.yaml, for everyone."),
    ] = False,
    audit_log: AuditFile = None,
    max_concurrent: MaxConcurrent = MAX_CONCURRENT,
    gradio: Annotated[
        bool, typer.Option("--gradio", help="A small Gradio chat for one user instead.")
    ] = False,
) -> None:
    """Open the web app, on the demo if no source is named."""
    if gradio and (tokens or allow_host or share_saved or not is_loopback(host)):
        raise typer.BadParameter("--gradio serves one user on this machine. For others, leave it out.")
    options = ServerOptions(
        host, tokens, allow_host=allow_host, audit_log=audit_log, max_concurrent=max_concurrent
    )
    hosts = options.host_policy(common)
    if not (common.source or common.config or Path("askproof.yaml").is_file()):
        common = replace(common, demo=True)
    if is_loopback(host) and not allow_host:
        common = common.with_user_settings()
    if gradio:
        require_extra("gradio", "gradio", "vl_convert")
        # Gradio reads its settings from the environment, where one could share the page with the world.
        for name in [name for name in os.environ if name.startswith("GRADIO_")]:
            del os.environ[name]
        os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
        from askproof.interfaces.gradio_chat import serve

        with common.connect(attended=False) as analyst:
            return serve(analyst, hosts, port)

    require_extra("ui", "fastapi", "uvicorn", "jinja2", "vl_convert")
    from askproof.interfaces.http.app import build_app
    from askproof.interfaces.http.serve import listen
    from askproof.interfaces.mcp.mount import add_mcp
    from askproof.interfaces.web.app import add_page
    from askproof.interfaces.web.logins import Logins
    from askproof.interfaces.web.visit import Site
    from askproof.interfaces.web.visitors import Settings, Visitors

    has_logins = tokens is not None
    with options.dispatcher(common, networked=has_logins) as opened:
        callers, dispatcher = opened
        data_name = "the demo shop" if common.demo and not common.source else "the connected data"
        publisher = callers.owner if share_saved else None
        settings = Settings(data_name, int(max_upload_mb * 1e6), has_logins, publisher)
        with closing(Visitors(settings, askproof.home() / "web")) as visitors:
            logins = Logins(callers, visitors.storage)
            app = build_app(dispatcher, allow_sql=False, has_tokens=has_logins)
            add_page(app, Site(visitors, logins, dispatcher))
            add_mcp(app, dispatcher, callers.local)
            listen(app, callers, dispatcher, hosts, port, page=logins)
