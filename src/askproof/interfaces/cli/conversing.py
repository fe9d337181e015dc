"""The verbs that keep questions: for one conversation, or for good."""

from typing import Annotated

import typer

from askproof.interfaces.cli.answers import _request_text, finish
from askproof.interfaces.cli.options import Common, command


@command
def save(
    common: Common,
    question: Annotated[str, typer.Argument(help="In plain words.")],
    request: Annotated[
        str,
        typer.Argument(
            metavar="RECEIPT_ID_OR_REQUEST_JSON", help="What answers it: a receipt's id, or a request."
        ),
    ],
) -> None:
    """Save a question in askproof.yaml, to be answered by the same request each time."""
    is_id = request.startswith("rc_") and request[3:].isalnum()
    with common.connect() as analyst:
        finish(common, analyst.save_question(question, request if is_id else _request_text(request)))
