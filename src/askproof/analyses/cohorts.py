"""Groups customers by when they started, and counts how many are active in each later period."""

from collections import Counter, defaultdict
from datetime import date
from fractions import Fraction

from askproof.analyses.measures import both
from askproof.analyses.report import Report, number, ratio, table
from askproof.analyses.study import Study
from askproof.analyses.timeline import Days
from askproof.analyses.trade import customer_field, roster
from askproof.spec.errors import Rejected
from askproof.spec.requests import Condition, Filter, Grain, Group
from askproof.spec.values import Result, Type, Value

_MAX_PERIODS = 400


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
    rows = [
        row
        for row in study.rows([study.measure.metric], groups, both(present, study.dated(held)))
        if None not in row[:-1]
    ]
    if not rows:
        raise Rejected("No rows match, so there are no cohorts.", code="no_data")
    study.cite(entity)
    periods = _periods(study, grain, Days(min(min(row[1:-1]) for row in rows), held.stop))
    places = {one.start: at for at, one in enumerate(periods)}
    visits: defaultdict[Value, dict[int, Value]] = defaultdict(dict)
    for row in rows:
        visits[row[0]][places[row[1]]] = row[-1]
    first = (
        _signups(study, entity, starts[0], places)
        if starts
        else {key: min(one) for key, one in visits.items()}
    )
    span = study.subject.span
    if span is not None:
        # A period picks the cohorts. Cutting the rows to it would make old customers look new.
        first = {key: at for key, at in first.items() if periods[at].within(span)}
        if not first:
            raise timeline.nothing_in(span)
    finished = sum(one.stop <= held.stop for one in periods)
    triangle, active, sizes = _triangle(study, periods, finished, first, visits)
    summary: dict[str, Value] = {"members": len(first), "cohorts": len(sizes)}
    summary["returned"] = returned = sum(max(visits.get(key) or [at]) > at for key, at in first.items())
    summary["returned_share"] = ratio(returned, len(first))
    for age in (1, 3, 6, 12):
        seen = [at for at in sizes if at + age < finished]
        summary[f"retention_{age}"] = ratio(
            sum(active[at, age] for at in seen), sum(sizes[at] for at in seen)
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
    return Report(triangle, summary, chart, {"flow": _flow(periods, finished, first, visits, grain)}, about)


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


def _triangle(
    study: Study,
    periods: list[Days],
    finished: int,
    first: dict[Value, int],
    visits: dict[Value, dict[int, Value]],
) -> tuple[Result, Counter[tuple[int, int]], Counter[int]]:
    sizes = Counter(first.values())
    active: Counter[tuple[int, int]] = Counter()
    totals: defaultdict[tuple[int, int], Fraction] = defaultdict(Fraction)
    valued = bool(study.request.query.all_metrics)
    for key, start in first.items():
        for at, value in visits.get(key, {}).items():
            active[start, at - start] += 1
            if valued:
                totals[start, at - start] += number(value)
    rows = [
        [
            periods[start].start,
            age,
            size,
            active[start, age],
            Fraction(active[start, age], size),
            start + age < finished,
        ]
        + [totals[start, age]] * valued
        for start, size in sorted(sizes.items())
        for age in range(len(periods) - start)
    ]
    columns: dict[str, Type] = {"cohort": "date", "periods_since": "integer", "cohort_size": "integer"}
    columns |= {"active": "integer", "retention": "float", "complete": "boolean"}
    return table(columns | ({"value": study.measure.type} if valued else {}), rows), active, sizes


def _flow(
    periods: list[Days],
    finished: int,
    first: dict[Value, int],
    visits: dict[Value, dict[int, Value]],
    grain: Grain,
) -> Result:
    """For each period: who is active for the first time, who again, and who was in the one before and is not now."""
    counts: Counter[tuple[int, str]] = Counter()
    for key in first:
        own = visits.get(key, {})
        earliest = min(own, default=0)
        for at in own:
            counts[at, "new" if at == earliest else "repeat"] += 1
            counts[at + 1, "lapsed"] += at + 1 not in own
    kinds = ("new", "repeat", "lapsed")
    columns: dict[str, Type] = {grain: "date", "new": "integer", "repeat": "integer", "lapsed": "integer"}
    rows = (
        [one.start, *(counts[at, kind] for kind in kinds), at < finished] for at, one in enumerate(periods)
    )
    return table(columns | {"complete": "boolean"}, rows)
