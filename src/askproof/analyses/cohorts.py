"""Groups customers by when they started, and counts how many are active in each later period."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from askproof.analyses.coded import Coded, Integers, coded_columns
from askproof.analyses.measures import both
from askproof.analyses.report import Report, in_one_unit, ratio, table
from askproof.analyses.study import Study
from askproof.analyses.timeline import Days
from askproof.analyses.trade import customer_field, roster
from askproof.spec.errors import Rejected
from askproof.spec.requests import Condition, Filter, Grain, Group
from askproof.spec.values import Result, Type, Value

_MAX_PERIODS = 400
_Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class _Visits:
    """Each member and period with activity, once, in order. Both are numbered from 0."""

    members: Integers
    periods: Integers

    @classmethod
    def of(cls, members: Integers, periods: Integers) -> "_Visits":
        width = int(periods.max()) + 1
        pairs = np.sort(members * width + periods)
        return cls(*np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], width))

    @property
    def is_first(self) -> _Flags:
        return np.diff(self.members, prepend=-1) > 0

    @property
    def is_last(self) -> _Flags:
        return np.abs(np.diff(self.members, append=-1)) > 0

    @property
    def lapses(self) -> _Flags:
        """Whether the member is not active in the next period."""
        found: _Flags = self.is_last | (np.diff(self.periods, append=-1) != 1)
        return found

    def where(self, kept: _Flags) -> "_Visits":
        return _Visits(self.members[kept], self.periods[kept])


def run(study: Study) -> Report:
    request, timeline = study.request, study.timeline
    entity = Group(column=request.entity or customer_field(study.meaning))
    held = timeline.held.within(Days(timeline.held.start, study.subject.today)) or timeline.held
    grain = request.grain or ("month" if timeline.cadence == "week" else timeline.grain_for(held, 3))
    if not request.grain and grain == "month" and len(held) > 5 * 365:
        grain = "year"
    starts = [one.model_copy(update={"grain": grain, "name": "cohort"}) for one in request.query.groups]
    groups = [entity, Group(column=study.subject.date, grain=grain, name="period"), *starts]
    present = Filter(conditions=(Condition(column=entity.column or "", op="is_not_null"),))
    found = study.rows([study.measure.metric], groups, both(present, study.dated(held)))
    valued = bool(request.query.all_metrics)
    columns = coded_columns(found, len(groups) + valued, keys=len(groups))
    members, days = columns[:2]
    if not members.values:
        raise Rejected("No rows match, so there are no cohorts.", code="no_data")
    study.cite(entity)
    earliest = min(min(one.values) for one in columns[1 : len(groups)])
    periods = _periods(study, grain, Days(earliest, held.stop))
    places = {one.start: at for at, one in enumerate(periods)}
    visited = days.mapped(places)
    visits = _Visits.of(members.codes, visited)
    first = (
        _signups(study, entity, starts[0], places)
        if starts
        else dict(zip(members.values, visits.periods[visits.is_first].tolist(), strict=True))
    )
    span = study.subject.span
    if span is not None:
        # A period picks the cohorts. Cutting the rows to it would make old customers look new.
        picked = [bool(one.within(span)) for one in periods]
        first = {key: at for key, at in first.items() if picked[at]}
        if not first:
            raise timeline.nothing_in(span)
    finished = sum(one.stop <= held.stop for one in periods)
    cohort_of = np.array([first.get(key, -1) for key in members.values], np.int64)
    visits = visits.where(cohort_of[visits.members] >= 0)
    cohorts, sizes = cohort_of[visits.members], Counter(first.values())
    active = np.zeros((len(periods), len(periods)), np.int64)
    np.add.at(active, (cohorts, visits.periods), 1)
    totals = _totals(cohort_of[members.codes], visited, columns[-1]) if valued else None
    triangle = _triangle(study, periods, finished, sizes, active.tolist(), totals)
    summary: dict[str, Value] = {"members": len(first), "cohorts": len(sizes)}
    summary["returned"] = returned = int((visits.periods > cohorts)[visits.is_last].sum())
    summary["returned_share"] = ratio(returned, len(first))
    for age in (1, 3, 6, 12):
        seen = [at for at in sizes if at + age < finished]
        summary[f"retention_{age}"] = ratio(
            sum(int(active[at, at + age]) for at in seen), sum(sizes[at] for at in seen)
        )
    chart = {
        "type": "heatmap",
        "x": "periods_since",
        "y": "cohort",
        "value": "retention",
        "complete": "complete",
        "grain": grain,
    }
    about: dict[str, object] = {
        "grain": grain,
        "periods": periods,
        "finished": finished,
        "by_signup": bool(starts),
    }
    about["noun"] = study.meaning.members(entity)
    return Report(triangle, summary, chart, {"flow": _flow(periods, finished, visits, grain)}, about)


def _periods(study: Study, grain: Grain, span: Days) -> list[Days]:
    period = study.timeline.period
    periods = study.timeline.whole_periods(
        grain, Days(period(grain, span.start).start, period(grain, span.last).stop)
    )
    if len(periods) > _MAX_PERIODS:
        raise Rejected(
            f"Cohorts may span {_MAX_PERIODS} periods. Give a longer `grain`.", code="too_many_rows"
        )
    return periods


def _signups(study: Study, entity: Group, start: Group, places: dict[date, int]) -> dict[Value, int]:
    """Each member's cohort by a date of its own. Those with no activity count too, where they are listed."""
    request = roster(study.meaning, entity, start) if study.subject.rule is None else None
    found: dict[Value, int] = {}
    for key, day in study.queries.rows(request or study.subject.query([], [entity, start])):
        if key is not None and day in places:
            found[key] = min(places[day], found.get(key, places[day]))
    return found


