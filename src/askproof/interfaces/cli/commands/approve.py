"""`askproof approve`: lists, runs or refuses queries that wait for approval."""

import json
from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, Out, command, finish
from askproof.interfaces.cli.output import say


@command
def approve(
    common: CommonOptions,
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
