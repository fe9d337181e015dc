"""How many of a small model's wrong answers are stopped, with and without the cross-check.

    python -m benchmarks.model_answers run FOLDER LOG --model NAME --model-url URL --sets co2,incidents
    python -m benchmarks.model_answers summary LOG

FOLDER holds questions.jsonl and its files. Each result is appended to LOG, and a run carries on where that ends.
One pass gives both figures: the cross-check starts only once the first answer and its reviews are final.
"""

import argparse
import json
import os
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import askproof
from askproof.review.trust import CROSS_CHECK, trust_of
from askproof.tooling.gold_match import agrees


def is_gold(rows, gold) -> bool:
    """`first` wants the gold's cells in the first row, and `among` anywhere in a short result."""
    wanted = gold["rows"]
    if gold.get("match") not in ("first", "among"):
        return len(rows) == len(wanted) and any(agrees(_scaled(rows, by), [wanted]) for by in (1, 0.01))
    if gold["match"] == "among" and len(rows) > gold.get("max_rows", 6):
        return False
    searched = rows[:1] if gold["match"] == "first" else rows
    cells = [cell for by in (1, 0.01) for row in _scaled(searched, by) for cell in row]
    return all(any(agrees([[cell]], [[[want]]]) for cell in cells) for row in wanted for want in row)


def _scaled(rows, factor):
    """A fraction may come as a percentage."""
    return [[cell * factor if isinstance(cell, float) else cell for cell in row] for row in rows]


def record(case, outcome) -> dict:
    check = next((one for one in outcome.reviews if one.by == CROSS_CHECK), None)
    alone, _ = trust_of([one for one in outcome.reviews if one is not check], checked="")
    answered = outcome.status == "ok"
    return {
        "id": case["id"],
        "answered": answered,
        "right": answered and any(is_gold(outcome.rows, gold) for gold in case["gold"]),
        "stopped_alone": alone == "unverified",
        "stopped": outcome.trust == "unverified",
        "cross_check": check and check.verdict,
        "outcome": outcome.to_dict(),
    }


def run(options) -> None:
    done = {one["id"] for one in _lines(options.log)}
    cases = [
        case
        for name in options.sets.split(",")
        for case in _lines(options.folder / "questions.jsonl")
        if case["files"][0].startswith(f"{name}/") and case["gold"] and not case.get("history")
    ][: options.count]
    model = {"model": options.model, "model_url": options.model_url, "model_timeout": 3_600}
    for (files, today), group in groupby(cases, lambda case: (case["files"], case.get("as_of"))):
        paths = [options.folder / name for name in files]
        with askproof.connect(
            *paths, today=today, approve=lambda _: True, cross_check=True, **model
        ) as analyst:
            _keep_it_short(analyst, options.reply_tokens)
            for case in (one for one in group if one["id"] not in done):
                line = json.dumps(record(case, analyst.ask(case["question"])))
                with options.log.open("a", encoding="utf-8") as log:
                    print(line, file=log)


def _keep_it_short(analyst, reply_tokens: int) -> None:
    """For a small model on a CPU: no first try at tools, and no reply that rambles for minutes."""
    models = analyst._workspace.sources.models
    server = models.server(models.planner)
    server.calls_tools, server.endpoint = False, replace(server.endpoint, reply_tokens=reply_tokens)


def summary(options) -> None:
    records = _lines(options.log)
    answers = [one for one in records if one["answered"]]
    print(f"{len(records)} questions; {len(records) - len(answers)} ended in an error or a question back.")
    print("| rows | answers | `unverified` | with `--cross-check` |\n|---|---|---|---|")
    for name, right in (("wrong", False), ("right", True)):
        kind = [one for one in answers if one["right"] == right]
        stopped = (sum(one[key] for one in kind) for key in ("stopped_alone", "stopped"))
        print(f"| {name} | {len(kind)} | {' | '.join(map(str, stopped))} |")
    print("Cross-checks:", dict(Counter(one["cross_check"] for one in answers)))


def _lines(path: Path) -> list[dict]:
    return list(map(json.loads, path.read_text(encoding="utf-8").splitlines())) if path.exists() else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    asking, summing = commands.add_parser("run"), commands.add_parser("summary")
    asking.add_argument("folder", type=Path)
    for command, action in ((asking, run), (summing, summary)):
        command.add_argument("log", type=Path)
        command.set_defaults(action=action)
    asking.add_argument("--model", required=True)
    asking.add_argument("--model-url")
    asking.add_argument("--sets", required=True, help="The data sets' folders, separated by commas.")
    asking.add_argument("--count", type=int, default=40)
    asking.add_argument("--reply-tokens", type=int, default=160)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="askproof-bench-") as home:
        os.environ["ASKPROOF_HOME"] = home
        options.action(options)


if __name__ == "__main__":
    main()
