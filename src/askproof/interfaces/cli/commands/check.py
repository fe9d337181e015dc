"""`askproof check`: reviews another system's SQL or answer."""

from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, command, finish, read_stdin


@command
def check(
    common: CommonOptions,
    question: Annotated[str, typer.Option(help="The question that was asked.")],
    sql: Annotated[
        str | None, typer.Option(help="The SELECT that was written for it, or - for stdin.")
    ] = None,
    answer: Annotated[str | None, typer.Option(help="The prose that was given, or - for stdin.")] = None,
) -> None:
    """Review SQL, an answer or both, from any other system."""
    if sql is None and answer is None:
        raise typer.BadParameter("Give --sql, --answer or both.")
    if sql == answer == "-":
        raise typer.BadParameter("Only one of --sql and --answer can come from stdin.")
    sql, answer = (read_stdin() if one == "-" else one for one in (sql, answer))
    with common.connect() as analyst:
        finish(common, analyst.check(question, sql=sql, answer=answer))
