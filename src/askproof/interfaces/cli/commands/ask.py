"""`askproof ask`: answers a question in plain words."""

from dataclasses import replace
from typing import Annotated

import typer

from askproof.interfaces.cli.options import ChartFile, CommonOptions, Out, SignKey, command, finish, signer


@command
def ask(
    common: CommonOptions,
    question: Annotated[str, typer.Argument(help="In plain words.")],
    out: Out = None,
    chart: ChartFile = None,
    sign: SignKey = None,
) -> None:
    """Answer a question, or learn a word: "revenue means amt_usd"."""
    signed = signer(sign)
    # Only the JSON is signed, so a key implies --json.
    common = replace(common.with_user_settings(), as_json=common.as_json or sign is not None)
    with common.connect() as analyst:
        finish(common, analyst.chat().ask(question), out, chart, signed)
