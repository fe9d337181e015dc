"""Shares, comparisons and growth: the readings that set one figure against another."""

from dataclasses import replace

from askproof.planners.builtin.dates import date_of
from askproof.planners.builtin.dimensions import dimension, listed
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.operands import combined
from askproof.planners.builtin.periods import earlier, keep_period, say_period, span_named
from askproof.planners.builtin.reading import Reading, Test, start_of_test, without_tests
from askproof.planners.builtin.row_tests import value_test
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Term
from askproof.spec.calendar import STEPS
from askproof.spec.requests import QueryRequest

COMPARING = ("versus", "contrast", "more", "than", "growth", "before", "against", "rest")
_TOGETHER = ("combined", "together", "added together", "between them")


def with_arithmetic(draft: Draft, reading: Reading) -> Reading:
    """Two figures "combined", or "the gap between" them."""
    if len(reading.measures) != 2 or reading.sides or any(one.per for one in reading.measures):
        return reading
    first, second = reading.measures
    is_asked = draft.first("amount") and draft.first("more") and draft.first("than")
    if is_asked or any(one.text.lower() in ("gap", "difference") for one in draft.all("contrast")):
        return replace(reading, measures=(combined("subtract", first, second), first, second))
    words = [one for one in draft.names if one.meaning == "sum" and one.text.lower() in _TOGETHER]
    if words and first.adds_up and second.adds_up and "count" not in (first.name, second.name):
        return replace(reading, measures=(combined("add", first, second), first, second))
    return reading


def with_sides(draft: Draft, reading: Reading) -> Reading:
    """Two periods or segments side by side, or a figure against the period before."""
    marks = draft.all(*COMPARING)
    if not marks:
        return _several(draft, reading)
    if (than := draft.first("than")) and any(
        one.lower in ("any", "all", "every") for one in draft.scan.tokens[than.start : than.start + 5]
    ):
        raise Unreadable("it compares each row with others")
    growth, against, before = draft.first("growth"), draft.first("against"), draft.first("before")
    grains = [one for one in reading.dimensions if one.grain in STEPS]
    periods = [one for one in reading.tests if one.period and not one.values]
    segments = _segments(draft, reading)
    is_listed = all(
        one.role == "contrast" and one.text.lower().startswith("compar") for one in marks
    ) and draft.first("and")
    if len(periods) == 2 and is_listed and not grains:
        found = _several(draft, reading)
    elif len(periods) == 2 and not (grains and grains[0].grain == "year"):
        found = _compared(reading, periods, _two_periods(draft, *periods))
    elif (growth or against or before) and grains:
        yearly = any(one and one.meaning == "year" for one in (against, before))
        found = replace(
            reading, window={"window": "percent_change"} | ({"compare_to": "previous_year"} if yearly else {})
        )
    elif (growth or against or before) and len(periods) == 1 and not segments:
        # "Up on last October" names the earlier of the two.
        draft.path.pay(GUESS * bool(growth and draft.scan.word(max(growth.spans, default=-2) + 1) == "on"))
        ends = None if against or before else _first_and_last(draft, reading, periods[0])
        found = _compared(reading, periods, ends or _one_period(draft, periods[0], against or before))
    elif segments:
        found = _by_segment(draft, reading, *segments)
    elif (
        than and len(periods) == 1 and than.start < start_of_test(periods[0]) and periods[0].period.isdigit()
    ):
        found = _compared(reading, periods, (periods[0], _latest_year(draft, periods[0])))
    elif len(periods) > 2:
        found = _several(draft, reading)
    elif growth or against:
        found = _each_period(draft, reading, against)
    elif (
        len(reading.measures) > 1
        if reading.order or not reading.dimensions
        else not draft.first("more", "than")
    ):
        # One side of "day versus night" is no breakdown by day.
        is_one_sided = (
            draft.first("versus")
            and len(reading.measures) < 2
            and any(one.grain for one in reading.dimensions)
        )
        draft.path.pay(GUESS * bool(is_one_sided))
        found = reading
    else:
        return reading
    for mark in [*marks, *draft.all("or", "between")]:
        draft.mark(mark, "a comparison")
    is_selected = (
        growth is not None
        and bool(found.dimensions and found.sides and draft.first("asks"))
        and not found.order
    )
    if (
        growth
        and is_selected
        and growth.meaning != "either"
        and growth.text.lower() not in ("change", "changed")
    ):
        found = replace(found, moved=-1 if growth.meaning == "down" else 1)
    more = draft.first("more")
    if more and draft.first("than") and found.dimensions and found.sides and not found.order and not growth:
        found = _with_more(draft, found, more)
    return _ranked_by_growth(draft, found, growth)


def _with_more(draft: Draft, reading: Reading, more: Term) -> Reading:
    """ "Which stores sold less in May than in April" keeps only those."""
    asks = draft.first("asks")
    if (
        not asks
        or draft.first("group")
        or more.text.lower() not in ("more", "less", "fewer", "higher", "lower")
    ):
        return reading
    base, other = map(start_of_test, reading.sides)
    return replace(reading, moved=1 if (more.meaning == "gt") == (other < base) else -1)


