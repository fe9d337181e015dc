"""`askproof report`: builds a report from Markdown."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from askproof.interfaces.cli.options import CommonOptions, SignKey, command
from askproof.interfaces.cli.output import bullets, say
from askproof.interfaces.escape import printable

BREACH = 6


@command
def report(
    common: CommonOptions,
    file: Annotated[Path, typer.Argument(help="Markdown, with {{ questions }} and `ask` blocks.")],
    out: Annotated[Path | None, typer.Option(help="A .html or .xlsx file. By default, beside FILE.")] = None,
    sign: SignKey = None,
    values: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="A parameter. Repeatable.")
    ] = None,
    against: Annotated[
        Path | None, typer.Option(help="An earlier report: say which of its figures were restated.")
    ] = None,
    repin: Annotated[bool, typer.Option("--repin", help="Ask every question anew.")] = False,
) -> None:
    """Build a report that runs again next month, and that its reader can verify."""
    from askproof import reports
    from askproof.reports.build import check_ending

    if not all("=" in one for one in values or ()):
        raise typer.BadParameter("Write it as NAME=VALUE.", param_hint="--set")
    parameters = dict(one.split("=", 1) for one in values or ())
    out = out or file.with_suffix(".html")
    check_ending(out)
    if out.exists() and file.exists() and out.samefile(file):
        raise typer.BadParameter("That is the report's own source.", param_hint="--out")
    if sign:
        reports.read_private_key(sign)
    common = common.with_user_settings()
    with common.connect() as analyst:
        try:
            built = reports.build_file(analyst, file, parameters, repin=repin, earlier=against)
        except reports.ReportError as error:
            if common.as_json or "\n" not in error.message:
                raise
            print("\n".join(map(printable, f"Error: {error.message}".split("\n"))), file=sys.stderr)
            raise typer.Exit(1) from None
    built.save(out, sign)
    evidence = built.evidence
    breaches = [
        {"line": ask.line, "question": ask.question, "expected": one.text, "found": one.found}
        for ask, one in built.breaches
    ]
    if common.as_json:
        receipts = [one.receipt.id for one in evidence.answers]
        restated = [one.model_dump() for one in evidence.restated]
        summary = {"out": str(out), "receipts": receipts, "breaches": breaches, "restated": restated}
        print(json.dumps({"status": "ok", **summary}))
        raise typer.Exit(BREACH * bool(breaches))
    say(f"Wrote {out}{', signed' * bool(sign)}, as of {evidence.today}. Receipts: {len(evidence.answers)}.")
    for breach in breaches:
        say('Not as expected, line {line}, "{question}": {expected} ({found}).'.format(**breach), bold=True)
    if against:
        say(f"Restated since {evidence.earlier}:{' nothing.' * (not evidence.restated)}", bold=True)
        bullets(
            [
                f'"{one.question}", {one.where}: {one.then and f"{one.then} → "}{one.now}'
                for one in evidence.restated
            ]
        )
    raise typer.Exit(BREACH * bool(breaches))
