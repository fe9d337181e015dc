"""Fits the weights by which the built-in planner scores its readings.

A case, which is a line of a questions.jsonl, holds `files`, `as_of`, `question` and `gold`: the
acceptable results, each `{"rows": [...], "match": null | "first" | "among"}`, or none.
Every reading of a question is run, and is right if it gives one of those results. A line may also give its `weight`,
a `gold_trust` below 1 where a mismatch is often the gold's fault, and `offers: false` to leave guesses out.
"""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError
from scipy import optimize, sparse

import askproof
from askproof.analyst.session import Session
from askproof.engines.runner import Job
from askproof.planners.builtin.decision import typed_request
from askproof.planners.builtin.reader import Reader
from askproof.planners.builtin.reading import Reading
from askproof.planners.builtin.scoring import WEIGHTS, goes_by_cost
from askproof.spec.requests import QueryRequest
from askproof.text.tokens import normalize

Case = Mapping[str, Any]
Rows = Sequence[Sequence[Any]]
_MOST_ROWS = 250
_SECONDS = 10
# A sign must be seen on this many data sets, so that none is fitted to one file.
_LEAST_DATA_SETS = 5
_SHRINKAGE = 2.4
_BEFORE_TIME = re.compile(r"(?<=\d)T(?=\d\d:)")
_MIDNIGHT = re.compile(r" 00:00:00$")


@dataclass(frozen=True)
class Example:
    """The readings of one question, by their signs, and which of them are right."""

    data_set: str
    question: str
    is_wide: bool
    signs: list[tuple[str, ...]]
    right: list[bool]
    weight: float = 1


def _plain(cell: object) -> float | str:
    """A case keeps decimals and dates as text. A period may be given as its first moment."""
    try:
        return float(cell)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        text = _MIDNIGHT.sub("", _BEFORE_TIME.sub(" ", str(cell))).casefold()
    short = text.removesuffix("-01").removesuffix("-01")
    return _plain(short) if short != text else text


def _same(got: object, wanted: object) -> bool:
    number, other = _plain(got), _plain(wanted)
    if isinstance(number, str) or isinstance(other, str):
        return number == other
    return any(
        math.isclose(number, other * scale, rel_tol=2e-5) for scale in (1, 100)[: 1 + (abs(other) < 10)]
    )


def gives(rows: Rows, gold: Case) -> bool:
    wanted = gold["rows"]
    if match := gold.get("match"):
        cells = [cell for row in rows[: 1 if match == "first" else None] for cell in row]
        is_small = match == "first" or len(rows) <= gold.get("max_rows", 6)
        return is_small and all(any(_same(cell, one) for cell in cells) for row in wanted for one in row)

    def in_order(table: Rows) -> list[list[Any]]:
        columns = (
            [_plain(cell) for cell in column if cell is not None] for column in zip(*table, strict=True)
        )
        return [sorted(column, key=lambda cell: (isinstance(cell, str), cell)) for column in columns]

    columns = in_order(rows)
    return bool(rows) == bool(wanted) and all(
        any(len(one) == len(column) and all(map(_same, one, column)) for one in columns)
        for column in in_order(wanted)
    )


def rows_of(analyst: askproof.Analyst, session: Session, reading: Reading) -> Rows | None:
    try:
        request = typed_request(reading)
        if not isinstance(request, QueryRequest):
            return analyst.run(request).rows
        limit = min(request.limit or _MOST_ROWS, _MOST_ROWS)
        return (
            Job(session.runner, session.gate.plan(request.model_copy(update={"limit": limit})))
            .run(_SECONDS)
            .rows
        )
    except (ValidationError, askproof.AskproofError):
        return None


def _readings(reader: Reader, widely: bool) -> list[Reading]:
    try:
        found = reader.readings(widely=widely)[0]
    except askproof.AskproofError:
        return []
    return [] if goes_by_cost(found) else [one for _, one in found]


def examples(
    folder: Path, cases: Sequence[Case], run: Callable[..., Rows | None] = rows_of
) -> Iterator[Example]:
    for (files, as_of), group in groupby(cases, lambda case: (case["files"], case.get("as_of"))):
        with askproof.connect(*(folder / one for one in files), demo=not files, today=as_of) as analyst:
            session = analyst._context().retry_on_change(lambda session: session)
            for case in (one for one in group if not one.get("history")):
                reader = session.planner.reader(normalize(case["question"]), session.today)
                for widely in (False, True)[: 1 + case.get("offers", True)]:
                    found = [(one, run(analyst, session, one)) for one in _readings(reader, widely)]
                    kept = [
                        (one, any(gives(rows, gold) for gold in case["gold"]))
                        for one, rows in found
                        if rows is not None
                    ]
                    # A question that must be asked back says nothing against its options.
                    if kept and (case["gold"] or not widely):
                        signs, right = [one.signs for one, _ in kept], [right for _, right in kept]
                        weight = case.get("weight", 1) * (1 if any(right) else case.get("gold_trust", 1))
                        yield Example(f"{folder}/{files}", case["question"], widely, signs, right, weight)


def fit(found: Sequence[Example], shrinkage: float = _SHRINKAGE) -> dict[str, float]:
    """A log-linear model of which reading is meant, with "none of them" as a further choice that scores 0."""
    seen = defaultdict(set)
    for example in found:
        for sign in {sign for signs in example.signs for sign in signs}:
            seen[sign].add(example.data_set)
    names = sorted(sign for sign, sets in seen.items() if len(sets) >= _LEAST_DATA_SETS)
    column = {sign: at for at, sign in enumerate(names)}
    choices = [
        (number, signs, right)
        for number, example in enumerate(found)
        for signs, right in (*zip(example.signs, example.right, strict=True), ((), not any(example.right)))
    ]
    cells = Counter(
        (row, column[sign]) for row, one in enumerate(choices) for sign in one[1] if sign in column
    )
    counts = sparse.csr_array(
        (list(cells.values()), tuple(zip(*cells, strict=True))), (len(choices), len(names))
    )
    owner, is_right = np.array([one[0] for one in choices]), np.array([one[2] for one in choices])

    worth = np.array([one.weight for one in found])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(np.clip(counts @ weights, -60, 60))
        every, right = np.bincount(owner, odds), np.bincount(owner, odds * is_right)
        slope = counts.T @ (worth[owner] * (odds / every[owner] - odds * is_right / right[owner]))
        return worth @ np.log(every / right) + shrinkage * weights @ weights, slope + 2 * shrinkage * weights

    weights = optimize.minimize(
        loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", options={"maxiter": 200}
    ).x
    return {
        sign: round(float(weight), 2)
        for sign, weight in zip(names, weights, strict=True)
        if abs(weight) >= 0.03
    }


def write(weights: Mapping[str, float], path: Path = WEIGHTS) -> None:
    path.write_text("".join(f"{weight}\t{sign}\n" for sign, weight in weights.items()), encoding="utf-8")


def json_lines(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_cases(folder: Path) -> list[Case]:
    return json_lines(folder / "questions.jsonl")