def _ranked_by_growth(draft: Draft, reading: Reading, growth: Term | None) -> Reading:
    order = reading.order
    if order is None or growth is None or not reading.sides:
        return reading
    is_relative = any(
        one.role == "share" or one.text.lower() in ("fastest", "growth rate") for one in draft.names
    )
    by = draft.path.choose(
        [
            (0, "percent_change" if is_relative else "change"),
            (0.3, "change" if is_relative else "percent_change"),
        ]
    )
    draft.take("share", "the change as a percentage")
    return replace(
        reading,
        order=replace(order, descending=order.descending != (growth.meaning == "down")),
        window={"ranks_by": by},
    )


def _compared(reading: Reading, tests: list[Test], sides: tuple[Test, Test]) -> Reading:
    if any(one.per for one in reading.measures):
        raise Unreadable("averages of totals are compared one period at a time")
    if sides[0].rule == sides[1].rule:
        raise Unreadable
    grains = [one for one in reading.dimensions if one.grain in STEPS] if sides[0].period else []
    is_yearly = all(one.period.isdigit() or one.period.endswith("_year") for one in sides)
    if any(one.grain not in ("month", "quarter") or not is_yearly for one in grains):
        raise Unreadable("only two years can be set side by side, by month or by quarter")
    # March is set against March.
    aligned = tuple(
        replace(one, groups=({"column": one.groups[0]["column"], "part": f"{one.grain}_of_year"},))
        if one in grains
        else one
        for one in reading.dimensions
    )
    return replace(reading, tests=without_tests(reading.tests, tests), sides=sides, dimensions=aligned)


def _two_periods(draft: Draft, first: Test, second: Test) -> tuple[Test, Test]:
    """Beside part of a year, "last year" is the same part of it."""
    if first.period == second.period and first.about and second.about:
        # In "Q3 against Q3 last year" the first is a year on; in "this May against last May", the second a year back.
        said = " ".join(draft.scan.runs_of(second.said)).lower()
        moved, years = (first, -1) if "year" in said or said[-4:].isdigit() else (second, 1)
        other = keep_period(draft, earlier(draft, moved.period, STEPS["year"] * years), first.about, moved)
        return (second, other) if moved is first else (other, first)
    span = span_named(draft, first.period)
    is_part = span.start and span.stop and (span.stop - span.start).days < 365
    if second.period == "last_year" and is_part and second.about:
        second = keep_period(draft, earlier(draft, first.period, STEPS["year"]), second.about, second)
    starts = [span_named(draft, one.period).start or draft.today for one in (first, second)]
    return (first, second) if starts[0] < starts[1] else (second, first)


def _latest_year(draft: Draft, base: Test) -> Test:
    """ "More than in 2019" is said of now. That is sure only where each figure is for a whole year."""
    covered = base.about and draft.schema.time.covered(base.about)
    if not (base.about and covered):
        raise Unreadable
    draft.path.pay(GUESS * (draft.schema.time.finest(base.about) != "year"))
    return keep_period(draft, str(min(covered[1].year, draft.today.year)), base.about, Term(""))


def _first_and_last(draft: Draft, reading: Reading, period: Test) -> tuple[Test, Test] | None:
    """A daily price may have risen from a period's first day to its last, or from one period's average to the next."""
    about, figure = period.about, reading.measures[0]
    is_quoted = (
        figure.metric.get("aggregation") == "avg" and draft.schema.contents.grain(figure.source) == "day"
    )
    if not (about and is_quoted) or draft.path.choose([(0, False), (0.1, True)]):
        return None
    metrics = [{"metric": about.column, "aggregation": one} for one in ("min", "max")]
    request = {"source_name": figure.source, "metrics": metrics, "filter": period.rule}
    days = draft.schema.probe.query(QueryRequest.model_validate(request)).rows[0]
    if None in days:
        raise Unreadable
    first, last = (keep_period(draft, str(one)[:10], about, period) for one in days)
    return first, last


def _one_period(draft: Draft, period: Test, against: Term | None) -> tuple[Test, Test]:
    assert period.about is not None
    first, is_range, last = period.period.partition("/")
    said = next((one for one in draft.names if one.role == "period" and one.spans[0] in period.said), None)
    if (
        is_range
        and said
        and said.unit == "range"
        and not against
        and len(first) < 10
        and "h" not in said.text.lower().split()[-1][:1]
    ):
        covered = draft.schema.time.covered(period.about)
        if not last and covered:
            draft.path.pay(GUESS * (draft.schema.time.finest(period.about) != "year"))
            last = (
                str(covered[1])[: len(first)]
                if "Q" not in first
                else f"{covered[1].year}-Q{(covered[1].month + 2) // 3}"
            )
        names = (first, last)
    else:
        step = STEPS["year"] if against and against.meaning == "year" else None
        if any(one.isdigit() for one in period.period) and period.period.startswith("last_"):
            draft.path.pay(GUESS)
        names = (earlier(draft, period.period, step), period.period)
    covered, stop = draft.schema.time.covered(period.about), span_named(draft, names[0]).stop
    if covered and stop and stop <= covered[0]:
        raise Unreadable(f"there is no data {say_period(names[0])} to compare with")
    base, current = (keep_period(draft, name, period.about, period) for name in names)
    return base, current


