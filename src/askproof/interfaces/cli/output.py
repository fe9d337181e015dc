"""Prints an outcome, for a person or for a program, and gives its exit code."""

import json
import re
import shlex
import shutil
import sys
import textwrap
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import typer

from askproof.interfaces.escape import printable

if TYPE_CHECKING:
    from askproof import Approval, Outcome
    from askproof.analyst.context import Decision
    from askproof.spec.outcome import Supporting

Signer = Callable[[dict[str, Any]], dict[str, Any]]
_EXIT_CODES = {"ok": 0, "error": 1, "needs_clarification": 3, "needs_approval": 3, "rejected": 4}


def report(
    outcome: "Outcome", *, as_json: bool, source_arguments: Sequence[str] = (), sign: Signer = dict
) -> int:
    if as_json:
        utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
        print(json.dumps(sign(outcome.to_dict()), ensure_ascii=not utf8, allow_nan=False))
    elif outcome.error is not None:
        close = ", ".join(outcome.error.nearest_matches)
        lines = [
            f"{outcome.status.title()}: {outcome.error.message}",
            *([f"Nearest: {close}"] if close else []),
        ]
        print("\n".join(map(printable, lines)), file=sys.stderr)
    elif outcome.status == "needs_clarification":
        say(outcome.question or "", bold=True)
        for number, candidate in enumerate(outcome.candidates, 1):
            say(candidate, indent=f"  {number}. ")
        _show_reviews(outcome)
    elif outcome.approval is not None:
        print(_waiting(outcome.approval))
        _show_reviews(outcome)
        command = shlex.join(["askproof", "approve", outcome.approval.id, *source_arguments])
        print(printable(f"It has not run. To run it: {command}"))
    else:
        _show_answer(outcome, source_arguments)
    if outcome.replay is not None and not outcome.replay.matches:
        return 1
    if outcome.error is not None and outcome.error.code == "no_source":
        return 2
    return 5 if outcome.trust == "unverified" else _EXIT_CODES[outcome.status]


def ask_person(approval: "Approval") -> "Decision":
    tables = printable(", ".join(approval.tables))
    always = f"(a approves such SQL on {tables} for this conversation) " if tables else ""
    print(f"{_waiting(approval)}\nRun it? {always}[y/N] ", end="", file=sys.stderr, flush=True)
    reply = sys.stdin.readline().strip().lower()
    return "conversation" if tables and reply in ("a", "all", "always") else reply in ("y", "yes")


def _waiting(approval: "Approval") -> str:
    lines = [f"Approval needed. {approval.reason}", *(f"  {line}" for line in approval.sql.split("\n"))]
    return "\n".join(map(printable, lines))


def say(text: str, *, bold: bool = False, indent: str = "") -> None:
    text = printable(text)
    if not sys.stdout.isatty():
        print(indent + text)
        return
    width = min(shutil.get_terminal_size().columns, 110)
    wrapped = textwrap.fill(text, width, initial_indent=indent, subsequent_indent=" " * len(indent))
    typer.secho(wrapped, bold=bold or None)


def bullets(lines: Sequence[str]) -> None:
    for line in lines:
        say(line, indent="  - ")


def heading(text: str) -> None:
    print()
    say(text, bold=True)


def table(header: Sequence[str], rows: Sequence[Sequence[str]], right: Sequence[bool]) -> None:
    """Prints a table. No cell is cut: a number with digits missing would be a wrong number."""
    from rich.cells import cell_len

    lines = [[printable(cell) for cell in row] for row in (header, *rows)]
    widths = [min(60, max(map(cell_len, column))) for column in zip(*lines, strict=True)]
    lines.insert(1, ["─" * width for width in widths])
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = (
            gap + cell if flush else cell + gap for cell, gap, flush in zip(line, gaps, right, strict=True)
        )
        print("  " + "  ".join(cells).rstrip())