def _totals(cohorts: Integers, periods: Integers, figures: Coded) -> dict[tuple[int, int], Fraction]:
    """The exact sum of the members' figures, by cohort and period."""
    counted = cohorts >= 0
    codes = figures.codes[counted]
    used = np.unique(codes).tolist()
    amounts, unit = in_one_unit([figures.values[one] for one in used])
    sums = np.zeros((cohorts.max() + 1, periods.max() + 1), object)
    np.add.at(
        sums, (cohorts[counted], periods[counted]), np.array(amounts, object)[np.searchsorted(used, codes)]
    )
    return {(cell[0], cell[1]): Fraction(total, unit) for cell, total in np.ndenumerate(sums) if total}


def _triangle(
    study: Study,
    periods: list[Days],
    finished: int,
    sizes: Counter[int],
    active: list[list[int]],
    totals: dict[tuple[int, int], Fraction] | None,
) -> Result:
    """`active` and `totals` go by cohort and period."""
    rows = [
        [
            periods[start].start,
            at - start,
            size,
            active[start][at],
            Fraction(active[start][at], size),
            at < finished,
            *(() if totals is None else (totals.get((start, at), Fraction(0)),)),
        ]
        for start, size in sorted(sizes.items())
        for at in range(start, len(periods))
    ]
    columns: dict[str, Type] = {"cohort": "date", "periods_since": "integer", "cohort_size": "integer"}
    columns |= {"active": "integer", "retention": "float", "complete": "boolean"}
    return table(columns | ({} if totals is None else {"value": study.measure.type}), rows)


def _flow(periods: list[Days], finished: int, visits: _Visits, grain: Grain) -> Result:
    """For each period: who is active for the first time, who again, and who was in the one before and is not now."""
    new, repeat = visits.periods[visits.is_first], visits.periods[~visits.is_first]
    lapsed = visits.periods[visits.lapses] + 1
    counts = [np.bincount(one, minlength=len(periods)).tolist() for one in (new, repeat, lapsed)]
    columns: dict[str, Type] = {grain: "date", "new": "integer", "repeat": "integer", "lapsed": "integer"}
    rows = ([one.start, *(kind[at] for kind in counts), at < finished] for at, one in enumerate(periods))
    return table(columns | {"complete": "boolean"}, rows)
