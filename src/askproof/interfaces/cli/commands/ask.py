"""`askproof ask`: answers a question in plain words."""

from typing import Annotated

import typer

from askproof.interfaces.cli.options import ChartFile, CommonOptions, Out, command, finish


@command
def ask(
    common: CommonOptions,
    question: Annotated[str, typer.Argument(help="In plain words.")],
    out: Out = None,
    chart: ChartFile = None,
) -> None:
    """Answer a question, or learn a word: "revenue means amt_usd"."""
    common = common.with_user_settings()
    with common.connect() as analyst:
        finish(common, analyst.chat().ask(question), out, chart)
