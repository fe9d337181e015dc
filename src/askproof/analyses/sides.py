"""The two sides of a comparison: periods, cut to be like for like, or segments."""

from dataclasses import dataclass

from askproof.analyses.study import Study
from askproof.analyses.timeline import Days, step_between
from askproof.spec.calendar import STEPS, Step, span_of, unit_of
from askproof.spec.display import show
from askproof.spec.errors import Rejected
from askproof.spec.requests import Condition, Filter, Grain, Scalar

OTHERS = "All others"
EARLIER = ("previous_period", "previous_year")
_MAX_SEGMENTS = 50


@dataclass(frozen=True)
class Side:
    """`days` are those of a period. `value` is that of a segment; with neither, this is all the others."""

    rule: Filter
    days: Days | None = None
    value: Scalar | None = None

    def __str__(self) -> str:
        return (
            str(self.days) if self.days else OTHERS if self.value is None else show(self.value, grouped=False)
        )


@dataclass(frozen=True)
class Pair:
    """`cut` is the period that was asked for, if the data covers only part of either side."""

    after: Side
    before: Side
    cut: Days | None = None

    @property
    def rule(self) -> Filter:
        return Filter(any_of=(self.before.rule, self.after.rule))


def periods(study: Study) -> list[Pair]:
    """The period against each earlier one that the request names, or by default those that the data holds."""
    request, subject, timeline = study.request, study.subject, study.timeline
    asked = _current(study)
    if not asked.within(timeline.held):
        raise timeline.nothing_in(asked)
    unit = unit_of(request.period or (request.filter and request.filter.time_filter) or "")
    length = STEPS[unit] if unit else asked.length
    # 52 weeks back is the same weekday.
    year = Step(days=364) if len(asked) <= 7 and not unit else STEPS["year"]
    steps = dict(zip(EARLIER, (length, year), strict=True))
    if request.against is None or request.against in EARLIER:
        chosen = dict.fromkeys(steps.values() if request.against is None else [steps[str(request.against)]])
        earlier = [(asked.moved(step * -1), step * -1) for step in chosen]
    else:
        span = span_of(request.against, subject.today, subject.first_month)
        other = Days(span.start or timeline.held.start, span.stop or timeline.held.stop)
        alike = bool(unit) or other.length == asked.length
        earlier = [(other, step_between(asked.start, other.start) if alike else Step())]
    pairs = [pair for days, step in earlier if (pair := _like_for_like(study, asked, days, step))]
    if not pairs and (request.against is not None or request.analysis == "change"):
        raise timeline.nothing_in(earlier[0][0])
    return pairs


def current_side(study: Study) -> Side:
    days = _current(study).within(study.timeline.held)
    return Side(study.dated(days), days)


def _current(study: Study) -> Days:
    timeline, span = study.timeline, study.subject.span
    if span is not None:
        return Days(span.start or timeline.held.start, span.stop or timeline.held.stop)
    usual: Grain = "month" if timeline.cadence == "day" else timeline.cadence
    grains: list[Grain] = [study.request.grain] if study.request.grain else [usual, "week", "day"]
    for grain in grains:
        if whole := timeline.whole_periods(grain, study.history):
            study.notes.add("choice", f"No period was named, so this is the last whole {grain}: {whole[-1]}.")
            return whole[-1]
    raise Rejected(f"The data holds no whole {grains[0]}. Name a `period`.", code="no_data")


def _like_for_like(study: Study, asked: Days, other: Days, step: Step) -> Pair | None:
    """Where the data covers part of one period, the other is cut to the same part."""
    held = study.timeline.held
    after, before = asked.within(held), other.within(held)
    if step != Step() and after != asked:
        before = before.within(after.moved(step))
    if step != Step() and before and other.start < held.start:
        after = after.within(Days(before.moved(step * -1).start, after.stop))
    if step != Step() and before and other.stop > held.stop:
        after = after.within(Days(after.start, before.moved(step * -1).stop))
    if not (after and before):
        return None
    weeks = [sum(one.start <= day < one.stop for day in study.timeline.days) for one in (after, before)]
    if study.timeline.cadence == "week" and weeks[0] != weeks[1]:
        study.notes.add(
            "caution", f"The data is weekly: {after} holds {weeks[0]} weeks, and {before} {weeks[1]}."
        )
    cut = asked if (after, before) != (asked, other) else None
    return Pair(Side(study.dated(after), after), Side(study.dated(before), before), cut)


def segments(study: Study) -> list[Pair]:
    """The first value against each other one. A lone value, or each of many, is set against the rest."""
    (group,) = study.request.query.groups
    column, values = group.column, study.request.values
    if column is None or group.grain or group.part or group.bucket_size or group.bucket_edges:
        raise Rejected("Segments are values of a field. To compare periods, give `period` and `against`.")

    def side(value: Scalar) -> Side:
        return Side(Filter(conditions=(Condition(column=column, value=value),)), value=value)

    def rest(value: Scalar) -> Side:
        return Side(Filter(conditions=(Condition(column=column, op="neq", value=value, keep_blanks=True),)))

    if len(values) > 1:
        return [Pair(side(values[0]), side(other)) for other in values[1:]]
    if not values:
        request = study.subject.query([study.measure.metric], [group], study.period_rule)
        found = study.queries.rows(request.model_copy(update={"limit": _MAX_SEGMENTS + 1, "order": "desc"}))
        if len(found) > _MAX_SEGMENTS:
            raise Rejected(
                f"That field has more than {_MAX_SEGMENTS} values. Name those to compare in `values`."
            )
        values = tuple(one if isinstance(one, str | int) else str(one) for one, _ in found if one is not None)
        if len(values) == 2:
            return [Pair(side(values[0]), side(values[1]))]
    if not values:
        raise Rejected("No rows match, so there is nothing to compare.", code="no_data")
    return [Pair(side(value), rest(value)) for value in values]
