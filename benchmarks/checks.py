"""`python -m benchmarks.checks DATA [SUITE...]` measures what the rules flag: the figures in docs/checks.md."""

import json
import os
import sys
import tempfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import askproof
from benchmarks.altered_answers import Answer, generated, is_flagged, written

# The gold SQL of these shares a fault that the rules confirm on the data.
FAULTY_GOLD = ("flight_2", "car_1")
# Whether a case is wrong, and whether it was flagged.
Verdict = tuple[bool, bool]


def cases(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def judged(chosen: Iterable[dict], folder: Path) -> Iterator[Verdict]:
    """With default settings. SQL that the guard refuses counts as flagged."""
    groups = defaultdict(list)
    for case in chosen:
        groups[case["db"], (case.get("as_of") or "2025-06-15")[:10]].append(case)
    for (name, today), group in groups.items():
        with askproof.connect(folder / f"{name}.sqlite", today=today) as analyst:
            asked = [(case["question"], case.get("sql") or case["gold_sql"]) for case in group]
            trust = {pair: analyst.check(*pair).trust for pair in set(asked)}
        for case, pair in zip(group, asked, strict=True):
            yield not case.get("correct", True), trust[pair] != "checked"


def own_answers(chosen: Iterable[dict], folder: Path) -> Iterator[Verdict]:
    """Whatever the built-in planner answers, right or not."""
    groups = defaultdict(list)
    for case in chosen:
        groups[case["db"]].append(case["question"])
    for name, questions in groups.items():
        with askproof.connect(folder / f"{name}.sqlite") as analyst:
            outcomes = map(analyst.ask, questions)
            yield from ((False, one.trust != "checked") for one in outcomes if one.status == "ok")


def grounded(answers: Iterable[Answer]) -> Iterator[Verdict]:
    for one in answers:
        yield one.change is not None, is_flagged(one)


def _is_seen(case: dict) -> bool:
    """The rules were written with this half of the training databases in view."""
    return zlib.crc32(case["db"].encode()) % 2 == 0


def suites(data: Path) -> dict[str, Iterator[Verdict]]:
    spider, databases = data / "spider", data / "spider" / "db"
    models, train = cases(spider / "model_sql.jsonl"), cases(spider / "train.jsonl")
    aside = [one for one in train if not _is_seen(one)]
    return {
        "models": judged([one for one in models if one["db"] not in FAULTY_GOLD], databases),
        "faulty-gold": judged([one for one in models if one["db"] in FAULTY_GOLD], databases),
        "gold-aside": judged(aside, databases),
        "gold-business": judged(cases(data / "defog" / "cases.jsonl"), data / "defog" / "db"),
        "planner-aside": own_answers(aside, databases),
        "prose-forms": grounded(generated(databases, seed=1)),
        "prose-seen": grounded(written("seen")),
        "prose-files": grounded(written("files")),
        "prose-reports": grounded(written("reports")),
        "prose-business": grounded(written("business")),
        "prose-worked": grounded(written("worked")),
    }


def _share(counts: Counter, wrong: bool) -> str:
    flagged, total = counts[wrong, True], counts[wrong, True] + counts[wrong, False]
    return f"{flagged / total:.1%} ({flagged:,} of {total:,})" if total else ""


def main(data: str, *names: str) -> None:
    print("| suite | wrong, flagged | right, flagged |\n|---|---|---|")
    with tempfile.TemporaryDirectory(prefix="askproof-bench-") as home:
        os.environ["ASKPROOF_HOME"] = home
        for name, verdicts in suites(Path(data)).items():
            if name.startswith(names or ""):
                counts = Counter(verdicts)
                print(f"| {name} | {_share(counts, True)} | {_share(counts, False)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
