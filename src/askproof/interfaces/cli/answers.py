"""The verbs that give an answer."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from askproof import AskproofError
from askproof.interfaces.cli.options import Common, command
from askproof.interfaces.cli.output import printable, report

if TYPE_CHECKING:
    from askproof import Outcome

Out = Annotated[Path | None, typer.Option(help="Write the whole result to a .csv, .parquet or .xlsx file.")]
ChartFile = Annotated[
    Path | None, typer.Option(help="Draw a chart to a .svg, .png, .pdf, .html or .json file.")
]
RequestJson = Annotated[
    str,
    typer.Argument(metavar="REQUEST_JSON", help="The request as JSON, a file that holds it, or - for stdin."),
]


@command
def ask(
    common: Common,
    question: Annotated[str, typer.Argument(help="In plain words.")],
    out: Out = None,
    chart: ChartFile = None,
) -> None:
    """Answer a question."""
    with common.connect() as analyst:
        finish(common, analyst.ask(question), out, chart)


@command
def run(common: Common, request: RequestJson, out: Out = None, chart: ChartFile = None) -> None:
    """Run a typed request."""
    with common.connect() as analyst:
        finish(common, analyst.run(_request_text(request)), out, chart)


@command
def explain(common: Common, request: RequestJson) -> None:
    """Check a request and show its plan, without running it."""
    with common.connect() as analyst:
        finish(common, analyst.explain(_request_text(request)))


@command
def replay(
    common: Common,
    receipt: Annotated[
        str, typer.Argument(metavar="RECEIPT_FILE_OR_ID", help="An id, or a file saved from --json.")
    ],
    out: Out = None,
) -> None:
    """Run a receipt again on the same sources, and say what differs."""
    is_id = receipt.startswith("rc_") and receipt[3:].isalnum()
    with common.connect() as analyst:
        finish(common, analyst.replay(receipt if is_id or receipt.startswith("{") else Path(receipt)), out)


def finish(common: Common, outcome: "Outcome", out: Path | None = None, chart: Path | None = None) -> None:
    if out is not None and outcome.status == "ok":
        outcome.save(out)
        print(printable(f"Wrote {outcome.total_rows:,} rows to {out}."), file=sys.stderr)
    code = common.report(outcome)
    if chart is not None and outcome.status == "ok":
        try:
            outcome.chart().save(chart)
            print(printable(f"Drew the chart to {chart}."), file=sys.stderr)
        except AskproofError as error:
            # The answer stands, and stays the only thing on stdout.
            code = report(type(outcome).of_error(error), as_json=False)
    raise typer.Exit(code)


def _request_text(argument: str) -> str:
    if argument == "-":
        return sys.stdin.read()
    if argument.lstrip().startswith(("{", "[")):
        return argument
    try:
        return Path(argument).read_text(encoding="utf-8-sig")
    except (OSError, ValueError):
        message = f"'{argument[:80]}' is neither JSON nor a UTF-8 file. For plain words, use `askproof ask`."
        raise AskproofError(message, code="invalid_intent") from None
