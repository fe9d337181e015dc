"""The `askproof` command."""

import atexit
import errno
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer

from askproof import __version__
from askproof.spec.no_pandas import hide_pandas

# In the order of `--help`. Each is a module of `commands`.
COMMANDS = (
    "ask", "run", "sql", "approve", "explain", "check", "replay", "chat", "save",
    "report", "verify", "keygen", "attest",
    "sources", "init", "eval", "capabilities", "ui", "mcp", "serve", "settings", "doctor",
)  # fmt: skip
# Gradio needs pandas, and `doctor` tells what is installed.
_KEEP_PANDAS = ("ui", "doctor")


def main() -> None:
    # Start-up makes many objects and no garbage, and at the exit none is worth collecting.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # Looking for plugins reads every installed package, and one that was found would see users' data.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    _set_up_streams()
    command = sys.argv[1] if len(sys.argv) > 1 else ""
    if command in COMMANDS and command not in _KEEP_PANDAS:
        hide_pandas()
    app = build_app([command] if command in COMMANDS else list(COMMANDS))
    # Click would expand a quoted glob on Windows, into several arguments. askproof expands its own.
    app(prog_name="askproof", windows_expand_args=False)


class _Output(io.FileIO):
    """Standard output, which discards what is written once its reader has left, as `head` does."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            # Windows reports a closed pipe as an invalid argument.
            if error.errno not in (errno.EPIPE, errno.EINVAL):
                raise
            return len(data)


def _set_up_streams() -> None:
    """Pipes and files are UTF-8. Python would use the locale's code page, which on Windows lacks most letters."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty()
            if stream is sys.stdin:
                stream.reconfigure(encoding=None if chosen else "utf-8-sig", errors="strict")
            else:
                stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")
    if (out := sys.__stdout__) is not None and not out.isatty() and sys.stdout == out:
        pipe = io.BufferedWriter(_Output(out.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(pipe, out.encoding, out.errors, line_buffering=True)


def build_app(commands: list[str]) -> typer.Typer:
    """Builds the Typer app. Only these commands are imported, which keeps start-up quick."""
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_root)
    for command in commands:
        app.command(command)(getattr(import_module(f"{__name__}.commands.{command}"), command))
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"askproof {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Ask your data a question; get an answer with its definitions and a receipt that replays."""
