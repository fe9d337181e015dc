"""`askproof verify`: checks a report or a saved outcome."""

import json
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.output import bullets, say

_MAX_LISTED = 50


@command
def verify(
    common: CommonOptions,
    file: Annotated[Path, typer.Argument(help="A built report, or an outcome saved from --json.")],
    trust: Annotated[
        list[Path] | None, typer.Option(metavar="KEY.pub", help="Require this signer. Repeatable.")
    ] = None,
) -> None:
    """Check that a file shows what its receipts say. Name its sources, and they are replayed too."""
    from askproof import reports

    with common.connect() if common.source or common.demo or common.config else nullcontext() as analyst:
        verdict = reports.verify(file, analyst, trust=trust or ())
    if common.as_json:
        print(json.dumps({"ok": verdict.ok, **asdict(verdict)}))
    elif not verdict.ok:
        say(f"{file} does NOT verify.", bold=True)
        more = len(verdict.problems) - _MAX_LISTED
        bullets([*verdict.problems[:_MAX_LISTED], *[f"And {more:,} more, which --json lists."] * (more > 0)])
    else:
        say(f"{file} verifies: it shows what its receipts say. Receipts: {verdict.answers}.", bold=True)
        data = (
            "Each was replayed, and matches the data."
            if verdict.replayed
            else "No source was named, so none was replayed."
        )
        if verdict.signed_by is None:
            signer = "It is not signed, so anyone could have made it or written its prose."
        elif verdict.trusted:
            signer = f"It is signed by the trusted key {verdict.signed_by[:16]}."
        else:
            signer = (
                f"It is signed by the key {verdict.signed_by[:16]}. Only --trust KEY.pub shows whose that is."
            )
        bullets([data, signer, *verdict.remarks])
    raise typer.Exit(0 if verdict.ok else 1)
