"""Compares two results of one question, ignoring how each is laid out."""

import math
from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import Decimal

from askproof.catalog.catalog import Catalog
from askproof.review.rules.intent.coverage import chosen_filters
from askproof.review.rules.intent.outline import outline_plan
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.review.rules.sql.outline import outline_sql
from askproof.review.rules.sql.statement import Statement
from askproof.spec import plans
from askproof.spec.probe import Probe
from askproof.spec.sql import SqlPlan
from askproof.spec.values import Result, Value
from askproof.text.words import stems

_Cell = float | str | None


def is_plain(plan: plans.QueryPlan, guesses: Sequence[str]) -> bool:
    """Whether the built-in planner's reading is reliable enough to be shown beside another planner's result.

    Negations, subqueries and words read as other names are where it errs. A metric's name is no guess.
    """
    nodes = list(plans.walk(plan, as_asked=True))
    nested = plan.inner or plan.having or any(isinstance(one, plans.Linked | plans.Subquery) for one in nodes)
    defined = bool((plan.definitions or {}).get("metrics"))
    negated = any(isinstance(one, plans.Predicate) and one.op == "not" for one in nodes)
    whole_list = plan.listing and plan.listing.rows.where is None and plan.limit is None
    # Two sides of a comparison may as well be laid out as rows.
    compares = any(isinstance(one, plans.Calculate) and one.op == "growth" for one in nodes)
    return not (nested or whole_list or compares) and (defined or not (guesses or negated))


def is_rival(
    question: str, ours: plans.QueryPlan, theirs: plans.QueryPlan | SqlPlan, catalog: Catalog, probe: Probe
) -> bool:
    """Whether a different result would hint at a fault, and not merely a second valid interpretation.

    "How many faculty" may be the rows of one table, those of another, or a field of that name. A filter
    that the query chose, such as leaving out cancelled orders, is shown as that choice.
    """
    if ours == theirs:
        return False
    mine = outline_plan(ours, catalog)
    if mine.metrics:
        return True
    if isinstance(theirs, SqlPlan):
        other = outline_sql(theirs, Statement(theirs, catalog, probe))
    else:
        other = outline_plan(theirs, catalog)
    asked = ParsedQuestion(question, catalog)
    if any(chosen_filters(asked, other)):
        return False
    if not mine.sources <= other.sources and any(map(asked.says, other.sources - mine.sources)):
        return False
    if "count" not in mine.functions:
        return True
    measured = [field for figure in other.figures for field in figure.fields]
    nouns = (stem for field in measured for stem in stems(field.name) if stem not in ("id", "code"))
    return "count" in other.functions and not any(noun in asked.stems for noun in nouns)


def disagree(ours: Result, theirs: Result) -> bool:
    """Whether two results differ in more than order, duplicates, rounding or extra columns.

    So one result may name rows by id and the other by name, or list groups that have nothing.
    """
    if all(cell in (None, 0) for row in ours.rows for cell in row) or (
        len(ours.names) > len(theirs.names) and len(ours.rows) > 1
    ):
        return False
    if not theirs.rows:
        return True
    left, right = _columns(ours), _columns(theirs)
    figures = [one for one in left if _holds_numbers(one)]
    if len(theirs.rows) == 1 < len(ours.rows) and figures:
        # Our rows may be their columns.
        across = [cell for (cell,) in right if isinstance(cell, float)]
        if all(any(_same_figures([one], [cell]) for cell in across) for one in figures[-1]):
            return False
    if figures and any(map(_holds_numbers, right)):
        matched = [any(_same_figures(one, other) for other in right) for one in figures]
        fewest = min(len(figures), sum(map(_holds_numbers, right)))
        if sum(matched) < fewest:
            return True
    labels = [(set(one), set(other)) for one in left for other in right if not _holds_numbers(one)]
    if any(one == other for one, other in labels):
        return False
    named = {name.lower() for name, kind in zip(ours.names, ours.types, strict=True) if kind == "text"}
    alike = any((one & other) - {None} for one, other in labels) or not named.isdisjoint(
        map(str.lower, theirs.names)
    )
    return alike and not (figures and any(map(_holds_numbers, right)))


