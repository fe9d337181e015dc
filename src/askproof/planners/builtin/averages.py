"""Averages for each day, week or month, in which a period with no rows counts as 0."""

from dataclasses import replace
from datetime import date

from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.periods import span_named
from askproof.planners.builtin.reading import Dimension, Reading
from askproof.planners.builtin.request import formula
from askproof.spec.calendar import STEPS, start_of
from askproof.spec.requests import Grain, QueryRequest


def over_calendar(draft: Draft, reading: Reading) -> Reading:
    """The total over the number of calendar periods, unless the data is plainly kept on working days alone."""
    figure = reading.measures[0] if len(reading.measures) == 1 else None
    per = figure.per if figure and figure.outer == "avg" else None
    grain = next((one for one in STEPS if per and per.grain == one), None)
    if figure is None or per is None or grain is None or not (days := _days_in_play(draft, reading, per)):
        return reading
    if grain == "day" and _skips_weekends(draft, per):
        draft.note("The data has no weekends, so the average is over the days that have rows.")
        return reading
    # "On rainy days" picks some of the days, and does not make the others 0.
    is_picked = reading.dimensions or any(not one.period for one in reading.tests)
    if is_picked and draft.schema.contents.grain(per.source) == grain:
        return reading
    count = _periods(grain, *days, draft.schema.catalog.definitions.fiscal_year_start)
    draft.note(
        f"The average is over all {count:,} {grain}s from {days[0]} through {days[1]}, with or without rows."
    )
    average = replace(figure, metric=formula("divide", figure.metric, count), per=None, outer="")
    order = (
        replace(reading.order, by=average) if reading.order and reading.order.by == figure else reading.order
    )
    return replace(reading, measures=(average,), order=order)


def _days_in_play(draft: Draft, reading: Reading, per: Dimension) -> tuple[date, date] | None:
    """The first and last day, if they are the same for every group and have no gaps between them."""
    covered = draft.schema.time.covered(per.about) if per.about else None
    dated = [one for one in reading.tests if "or" in one.rule or (one.about and one.about.same(per.about))]
    is_plain = len(dated) < 2 and all(one.period and not one.values for one in dated)
    if covered is None or not is_plain or any(one.grain for one in reading.dimensions):
        return None
    span = span_named(draft, dated[0].period) if dated else None
    return (
        (max(covered[0], span.start or date.min), min(covered[1], span.last or date.max)) if span else covered
    )


def _periods(grain: Grain, first: date, last: date, fiscal_start: int) -> int:
    step, start = STEPS[grain], start_of(grain, first, fiscal_start)
    months = (last.year - start.year) * 12 + last.month - start.month
    return max((last - start).days // step.days if step.days else months // step.months, 0) + 1


def _skips_weekends(draft: Draft, per: Dimension) -> bool:
    group = {"column": per.groups[0]["column"], "part": "weekday"}
    request = {"source_name": per.source, "aggregation": "count", "group_by": group}
    rows = draft.schema.probe.query(QueryRequest.model_validate(request)).rows
    return sum(row[1] for row in rows) >= 20 and {6, 7}.isdisjoint(row[0] for row in rows)
