"""`askproof sql`: runs one read-only SELECT."""

from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, Out, command, finish, read_stdin


@command
def sql(
    common: CommonOptions,
    statement: Annotated[str, typer.Argument(metavar="SQL", help="One SELECT, or - for stdin.")],
    out: Out = None,
) -> None:
    """Run one read-only SELECT."""
    text = read_stdin() if statement == "-" else statement
    with common.connect() as analyst:
        finish(common, analyst.run({"kind": "sql", "version": "1", "sql": text}), out)
