"""Shares, growth, running totals and side-by-side comparisons."""

import re
from typing import cast

from askproof.planners.builtin.aggregates import Figure, slug
from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.conditions import Leaf, is_period
from askproof.planners.builtin.shape import Shape
from askproof.planners.builtin.terms import SHARES, Choice, Term, Unplaced
from askproof.spec.requests import Filter, Formula, Grain, Group, Metric
from askproof.text.tokens import has_han

GRAINS = ("day", "week", "month", "quarter", "year")
_CHANGES = ("change", "percent_change")
_DEFAULT_SPAN = 3
_SHAPES = {
    r"\d{4}|FY\d{4}": "year",
    r".{4}-Q\d": "quarter",
    r".{4}-\d\d": "month",
    r".{4}-\d\d-\d\d|.*day": "day",
}


def _grain_of(period: str) -> str | None:
    relative = period.rpartition("_")[2]
    if period.count("_") == 1 and relative in GRAINS:
        return relative
    return next((grain for shape, grain in _SHAPES.items() if re.fullmatch(shape, period)), None)


def _runs_in_time(groups: list[Group]) -> bool:
    return any(one.grain or str(one.column).casefold().endswith(("year", "date")) for one in groups)


def implied_grain(binder: Binder, groups: list[Group]) -> tuple[Term, str] | None:
    """The grain that "trend", "year over year" or "cumulative" calls for, where no group gives one."""
    marks = binder.reading.marks
    if _runs_in_time(groups):
        return None
    if word := marks.get("against"):
        return word, word.meaning
    window = marks.get("window")
    word = marks.get("trend") or (window if window and window.meaning not in (*SHARES, *_CHANGES) else None)
    if word:
        binder.note(f"'{word.text}' is shown by month.")
        return word, "month"
    periods = [one for test in binder.reading.tests if is_period(test) for one in test.operands]
    if window and window.meaning in _CHANGES and len(periods) == 1 and "/" in periods[0].meaning:
        return window, _grain_of(periods[0].meaning.partition("/")[0]) or "month"
    return None


def compared_groups(binder: Binder, found: list[Leaf]) -> list[tuple[Group, str]]:
    """ "East vs west" and "2024 compared to 2025" ask for a figure of each."""
    marks = binder.reading.marks
    changes = "window" in marks and marks["window"].meaning in _CHANGES
    outputs = binder.reading.outputs
    apart = (
        not any(one.word and one.word.meaning in ("sum", "asked") for one in outputs)
        and not binder.reading.ranking
    )
    apart = (
        apart
        and "in_total" not in marks
        and "window" not in marks
        and any(one.is_aggregated or one.term.additive for one in outputs)
    )
    groups = []
    for leaf in found:
        test = leaf.test
        each = apart and test.listed_with == "and" and not test.negated and test.op == "eq"
        if (
            leaf.target is None
            or len(test.operands) < 2
            or not (test.listed_with == "versus" or "contrast" in marks or changes or each)
        ):
            continue
        if not binder.layout.is_date(leaf.target):
            groups.append((Group(column=leaf.target.column), leaf.source))
            continue
        grains = {_grain_of(one.meaning) for one in test.operands}
        if len(grains) != 1 or None in grains:
            raise Unplaced(*test.operands, reason="only whole periods of one length can be set side by side")
        groups.append((Group(column=leaf.target.column, grain=cast(Grain, grains.pop())), leaf.source))
    return groups


def split_share(binder: Binder, shape: Shape, found: list[Leaf]) -> tuple[list[Leaf], list[Leaf]]:
    """The conditions on the whole, and those on the part: "share of online orders that were cancelled"."""
    word = binder.reading.marks.get("window")
    if word is None or word.meaning not in SHARES:
        return found, []
    if len(shape.measures) != 1 or (shape.cut and not shape.cut.of):
        raise Unplaced(word)
    noun = shape.measures[0].term
    grouped = min(
        (one.term.start for one in (*shape.groups, *shape.shown) if one.term.start > noun.start), default=None
    )
    roles = ("be", "verb", "have", "link", "not")
    turn = next(
        (term.start for term in binder.reading.terms if term.start > noun.start and term.role in roles), None
    )
    candidates = [
        leaf
        for leaf in found
        if not is_period(leaf.test) and (grouped is None or leaf.test.term.start < grouped)
    ]
    part = [leaf for leaf in candidates if turn is not None and leaf.test.term.start >= turn]
    if not part and len(candidates) > 1:
        raise Unplaced(word, reason="it is not clear which conditions describe the part, and which the whole")
    part = part or candidates or ([] if shape.groups or shape.shown else found)
    if not part and not (shape.groups or shape.shown):
        raise Unplaced(word, reason="it does not say which part of the whole")
    return [leaf for leaf in found if leaf not in part], part


def with_windows(
    binder: Binder, figures: list[Figure], groups: list[Group], part: Filter | None, rule: Filter | None
) -> tuple[Metric, ...]:
    marks = binder.reading.marks
    metrics = tuple(one.metric for one in figures)
    word = marks.get("window") or marks.get("against")
    if word is None:
        return metrics
    if sum(not one.hidden for one in metrics) != 1:
        raise Unplaced(word, reason="it is not clear to which figure this applies")
    kind = word.meaning if word.role == "window" else "percent_change"
    first = figures[0]
    if part:
        return (_part(binder, first, part, kind), *metrics[1:])
    changes: dict[str, object] = {"window": "share" if kind in SHARES else kind}
    if kind == "moving_average":
        changes["size"] = marks["span"].number if "span" in marks else _DEFAULT_SPAN
    if kind in _CHANGES:
        if not _runs_in_time(groups) and not (rule and rule.time_filter):
            if has_han(word.text):
                raise Choice("按多长的周期比较？", 0, 0, ["每月", "每季度", "每年"])
            end, wordings = binder.reading.end, [f" by {one}" for one in GRAINS[2:]]
            raise Choice("From one period to the next of what length?", end, end, wordings)
        if "against" in marks and all(one.grain != marks["against"].meaning for one in groups):
            if marks["against"].meaning != "year":
                raise Unplaced(marks["against"])
            changes["compare_to"] = "previous_year"
    return (*metrics, first.changed(name=slug(first.name, str(changes["window"])), **changes).metric)


def _part(binder: Binder, whole: Figure, part: Filter, kind: str) -> Metric:
    if whole.metric.aggregation not in (None, "sum", "count", "count_distinct") or whole.metric.formula:
        raise Unplaced(binder.reading.marks["window"], reason="a share needs a total or a count")
    total = whole.changed(name=None).metric
    share = Formula(op="divide", left=whole.narrowed(part).changed(name=None).metric, right=total)
    if kind == "percent":
        return Metric(name="percent", formula=Formula(op="multiply", left=share, right=100))
    binder.note("The share is a fraction of 1.")
    return Metric(name="share", formula=share)
