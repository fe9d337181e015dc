"""`python -m benchmarks.gold_sql DATA` runs public gold SQL through the guard, beside SQLite itself."""

import json
import os
import re
import sqlite3
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import askproof
from askproof.spec.values import to_json

SUITES = ("spider/train.jsonl", "spider/dev.jsonl", "defog/cases.jsonl")
_TODAY = "2025-06-15"


def verdicts(path: Path, every: int = 1) -> Iterator[tuple[str, dict, askproof.Outcome]]:
    """For each case: `same`, `different`, the code of a refusal, or `broken` if SQLite cannot run it either."""
    groups = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines()[::every]:
        case = json.loads(line)
        groups[case["db"], (case.get("as_of") or _TODAY)[:10]].append(case)
    for (name, today), cases in groups.items():
        file = (path.parent / "db" / f"{name}.sqlite").resolve()
        with (
            askproof.connect(
                file, policy={"max_rows": 10**6}, approve=lambda _: True, today=today
            ) as analyst,
            closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as own,
        ):
            for case in cases:
                sql = case.get("gold_sql") or case["sql"]
                outcome = analyst.run({"kind": "sql", "sql": sql})
                yield _verdict(outcome, own, _on_day(sql, today)), case, outcome


def _on_day(sql: str, today: str) -> str:
    """SQLite's clock cannot be set."""
    sql = re.sub(r"'now'|\bcurrent_timestamp\b", f"'{today} 00:00:00'", sql, flags=re.I)
    return re.sub(r"\bcurrent_date\b", f"'{today}'", sql, flags=re.I)


def _verdict(outcome: askproof.Outcome, own: sqlite3.Connection, sql: str) -> str:
    try:
        expected = [to_json(row) for row in own.execute(sql)]
    except sqlite3.Error:
        return "broken"
    if outcome.status != "ok":
        return outcome.error.code if outcome.error else outcome.status
    return "same" if outcome.rows == expected else "different"


def main(data: Path, suites: list[str]) -> None:
    for suite in suites or SUITES:
        counts: Counter[str] = Counter()
        for verdict, case, outcome in verdicts(data / suite):
            counts[verdict] += 1
            if verdict not in ("same", "broken"):
                print(case["id"], verdict, outcome.error.message if outcome.error else "", file=sys.stderr)
        print(f"{suite}: {counts['same'] / counts.total():.2%} of {counts.total():,} {dict(counts)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="askproof-bench-") as home:
        os.environ["ASKPROOF_HOME"] = home
        main(Path(sys.argv[1]), sys.argv[2:])
