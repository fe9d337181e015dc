"""`askproof chat`: holds a conversation in the terminal."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from askproof.interfaces.cli.options import CommonOptions, command

_GREETING = (
    "Ask a question, follow it up, or reply with an option's number. `remember that` keeps your picks, "
    "and `revenue means amt_usd` teaches a word. `quit` ends."
)
_ENDINGS = ("/quit", "/exit", "quit", "exit")


@command
def chat(common: CommonOptions) -> None:
    """Hold a conversation, one question a line. With --json, each outcome is one line."""
    common = common.with_user_settings()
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
