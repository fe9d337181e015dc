"""`askproof eval`: scores a planner and a reviewer."""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated, Any

import typer

import askproof
from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.output import say
from askproof.tooling.evaluate import evaluate, read_cases, summarize

_LABELS = {
    "right": "right",
    "declined": "declined",
    "flagged": "wrong but flagged",
    "silently_wrong": "silently wrong",
    "error": "error",
    "unscored": "not scored",
}


@command
def eval(
    common: CommonOptions,
    cases: Annotated[Path, typer.Argument(help="JSON Lines, each with question, db and gold_sql.")],
    databases: Annotated[
        Path | None, typer.Option(help="Where each db is. By default, beside the cases or in db/ there.")
    ] = None,
    ignore_order: Annotated[bool, typer.Option("--ignore-order", help="Let rows come in any order.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", help="Also list the declined questions.")] = False,
) -> None:
    """Score the planner and the reviewer on questions whose right SQL is known."""

    def connect(database: Path | None, day: date | None) -> askproof.Analyst:
        sources = [*(common.source or ()), *([str(database)] if database else ())]
        today = day.isoformat() if day else common.today
        return replace(common, source=sources, today=today).connect(attended=False)

    folders = [databases] if databases else [cases.parent, cases.parent / "db"]
    scores = []
    for score in evaluate(read_cases(cases), folders, connect, ignore_order=ignore_order):
        scores.append(score)
        if not common.as_json and score.verdict != "right" and (verbose or score.verdict != "declined"):
            say(f"{_LABELS[score.verdict].capitalize()}: {score.case.question}", bold=True)
            say(score.detail, indent="    ")
    summary = summarize(scores)
    if common.as_json:
        print(json.dumps({"status": "ok", **summary, "cases": [one.to_dict() for one in scores]}))
    else:
        _print_summary(summary)


def _print_summary(summary: dict[str, Any]) -> None:
    for part in ("answerable", "unanswerable"):
        counts = summary[part]
        if not counts["cases"]:
            continue
        print(f"\n{counts['cases']:,} {part} questions")
        for verdict, label in _LABELS.items():
            if counts[verdict] or verdict in ("declined", "flagged", "silently_wrong"):
                print(f"  {label:<18}{counts[verdict]:>7,}{counts[verdict] / counts['cases']:>8.1%}")
        if counts["right"]:
            share = counts["right"] / (counts["right"] + counts["flagged"] + counts["silently_wrong"])
            print(
                f"  {share:.1%} of the answers were right; {summary['right_but_flagged']:,} of those were flagged."
            )
    seconds, usage = summary["seconds"], summary["usage"]
    print(
        f"\nTime: {seconds['total']:,.1f} s in all, {seconds['median'] * 1000:,.0f} ms for the median question."
    )
    print(
        f"Tokens: {usage['input_tokens']:,} in and {usage['output_tokens']:,} out, in {usage['requests']:,} calls."
    )
