"""Whether an answer's rows are the gold query's, whatever their columns are called."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate, islice, pairwise, product

import sqlglot
from sqlglot import exp

from askproof.spec.values import Row, Value

Cell = tuple[int, str, float]

_NUMBER = re.compile(r"-?\d{1,15}(\.\d+)?")
_MOMENT = re.compile(r"(\d{4})-(\d\d)(?:-(\d\d)(?:[T ]00:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?)?)?")
_MOST_PAIRINGS = 200
_MOST_ROUNDED_DIGITS = 4


def with_sort_keys(sql: str, dialect: str) -> str | None:
    """The same query with its ORDER BY keys as further columns. None if it has none."""
    try:
        query = sqlglot.parse_one(sql, dialect=dialect)
    except sqlglot.errors.SqlglotError:
        return None
    if not isinstance(query, exp.Select) or not (order := query.args.get("order")):
        return None
    outputs = {str(at): one.unalias() for at, one in enumerate(query.selects, 1)}
    outputs |= {one.alias: one.unalias() for one in query.selects if one.alias}
    keys = [outputs.get(one.this.sql(), one.this).copy() for one in order.expressions]
    return query.select(*(key.as_(f"sort_key_{at}") for at, key in enumerate(keys))).sql(dialect)


def agrees(ours: Sequence[Row], gold: Sequence[Row], runs: Sequence[int]) -> bool:
    """Each gold column must be one of ours. `runs` are the lengths of the stretches that are in no order."""
    if len(ours) != len(gold) or not gold:
        return len(ours) == len(gold)
    mine, theirs = ([list(map(_cell, column)) for column in zip(*rows, strict=True)] for rows in (ours, gold))
    slack = list(map(_slack, theirs))
    fitting = [
        [one for one in mine if _same([one], [column], [allowed])]
        for column, allowed in zip(theirs, slack, strict=True)
    ]
    stretches = [slice(*ends) for ends in pairwise(accumulate(runs, initial=0))]
    return any(
        all(_same([one[run] for one in chosen], [one[run] for one in theirs], slack) for run in stretches)
        for chosen in islice(product(*fitting), _MOST_PAIRINGS)
    )


def _cell(value: Value) -> Cell:
    """A period may be written as its first day: 2025-03 is 2025-03-01, and 2025 is 2025-01-01."""
    if value is None:
        return 0, "", 0
    if isinstance(value, int | float | Decimal) and abs(value) < 2**53:
        return 1, "", float(value)
    text = str(value).strip()
    if found := _MOMENT.fullmatch(text):
        text = f"{found[1]}-{found[2]}-{found[3] or '01'}".removesuffix("-01-01")
    return (1, "", float(text)) if _NUMBER.fullmatch(text) else (2, text, 0)


def _slack(column: list[Cell]) -> float:
    """Half a unit of the last digit, where the gold query seems to have rounded to two digits or more."""
    for digits in range(_MOST_ROUNDED_DIGITS + 1):
        if all(round(number, digits) == number for _, _, number in column):
            return 0.5001 * 10.0 ** -max(digits, 2)
    return 0


def _same(ours: Sequence[list[Cell]], gold: Sequence[list[Cell]], slack: list[float]) -> bool:
    def ordered(columns: Sequence[list[Cell]]) -> list[tuple[Cell, ...]]:
        # Text first, so that a last digit cannot change the order of the rows.
        return sorted(zip(*columns, strict=True), key=lambda row: ([cell[:2] for cell in row], row))

    return all(
        one[:2] == other[:2] and _close(one[2], other[2], allowed)
        for rows in zip(ordered(ours), ordered(gold), strict=True)
        for one, other, allowed in zip(*rows, slack, strict=True)
    )


def _close(ours: float, gold: float, slack: float) -> bool:
    return math.isclose(ours, gold, rel_tol=1e-9, abs_tol=slack)
