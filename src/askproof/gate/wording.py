"""Describes the parts of a request in words. Fields of `source` are named without their source."""

from askproof.spec.requests import (
    Arithmetic,
    Call,
    Case,
    Condition,
    Filter,
    Formula,
    Group,
    Metric,
    Operand,
    QueryRequest,
    Related,
    Text,
)
from askproof.text.labels import rows_noun, source_words, spoken

_SIGNS = {
    "add": "+",
    "subtract": "-",
    "multiply": "×",
    "divide": "/",
    "growth": "as a change from",
    "coalesce": "or else",
    "round": "rounded to",
}
_OPERATORS = {
    "eq": "is",
    "neq": "is not",
    "in": "is one of",
    "not_in": "is none of",
    "gt": "is above",
    "gte": "is at least",
    "lt": "is below",
    "lte": "is at most",
    "between": "is between",
    "contains": "contains",
    "starts_with": "starts with",
    "ends_with": "ends with",
    "is_null": "has no value",
    "is_not_null": "has a value",
    "is_blank": "is blank",
    "is_not_blank": "is not blank",
}
_OPPOSITES = {"eq": "neq", "in": "not_in", "gt": "lte", "lt": "gte"}
_OPPOSITES |= {"is_null": "is_not_null", "is_blank": "is_not_blank"}
_OPPOSITES |= {other: one for one, other in _OPPOSITES.items()}
_AGGREGATIONS = {
    "sum": "sum of",
    "avg": "average",
    "count": "count of",
    "count_distinct": "number of distinct",
    "min": "minimum",
    "max": "maximum",
    "median": "median",
    "stddev": "sample standard deviation of",
    "variance": "sample variance of",
}
_FUNCTIONS = {
    "abs": "absolute {0}",
    "floor": "{0} rounded down",
    "ceil": "{0} rounded up",
    "round": "{0} rounded to {digits} decimals",
    "number": "{0} as a number",
    "integer": "{0} as the nearest whole number",
    "text": "{0} as text",
    "date": "{0} as a date",
    "trim": "{0} without outer spaces",
    "replace": "{0} with {1} replaced by {2}",
    "date_diff": "{unit}s from {0} to {1}",
    "calendar_diff": "calendar {unit}s from {0} to {1}",
    "from_unix": "{0} as a Unix time",
    "year_number": "year of {0}",
    "today": "today",
}
_LISTED = 8


class InWords(str):
    """Given as the `source`, it has fields named as a reader would say them, and not as they are stored."""


def describe_operand(operand: Operand | Formula | Metric, source: str = "") -> str:
    if isinstance(operand, Metric):
        return describe_metric(operand, source)
    if isinstance(operand, Text):
        return _quoted(operand.text, source)
    if isinstance(operand, Call):
        return _call(operand, source)
    if isinstance(operand, Case):
        return _case(operand, source)
    if not isinstance(operand, Arithmetic | Formula):
        name = str(operand).removeprefix(f"{source}.") if source else str(operand)
        return (
            spoken(name)
            if isinstance(source, InWords) and isinstance(operand, str) and name[-1:] != "*"
            else name
        )
    left, right = (_inner(side, source) for side in (operand.left, operand.right))
    sign = "divided by" if operand.op == "divide" and isinstance(source, InWords) else _SIGNS[operand.op]
    return f"{left} {sign} {right}" + " decimals" * (operand.op == "round")


def _quoted(text: str, source: str) -> str:
    return f"“{text}”" if isinstance(source, InWords) else f"'{text}'"


def _inner(operand: Operand | Formula | Metric, source: str) -> str:
    text = describe_operand(operand, source)
    compound = isinstance(operand, Arithmetic | Formula) or (isinstance(operand, Call) and operand.of)
    return f"({text})" if compound or (isinstance(operand, Metric) and operand.filter) else text


def _call(call: Call, source: str) -> str:
    values = [_inner(one, source) for one in call.of]
    if call.function in ("coalesce", "concat"):
        return (" or else " if call.function == "coalesce" else " followed by ").join(values)
    if call.function == "make_date":
        return f"date from {', '.join(values)}"
    pattern = _FUNCTIONS.get(call.function, call.function.replace("_", " ") + " of {0}")
    return pattern.format(*values, "?", "?", "?", digits=call.digits or 0, unit=call.unit or "day")


def _case(case: Case, source: str) -> str:
    def result(operand: Operand | None) -> str:
        return "no value" if operand is None else describe_operand(operand, source)

    steps = [f"{result(one.then)} if {describe_filter(one.when, source)}" for one in case.case]
    return f"({', '.join(steps)}, otherwise {result(case.otherwise)})"


