"""The rule about numbers stored as text: they are added, compared and sorted as numbers, where 9.5 is below 10."""

from collections.abc import Iterator

from askproof.catalog.facts.model import NumberText
from askproof.gate.facts.filters import conditions, map_conditions, map_filters
from askproof.gate.facts.query import Breach, Query
from askproof.spec.requests import Call, Condition, Formula, Group, Metric, QueryRequest, Text

_COMPARISONS = ("gt", "gte", "lt", "lte", "between")
_COUNTS = ("count", "count_distinct", None)


def text_numbers(query: Query) -> Iterator[Breach]:
    request = query.request
    rules = (request.filter, *(rule for term in query.terms for rule in term.filters))
    names = [
        *(one.metric.metric for one in query.terms if one.metric.aggregation not in _COUNTS),
        *(one.column for one in conditions(rules, negated=True) if one.op in _COMPARISONS),
        *(one.column for one in request.order_by if request.fields and not request.distinct),
    ]
    for place in dict.fromkeys(filter(None, map(query.place, names))):
        if fact := query.facts.number_text(*place):
            corrected = _as_numbers(query, fact)
            yield Breach(fact, corrected, "They are read as numbers.")
            query = Query(query.context, corrected, query.root)


def _as_numbers(query: Query, fact: NumberText) -> QueryRequest:
    text: str | Call = query.name(fact.source, fact.field)
    for mark in fact.marks:
        text = Call(function="replace", of=(text, Text(text=mark), Text(text="")))
    number = Call(function="number", of=(text,), digits=fact.digits)

    def is_ours(name: object) -> bool:
        return query.place(name) == (fact.source, fact.field)

    def compared(one: Condition) -> Condition:
        return (
            one.model_copy(update={"column": number})
            if one.op in _COMPARISONS and is_ours(one.column)
            else one
        )

    changed: dict[int, Metric | Formula] = {}
    for term in query.terms:
        metric = term.metric
        if metric.aggregation not in _COUNTS and is_ours(metric.metric):
            usual = "_".join(filter(None, (metric.aggregation, fact.field, metric.window)))
            name = metric.name or (usual if metric is term.output else None)
            changed[term.index] = metric.model_copy(update={"metric": number, "name": name})
    request = query.rewritten(changed) if changed else query.request
    if request.fields and not request.distinct and any(is_ours(one.column) for one in request.order_by):
        key = Group(column=number, name=f"{fact.field} as a number", hidden=True)
        order = (
            one.model_copy(update={"column": key.name}) if is_ours(one.column) else one
            for one in request.order_by
        )
        request = request.model_copy(update={"fields": (*request.fields, key), "order_by": tuple(order)})
    return map_filters(request, lambda rule: map_conditions(rule, compared))
