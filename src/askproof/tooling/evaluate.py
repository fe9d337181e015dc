"""Scores a planner and a reviewer on questions whose right results are known."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from itertools import groupby
from pathlib import Path
from statistics import median
from typing import Any, Literal, get_args

from pydantic import BaseModel, ValidationError

from askproof.analyst.analyst import Analyst
from askproof.analyst.outcome import Outcome
from askproof.analyst.workspace import Workspace
from askproof.spec.errors import ConfigError
from askproof.spec.outcome import Usage
from askproof.tooling.gold_match import agrees, with_sort_keys

Verdict = Literal["right", "declined", "flagged", "silently_wrong", "error", "unscored"]
Connect = Callable[[Path | None, date | None], Analyst]

_MAX_GOLD_ROWS = 1_000_000


class Case(BaseModel):
    """With no `gold_sql`, the data cannot answer the question. Other keys are ignored."""

    question: str
    db: str | None = None
    gold_sql: str | None = None
    gold_alternatives: tuple[str, ...] | None = None
    as_of: datetime | None = None
    id: str | int | None = None


@dataclass(frozen=True)
class Score:
    """`doubted` is whether a review objected to the answer, be it right or wrong."""

    case: Case
    verdict: Verdict
    detail: str
    seconds: float = 0
    usage: Usage | None = None
    doubted: bool = False

    def to_dict(self) -> dict[str, Any]:
        about = self.case.model_dump(mode="json", include={"id", "db", "question"})
        return about | {"verdict": self.verdict, "detail": self.detail, "seconds": round(self.seconds, 4)}


def read_cases(path: Path) -> list[Case]:
    cases: list[Case] = []
    try:
        with path.open(encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):
                try:
                    cases += [Case.model_validate_json(line)] if line.strip() else []
                except ValidationError as error:
                    fault = error.errors()[0]
                    where = "".join(f", {part}" for part in fault["loc"])
                    raise ConfigError(f"{path}, line {number}{where}: {fault['msg']}.") from None
    except (OSError, UnicodeDecodeError) as error:
        raise ConfigError(f"Cannot read {path}: {error}") from None
    if not cases:
        raise ConfigError(f"{path} holds no cases.")
    return cases


def find_database(name: str, folders: Sequence[Path]) -> Path:
    """The file that has this name, with or without its ending; else the folder that has."""
    for wanted in (folder / name for folder in folders):
        if wanted.is_file():
            return wanted
        beside = sorted(wanted.parent.iterdir()) if wanted.parent.is_dir() else []
        found = [one for one in beside if one.stem == wanted.name and one.is_file()]
        if len(found) > 1:
            raise ConfigError(f"'{name}' could be any of {', '.join(map(str, found))}. Give its ending too.")
        if found or wanted.is_dir():
            return found[0] if found else wanted
    places = " or ".join(map(str, folders))
    raise ConfigError(f"There is no database '{name}' in {places}. Name its folder with --databases.")


def evaluate(
    cases: Sequence[Case], folders: Sequence[Path], connect: Connect, *, ignore_order: bool = False
) -> Iterator[Score]:
    """Scores each case, a database at a time. `connect` is given the database, if any, and the day."""
    paths = {name: find_database(name, folders) for name in {case.db for case in cases} if name}

    def setting(case: Case) -> tuple[str, str]:
        return case.db or "", str(case.as_of)

    for _, group in groupby(sorted(cases, key=setting), setting):
        alike = list(group)
        database, moment = paths.get(alike[0].db or ""), alike[0].as_of
        with connect(database, moment.date() if moment else None) as analyst:
            judge = _judge(analyst)
            yield from (_score(case, analyst, judge, ignore_order) for case in alike)


def _judge(analyst: Analyst) -> Analyst:
    """Runs the gold SQL, which is the user's own: under the same policy, but whole and with no one to ask."""
    ours = analyst._workspace
    policy = ours.policy.model_copy(update={"max_rows": _MAX_GOLD_ROWS, "allow_sql": True})
    workspace = Workspace(ours.sources, policy, ours.fixed_today, "eval")
    return Analyst(workspace, analyst._store, approve=lambda pending: True, owns_sources=False)


def _score(case: Case, analyst: Analyst, judge: Analyst, ignore_order: bool) -> Score:
    golds = [(sql, _run(judge, sql)) for sql in (case.gold_sql, *(case.gold_alternatives or ())) if sql]
    usable = [(sql, gold) for sql, gold in golds if gold.status == "ok"]
    if golds and not usable:
        return Score(case, "unscored", f"The gold SQL did not run. {_said(golds[0][1])}")
    start = time.perf_counter()
    outcome = analyst.ask(case.question)
    seconds = time.perf_counter() - start
    doubted = outcome.trust == "unverified"
    verdict: Verdict
    if outcome.status != "ok":
        verdict = "error" if outcome.status == "error" else "declined"
    elif any(_matches(outcome, gold, sql, judge, ignore_order) for sql, gold in usable):
        verdict = "right"
    else:
        verdict = "flagged" if doubted else "silently_wrong"
    return Score(case, verdict, _said(outcome), seconds, outcome.usage, doubted)


def _run(judge: Analyst, sql: str) -> Outcome:
    return judge.run({"kind": "sql", "sql": sql})


def _matches(outcome: Outcome, gold: Outcome, sql: str, judge: Analyst, ignore_order: bool) -> bool:
    """Rows that the gold's ORDER BY leaves tied may come in any order, and any of them may make its LIMIT."""
    ours, theirs = outcome.whole_rows(), gold.whole_rows()
    if len(ours) != len(theirs):
        return False
    keyed = with_sort_keys(sql, judge.sql_dialect())
    if keyed is None or (ranked := _run(judge, keyed)).status != "ok":
        return agrees(ours, [theirs])
    width = len(gold.columns)
    ties = [[row[:width] for row in run] for _, run in groupby(ranked.whole_rows(), lambda row: row[width:])]
    return agrees(ours, ties) or (ignore_order and agrees(ours, [theirs]))


def _said(outcome: Outcome) -> str:
    if outcome.error:
        return outcome.error.message
    if outcome.approval:
        return f"It waits for approval; --yes gives that. {outcome.approval.reason}"
    return outcome.question or next(iter(outcome.assumptions), None) or outcome.sql or ""


def summarize(scores: Iterable[Score]) -> dict[str, Any]:
    """Counts of each verdict, apart for the questions that have an answer and those that have none."""
    scores = list(scores)
    parts: dict[str, Any] = {}
    for name, has_gold in (("answerable", True), ("unanswerable", False)):
        counts = Counter(one.verdict for one in scores if bool(one.case.gold_sql) == has_gold)
        parts[name] = {"cases": counts.total(), **{verdict: counts[verdict] for verdict in get_args(Verdict)}}
    seconds = [one.seconds for one in scores if one.verdict != "unscored"] or [0]
    usage = sum((one.usage for one in scores if one.usage), Usage())
    return parts | {
        "right_but_flagged": sum(one.doubted and one.verdict == "right" for one in scores),
        "seconds": {"total": round(sum(seconds), 3), "median": round(median(seconds), 4)},
        "usage": usage.model_dump(),
    }
