"""A summary of a query, the same for SQL and typed plans, which the intent rules compare with the question."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from askproof.catalog.catalog import Catalog, Field
from askproof.spec import plans
from askproof.spec.computation import ComputationPlan
from askproof.spec.display import show
from askproof.spec.values import Value

Op = Literal["eq", "like", "gt", "gte", "lt", "lte"]

_OPS: dict[str, Op] = {
    **{"eq": "eq", "in": "eq", "gt": "gt", "gte": "gte", "lt": "lt", "lte": "lte"},
    **dict.fromkeys(("contains", "starts_with", "ends_with"), "like"),
}
_SIGNS = {"eq": "=", "like": "like", "gt": ">", "gte": ">=", "lt": "<", "lte": "<="}


@dataclass(frozen=True, slots=True)
class FieldComparison:
    """A comparison. It is `direct` if made on the stored field, and `filters` unless it only labels rows."""

    field: Field | None
    op: Op
    values: tuple[Value, ...]
    text: str
    negated: bool
    aggregate: str | None
    direct: bool
    filters: bool = True


@dataclass(frozen=True, slots=True)
class AggregateCall:
    """An aggregate function and the fields that it reads."""

    function: str
    fields: tuple[Field, ...]


@dataclass(frozen=True, slots=True)
class Extreme:
    """A sort key if `sorts`, else a min or max."""

    highest: bool
    field: Field | None
    sorts: bool


@dataclass(frozen=True, slots=True)
class QueryOutline:
    """What a query reads, filters, aggregates and sorts. `metrics` are the named metrics that it uses."""

    sources: frozenset[str]
    fields: frozenset[Field]
    shown: tuple[Field, ...]
    constants: tuple[Value, ...]
    tests: tuple[FieldComparison, ...]
    figures: tuple[AggregateCall, ...]
    extremes: tuple[Extreme, ...]
    limit: int | None
    grouped: bool
    divides: bool
    negates: bool
    reads_clock: bool = False
    metrics: frozenset[str] = frozenset()
    # The fields that it groups by.
    keys: tuple[Field, ...] = ()

    @property
    def functions(self) -> set[str]:
        return {one.function for one in self.figures}


def outline_plan(plan: plans.QueryPlan, catalog: Catalog) -> QueryOutline:
    nodes = list(plans.walk(plan, as_asked=True))
    queries = [one for one in nodes if isinstance(one, plans.QueryPlan)]
    figures = [_figure(one, catalog) for one in nodes if isinstance(one, plans.Aggregate)]
    figures += [AggregateCall(one.function, ()) for one in nodes if isinstance(one, plans.Across)]
    extremes = [
        Extreme(one.function == "max", next(iter(one.fields), None), sorts=False)
        for one in figures
        if one.function in ("min", "max")
    ]
    for query in queries:
        for first in query.order[:1]:
            fields = _fields(_behind(query.outputs[first.output].value, query), catalog)
            extremes.append(Extreme(first.descending, next(iter(fields), None), sorts=True))
    extremes += [
        Extreme(not one.ascending, None, sorts=True)
        for one in nodes
        if isinstance(one, plans.Across) and one.function == "rank"
    ]
    return QueryOutline(
        sources=frozenset(plans.sources_of(plan)),
        fields=frozenset(_fields(plan, catalog)),
        shown=tuple(field for one in plan.shown for field in _fields(_behind(one.value, plan), catalog)),
        constants=tuple(value for one in nodes for value in _constants(one) if value is not None),
        tests=tuple(test for query in queries for test in _tests(query, catalog)),
        figures=tuple(figures),
        extremes=tuple(extremes),
        limit=plan.limit,
        grouped=any(leg.keys for query in queries for leg in query.legs) or bool(plan.limit_per),
        divides=any(isinstance(one, plans.Calculate) and one.op in ("divide", "growth") for one in nodes),
        negates=any(isinstance(one, plans.Predicate) and one.op in ("not", "is_null") for one in nodes),
        metrics=frozenset((plan.definitions or {}).get("metrics", ())),
        keys=tuple(_fields(tuple(leg.keys for query in queries for leg in query.legs), catalog)),
    )


def outline_computation(plan: ComputationPlan, catalog: Catalog) -> QueryOutline:
    """One outline for all of a computation's bindings. Its arguments count as constants."""
    parts = [outline_plan(one.query, catalog) for one in plan.bindings]
    arguments = [one for one in plan.arguments.values() if isinstance(one, str | int | float)]
    return replace(
        parts[0],
        sources=frozenset(one for part in parts for one in part.sources),
        fields=frozenset(one for part in parts for one in part.fields),
        shown=tuple(one for part in parts for one in part.shown),
        constants=(*arguments, *(one for part in parts for one in part.constants)),
        tests=tuple(one for part in parts for one in part.tests),
        figures=tuple(one for part in parts for one in part.figures),
        grouped=any(part.grouped for part in parts),
        metrics=frozenset(one for part in parts for one in part.metrics),
    )


def _fields(node: object, catalog: Catalog) -> list[Field]:
    columns = (
        one
        for one in plans.walk(node, as_asked=True)
        if isinstance(one, plans.Column) and one.source in catalog.sources
    )
    stored = (one for one in columns if one.name in catalog.field_names(one.source))
    # A field that is read as time has the type of that time.
    return list(dict.fromkeys(replace(catalog.field(one.source, one.name), type=one.type) for one in stored))


def _figure(aggregate: plans.Aggregate, catalog: Catalog) -> AggregateCall:
    function = "count" if aggregate.function == "count_distinct" else aggregate.function
    return AggregateCall(function, tuple(_fields(aggregate.argument, catalog)))


def _behind(value: plans.Expr, plan: plans.QueryPlan) -> object:
    """The expressions that a group's key or aggregate is computed from."""
    if isinstance(value, plans.Key):
        return tuple(leg.keys[leg.slots.index(value.slot)] for leg in plan.legs if value.slot in leg.slots)
    if isinstance(value, plans.AggregateRef):
        return plan.legs[value.leg].aggregates[value.index].argument
    return value


def _constants(node: object) -> tuple[Value, ...]:
    match node:
        case plans.Constant():
            return (node.value,)
        case plans.QueryPlan():
            return (node.limit,)
        case plans.Bucket():
            return (node.size, *node.edges)
        case plans.Across():
            return (node.size,)
        case plans.Aggregate():
            return (node.percentile,)
    return ()


def _tests(plan: plans.QueryPlan, catalog: Catalog) -> Iterator[FieldComparison]:
    predicates = [
        one for one in plans.walk(plan, into_plans=False, as_asked=True) if isinstance(one, plans.Predicate)
    ]
    negated = {
        id(below)
        for one in predicates
        if one.op == "not"
        for below in plans.walk(one.operands, as_asked=True)
    }
    for test in (one for one in predicates if one.op in _OPS):
        subject, op = test.operands[0], _OPS[test.op]
        totals = isinstance(subject, plans.AggregateRef) and subject.leg < len(plan.legs)
        fields = _fields(subject, catalog)
        values = tuple(one.value for one in test.operands[1:] if isinstance(one, plans.Constant))
        name = str(fields[0]) if len(fields) == 1 else "a figure"
        said = ", ".join(
            repr(one) if isinstance(one, str) else show(one, grouped=False) for one in values[:5]
        )
        yield FieldComparison(
            field=fields[0] if len(fields) == 1 else None,
            op=op,
            values=values,
            text=f"{'not ' * (id(test) in negated)}{name} {_SIGNS[op]} {said}",
            negated=id(test) in negated,
            aggregate="figure" if totals else None,
            direct=isinstance(subject, plans.Column),
        )
