"""`askproof ui`: serves the web app."""

import gc
import os
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.servers import AllowHost, require_extra
from askproof.interfaces.http.hosts import LOOPBACK, HostPolicy, is_loopback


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
) -> None:
    """Open the web app, on the demo if no source is named."""
    hosts = HostPolicy(host, tuple(allow_host or ()))
    hosts.check(has_tokens=tokens is not None)
    if common.yes:
        raise typer.BadParameter("--yes would approve for every visitor. Let them approve each query.")
    require_extra("ui", "gradio", "vl_convert")
    if not (common.source or common.config or Path("askproof.yaml").is_file()):
        common = replace(common, demo=True)
    if is_loopback(host) and not allow_host:
        common = common.with_user_settings()

    with common.connect(attended=False) as analyst, tempfile.TemporaryDirectory(prefix="askproof-") as folder:
        from askproof.interfaces.http.callers import Callers

        callers = Callers(analyst, tokens)
        # Gradio reads its settings from the environment, where they could undo what is set here.
        for name in [name for name in os.environ if name.startswith("GRADIO_")]:
            del os.environ[name]
        os.environ.update(GRADIO_ANALYTICS_ENABLED="False", GRADIO_TEMP_DIR=folder)
        from askproof.interfaces.web.app import build_app
        from askproof.interfaces.web.listening import listen
        from askproof.interfaces.web.visitors import Login, Settings, Visitors

        def log_in(name: str, secret: str) -> Login | None:
            if tokens is None:
                return Login(None, analyst)
            caller = callers.identify(f"Bearer {secret}")
            if caller is None or caller.name != name:
                return None
            return Login(ascii((caller.tenant, name)), caller.analyst, caller.can_approve)

        data_name = "the demo shop" if common.demo and not common.source else "the connected data"
        settings = Settings(
            data_name, Path(folder), int(max_upload_mb * 1e6), analyst if share_saved else None
        )
        with closing(Visitors(settings)) as visitors:
            app = build_app(visitors, hosts.allows_host, log_in)
            # The command line puts collection off, which suits only a short life.
            gc.freeze()
            gc.set_threshold(10_000)
            listen(app, host, port)
