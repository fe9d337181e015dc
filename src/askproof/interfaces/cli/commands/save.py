"""`askproof save`: saves a question in askproof.yaml."""

from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, command, finish, is_receipt_id, read_request


@command
def save(
    common: CommonOptions,
    question: Annotated[str, typer.Argument(help="In plain words.")],
    request: Annotated[
        str,
        typer.Argument(
            metavar="RECEIPT_ID_OR_REQUEST_JSON", help="What answers it: a receipt's id, or a request."
        ),
    ],
) -> None:
    """Save a question in askproof.yaml, to be answered by the same request each time."""
    is_id = is_receipt_id(request)
    with common.connect() as analyst:
        finish(common, analyst.save_question(question, request if is_id else read_request(request)))
