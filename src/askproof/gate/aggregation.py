"""Plans a request that groups and aggregates."""

from dataclasses import dataclass

from askproof.gate import dates
from askproof.gate.arithmetic import calculate, number
from askproof.gate.context import Context
from askproof.gate.filters import FilterResolver
from askproof.gate.groups import group_name
from askproof.gate.legs import Legs
from askproof.gate.measures import Measures, MetricContext
from askproof.gate.outputs import distinct_names, find_output
from askproof.gate.over_time import has_period
from askproof.gate.presentation import group_label, presented
from askproof.gate.resolve_field import is_many_to_one, locate
from askproof.gate.scope import Home, Scope
from askproof.gate.time_order import HIDDEN_TIME, time_order
from askproof.gate.windows import apply_window
from askproof.spec.calendar import span_of
from askproof.spec.errors import Rejected
from askproof.spec.plans import (
    Across,
    AggregateRef,
    Expr,
    Key,
    Named,
    Ordering,
    Output,
    QueryPlan,
    Truncate,
    walk,
)
from askproof.spec.requests import Arithmetic, Call, Case, Condition, Expression, Metric, QueryRequest
from askproof.spec.values import NUMERIC, TEMPORAL


def plan_aggregation(context: Context, request: QueryRequest, root: str) -> QueryPlan:
    in_time = time_order(context, request, root)
    if (groups := tuple(in_time.groups)) != request.groups:
        request = request.model_copy(update={"group_by": groups})
    legs = Legs(context, root, groups, request.filter, in_time.labels)
    measures, metrics = Measures(legs), request.all_metrics
    scope = Scope(context, root)
    names = distinct_names(
        [group_name(scope, group) for group in groups] + [_name(measures, one) for one in metrics]
    )
    key_names = names[: len(groups)]
    aliases = _aliases(request)
    figures = []
    for name, metric in zip(names[len(key_names) :], metrics, strict=True):
        value = measures.resolve(metric, MetricContext(legs.whole))
        if not any(isinstance(node, AggregateRef) for node in walk(value)):
            raise Rejected(f"'{name}' is a constant. A formula needs at least one metric.")
        partition = tuple(sorted({find_output(one, key_names, aliases) for one in metric.partition_by}))
        value = apply_window(measures, metric, value, partition, request.order == "asc")
        is_fraction = metric.window in ("share", "percent_change")
        figures.append(
            presented(measures, metric, Output(name, value, metric.hidden, is_fraction=is_fraction))
        )
        measures.earlier[name] = metric
    _keep_empty_groups(legs, request)
    keys = legs.first().keys
    _check_keys(legs, request)
    outputs = tuple(
        Output(
            name,
            Key(slot, key.type),
            group.hidden,
            group_label(context, group, root),
            grain=group.grain if key.type == "date" else None,
        )
        for slot, (name, key, group) in enumerate(zip(key_names, keys, groups, strict=True))
    ) + tuple(figures)
    return QueryPlan(
        outputs,
        legs.close(),
        having=GroupFilter(context, outputs, aliases).resolve(request.having),
        order=_order(request, outputs, aliases, keys, in_time.sorted_by),
        limit=request.limit,
        limit_per=in_time.with_keys(find_output(name, key_names, aliases) for name in request.limit_per),
    )


@dataclass
class GroupFilter(FilterResolver):
    outputs: tuple[Output, ...]
    aliases: list[str]

    def value(self, operand: str | int | float | Expression) -> Expr:
        if isinstance(operand, str):
            return self.outputs[find_output(operand, [one.name for one in self.outputs], self.aliases)].value
        if isinstance(operand, Arithmetic):
            return calculate(operand.op, self.value(operand.left), self.value(operand.right))
        if isinstance(operand, Call | Case):
            raise Rejected("`having` takes result columns and arithmetic. For more, use `source_query`.")
        return number(operand)

    def aggregate(self, condition: Condition, subject: Expr) -> Expr:
        assert condition.aggregate is not None
        if subject.type not in NUMERIC:
            raise Rejected(f"Cannot take the {condition.aggregate} of {subject.type} values over the groups.")
        self.context.notes.add(
            "method", f"Groups are compared with the {condition.aggregate} over all groups."
        )
        return Across(
            condition.aggregate, subject, type="float" if condition.aggregate == "avg" else subject.type
        )

    def _condition(self, condition: Condition, negated: bool) -> Expr:
        subject = self.value(condition.column)
        # Only a row filter checks a value against the data, so a slip here would read as no groups.
        if (
            isinstance(subject, Key)
            and subject.type == "text"
            and condition.op in ("eq", "neq", "in", "not_in")
        ):
            raise Rejected(f"To pick values of '{condition.column}', use `filter` and not `having`.")
        return super()._condition(condition, negated)


