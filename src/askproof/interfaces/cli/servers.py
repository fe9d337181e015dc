"""The options and set-up that the `serve`, `mcp` and `ui` commands share."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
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


def require_extra(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise missing_extra(extra)


def host_policy(
    common: CommonOptions,
    host: str | None,
    tokens: Path | None,
    names: list[str] | None,
    origins: list[str] | None,
) -> HostPolicy:
    if common.yes:
        raise typer.BadParameter("--yes would approve for every caller. Let callers approve each query.")
    hosts = HostPolicy(LOOPBACK if host is None else host, tuple(names or ()), tuple(origins or ()))
    hosts.check(has_tokens=tokens is not None)
    return hosts


@contextmanager
def open_dispatcher(
    common: CommonOptions,
    tokens: Path | None,
    audit_log: Path | None,
    max_concurrent: int,
    threads: int | None,
    *,
    networked: bool,
) -> Iterator[tuple["Callers", "Dispatcher"]]:
    from askproof.interfaces.http.audit import AuditLog
    from askproof.interfaces.http.callers import Callers
    from askproof.interfaces.http.dispatch import Dispatcher
    from askproof.interfaces.http.redact import redact

    # With a core for each query, no caller's slow one holds up another's.
    threads = 1 if threads is None and networked else threads
    with common.connect(attended=False, threads=threads) as analyst:
        if networked:
            analyst.redact = redact
        callers = Callers(analyst, tokens)
        audit = AuditLog(audit_log or askproof.home() / "audit.jsonl")
        # The command line puts collection off, which suits only a short life.
        gc.freeze()
        gc.set_threshold(10_000)
        yield callers, Dispatcher(audit, max_concurrent, networked=networked)
