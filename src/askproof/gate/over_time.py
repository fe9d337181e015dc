"""Metrics over time: the value on a period's last date, a cumulative total, and an earlier period's value."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from askproof.catalog.metrics import NamedMetric
from askproof.gate.arithmetic import calculate, combine, number
from askproof.gate.legs import LegBuilder, Legs, Slice
from askproof.gate.time_keys import period_length, time_slot
from askproof.spec.calendar import STEPS, Span, Step, span_of
from askproof.spec.errors import Rejected
from askproof.spec.plans import Across, Column, Expr, Predicate, Subquery, walk
from askproof.spec.requests import Call, Filter, Group, Metric, Period, QueryRequest, field_names
from askproof.spec.values import TEMPORAL


def on_end_date(legs: Legs, leg: LegBuilder, part: Slice, end: str, rules: Sequence[Filter]) -> Expr:
    """Keeps the rows on the first or last date of each period.

    Only filters on time move that date, so a group that has no rows on it has no value, not a stale one.
    """
    context, scope = legs.context, leg.scope
    field = scope.date_place(scope.home.source).field
    date = (
        str(field)
        if field.type in TEMPORAL and scope.value(str(field)).type in TEMPORAL
        else Call(function="date", of=(str(field),))
    )
    subject = scope.value(date)

    def is_time(value: Expr) -> bool:
        return _columns(value) <= _columns(subject)

    def time_parts(rule: Filter) -> Iterator[Filter]:
        if rule.time_filter is not None:
            span = span_of(rule.time_filter, context.today, context.fiscal_start)
            period = _period(span.moved(part.step)) if part.step else rule.time_filter
            yield Filter(time_filter=period, time_column=rule.time_column or str(field))
        for one in rule.all_of:
            yield from time_parts(one)
        others = [
            *(Filter(conditions=(one,)) for one in rule.conditions),
            Filter(any_of=rule.any_of),
            Filter(negated=rule.negated),
        ]
        yield from (one for one in others if _only_time(one, lambda name: is_time(scope.value(name))))

    periods = tuple(
        legs.groups[slot].model_copy(
            update={"hidden": True, "column": legs.groups[slot].column or str(field)}
        )
        for slot, key in zip(leg.slots, leg.keys, strict=True)
        if is_time(key)
    )
    whole = part.rule or legs.rule
    kept = tuple(one for rule in (*[whole] * bool(whole), *rules) if rule for one in time_parts(rule))
    request = QueryRequest(
        source_name=legs.root if scope.home.to_root else scope.home.source,
        metrics=(Metric(name="end", metric=date, aggregation="max" if end == "last" else "min"),),
        group_by=tuple[str | Group, ...](periods),
        filter=Filter(all_of=kept) if kept else None,
    )
    where = "each period" if periods else "the period" if kept else "the data"
    context.notes.add("definition", f"Only the rows on the {end} {field.name} in {where} count.")
    return Predicate("in", (subject, Subquery(context.subplan(request), subject.type)))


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
    axis = time_slot(keys, dated=True)
    if part.slots != legs.whole.slots:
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
    return replace(part, step=Step(before.months - step.months, before.days - step.days), axis=axis)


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
    axis = time_slot(legs.first().keys, dated=True)
    others = tuple(slot for slot in part.slots if slot != axis)
    if axis is not None:
        value = Across("running_total", value, others, axis, type=value.type)
    before = _before(legs, legs.rule) if legs.rule else None
    if before is None or before == legs.rule:
        context.notes.add(
            "definition", f"{name} adds up over time, from the first row that passes the filter."
        )
        return value
    context.notes.add("definition", f"{name} adds up over time, and includes all before the period.")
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