def _columns(result: Result) -> list[list[_Cell]]:
    return [list(map(_plain, column)) for column in zip(*result.rows, strict=True)]


def _plain(value: Value) -> _Cell:
    if value is None:
        return None
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, int | float | Decimal):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, date):
        return str(value)
    text = str(value).strip()
    return float(text) if len(text) < 18 and text.replace(".", "", 1).isdecimal() else text.casefold()


def _holds_numbers(column: Sequence[_Cell]) -> bool:
    return any(isinstance(one, float) for one in column)


def _same_figures(first: Sequence[_Cell], second: Sequence[_Cell]) -> bool:
    ours, theirs = (sorted(one for one in side if isinstance(one, float) and one) for side in (first, second))
    for scale in (1, 100, 0.01):
        scaled = [one * scale for one in ours]
        for left, right in ((scaled, theirs), (sorted(set(scaled)), sorted(set(theirs)))):
            if len(left) == len(right) and all(map(_rounds_to, left, right)):
                return True
    return False


def _rounds_to(exact: float, shown: float) -> bool:
    places = len(repr(shown).partition(".")[2].rstrip("0"))
    return math.isclose(exact, shown, rel_tol=1e-6, abs_tol=0.5000001 * 10.0**-places if exact % 1 else 0)


def same_answer(first: Result, second: Result) -> bool:
    """Whether one result confirms another, which asks more than that they do not `disagree`.

    One may have more columns, name rows another way, hold the other's rows as columns, or go on past
    the other's first rows.
    """
    short, long = sorted((first, second), key=lambda one: len(one.rows))
    if not short.rows:
        return not long.rows
    few, many = _columns(short), _columns(long)
    if _columns_match(few, [one[: len(short.rows)] for one in many]):
        return True
    across = [cell for column in few for cell in column if isinstance(cell, float)]
    return len(short.rows) == 1 < len(across) and any(_same_column(across, one) for one in many)


def _columns_match(left: list[list[_Cell]], right: list[list[_Cell]]) -> bool:
    """Each figure of the side with fewer is one of the other's, under the same labels if the two share any."""
    ours, theirs = ([one for one in side if not _holds_numbers(one)] for side in (left, right))
    shared = [(one, other) for one in ours for other in theirs if set(one) == set(other) != {None}]
    figures = [[one for one in side if _holds_numbers(one)] for side in (left, right)]
    if not all(figures):
        return bool(shared) or left == right
    keys = (list(zip(*side, strict=True)) for side in zip(*shared, strict=True)) if shared else (None, None)
    few, many = sorted((_by_label(side, key) for side, key in zip(figures, keys, strict=True)), key=len)
    if not all(any(_same_column(one, other, in_order=bool(shared)) for other in many) for one in few):
        return False
    # Equal figures under other labels are the same rows, unless the labels overlap or the figure is a lone one.
    overlap = any((set(one) & set(other)) - {None} for one in ours for other in theirs)
    return bool(shared) or not (ours and theirs) or (len(left[0]) > 1 and not overlap)


def _by_label(columns: list[list[_Cell]], labels: Sequence[object] | None) -> list[list[_Cell]]:
    if labels is None:
        return columns
    keys = list(map(repr, labels))
    return [
        [cell for _, cell in sorted(zip(keys, one, strict=True), key=lambda pair: (pair[0], _size(pair[1])))]
        for one in columns
    ]


def _size(cell: _Cell) -> float:
    return cell if isinstance(cell, float) else 0.0


def _same_column(first: Sequence[_Cell], second: Sequence[_Cell], *, in_order: bool = False) -> bool:
    """Either may be rounded to some decimals, or be the other's fractions as percentages."""
    if len(first) != len(second) or not _holds_numbers(second):
        return False
    left, right = ([*map(_size, one)] if in_order else sorted(map(_size, one)) for one in (first, second))
    for exact, shown in ((left, right), (right, left)):
        scales = (1, 100) if any(one % 1 for one in exact) else (1,)
        is_rounded = any(one % 1 for one in shown)
        for scale in scales:
            pairs = zip((one * scale for one in exact), shown, strict=True)
            if all(math.isclose(a, b, rel_tol=1e-9) or (is_rounded and _rounds_to(a, b)) for a, b in pairs):
                return True
    return False
