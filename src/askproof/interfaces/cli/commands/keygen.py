"""`askproof keygen`: makes a key pair for signing."""

from pathlib import Path
from typing import Annotated

import typer

import askproof
from askproof.interfaces.cli.output import report, say


def keygen(
    key: Annotated[Path, typer.Argument(help="The private key's file. KEY.pub goes beside it.")],
) -> None:
    """Make an Ed25519 key pair, to sign reports and outcomes."""
    from askproof.reports import generate_key

    try:
        key_id = generate_key(key)
    except askproof.AskproofError as error:
        raise typer.Exit(report(askproof.Outcome.of_error(error), as_json=False)) from None
    say(f"Wrote {key}, which only you may read, and {key}.pub, for your readers. Its id is {key_id[:16]}.")
