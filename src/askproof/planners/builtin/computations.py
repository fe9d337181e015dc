"""The commonest computations: "correlation between x and y" and "forecast revenue for 3 months"."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from askproof.planners.builtin.binding import Binder
from askproof.planners.builtin.figures import figure
from askproof.planners.builtin.filters import Filters, all_of
from askproof.planners.builtin.grouping import time_group
from askproof.planners.builtin.mentions import leaves
from askproof.planners.builtin.reading import Phrase, Reading
from askproof.planners.builtin.terms import Choice, Term, Unplaced, neighbour
from askproof.spec.computation import Binding, ComputationRequest
from askproof.spec.requests import Filter, Group, Metric, Period, QueryRequest
from askproof.text.tokens import has_han

_FURTHEST = 366
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_AHEAD = re.compile(r"next(?:_(\d+))?_(day|week|month|quarter|year)s?")
_JOINING = ("have", "in", "between", "versus")


def computation(
    word: Term, terms: list[Term], bind: Callable[[list[Term]], Binder]
) -> tuple[ComputationRequest, Binder]:
    """Takes out the computation's own words, and reads the rest as any question is read."""
    rest = [term for term in terms if term is not word]
    if word.meaning == "correlation":
        binder = bind(_as_pair(rest))
        request = _correlation(binder, word)
    else:
        horizon, rest = _horizon(rest, word)
        binder = bind(rest)
        request = _forecast(binder, word, *horizon)
    return request, binder


def _check_is_plain(reading: Reading, word: Term, figures: int) -> None:
    marks = [term for role, term in reading.marks.items() if role not in ("ask", "dated")]
    if marks or reading.ranking or reading.orderings or reading.limit:
        raise Unplaced(word, *marks, reason="it takes only figures, conditions and a period")
    if len(reading.outputs) != figures:
        raise Unplaced(word, reason=f"it takes {'one figure' if figures == 1 else 'two figures'}")


def _filter(binder: Binder, source: str) -> Filter | None:
    return Filters(binder, source).build(leaves(binder, binder.reading.tests, source))


def _as_pair(terms: list[Term]) -> list[Term]:
    """In "is age correlated with salary", "with" only joins the two."""
    return [
        replace(term, role="and")
        if term.role in _JOINING
        and neighbour(terms, at - 1).measurable
        and neighbour(terms, at + 1).measurable
        else term
        for at, term in enumerate(terms)
        if not (term.role == "between" and neighbour(terms, at + 1).role != "number" and at < 3)
    ]


def _correlation(binder: Binder, word: Term) -> ComputationRequest:
    reading, layout = binder.reading, binder.layout
    _check_is_plain(reading, word, 2)
    targets = [binder.bind(one) for one in reading.outputs]
    if groups := [one.term for one in reading.groups if one.term.role != "periodic"]:
        raise Unplaced(*groups, reason="it gives one correlation, and not one for each group")
    if reading.groups:
        figures = [figure(binder, one) for one in reading.outputs]
        source, grain = figures[0].source, reading.groups[0].term
        query = QueryRequest(
            source_name=source,
            metrics=tuple(one.changed(name=one.name).metric for one in figures),
            group_by=tuple(
                time_group(binder, one.term, one.term.meaning, source)[0] for one in reading.groups
            ),
            filter=_filter(binder, source),
        )
        binder.note(f"Each {grain.meaning} is one pair of values.")
        names = tuple(one.name for one in figures)
        binding = Binding(parameters=("x", "y"), query=query, fields=names)
    else:
        lowest = layout.lowest(one.source for one in targets)
        for phrase, target in zip(reading.outputs, targets, strict=True):
            if phrase.is_aggregated or phrase.operand or not layout.is_number(target) or lowest is None:
                raise Unplaced(
                    phrase.term, reason="it takes two fields of one row that hold numbers, or monthly figures"
                )
        source = lowest or binder.focus
        names = tuple(one.column for one in targets)
        binding = Binding(parameters=("x", "y"), source=source, fields=names, filter=_filter(binder, source))
    binder.check_joins(source)
    return ComputationRequest(module="correlation", function="pearson", bindings=(binding,))


