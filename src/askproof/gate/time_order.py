"""Puts groups and rows in time order where a field such as `Jan-24` is shown as it is stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from askproof.catalog.facts.time import TimeAxis, TimeField
from askproof.catalog.names import matching
from askproof.gate.context import Context
from askproof.gate.resolve_field import locate
from askproof.gate.time_axes import as_time, part_number, state, time_field
from askproof.spec.calendar import STEPS, span_of
from askproof.spec.plans import Column, Expr
from askproof.spec.requests import (
    Arithmetic,
    Call,
    Case,
    Condition,
    Filter,
    Formula,
    Group,
    Metric,
    QueryRequest,
    When,
)

HIDDEN_TIME = "time order"
_ALONG_TIME = ("running_total", "moving_average", "previous", "change", "percent_change")


@dataclass
class TimeOrder:
    """`groups` are the request's, then hidden ones that hold the time of a label.

    `sorted_by` has, for each group that is time, the one that orders it. `labels` only name another's period.
    """

    groups: list[Group]
    sorted_by: dict[int, int] = field(default_factory=dict)
    labels: set[int] = field(default_factory=set)

    def with_keys(self, slots: Iterable[int]) -> tuple[int, ...]:
        """The slots, each after the key that orders it alone. They part the groups as before."""
        keys = list(self.sorted_by.values())
        pairs = (
            (self.sorted_by[one] if keys.count(self.sorted_by.get(one, -1)) == 1 else one, one)
            for one in slots
        )
        return tuple(dict.fromkeys(one for pair in pairs for one in pair))


def time_order(context: Context, request: QueryRequest, root: str) -> TimeOrder:
    order, along_time = TimeOrder(list(request.groups)), _runs_along_time(context, request)
    # The look-ups that find time facts group by these same fields.
    if (context.matching == "exact" or request.as_stored) and not along_time:
        return order
    facts = {slot: fact for slot, one in enumerate(request.groups) if (fact := _fact(context, one, root))}
    for slot, fact in facts.items():
        if slot in order.labels:
            continue
        if fact.role in ("month", "quarter"):
            order.groups[slot] = order.groups[slot].model_copy(update={"grain": None})
        axis = context.catalog.facts.time_axis(fact.source, fact.field)
        parts = [at for at, one in facts.items() if axis and one in axis.parts]
        has_year = any(facts[at].role not in ("quarter", "month", "day") for at in parts)
        cut = (one for one in request.groups if one.grain and _is_part_of(context, one, axis, root))
        if along_time and fact.role == "year" and any(cut):
            order.labels.add(slot)
        elif along_time and (has_year or (axis and _within_a_year(context, request, axis))):
            finest = max(parts, key=lambda at: axis.parts.index(facts[at]) if axis else 0)
            key = Group(column=request.groups[finest].column, grain=facts[finest].grain or "day")
            if facts[finest].role == "year":
                key = Group(column=key.column, part="year_number")
            _add_key(order, key, parts)
        elif fact.role in ("month", "quarter") and (
            along_time or not fact.in_order or context.fiscal_start != 1
        ):
            _add_key(order, _in_any_year(context, str(request.groups[slot].column), fact), [slot])
        elif fact.in_order or fact.role == "day":
            order.sorted_by[slot] = slot
            state(context, fact)
        else:
            _add_key(order, Group(column=request.groups[slot].column, grain=fact.grain), [slot])
    return order


def _is_part_of(context: Context, group: Group, axis: TimeAxis | None, root: str) -> bool:
    if axis is None or not isinstance(group.column, str | None):
        return False
    catalog = context.catalog
    fields = [locate(catalog, group.column, root).field] if group.column else catalog.date_fields(root)
    return any((one.source, one.name) == (part.source, part.field) for one in fields for part in axis.parts)


def _within_a_year(context: Context, request: QueryRequest, axis: TimeAxis) -> bool:
    """Whether each month occurs once, so that its name alone says which one it is."""
    period = request.filter and request.filter.time_filter
    span = span_of(period, context.today, context.fiscal_start) if period else None
    ends = (
        (span.start, span.last)
        if span and span.start and span.last
        else context.catalog.facts.time_range(axis)
    )
    return axis.finest != "day" and ends is not None and ends[1] < STEPS["year"].after(ends[0])


def _add_key(order: TimeOrder, key: Group, labels: list[int]) -> None:
    order.sorted_by |= dict.fromkeys(labels, len(order.groups))
    order.labels.update(labels)
    order.groups.append(key.model_copy(update={"hidden": True, "name": HIDDEN_TIME}))


def _fact(context: Context, group: Group, root: str) -> TimeField | None:
    """The time in a field that is grouped as it is stored. A month with no year is so even with its grain."""
    if not isinstance(group.column, str) or group.part or group.bucket_size or group.bucket_edges:
        return None
    found = locate(context.catalog, group.column, root).field
    fact = time_field(context, Column(0, found.source, found.name, found.type))
    if fact is None or fact.grain is None:
        return None
    has_year = context.catalog.facts.time_axis(fact.source, fact.field)
    return fact if group.grain is None or (group.grain == fact.role and not has_year) else None


def _in_any_year(context: Context, column: str, fact: TimeField) -> Group:
    """Months run from the start of the fiscal year."""
    month = Call(function="month_of_year", of=(column,))
    if fact.role == "quarter":
        month = Call(function="quarter_of_year", of=(column,))
        first = Arithmetic(op="subtract", left=Arithmetic(op="multiply", left=month, right=3), right=2)
        return Group(column=Call(function="make_date", of=(2000, first)), grain="quarter")
    early = Filter(conditions=(Condition(column=month, op="lt", value=context.fiscal_start),))
    year = Case(case=(When(when=early, then=2001),), otherwise=2000) if context.fiscal_start != 1 else 2000
    return Group(column=Call(function="make_date", of=(year, month)), grain="month")


def _runs_along_time(context: Context, request: QueryRequest) -> bool:
    if any(one.window in _ALONG_TIME for one in request.metrics):
        return True
    if not (defined := context.catalog.definitions.metrics):
        return False
    named = (
        context.catalog.metrics.get(name) for one in request.all_metrics for name in _named(context, one)
    )
    used = (defined[name] for one in named if one for name in (one.name, *one.uses) if name in defined)
    return any(one.offset or one.over_time == "cumulative" for one in used)


def _named(context: Context, part: object) -> Iterator[str]:
    """The defined metrics that a metric names."""
    match part:
        case str():
            defined = context.catalog.definitions.metrics.items()
            yield from (name for name, one in defined if matching(part, (name, *one.synonyms)))
        case Metric():
            yield from _named(context, part.formula or part.metric)
        case Formula():
            yield from (name for side in (part.left, part.right) for name in _named(context, side))


def sort_value(context: Context, value: Expr) -> Expr:
    """What a field is sorted by, and what its minimum and maximum are taken of."""
    fact = time_field(context, value) if value.type == "text" and context.matching != "exact" else None
    if fact is None or fact.in_order:
        return value
    if fact.role in ("quarter", "month", "day"):
        state(context, fact)
        return part_number(value, fact)
    return as_time(context, value)
