"""Rewrites a query as two: an inner one that makes a row for each order or account, and an outer one over those."""

from collections.abc import Collection, Sequence
from typing import Any

from askproof.catalog.names import matching
from askproof.gate.facts.filters import both, map_conditions
from askproof.gate.facts.query import Place, Query, Term
from askproof.gate.outputs import find_output
from askproof.spec.requests import Aggregation, Filter, Formula, Group, Metric, QueryRequest, Sort

_OVER_PARTS: dict[Aggregation | None, Aggregation] = {
    "sum": "sum",
    "count": "sum",
    "min": "min",
    "max": "max",
}
_LOOKS_BACK = ("previous", "change", "percent_change", "moving_average")
_TIME = "row time"


def regroup(
    query: Query,
    keys: Sequence[Place],
    once: Collection[int],
    *,
    latest: Place | None = None,
    carried: Collection[Place] = (),
    rule: Filter | None = None,
) -> QueryRequest | None:
    """None if some metric cannot be taken in two steps.

    The terms in `once` have one value for each combination of `keys`. With `latest`, only the last date of each
    counts. The groups in `carried` are given on just one of a key's rows.
    """
    request = query.request
    names = [one.name for one in query.context.subplan(request).outputs]
    inner: list[Metric] = []
    outer: dict[int, Metric | Formula] = {}
    for term in query.terms:
        found = _in_two_steps(query, term, keys, inner, is_once=term.index in once)
        if found is None:
            return None
        kept = term.metric.model_dump(include={"window", "partition_by", "size", "compare_to", "hidden"})
        outer[term.index] = found.model_copy(update=kept)
    groups, columns = [], []
    for name, group in zip(names, request.groups, strict=False):
        if query.place(group.column) in carried:
            inner.append(Metric(name=name, metric=group.column, aggregation="max"))
            columns.append(group.model_copy(update={"column": name, "name": name}))
        else:
            groups.append(group.model_copy(update={"name": name, "hidden": False}))
            columns.append(Group(column=name, name=name, grain=group.grain, hidden=group.hidden))
    groups += [Group(column=query.name(*key), name=f"row key {at}") for at, key in enumerate(keys, 1)]
    rows, period = _split_period(query)
    parts: dict[str, Any] = {}
    if latest is not None:
        each = tuple(str(one.name) for one in groups)
        parts = {"order_by": (Sort(column=_TIME, direction="desc"),), "limit": 1, "limit_per": each}
        groups.append(Group(column=query.moment(*latest), name=_TIME))
    elif period is not None and request.filter is not None:
        groups.append(Group(column=request.filter.time_column, name=_TIME, grain="day"))
    first = QueryRequest(
        source_name=query.root,
        metrics=tuple(inner),
        group_by=tuple(groups),
        filter=both(rows, rule),
        via=request.via,
        joins=request.joins,
        **parts,
    )
    second = _without_filters(query.rewritten(outer).metrics)
    return _outer(request, names, second).model_copy(
        update={"source_query": first, "group_by": tuple(columns) or None, "filter": period}
    )


def _split_period(query: Query) -> tuple[Filter | None, Filter | None]:
    """A comparison with an earlier period needs the inner query to keep that period's rows."""
    rule = query.request.filter
    if (
        rule is None
        or rule.time_filter is None
        or not any(one.output.window in _LOOKS_BACK for one in query.terms)
    ):
        return rule, None
    rest = rule.model_copy(update={"time_filter": None, "time_column": None})
    return rest if rest != Filter() else None, Filter(time_filter=rule.time_filter, time_column=_TIME)


def _in_two_steps(
    query: Query, term: Term, keys: Sequence[Place], inner: list[Metric], *, is_once: bool
) -> Metric | None:
    """Adds what a term needs to `inner`, and gives the outer metric."""
    # A figure can be taken at a date in the second step, if that date is one of the keys.
    dated_by = query.place(term.metric.at_column) if term.metric.at else None
    if len(term.aggregates) != 1 or (term.aggregates[0].is_dated and not (is_once and dated_by in keys)):
        return None
    aggregate = term.aggregates[0]

    def part(function: Aggregation | None) -> str:
        name = f"part {len(inner) + 1}"
        inner.append(
            Metric(name=name, metric=term.metric.metric, aggregation=function, filter=both(*term.filters))
        )
        return name

    if aggregate.source != query.root:
        return None
    if is_once and dated_by:
        time = f"row key {keys.index(dated_by) + 1}"
        return Metric(metric=part("max"), aggregation=aggregate.function, at=term.metric.at, at_column=time)
    if is_once:
        return Metric(metric=part("max"), aggregation=aggregate.function, percentile=term.metric.percentile)
    if aggregate.function == "count_distinct" and list(keys) == [aggregate.field]:
        return Metric(metric=part(term.metric.aggregation), aggregation="sum")
    if aggregate.function in _OVER_PARTS:
        return Metric(metric=part(term.metric.aggregation), aggregation=_OVER_PARTS[aggregate.function])
    if aggregate.function == "avg" and not query.named(term.metric.metric):
        total, number = (Metric(metric=part(one), aggregation="sum") for one in ("sum", "count"))
        return Metric(formula=Formula(op="divide", left=total, right=number))
    return None


def written_out(query: Query) -> Query:
    """The query with each named formula of its own source in place of its name."""
    changed: dict[int, Metric | Formula] = {}
    for term in query.terms:
        named = query.named(term.metric.metric)
        if named and named.metric.formula and matching(named.source, [query.root]):
            name = term.metric.name or (
                named.name if term.metric is term.output and not term.metric.window else None
            )
            rule = both(term.metric.filter, named.metric.filter)
            update = {"metric": None, "aggregation": None, "formula": named.metric.formula, "filter": rule}
            changed[term.index] = term.metric.model_copy(update={**update, "name": name})
    return written_out(Query(query.context, query.rewritten(changed), query.root)) if changed else query


def _without_filters(metrics: tuple[Metric, ...]) -> tuple[Metric, ...]:
    """The inner query has applied them."""

    def of(part: Any) -> Any:
        if isinstance(part, Formula):
            return part.model_copy(update={"left": of(part.left), "right": of(part.right)})
        if isinstance(part, Metric):
            return part.model_copy(update={"formula": of(part.formula), "filter": None})
        return part

    return tuple(map(of, metrics))


def _outer(request: QueryRequest, names: Sequence[str], metrics: tuple[Metric, ...]) -> QueryRequest:
    """A result column may have been named by the field that it came from, which the outer query does not have."""
    origins = [*(one.column for one in request.groups), *(one.metric for one in request.all_metrics)]
    aliases = [one if isinstance(one, str) else "" for one in origins]

    def output(name: Any) -> Any:
        return names[find_output(name, names, aliases)] if isinstance(name, str) else name

    named = tuple(
        one.model_copy(update={"name": name, "partition_by": tuple(map(output, one.partition_by))})
        for name, one in zip(names[len(request.groups) :], metrics, strict=True)
    )
    having = request.having and map_conditions(
        request.having,
        lambda one: one.model_copy(
            update={"column": output(one.column), "other_column": output(one.other_column)}
        ),
    )
    return QueryRequest(
        metrics=named,
        having=having,
        order=request.order,
        order_by=tuple(one.model_copy(update={"column": output(one.column)}) for one in request.order_by),
        limit=request.limit,
        limit_per=tuple(map(output, request.limit_per)),
        time_zone=request.time_zone,
        fiscal_year_start=request.fiscal_year_start,
    )
