"""Builds, reads and rewrites the filters of a request."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from askproof.spec.requests import Condition, Filter, Formula, Metric, Period, QueryRequest

COMPARISONS = ("gt", "gte", "lt", "lte", "between")


def both(*rules: Filter | None) -> Filter | None:
    given = [one for one in rules if one is not None]
    if len(given) == 2 and given[1].model_fields_set == {"conditions"}:
        return given[0].model_copy(update={"conditions": (*given[0].conditions, *given[1].conditions)})
    return Filter(all_of=tuple(given)) if len(given) > 1 else next(iter(given), None)


def where(column: str, op: str = "eq", **more: Any) -> Filter:
    return Filter(conditions=(Condition.model_validate({"column": column, "op": op, **more}),))


def map_filter(rule: Filter, change: Callable[[Filter], Filter]) -> Filter:
    """Applies `change` to a filter and to each one inside it that is about the same rows."""
    inner: dict[str, Any] = {
        key: tuple(map_filter(one, change) for one in each)
        for key in ("all_of", "any_of")
        if (each := getattr(rule, key))
    }
    if rule.negated:
        inner["negated"] = map_filter(rule.negated, change)
    return change(rule.model_copy(update=inner) if inner else rule)


def map_conditions(rule: Filter, change: Callable[[Condition], Condition]) -> Filter:
    def of(one: Filter) -> Filter:
        return (
            one.model_copy(update={"conditions": tuple(map(change, one.conditions))})
            if one.conditions
            else one
        )

    return map_filter(rule, of)


def map_filters(request: QueryRequest, change: Callable[[Filter], Filter]) -> QueryRequest:
    """Applies `change` to the request's filter, and to those of its metrics."""

    def of(part: Any) -> Any:
        if isinstance(part, Formula):
            return part.model_copy(update={"left": of(part.left), "right": of(part.right)})
        if not isinstance(part, Metric):
            return part
        return part.model_copy(
            update={"formula": of(part.formula), "filter": part.filter and change(part.filter)}
        )

    rule = request.filter and change(request.filter)
    return request.model_copy(update={"filter": rule, "metrics": tuple(map(of, request.metrics))})


def conditions(rules: Iterable[Filter | None], *, negated: bool = False) -> Iterator[Condition]:
    """Those that pick rows, and with `negated` also those under a `not`."""
    for rule in filter(None, rules):
        yield from rule.conditions
        yield from conditions(
            (*rule.all_of, *rule.any_of, rule.negated if negated else None), negated=negated
        )


def periods(rules: Iterable[Filter | None]) -> Iterator[str | Period]:
    for rule in filter(None, rules):
        if rule.time_filter is not None:
            yield rule.time_filter
        yield from periods((*rule.all_of, *rule.any_of, rule.negated))


def has_period(rules: Iterable[Filter | None]) -> bool:
    return next(periods(rules), None) is not None
