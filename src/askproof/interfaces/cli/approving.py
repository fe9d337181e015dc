"""The verbs `sql` and `approve`."""

import json
import sys
from typing import Annotated

import typer

from askproof.interfaces.cli.answers import Out, finish
from askproof.interfaces.cli.options import Common, command
from askproof.interfaces.cli.output import say


@command
def sql(
    common: Common,
    statement: Annotated[str, typer.Argument(metavar="SQL", help="One SELECT, or - for stdin.")],
    out: Out = None,
) -> None:
    """Run one read-only SELECT."""
    text = sys.stdin.read() if statement == "-" else statement
    with common.connect() as analyst:
        finish(common, analyst.run({"kind": "sql", "version": "1", "sql": text}), out)


@command
def approve(
    common: Common,
    approval_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="Without it, list what waits.")
    ] = None,
    refuse: Annotated[bool, typer.Option("--refuse", help="End the query instead.")] = False,
    out: Out = None,
) -> None:
    """Run a query that waits for approval. Name the same sources as when it was asked."""
    with common.connect() as analyst:
        if approval_id is not None:
            finish(common, analyst.resume(approval_id, approved=not refuse), out)
        waiting = analyst.approvals()
    if common.as_json:
        print(json.dumps({"status": "ok", "approvals": [one.model_dump() for one in waiting]}))
        return
    for one in waiting:
        say(f"{one.id}  {one.reason}", bold=True)
        say(one.sql, indent="  ")
    if not waiting:
        say("Nothing waits for approval on these sources.")
