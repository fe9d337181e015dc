"""All the labelled questions that the weights are fitted to, in the form that fit.py reads."""

import json
import random
import runpy
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import askproof
from askproof.tooling.evaluate import find_database
from scripts.training.build import SETS, build_all
from scripts.training.fit import Case, Rows, json_lines, read_cases

_TESTS = Path(__file__).resolve().parents[2] / "tests" / "planners"
# The tests hold the project's conventions, which must win over a labeller's habits.
_TEST_WEIGHT = 80
_SPIDER_PER_DATABASE = 14
_SPIDER_MOST_BYTES = 2_000_000
_SPIDER_MOST_ROWS = 200
# Spider's gold often has other columns than a fair reading gives.
_SPIDER_TRUST = 0.35


def corpus(data: Path, work: Path) -> Iterator[tuple[Path, list[Case]]]:
    """Each folder with its cases. `data` is the public reference data, and `work` an empty folder to build in."""
    for folder in build_all([SETS], work):
        yield folder, read_cases(folder)
    yield data / "everyday", [one for one in read_cases(data / "everyday") if one["half"] == "tune"]
    (office := work / "office").mkdir()
    runpy.run_path(str(_TESTS / "office_files.py"))["write_all"](office)
    for name, folder in (("business", data / "business"), ("demo", work / "demo"), ("office", office)):
        yield folder, list(cases_of_tests(_TESTS / "cases" / f"{name}.jsonl", folder))
    yield data / "spider", list(spider_sample(data / "spider"))


def cases_of_tests(path: Path, folder: Path) -> Iterator[Case]:
    """The cases of a file that `askproof eval` reads, with the rows of their SQL."""
    alike = defaultdict(list)
    for case in json_lines(path):
        alike[case.get("db"), case.get("as_of")].append(case)
    for (database, as_of), cases in alike.items():
        files = [str(find_database(database, [folder]))] if database else []
        with askproof.connect(*files, demo=not files, today=as_of, approve=lambda _: True) as analyst:
            for case in cases:
                queries = filter(None, [case.get("gold_sql"), *case.get("gold_alternatives", [])])
                results = [analyst.run({"kind": "sql", "sql": sql}).to_dict() for sql in queries]
                if all(one["status"] == "ok" for one in results):
                    yield {
                        "files": files,
                        "as_of": as_of,
                        "question": case["question"],
                        "gold": [_gold(one["rows"]) for one in results],
                        "weight": _TEST_WEIGHT,
                        # The tests pass these cases, so a mismatch here is a tie or another spelling.
                        "gold_trust": 0 if results else 1,
                    }


def spider_sample(folder: Path) -> Iterator[Case]:
    """A few questions of Spider train on each of its small databases, the same ones every time."""
    chance, by_database = random.Random(0), defaultdict(list)
    for case in json_lines(folder / "train.jsonl"):
        by_database[case["db"]].append(case)
    for name, cases in by_database.items():
        file = folder / "db" / f"{name}.sqlite"
        if file.stat().st_size > _SPIDER_MOST_BYTES:
            continue
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as database:
            for case in chance.sample(cases, min(len(cases), _SPIDER_PER_DATABASE)):
                try:
                    rows = database.execute(case["gold_sql"]).fetchall()
                except sqlite3.Error:
                    continue
                if 0 < len(rows) <= _SPIDER_MOST_ROWS:
                    yield {
                        "files": [str(file)],
                        "question": case["question"],
                        "gold": [_gold(rows)],
                        "offers": False,
                        "gold_trust": _SPIDER_TRUST,
                    }


def _gold(rows: Rows) -> Case:
    """With its cells as a questions.jsonl would hold them."""
    return {"rows": json.loads(json.dumps(rows, default=str))}
