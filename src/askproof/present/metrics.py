"""What a request's own form says of a metric: whether it is a percentage, and whether it adds up."""

import re

from askproof.spec.outcome import Receipt
from askproof.spec.requests import Filter, Formula, Metric, QueryRequest
from askproof.text.words import words

_ONE_TOTAL = re.compile(r"(?i)\s*(sum|count)\((?!\s*distinct\b)(?:[^()]|\([^()]*\))*\)\s*")
_FRACTION_WORDS = frozenset({"share", "percent", "percentage", "pct", "margin", "ctr"})


def unscaled(formula: Formula) -> tuple[object, int]:
    """A formula without its "× 100", and 100 if it had one, or else 1."""
    if formula.op == "multiply" and 100 in (formula.left, formula.right):
        return formula.right if formula.left == 100 else formula.left, 100
    return formula, 1


def quotient(metric: Metric) -> Formula | None:
    inner = unscaled(metric.formula)[0] if metric.formula else None
    if isinstance(inner, Metric) and inner.formula and not inner.filter:
        inner = inner.formula
    return inner if isinstance(inner, Formula) and inner.op == "divide" else None


def proportion(metric: Metric) -> tuple[Metric, Filter] | None:
    """For a total over some rows divided by the same over all: the latter, and what picks the former."""
    divided = quotient(metric)
    part, whole = (divided.left, divided.right) if divided else (None, None)
    inner = part.formula if isinstance(part, Metric) and not part.filter else part
    if isinstance(inner, Formula) and (inner.op, inner.right) == ("coalesce", 0):
        part = inner.left
    if not isinstance(part, Metric) or not isinstance(whole, Metric) or part.filter is None:
        return None
    if (part.metric, part.aggregation, part.formula) != (whole.metric, whole.aggregation, whole.formula):
        return None
    if part.aggregation not in ("count", "count_distinct", "sum", None):
        return None
    if whole.filter is None:
        return whole, part.filter
    both = part.filter.all_of
    if part.filter == Filter.model_validate({"and": both}) and len(both) == 2 and whole.filter in both:
        return whole, both[both[0] == whole.filter]
    return None


def percent_of(metric: Metric) -> int | None:
    """The value that stands for 100%, if the metric is a percentage."""
    if metric.window in ("share", "percent_change"):
        return 1
    if metric.window is None and metric.formula and str(metric.formula.op) == "growth":
        return 1
    if (
        metric.window not in (None, "previous", "moving_average")
        or not metric.formula
        or not quotient(metric)
    ):
        return None
    scale = unscaled(metric.formula)[1]
    named = set(words(metric.name or ""))
    if proportion(metric) or (
        scale == 100 and named & {"rate", "growth", *_FRACTION_WORDS} and "per" not in named
    ):
        return scale
    divided = quotient(metric)
    # A name alone does not say whether a side was multiplied by 100 already.
    is_plain = divided is not None and not any(
        isinstance(side, int | float) or "100" in str(side) * (not isinstance(side, str))
        for side in (divided.left, divided.right)
    )
    said = words(metric.name or "")
    is_named = bool(said) and "per" not in said and (said[-1] in _FRACTION_WORDS or said[0] == "percent")
    counts = (
        [
            isinstance(one, Metric) and one.aggregation in ("count", "count_distinct")
            for one in (divided.left, divided.right)
        ]
        if divided
        else []
    )
    return 1 if scale == 1 and is_plain and is_named and len(set(counts)) == 1 else None


def adds_up_over_groups(request: QueryRequest, column: str, receipt: Receipt | None) -> bool:
    """Whether a column is a plain sum or count. Averages, ratios and distinct counts do not add up."""
    defined = receipt.definitions.get("metrics", {}) if receipt else {}

    def adds_up(metric: Metric) -> bool:
        named = defined.get(metric.metric, {}) if isinstance(metric.metric, str) else {}
        if metric.window or metric.at or metric.formula or named.get("over_time"):
            return False
        if how := metric.aggregation or named.get("aggregation"):
            return how in ("sum", "count")
        return bool(_ONE_TOTAL.fullmatch(named.get("expression", "")))

    shown = [one for one in request.all_metrics if not one.hidden]
    meant = [one for one in shown if one.name == column] or [one for one in shown if one.name is None]
    return bool(meant) and all(map(adds_up, meant))
