"""The options and set-up that the `serve`, `mcp` and `ui` commands share."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import askproof
from askproof.interfaces.cli.options import CommonOptions
from askproof.interfaces.http.hosts import LOOPBACK, HostPolicy
from askproof.spec.errors import missing_extra

if TYPE_CHECKING:
    from askproof.interfaces.http.callers import Callers
    from askproof.interfaces.http.dispatch import Dispatcher

MAX_CONCURRENT = 64

AllowHost = Annotated[list[str] | None, typer.Option(help="A name that the server answers to. Repeatable.")]
AuditFile = Annotated[Path | None, typer.Option(help="By default, audit.jsonl beside the store.")]
MaxConcurrent = Annotated[int, typer.Option(min=1, help="How many calls one tenant may have running.")]


def require_extra(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise missing_extra(extra)


@dataclass(frozen=True)
class ServerOptions:
    host: Annotated[
        str | None, typer.Option(help=f"By default {LOOPBACK}. Any other address needs --tokens.")
    ] = None
    tokens: Annotated[
        Path | None, typer.Option(help="A TOML file of tenants, with their policies and tokens.")
    ] = None
    allow_sql: Annotated[
        bool, typer.Option("--allow-sql", help="Add the agent tools inspect_schema and run_sql.")
    ] = False
    allow_host: AllowHost = None
    allow_origin: Annotated[
        list[str] | None, typer.Option(help="A web origin that may call it. Repeatable.")
    ] = None
    audit_log: AuditFile = None
    max_concurrent: MaxConcurrent = MAX_CONCURRENT
    threads: Annotated[
        int | None, typer.Option(help="Cores for one query on files. Over HTTP, 1 by default.")
    ] = None

    def host_policy(self, common: CommonOptions) -> HostPolicy:
        if common.yes:
            raise typer.BadParameter("--yes would approve for every caller. Let callers approve each query.")
        host = LOOPBACK if self.host is None else self.host
        hosts = HostPolicy(host, tuple(self.allow_host or ()), tuple(self.allow_origin or ()))
        hosts.check(has_tokens=self.tokens is not None)
        return hosts

    @contextmanager
    def dispatcher(
        self, common: CommonOptions, *, networked: bool
    ) -> Iterator[tuple["Callers", "Dispatcher"]]:
        from askproof.interfaces.http.audit import AuditLog
        from askproof.interfaces.http.callers import Callers
        from askproof.interfaces.http.dispatch import Dispatcher
        from askproof.interfaces.http.redact import redact

        # With a core for each query, no caller's slow one holds up another's.
        threads = 1 if self.threads is None and networked else self.threads
        with common.connect(attended=False, threads=threads) as analyst:
            if networked:
                analyst.redact = redact
            callers = Callers(analyst, self.tokens)
            audit = AuditLog(self.audit_log or askproof.home() / "audit.jsonl")
            # The command line puts collection off, which suits only a short life.
            gc.freeze()
            gc.set_threshold(10_000)
            yield callers, Dispatcher(audit, self.max_concurrent, networked=networked)