def _show_answer(outcome: "Outcome", source_arguments: Sequence[str]) -> None:
    if outcome.replay is not None:
        differences = ", ".join(outcome.replay.differences)
        verdict = "Replay matches." if outcome.replay.matches else "Replay does NOT match."
        say(f"{verdict} Differences: {differences}." if differences else verdict, bold=True)
        print()
    answer = outcome.answer or ""
    if outcome.trust == "unverified":
        say("Unverified draft: something objected. Check it against its SQL and rows.")
    _show_prose(outcome)
    if outcome.rows:
        print()
        _show_rows(outcome)
    if outcome.signature:
        say(f"Signature: {outcome.signature}")
        say(f"Preview hash: {outcome.preview_hash} (a preview: a run's hash also covers the bound values)")
    if outcome.truncated and outcome.rows:
        say(f"{len(outcome.rows):,} of {outcome.total_rows:,} rows; --out FILE writes them all.", indent="  ")
    if assumptions := [line for line in outcome.assumptions if line not in answer]:
        heading("Assumptions")
        bullets(assumptions)
    is_analysis = (outcome.request or {}).get("kind") == "analysis"
    if is_analysis:
        _show_analysis(outcome)
    elif outcome.sql:
        heading("SQL")
        for line in outcome.sql.split("\n"):
            say(line, indent="  ")
    for earlier in () if is_analysis else outcome.supporting:
        heading(f"Also used{f' ({earlier.receipt.id})' if earlier.receipt else ''}")
        say(earlier.sql or "A computation.", indent="  ")
        if earlier.rows:
            _show_rows(earlier)
    if (second := outcome.second_reading) is not None:
        heading(f"The cross-check's reading{f' ({second.receipt.id})' if second.receipt else ''}")
        bullets(second.assumptions)
        say(second.sql or "A computation.", indent="  ")
        if second.rows:
            _show_rows(second)
    _show_reviews(outcome)
    print()
    if outcome.trust:
        say(f"Trust: {outcome.trust}. {outcome.trust_reason or ''}")
    if outcome.receipt is not None:
        print(f"Receipt: {outcome.receipt.id}")
        print(
            printable(f"Replay:  {shlex.join(['askproof', 'replay', outcome.receipt.id, *source_arguments])}")
        )
    elif outcome.plan_hash:
        print(f"Plan hash: {outcome.plan_hash}")


def _show_analysis(outcome: "Outcome") -> None:
    """The summary is in the sentence already, and a whole series is for a chart."""
    names = outcome.value["tables"][1:] if outcome.value else ()
    for name, other in zip(names, outcome.supporting, strict=False):
        if other.rows and name not in ("summary", "series", "history"):
            heading(name.capitalize())
            _show_rows(other)
    print()
    say("--json gives every table, and the SQL that ran.")


def _show_prose(outcome: "Outcome") -> None:
    """Each finding is on its own line, with its receipts."""
    listed = "".join(f"\n- {one.text}" for one in outcome.findings)
    lead, _, caveats = (outcome.answer or "").partition(listed) if listed else (outcome.answer or "", "", "")
    say(re.sub(r"\n+", " ", lead), bold=True)
    bullets([f"{one.text} ({', '.join(one.receipts)})" for one in outcome.findings])
    if caveats:
        say(caveats.strip())


def _show_reviews(outcome: "Outcome") -> None:
    """Prints the reviews, unless only the rules ran and they passed."""
    if all(one.by == "rules" and one.verdict == "passed" for one in outcome.reviews):
        return
    heading("Reviews")
    for one in outcome.reviews:
        odds = "" if one.probability is None else f" (probability of a fault {one.probability:.2f})"
        withdrawn = ", of a withdrawn attempt" * one.withdrawn
        verdict = f"{one.checkpoint}, by {one.by}{withdrawn}: {one.verdict.replace('_', ' ')}{odds}."
        bullets([" ".join([verdict, *one.findings])])


def _show_rows(outcome: "Outcome | Supporting") -> None:
    from askproof.spec.display import show_column
    from askproof.spec.outcome import OutcomeFields
    from askproof.spec.values import NUMERIC

    shown = list(zip(outcome.columns, zip(*outcome.rows, strict=True), strict=True))
    value = getattr(outcome, "value", None)
    if isinstance(value, dict):  # A computation's single values are in its sentence.
        shown = [one for one in shown if isinstance(value.get(one[0].name), list)] or shown
    columns = [show_column(column.name, column.type, cells) for column, cells in shown]
    right = [column.type in NUMERIC for column, _ in shown]
    if isinstance(outcome, OutcomeFields) and (outcome.request or {}).get("kind") == "query":
        from askproof.present.charts.columns import read_columns

        columns = [list(one.texts) for one in read_columns(outcome, outcome.rows)]
    table([column.name for column, _ in shown], list(zip(*columns, strict=True)), right)
