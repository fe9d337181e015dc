"""Finds a named metric that is computed without the filter that defines it."""

from collections.abc import Iterable, Iterator

from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import fold
from askproof.review.rules.intent.outline import QueryOutline
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.spec.base import Frozen
from askproof.spec.requests import Condition


def undefined_metrics(question: ParsedQuestion, outline: QueryOutline) -> Iterator[str]:
    for metric in question.metrics:
        if metric.name in outline.metrics or not outline.figures:
            continue
        filtered = {_name(one) for one in _conditions(question, [metric])}
        measured = {fold(name.rpartition(".")[2]) for _, name in metric.fields} - filtered - {"*"}
        used = {fold(field.name) for figure in outline.figures for field in figure.fields}
        read = {fold(field.name) for field in outline.fields}
        if measured and measured.isdisjoint(read) and outline.metrics:
            continue
        for condition in _conditions(question, [metric]):
            if not _is_applied(question, condition, outline):
                value = condition.values if condition.value is None else condition.value
                rule = f"{condition.column} {condition.op} {value!r}".removesuffix(" None").replace(
                    " eq ", " = "
                )
                yield f"The metric {metric.name} is defined with the filter {rule}, which the query leaves out."
        if used and (missing := sorted(measured - read)):
            yield f"The metric {metric.name} is defined on {', '.join(missing)}, which the query never uses."


def defining_fields(question: ParsedQuestion, outline: QueryOutline) -> set[str]:
    """The fields that a metric in play filters by, which need no asking for."""
    metrics = [one for one in question.catalog.metrics.values() if one.name in outline.metrics]
    return {_name(one) for one in _conditions(question, [*metrics, *question.metrics])}


def _is_applied(question: ParsedQuestion, condition: Condition, outline: QueryOutline) -> bool:
    """A question that itself speaks of the field, as "revenue by status" does, sets the definition aside."""
    fields = [one for one in outline.fields if fold(one.name) == _name(condition)]
    tests = [one for one in outline.tests if one.field in fields and one.values]
    if not fields or any(map(question.touches, fields)):
        return bool(fields)
    wanted = {fold(str(one)) for one in condition.values or [condition.value]}
    if not tests or condition.op not in ("eq", "in") or not isinstance(condition.value or "", str):
        return True
    given = {fold(str(value)).strip("%") for one in tests if not one.negated for value in one.values}
    return given == wanted or any(question.says(value) for value in given - wanted)


def _name(condition: Condition) -> str:
    return fold(str(condition.column).rpartition(".")[2])


def _conditions(question: ParsedQuestion, metrics: Iterable[NamedMetric]) -> list[Condition]:
    known = question.catalog.metrics
    parts = [known[name].metric for one in metrics for name in (one.name, *one.uses) if name in known]
    return [one for one in _within(tuple(parts)) if isinstance(one.column, str)]


def _within(part: object) -> Iterator[Condition]:
    if isinstance(part, Condition):
        yield part
    elif isinstance(part, tuple | Frozen):
        for item in part if isinstance(part, tuple) else vars(part).values():
            yield from _within(item)
