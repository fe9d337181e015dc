"""Whether an answer's rows are the gold query's, whatever their columns are called."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate, islice, product

import sqlglot
from sqlglot import exp

from askproof.spec.values import Row, Value

Cell = tuple[int, str, float]
Cells = tuple[Cell, ...]

_NUMBER = re.compile(r"-?\d{1,15}(\.\d+)?")
_MOMENT = re.compile(r"(\d{4})-(\d\d)(?:-(\d\d)(?:[T ]00:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?)?)?")
_MOST_PAIRINGS = 200
_MOST_ROUNDED_DIGITS = 4


def with_sort_keys(sql: str, dialect: str) -> str | None:
    """The same query with its ORDER BY keys as further columns, and with no LIMIT. None if it has no order."""
    try:
        query = sqlglot.parse_one(sql, dialect=dialect)
    except sqlglot.errors.SqlglotError:
        return None
    if not isinstance(query, exp.Select) or not (order := query.args.get("order")):
        return None
    if query.args.get("offset") or query.args.get("distinct"):
        return None
    query.set("limit", None)
    outputs = {str(at): one.unalias() for at, one in enumerate(query.selects, 1)}
    outputs |= {one.alias: one.unalias() for one in query.selects if one.alias}
    keys = [outputs.get(one.this.sql(), one.this).copy() for one in order.expressions]
    return query.select(*(key.as_(f"sort_key_{at}") for at, key in enumerate(keys))).sql(dialect)


def agrees(ours: Sequence[Row], runs: Sequence[Sequence[Row]]) -> bool:
    """Whether our rows are the first of the gold's, which come in `runs` that have no order within them.

    Each gold column must be one of ours; ours may have more.
    """
    mine = [tuple(map(_cell, row)) for row in ours]
    starts = accumulate(map(len, runs), initial=0)
    stretches = [
        (mine[start : start + len(run)], [tuple(map(_cell, row)) for row in run])
        for start, run in zip(starts, runs, strict=False)
        if start < len(mine)
    ]
    if not mine or sum(len(part) for part, _ in stretches) < len(mine):
        return not mine
    gold = [row for _, run in stretches for row in run]
    slack = [_slack(column) for column in zip(*gold, strict=True)]

    def fits(chosen: Sequence[int], wanted: Sequence[int]) -> bool:
        allowed = [slack[at] for at in wanted]
        return all(_among(_ordered(part, chosen), _ordered(run, wanted), allowed) for part, run in stretches)

    every = range(len(slack))
    fitting = [[at for at in range(len(mine[0])) if fits([at], [column])] for column in every]
    return any(fits(chosen, every) for chosen in islice(product(*fitting), _MOST_PAIRINGS))


def _cell(value: Value) -> Cell:
    """A period may be written as its first day: 2025-03 is 2025-03-01, and 2025 is 2025-01-01."""
    if value is None:
        return 0, "", 0
    if isinstance(value, int | float | Decimal) and -(2**53) < float(value) < 2**53:
        return 1, "", float(value)
    text = str(value).strip()
    if found := _MOMENT.fullmatch(text):
        text = f"{found[1]}-{found[2]}-{found[3] or '01'}".removesuffix("-01-01")
    return (1, "", float(text)) if _NUMBER.fullmatch(text) else (2, text, 0)


def _slack(column: Cells) -> float:
    """Half a unit of the last digit, where the gold query seems to have rounded to two digits or more."""
    for digits in range(_MOST_ROUNDED_DIGITS + 1):
        if all(round(number, digits) == number for _, _, number in column):
            return 0.5001 * 10.0 ** -max(digits, 2)
    return 0


def _ordered(rows: Sequence[Cells], columns: Sequence[int]) -> list[Cells]:
    # Text first, so that a last digit cannot change the order of the rows.
    picked = (tuple(row[at] for at in columns) for row in rows)
    return sorted(picked, key=lambda row: ([cell[:2] for cell in row], row))


def _among(ours: list[Cells], gold: list[Cells], slack: list[float]) -> bool:
    """Whether each of our sorted rows has a sorted gold row to itself."""
    left = iter(gold)
    return all(any(all(map(_close, row, other, slack)) for other in left) for row in ours)


def _close(ours: Cell, gold: Cell, slack: float) -> bool:
    return ours[:2] == gold[:2] and math.isclose(ours[2], gold[2], rel_tol=1e-9, abs_tol=slack)