def describe_metric(metric: Metric, source: str) -> str:
    subject = describe_operand(metric.formula or metric.metric or "*", source)
    if subject.endswith("*"):
        counted = subject[:-2] or source
        said = isinstance(source, InWords) and (rows_noun(counted) or f"{source_words(counted)} rows")
        text = f"number of {said or f'{counted} rows'}"
    elif metric.aggregation == "percentile":
        text = f"percentile {metric.percentile} of {subject}"
    else:
        text = f"{_AGGREGATIONS[metric.aggregation]} {subject}" if metric.aggregation else subject
    text += f" on the {metric.at} date" if metric.at else ""
    rule = describe_filter(metric.filter, source)
    return f"{text} where {rule}" if rule else text


def describe_group(group: Group, source: str = "") -> str:
    column = describe_operand(group.column, source) if group.column else ""
    cut = group.grain or (group.part or "").replace("_", " ")
    if group.bucket_size or group.bucket_edges:
        cut = "bucket"
    return f"{cut} of {column}" if cut and column else cut or column


def describe_filter(rule: Filter | None, source: str = "") -> str:
    if rule is None:
        return ""
    parts = [_condition(one, source) for one in rule.conditions]
    period = rule.time_filter
    if period is not None:
        when = f"in {period}" if isinstance(period, str) else _ends(period.start, period.end)
        parts.append(
            f"{describe_operand(rule.time_column or 'the date', source)} is {when.replace('_', ' ')}"
        )
    parts += [f"the row is in the segment {name}" for name in rule.segments]
    parts += [describe_filter(one, source) for one in rule.all_of]
    if rule.any_of:
        parts.append(f"({' or '.join(describe_filter(one, source) for one in rule.any_of)})")
    if rule.negated:
        turned = opposite(rule.negated) if isinstance(source, InWords) else None
        parts.append(describe_filter(turned, source) or f"not ({describe_filter(rule.negated, source)})")
    parts += [_related("are", one) for one in rule.has] + [_related("are no", one) for one in rule.has_no]
    return " and ".join(filter(None, parts))


def opposite(rule: Filter) -> Filter | None:
    """What holds where a single test does not, if that is a single test too. A null passes neither."""
    if len(rule.conditions) != 1 or rule != Filter(conditions=rule.conditions):
        return None
    (test,) = rule.conditions
    if test.op not in _OPPOSITES or test.keep_blanks:
        return None
    return Filter(conditions=(test.model_copy(update={"op": _OPPOSITES[test.op]}),))


def _ends(start: str | None, end: str | None) -> str:
    return " ".join(filter(None, (start and f"from {start}", end and f"through {end}")))


def _related(verb: str, related: Related) -> str:
    rule = describe_filter(related.filter, related.source)
    return f"there {verb} related {related.source}" + (f" (where {rule})" if rule else "")


def _condition(condition: Condition, source: str) -> str:
    values = condition.values or (() if condition.value is None else (condition.value,))
    shown = [
        _quoted(value, source) if isinstance(value, str) else str(value).lower() for value in values[:_LISTED]
    ]
    other = (" and " if condition.op == "between" else ", ").join(shown)
    if len(values) > _LISTED:
        other += f" and {len(values) - _LISTED} more"
    if condition.other_column is not None:
        other = describe_operand(condition.other_column, source)
    if condition.aggregate is not None:
        other = f"its {_AGGREGATIONS[condition.aggregate]}"
    if condition.query is not None:
        other = f"({_query(condition.query)})"
    text = f"{describe_operand(condition.column, source)} {_OPERATORS[condition.op]} {other}".rstrip()
    return f"{text} (blanks kept)" if condition.keep_blanks else text


def _query(request: QueryRequest) -> str:
    source = request.source_name or "the source"
    shown = [describe_metric(one, source) for one in request.all_metrics if not one.hidden]
    shown += [
        one if isinstance(one, str) else describe_group(one) for one in (*request.fields, *request.groups)
    ]
    rules = " and ".join(filter(None, map(describe_filter, (request.filter, request.having))))
    sorts = [(one.column, one.direction) for one in request.order_by]
    if request.order and request.all_metrics:
        sorts.insert(0, (describe_metric(request.all_metrics[0], source), request.order))
    by = ", then ".join(f"{'highest' if way == 'desc' else 'lowest'} {name}" for name, way in sorts)
    first = f", first {request.limit}" + (f" by {by}" if by else "") if request.limit else ""
    return f"{', '.join(shown)} in {source}" + (f" where {rules}" if rules else "") + first
