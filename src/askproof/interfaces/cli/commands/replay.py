"""`askproof replay`: runs a receipt again."""

from pathlib import Path
from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, Out, command, finish, is_receipt_id


@command
def replay(
    common: CommonOptions,
    receipt: Annotated[
        str, typer.Argument(metavar="RECEIPT_FILE_OR_ID", help="An id, or a file saved from --json.")
    ],
    out: Out = None,
) -> None:
    """Run a receipt again on the same sources, and say what differs."""
    is_id = is_receipt_id(receipt)
    with common.connect() as analyst:
        finish(common, analyst.replay(receipt if is_id or receipt.startswith("{") else Path(receipt)), out)
