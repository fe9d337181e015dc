"""The `askproof` command."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from askproof import __version__

# In the order of `--help`. Each is a module of `commands`.
COMMANDS = (
    "ask", "run", "sql", "approve", "explain", "check", "replay", "chat", "save",
    "sources", "init", "eval", "capabilities", "ui", "mcp", "serve", "doctor",
)  # fmt: skip


def main() -> None:
    # Start-up makes many objects and no garbage, and at the exit none is worth collecting.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    # Looking for plugins reads every installed package, and one that was found would see users' data.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    command = sys.argv[1] if len(sys.argv) > 1 else ""
    build_app([command] if command in COMMANDS else list(COMMANDS))(prog_name="askproof")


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