def _aliases(request: QueryRequest) -> list[str]:
    """For each result column, the field that it came from, by which it can be named too."""
    sources = [None if group.name == HIDDEN_TIME else group.column for group in request.groups] + [
        one.metric for one in request.all_metrics
    ]
    return [source if isinstance(source, str) else "" for source in sources]


def _name(measures: Measures, metric: Metric) -> tuple[str, str]:
    if metric.name is not None:
        return metric.name, metric.name
    subject = metric.metric if isinstance(metric.metric, str) else "value" if metric.metric else "*"
    if metric.formula is not None:
        short = long = "value"
    elif named := measures.named(metric.metric):
        same = metric.aggregation in (None, "sum", named.metric.aggregation)
        short = long = named.name if same else f"{metric.aggregation}_{named.name}"
    elif subject.endswith("*"):
        short, long = "count", f"{subject[:-2] or measures.legs.root}_count"
    else:
        function = f"p{metric.percentile}" if metric.percentile is not None else metric.aggregation
        field = None
        if isinstance(metric.metric, str):
            field = locate(measures.legs.context.catalog, metric.metric, measures.legs.root).field
        short = f"{function}_{field.name if field else subject}"
        long = f"{function}_{field.source}_{field.name}" if field else short
    return (f"{short}_{metric.window}", f"{long}_{metric.window}") if metric.window else (short, long)


def _keep_empty_groups(legs: Legs, request: QueryRequest) -> None:
    """Keeps groups that have no related rows, such as customers with no orders."""
    catalog, root = legs.context.catalog, legs.root
    if not legs.open or not request.groups or has_period(request.filter):
        return
    if any(home.source == root or home.to_root for home, _ in legs.open):
        return
    names = [group.column for group in request.groups if group.name != HIDDEN_TIME]
    if all(
        isinstance(name, str) and is_many_to_one(catalog, root, locate(catalog, name, root).anchor)
        for name in names
    ):
        legs.leg(Home(root), legs.whole)


def _check_keys(legs: Legs, request: QueryRequest) -> None:
    context, first = legs.context, legs.first()
    period = request.filter.time_filter if request.filter else None
    span = span_of(period, context.today, context.fiscal_start) if period else None
    for key in first.keys:
        if key.type == "nested":
            raise Rejected("Cannot group by a field that holds lists or objects.")
        if isinstance(key, Truncate):
            dates.note_partial_ends(context, key, span)


def _order(
    request: QueryRequest,
    outputs: tuple[Output, ...],
    aliases: list[str],
    keys: tuple[Expr, ...],
    sorted_by: dict[int, int],
) -> tuple[Ordering, ...]:
    names = [output.name for output in outputs]
    if request.order_by:
        sorts = ((find_output(one.column, names, aliases), one.direction) for one in request.order_by)
        return tuple(Ordering(sorted_by.get(at, at), direction == "desc") for at, direction in sorts)
    # With no order, a result runs by its keys. A label gives way to the key that holds its time.
    by_keys = (
        tuple(map(Ordering, dict.fromkeys(sorted_by.get(at, at) for at in range(len(keys)))))
        if sorted_by
        else ()
    )
    if len(outputs) == len(keys):
        return (Ordering(sorted_by.get(0, 0), request.order == "desc"),) if request.order else by_keys
    in_sequence = sorted_by or any(
        key.type in TEMPORAL or not isinstance(key, Named) or getattr(key, "finest", None) for key in keys
    )
    if not keys or (in_sequence and request.order is None and request.limit is None):
        return by_keys
    first = outputs[len(keys)].value
    is_rank = isinstance(first, Across) and first.function == "rank"
    return (Ordering(len(keys), request.order != "asc" and not is_rank),)