def _horizon(terms: list[Term], word: Term) -> tuple[tuple[int, str], list[Term]]:
    """How many periods of what length are asked for, and the other terms."""
    for at, term in enumerate(terms):
        after = neighbour(terms, at + 1)
        if term.role == "period" and (ahead := _AHEAD.fullmatch(term.meaning)):
            count, grain, end = int(ahead[1] or 1), ahead[2], at + 1
        elif isinstance(term.number, int) and after.role == "grain" and not term.meaning:
            count, grain, end = term.number, after.meaning, at + 2
        else:
            continue
        if not 0 < count <= _FURTHEST or grain not in ("day", "week", *_MONTHS):
            raise Unplaced(
                term, reason=f"a forecast goes 1 to {_FURTHEST} days, weeks, months, quarters or years ahead"
            )
        start = at - (neighbour(terms, at - 1).role == "in" or neighbour(terms, at - 1).text == "over")
        return (count, grain), [*terms[:start], *terms[end:]]
    if has_han(word.text):
        raise Choice("预测多长时间？", word.end, word.end, [f"未来{count}个月" for count in (3, 6, 12)])
    end = Reading(terms=terms or [word]).end
    raise Choice("How far ahead?", end, end, [f" for the next {count} months" for count in (3, 6, 12)])


def _forecast(binder: Binder, word: Term, count: int, grain: str) -> ComputationRequest:
    reading = binder.reading
    _check_is_plain(reading, word, 1)
    if others := [one.term for one in reading.groups if one.term.role not in ("grain", "periodic")]:
        raise Unplaced(*others, reason="it forecasts one series, and not one for each group")
    for said in (one.term for one in reading.groups if one.term.meaning != grain):
        if not {grain, said.meaning} <= _MONTHS.keys() or _MONTHS[grain] < _MONTHS[said.meaning]:
            raise Unplaced(said, reason=f"the forecast is asked for in {grain}s")
        count, grain = count * _MONTHS[grain] // _MONTHS[said.meaning], said.meaning
    if grain == "year" and not reading.groups:
        count, grain = 12 * count, "month"
    if dated := [
        one.term
        for one in reading.tests
        if any(part.role == "period" or part.meaning.isdigit() for part in one.operands)
    ]:
        raise Unplaced(*dated, reason="a forecast starts where the data ends")
    phrase: Phrase = reading.outputs[0]
    found = figure(binder, phrase)
    group, dated_by = time_group(binder, word, grain, found.source)
    if group.grain is None:
        raise Unplaced(word, reason=f"{found.source} has no date")
    history = _whole_periods(binder, word, group, dated_by)
    query = QueryRequest(
        source_name=found.source,
        metrics=(found.metric,),
        group_by=(group,),
        filter=all_of([_filter(binder, found.source), history]),
    )
    binder.check_joins(found.source)
    binding = Binding(
        parameter="values", query=query, null_policy="zero" if _adds_up(binder, found.metric) else None
    )
    return ComputationRequest(
        module="timeseries", function="forecast", kwargs={"periods": count}, bindings=(binding,)
    )


def _adds_up(binder: Binder, metric: Metric) -> bool:
    """Whether a period with no rows has a figure of 0, rather than none."""
    named = binder.layout.catalog.metrics.get(str(metric.metric))
    aggregation = metric.aggregation or (named and named.metric.aggregation)
    return aggregation in ("sum", "count", "count_distinct")


def _whole_periods(binder: Binder, word: Term, group: Group, source: str) -> Filter:
    """A period that the data has only begun would drag the trend down."""
    grain, column = group.grain or "month", str(group.column)
    profile = binder.layout.probe.profile(source, column.removeprefix(f"{source}."))
    if profile.low is None:
        raise Unplaced(word, reason=f"{column} is empty")
    low, high = (date(one.year, one.month, one.day) for one in (profile.low, profile.high))
    shift = (binder.layout.catalog.definitions.fiscal_year_start or 1) - 1
    (start, second), (last, end) = _bounds(low, grain, shift), _bounds(high, grain, shift)
    # A few quiet days at either end do not make a period a part of one.
    start = second if (low - start) * 7 > second - start else start
    end = last if (end - high - timedelta(1)) * 7 > end - last else end
    if end <= start:
        raise Unplaced(word, reason=f"{column} covers no whole {grain}")
    through = end - timedelta(1)
    binder.note(
        f"The forecast is the straight-line trend of the whole {grain}s from {start} through {through}, "
        f"with no seasons. Its first value is for the {grain} that starts on {end}."
    )
    return Filter(time_filter=Period(start=str(start), end=str(through)), time_column=column)


def _bounds(day: date, grain: str, shift: int) -> tuple[date, date]:
    """The first day of the period that holds a day, and of the next. Years start `shift` months late."""
    if grain not in _MONTHS:
        start = day - timedelta(day.weekday() if grain == "week" else 0)
        return start, start + timedelta(7 if grain == "week" else 1)
    months, length = 12 * day.year + day.month - 1, _MONTHS[grain]
    first = months - (months - shift) % length
    start, end = (date(one // 12, one % 12 + 1, 1) for one in (first, first + length))
    return start, end
