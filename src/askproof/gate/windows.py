"""Window calculations: shares, ranks, running totals, moving averages and changes between periods."""

from askproof.gate.arithmetic import calculate
from askproof.gate.legs import Slice
from askproof.gate.measures import Measures, MetricContext
from askproof.gate.time_keys import period_length, time_slot
from askproof.spec.calendar import STEPS, Step, span_of, unit_of
from askproof.spec.errors import Rejected
from askproof.spec.plans import Across, Calculate, Expr
from askproof.spec.requests import Metric
from askproof.spec.values import NUMERIC, Type

_COMPARISONS = ("previous", "change", "percent_change")


def apply_window(
    measures: Measures, metric: Metric, value: Expr, partition: tuple[int, ...], asc: bool
) -> Expr:
    _check_options(metric)
    if metric.window is None:
        return value
    if value.type not in NUMERIC:
        raise Rejected(f"{metric.window} needs a number, not {value.type} values.")
    named = measures.named(metric.metric)
    if metric.window == "running_total" and (metric.at or (named and named.metric.at)):
        raise Rejected("Figures that are each taken on one date cannot be added up over time.")
    if metric.window in _COMPARISONS:
        return _compare(measures, metric, value)
    if metric.window == "share":
        return _share(measures, metric, value, partition)
    keys, notes = measures.legs.first().keys, measures.legs.context.notes
    if not keys:
        raise Rejected(f"{metric.window} needs a `group_by`.")
    if metric.window == "rank":
        notes.add("method", f"Rank 1 is the {'lowest' if asc else 'highest'}; equal values share a rank.")
        return Across("rank", value, partition, ascending=asc, type="integer")
    axis = time_slot(measures.legs)
    others = () if axis is None else tuple(slot for slot in measures.legs.unlabelled if slot != axis)
    if metric.window == "running_total":
        if not measures.is_made_of(value, ("sum", "count")):
            raise Rejected("A running total needs a sum or a count.")
        if axis is None:
            notes.add("method", "The running total goes from the highest value down.")
        return Across("running_total", value, others, axis, type=value.type)
    if axis is None or metric.size is None:
        raise Rejected("A moving average needs a `size`, and a group by a date grain or a year.")
    notes.add(
        "method",
        f"The moving average spans a period and the {metric.size - 1} before it. Periods with no value are "
        "left out of it, so the first ones average fewer.",
    )
    return Across("moving_average", value, others, axis, period_length(keys[axis]), metric.size)


def _check_options(metric: Metric) -> None:
    for option, given, windows in (
        ("partition_by", metric.partition_by, ("share", "rank")),
        ("size", metric.size, ("moving_average",)),
        ("compare_to", metric.compare_to, _COMPARISONS),
    ):
        if given and metric.window not in windows:
            raise Rejected(f"`{option}` goes only with the window {' or '.join(windows)}.")


def _share(measures: Measures, metric: Metric, value: Expr, partition: tuple[int, ...]) -> Expr:
    legs = measures.legs
    if not measures.is_made_of(value, ("sum", "count", "count_distinct")):
        raise Rejected("A share needs a sum or a count.")
    if not legs.groups:
        if metric.filter is None:
            raise Rejected("A share needs a `group_by`, or a filter on the metric that says which part.")
        metric = metric.model_copy(update={"filter": None})
    legs.context.notes.add(
        "method", "A share is a fraction of the total of all rows that pass the query's filter."
    )
    return calculate("divide", value, measures.resolve(metric, MetricContext(Slice(partition))))


def _compare(measures: Measures, metric: Metric, value: Expr) -> Expr:
    legs = measures.legs
    keys, yearly = legs.first().keys, metric.compare_to == "previous_year"
    axis = time_slot(legs, dated=True)
    if axis is None:
        step = Step(months=12) if yearly else None
        step = _own_length(measures, metric, step)
    else:
        step = period_length(keys[axis])
        if yearly:
            # 52 weeks back is a Monday too.
            step = Step(days=364) if step == STEPS["week"] else Step(months=12)
    earlier = measures.resolve(metric, MetricContext(Slice(legs.unlabelled, step * -1, axis)))
    distance = f"{step.months} month" if step.months else f"{step.days} day"
    plural = "s" if (step.months or step.days) > 1 else ""
    legs.context.notes.add("method", f"Each figure is compared with the same one {distance}{plural} earlier.")
    if metric.window == "previous":
        return earlier
    return Calculate(
        "change" if metric.window == "change" else "growth", value, earlier, _type(metric, value)
    )


def _type(metric: Metric, value: Expr) -> Type:
    return value.type if metric.window == "change" else "float"


def _own_length(measures: Measures, metric: Metric, chosen: Step | None) -> Step:
    context = measures.legs.context
    rules = (metric.filter, measures.legs.rule)
    period = next((rule.time_filter for rule in rules if rule and rule.time_filter), None)
    if period is None:
        raise Rejected(f"{metric.window} needs a group by a date grain, or a `time_filter`.")
    if chosen is not None:
        return chosen
    if unit := unit_of(period):
        return STEPS[unit]
    span = span_of(period, context.today, context.fiscal_start)
    if span.start is None or span.stop is None:
        raise Rejected("A period with an open end has no previous period.")
    if span.start.day == span.stop.day == 1 and "day" not in str(period):
        return Step(months=(span.stop.year - span.start.year) * 12 + span.stop.month - span.start.month)
    return Step(days=(span.stop - span.start).days)