def _each_period(draft: Draft, reading: Reading, against: Term | None) -> Reading:
    is_yearly = draft.schema.time.finest(date_of(draft, reading.source)) == "year"
    grains = [against.meaning] if against else ["year"] if is_yearly else ["month", "year", "quarter"]
    grain = dimension(
        draft,
        Term("grain", meaning=draft.path.choose((at / 20, one) for at, one in enumerate(grains))),
        reading.source,
    )
    if reading.order:
        raise Unreadable("it does not say between which periods")
    return replace(reading, dimensions=(*reading.dimensions, grain), window={"window": "percent_change"})


def _segments(draft: Draft, reading: Reading) -> tuple[list[Test], list[Test]] | None:
    """The tests that name segments of one field, and a test for each segment."""
    tests = [one for one in reading.tests if one.about and not one.period and one.said]
    for test in tests:
        assert test.about is not None
        same = [one for one in tests if test.about.same(one.about)]
        if len(same) > 1:
            return same, same
        if len(test.about.values) > 1 and not test.negated:
            term = Term("cond", test.said)
            return same, [value_test(draft, term, test.about, (one,)) for one in test.about.values]
    if tests and (
        draft.first("rest")
        or (draft.first("more") and not draft.first("than") and len(reading.measures) == 1)
    ):
        others = tests[-2:-1] if not draft.first("rest") else []
        last = draft.path.choose([(0, tests[-1]), *((0.1, one) for one in others)])
        return [last], [
            last,
            replace(last, rule={"not": last.rule}, negated=not last.negated, words="the rest", said=()),
        ]
    return None


def _by_segment(draft: Draft, reading: Reading, tests: list[Test], sides: list[Test]) -> Reading:
    has_time = any(one.grain for one in reading.dimensions)
    if (
        len(sides) == 2
        and not (has_time and sides[0].about and sides[0].about.values)
        and not any(one.per for one in reading.measures)
    ):
        return _compared(reading, tests, (sides[1], sides[0]))
    about = sides[0].about
    assert about is not None
    values = tuple(value for one in sides for value in one.values)
    if not about.values or any(one.negated for one in sides):
        raise Unreadable
    kept = value_test(draft, Term("cond", tuple(span for one in tests for span in one.said)), about, values)
    return replace(
        reading,
        tests=(*without_tests(reading.tests, tests), kept),
        dimensions=(*reading.dimensions, listed(draft.schema, about)),
    )


def _several(draft: Draft, reading: Reading) -> Reading:
    """ "In 2023 and 2024" gives a figure for each, as does "for France and Spain" unless they are to be added."""
    periods = [one for one in reading.tests if one.period and not one.values]
    is_combined = (
        draft.take("overall", "added together")
        if any(one.meaning == "sum" for one in draft.all("overall"))
        else None
    )
    if len(periods) > 1 and len({one.about.column for one in periods if one.about}) == 1:
        days = {
            (span.stop - span.start).days
            for one in periods
            if (span := span_named(draft, one.period)).start and span.stop
        }
        if max(days, default=0) > 2 * min(days, default=0):
            return reading
        words = " and ".join([periods[0].words, *(one.words.removeprefix("in ") for one in periods[1:])])
        either = Test(
            source=periods[0].source,
            rule={"or": [one.rule for one in periods]},
            words=words,
            said=tuple(span for one in periods for span in one.said),
        )
        reading = replace(reading, tests=(*without_tests(reading.tests, periods), either))
        if reading.measures and not is_combined and not any(one.grain for one in reading.dimensions):
            grain = next(
                name
                for name, most in (("day", 1), ("week", 7), ("month", 31), ("quarter", 92), ("year", 10**6))
                if max(days) <= most
            )
            dated = Term("date", targets=(periods[0].about,) if periods[0].about else ())
            reading = replace(
                reading,
                dimensions=(
                    *reading.dimensions,
                    dimension(draft, Term("grain", meaning=grain, of=dated), reading.source),
                ),
            )
    joined = [
        one.of
        for one in draft.all("cond")
        if one.meaning == "value" and one.of and one.of.unit == "and" and not one.negated
    ]
    if joined and reading.measures and not is_combined and not reading.order:
        about = joined[0].target
        is_tested = any(about.same(one.about) for one in reading.tests)
        is_total = any(one.role == "agg" and one.meaning == "sum" for one in draft.names)
        if (
            is_tested
            and not any(about.same(one.about) for one in reading.dimensions)
            and draft.path.choose([(0, True), (0.1 if is_total else GUESS, False)])
        ):
            reading = replace(reading, dimensions=(*reading.dimensions, listed(draft.schema, about)))
    return reading
