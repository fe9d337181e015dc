"""Metrics over time: the value on a period's last date, a cumulative total, and an earlier period's value."""

from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta

from askproof.catalog.metrics import NamedMetric
from askproof.gate.arithmetic import calculate, combine, number
from askproof.gate.context import Context
from askproof.gate.legs import LegBuilder, Legs, Slice
from askproof.gate.resolve_field import locate
from askproof.gate.time_axes import as_time
from askproof.gate.time_keys import period_length, time_slot
from askproof.spec.calendar import STEPS, Span, Step, span_of
from askproof.spec.errors import Rejected
from askproof.spec.plans import Across, Column, Expr, Predicate, Subquery, walk
from askproof.spec.requests import Call, Condition, Filter, Metric, Period, QueryRequest, field_names
from askproof.spec.values import NUMERIC, TEMPORAL
from askproof.text.labels import capitalised, spoken


def on_end_date(
    legs: Legs, leg: LegBuilder, part: Slice, at: Metric, rules: Sequence[Filter], present: Sequence[str]
) -> Expr:
    """Keeps the rows on the first or last date of each period on which the fields `present` have values.

    It is one date for all of a period's groups, so a group with no rows on it has no value, not a stale one.
    Of the metric's own `rules`, only those on time move that date.
    """
    context, scope = legs.context, leg.scope
    named = at.at_column and locate(context.catalog, at.at_column, scope.home.source)
    field = (named or scope.date_place(scope.home.source)).field
    stored = scope.value(str(field))
    as_stored = stored.type in TEMPORAL | NUMERIC and as_time(context, stored) == stored
    date = str(field) if as_stored else Call(function="date", of=(str(field),))
    subject = scope.value(date)

    def is_time(value: Expr) -> bool:
        return _columns(value) <= _columns(subject)

    def time_parts(rule: Filter) -> Iterator[Filter]:
        yield Filter(time_filter=rule.time_filter, time_column=rule.time_column)
        for one in rule.all_of:
            yield from time_parts(one)
        tests = (Filter(conditions=(one,)) for one in rule.conditions)
        others = (*tests, Filter(any_of=rule.any_of), Filter(negated=rule.negated))
        yield from (one for one in others if _only_time(one, lambda name: is_time(scope.value(name))))

    groups = (legs.groups[slot] for slot, key in zip(leg.slots, leg.keys, strict=True) if is_time(key))
    periods = tuple(
        one.model_copy(update={"hidden": True, "column": one.column or str(field)}) for one in groups
    )
    rule = Filter(
        conditions=tuple(Condition(column=name, op="is_not_null") for name in present),
        all_of=(part.rule or legs.rule or Filter(), *(one for rule in rules for one in time_parts(rule))),
    )
    request = QueryRequest(
        source_name=legs.root,
        metrics=(Metric(name="end", metric=date, aggregation="max" if at.at == "last" else "min"),),
        group_by=periods,
        filter=_moved(context, rule, part.step) if part.step else rule,
    )
    context.notes.add(
        "definition",
        f"Only the rows of the {at.at} {spoken(field.name)}{' in each period' * bool(periods)} count.",
    )
    return Predicate("in", (subject, Subquery(context.subplan(request), subject.type)))


def _moved(context: Context, rule: Filter, step: Step) -> Filter:
    span = rule.time_filter and span_of(rule.time_filter, context.today, context.fiscal_start).moved(step)
    return rule.model_copy(
        update={
            "time_filter": _period(span) if span else None,
            "all_of": tuple(_moved(context, one, step) for one in rule.all_of),
            "any_of": tuple(_moved(context, one, step) for one in rule.any_of),
            "negated": rule.negated and _moved(context, rule.negated, step),
        }
    )


def _columns(value: Expr) -> set[tuple[str, str]]:
    return {(one.source, one.name) for one in walk(value) if isinstance(one, Column)}


def _only_time(rule: Filter, is_time: Callable[[str], bool]) -> bool:
    inner = (*rule.all_of, *rule.any_of, *filter(None, [rule.negated]))
    return (
        bool(rule.conditions or rule.time_filter or inner)
        and not (rule.has or rule.has_no or rule.segments)
        and all(map(is_time, field_names(Filter(conditions=rule.conditions))))
        and all(_only_time(one, is_time) for one in inner)
    )


def _period(span: Span) -> Period:
    return Period(start=span.start and str(span.start), end=span.last and str(span.last))


def earlier_slice(legs: Legs, named: NamedMetric, part: Slice, rules: Sequence[Filter]) -> Slice:
    """The slice that holds a metric's value `offset` before `part`."""
    assert named.offset is not None
    keys, step = legs.first().keys, named.offset
    axis = time_slot(legs, dated=True)
    if part.slots not in (legs.whole.slots, legs.unlabelled):
        raise Rejected(f"{named.name} is taken from an earlier period, so it has no share or running total.")
    if axis is not None:
        length = period_length(keys[axis])
        if length == STEPS["week"] and step.months % 12 == 0:
            # 52 weeks back is a Monday too.
            step = Step(days=step.days + 364 * step.months // 12)
        if length != STEPS["day"] and not _is_multiple(step, length):
            raise Rejected(f"{named.name} looks back by a time that is no whole number of these periods.")
    elif not any(map(has_period, (legs.rule, *rules))):
        raise Rejected(
            f"{named.name} is taken from an earlier period, so it needs a date grain or a `time_filter`."
        )
    before = part.step or Step()
    return part._replace(
        slots=legs.unlabelled,
        step=Step(before.months - step.months, before.days - step.days),
        axis=axis,
    )


def _is_multiple(step: Step, length: Step) -> bool:
    if length.months:
        return not step.days and step.months % length.months == 0
    return not step.months and step.days % length.days == 0


def has_period(rule: Filter | None) -> bool:
    if rule is None:
        return False
    return rule.time_filter is not None or any(map(has_period, (*rule.all_of, *rule.any_of, rule.negated)))


def cumulative(legs: Legs, name: str, part: Slice, value_of: Callable[[Slice], Expr]) -> Expr:
    """The total up to the end of each period, from the start of the data even if a `time_filter` starts later."""
    if part != legs.whole:
        raise Rejected(f"{name} is cumulative, so it takes no window. Use `source_query` for that.")
    context, value = legs.context, value_of(part)
    axis = time_slot(legs, dated=True)
    others = tuple(slot for slot in legs.unlabelled if slot != axis)
    if axis is not None:
        value = Across("running_total", value, others, axis, type=value.type)
    before = _before(legs, legs.rule) if legs.rule else None
    if before is None or before == legs.rule:
        context.notes.add(
            "definition",
            f"{capitalised(spoken(name))} adds up over time, from the first row that passes the filter.",
        )
        return value
    context.notes.add(
        "definition", f"{capitalised(spoken(name))} adds up over time, and includes all before the period."
    )
    opening = value_of(Slice(others, rule=before))
    return calculate("add", *(combine("coalesce", one, number(0)) for one in (value, opening)))


def _before(legs: Legs, rule: Filter) -> Filter:
    """The same filter, over all the time before its period."""
    period = rule.time_filter
    start = period and span_of(period, legs.context.today, legs.context.fiscal_start).start
    period = Period(end=str(start - timedelta(1))) if start else period
    return rule.model_copy(
        update={"time_filter": period, "all_of": tuple(_before(legs, one) for one in rule.all_of)}
    )
