"""The verbs that keep questions: for one conversation, or for good."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import typer

from askproof.interfaces.cli.answers import _request_text, finish
from askproof.interfaces.cli.options import Common, command

_GREETING = "Ask a question, follow it up, or reply with an option's number. `quit` ends."
_ENDINGS = ("/quit", "/exit", "quit", "exit")


@command
def chat(common: Common) -> None:
    """Hold a conversation, one question a line. With --json, each outcome is one line."""
    with common.connect() as analyst:
        conversation = analyst.chat()
        for line in _lines():
            common.report(conversation.ask(line))
            print(end="" if common.as_json else "\n", flush=True)


def _lines() -> Iterator[str]:
    attended = sys.stdin.isatty()
    if attended:
        with suppress(ImportError):
            import readline  # noqa: F401 (it gives `input` line editing and history)
        print(_GREETING, file=sys.stderr)
    with suppress(EOFError):
        while (line := input("> " if attended else "").strip()).lower() not in _ENDINGS:
            if line:
                yield line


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
