"""`askproof attest`: signs the manifest of the numeric runtime."""

from pathlib import Path
from typing import Annotated

import typer

import askproof
from askproof.interfaces.cli.output import report, say


def attest(key: Annotated[Path, typer.Argument(help="A private key, from `askproof keygen`.")]) -> None:
    """Sign the installed numeric libraries, so that computations can refuse any others."""
    from askproof.reports import sign_manifest

    try:
        path = sign_manifest(key)
    except askproof.AskproofError as error:
        raise typer.Exit(report(askproof.Outcome.of_error(error), as_json=False)) from None
    say(f"Wrote {path}. Keep it beside {key}.pub, and set ASKPROOF_RUNTIME_KEY={key}.pub to require it.")
