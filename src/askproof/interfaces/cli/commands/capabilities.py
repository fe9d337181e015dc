"""`askproof capabilities`: searches the functions that a computation can name."""

import json
from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.output import report, say


@command
def capabilities(
    common: CommonOptions,
    words: Annotated[list[str] | None, typer.Argument(help="What you want to compute, or a module.")] = None,
    limit: Annotated[int, typer.Option(help="How many to show.")] = 10,
    offset: Annotated[int, typer.Option(help="How many to skip.")] = 0,
) -> None:
    """Search the functions that a computation can name."""
    with common.connect() as analyst:
        outcome = analyst.capabilities(" ".join(words or ()), offset=offset, limit=limit)
    if common.as_json or outcome.capabilities is None:
        raise typer.Exit(report(outcome, as_json=common.as_json))
    for one in outcome.capabilities:
        say(one.signature, bold=True)
        say(one.summary + " Needs a seed." * one.seed_required, indent="    ")
    print()
    say(outcome.answer or "")
    if words and outcome.capabilities:
        print(f"Try: askproof run '{json.dumps(outcome.capabilities[0].example)}'")
