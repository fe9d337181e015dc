"""The periods that a question names, as tests of a date field."""

from dataclasses import replace
from datetime import date, timedelta

from askproof.planners.builtin.dates import date_of, is_month_name, is_usual_date
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.reading import Json, Test
from askproof.planners.builtin.row_tests import rule_of
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Target, Term
from askproof.spec.calendar import MONTHS, STEPS, Span, Step, span_of, unit_of
from askproof.spec.errors import Rejected
from askproof.text.periods import NO_YEAR, for_request

_LEAST_DAYS = {"year": 365, "quarter": 89, "month": 28}
_CURRENT_DAYS = 100
# What it costs, in current data, to take a month for another than the latest of that name.
_OLDER = 0.3
_BOUND_WORDS = {"gt": "after", "gte": "since", "lt": "before", "lte": "until"}


def span_named(draft: Draft, name: str) -> Span:
    try:
        return span_of(for_request(name), draft.today, draft.schema.catalog.definitions.fiscal_year_start)
    except Rejected:
        raise Unreadable(f"{say_period(name)} is not a period") from None


def period_test(draft: Draft, term: Term, source: str) -> Test:
    about = date_of(draft, source, term.of)
    if is_month_name(draft, about):
        return _months(draft, term, about) if NO_YEAR in term.meaning else _with_own_year(draft, term, about)
    if term.unit not in _BOUND_WORDS:
        _check_length(draft, _in_year(term.meaning, 2000), about)
    if term.unit == "every" or (not term.unit and _may_be_every(draft, term.meaning, about)):
        return _every(draft, term, about)
    name = _with_year(draft, term.meaning, about)
    if term.unit not in _BOUND_WORDS:
        return keep_period(draft, _with_data(draft, name, about), about, term)
    first, _, last = name.partition("/")
    edge = first if term.unit in ("gte", "lt") else last or first
    rule = {"conditions": [{"column": about.column, "op": term.unit, "value": _value(draft, edge, about)}]}
    words = _dated(draft, about, f"{_BOUND_WORDS[term.unit]} {say_period(edge, '')}")
    return Test(
        source=about.home,
        rule=rule,
        about=about,
        period=name,
        words=words,
        said=term.spans,
        values=(term.unit,),
    )


def _check_length(draft: Draft, name: str, about: Target) -> None:
    """A year's figure is dated by its first day, but is not January's."""
    span, finest = span_named(draft, name), draft.schema.time.finest(about)
    if (
        not name.endswith("to_date")
        and span.start
        and span.stop
        and (span.stop - span.start).days < _LEAST_DAYS.get(finest, 0)
    ):
        raise Unreadable(f"the data has one figure for each {finest}")


def _may_be_every(draft: Draft, name: str, about: Target) -> bool:
    """A month with no year, in data that covers it more than once, may be that month of every year."""
    covered = draft.schema.time.covered(about)
    is_lone = name[5:].isdigit() and name.startswith(NO_YEAR) and not draft.year
    is_lone &= sum(one.role == "period" for one in draft.names) == 1
    if not is_lone or covered is None:
        return False
    years = range(covered[0].year, covered[1].year + 1)
    times = sum(
        _overlaps(span_named(draft, name.replace(NO_YEAR, str(year))), *covered) for year in years[-4:]
    )
    # One month's figure has no average.
    if (
        times > 1
        and draft.schema.contents.grain(about.source) == "month"
        and any(one.meaning == "avg" for one in draft.names)
    ):
        return draft.path.choose([(0, False), (0.01, True)])
    return times > 1 and draft.path.choose(
        [(0, False), (0.01 + _is_current(draft, covered[1]) * _OLDER, True)]
    )


def _is_current(draft: Draft, last: date) -> bool:
    """Whether the data runs to about now, so that "March" is the March just gone."""
    return abs((draft.today - last).days) < _CURRENT_DAYS


def _every(draft: Draft, term: Term, about: Target) -> Test:
    month = term.meaning.removeprefix(f"{NO_YEAR}-")
    if not month.isdigit():
        raise Unreadable
    rule = {
        "conditions": [{"column": {"function": "month_of_year", "of": [about.column]}, "value": int(month)}]
    }
    words = _dated(draft, about, f"in every {MONTHS[int(month) - 1].title()}")
    return Test(source=about.home, rule=rule, about=about, words=words, said=term.spans, values=(month,))


def _with_own_year(draft: Draft, term: Term, months: Target) -> Test:
    """A year, or one of its months, where the two are in fields of their own."""
    years = [one for one in draft.schema.fields(months.source) if draft.schema.kind(one) == "year"]
    year, _, month = term.meaning.partition("-")
    if len(years) != 1 or term.unit or (month and not month.isdigit()):
        raise Unreadable(f"{draft.schema.say(months)} holds only the names of months")
    test = keep_period(draft, year, years[0], term)
    if month:
        within = _months(draft, term.but(meaning=f"{NO_YEAR}-{month}"), months)
        test = replace(test, rule={"and": [test.rule, within.rule]}, period=term.meaning)
    return replace(test, words=say_period(term.meaning))


def _months(draft: Draft, term: Term, about: Target) -> Test:
    ends = term.meaning.replace(f"{NO_YEAR}-", "").split("/")
    if term.unit in _BOUND_WORDS or not all(one.isdigit() and 1 <= int(one) <= 12 for one in ends):
        raise Unreadable(f"{draft.schema.say(about)} holds only the names of months")
    names = [MONTHS[int(one) - 1].title() for one in ends]
    rule = (
        rule_of(about.column, "between", values=names)
        if names[1:]
        else rule_of(about.column, "eq", value=names[0])
    )
    words = f"from {names[0]} to {names[-1]}" if names[1:] else f"in {names[0]}"
    return Test(source=about.home, rule=rule, about=about, words=words, said=term.spans, values=tuple(names))


def keep_period(draft: Draft, name: str, about: Target, term: Term | Test) -> Test:
    rule: Json
    if draft.schema.type(about) in ("integer", "decimal", "float", "text") and not _is_axis(draft, about):
        first, is_range, last = name.partition("/")
        ends = [("gte", first), ("lte", last)] if is_range else [("eq", first)]
        rule = {
            "conditions": [
                {"column": about.column, "op": op, "value": _value(draft, end, about)}
                for op, end in ends
                if end
            ]
        }
    else:
        period = for_request(name)
        given = period if isinstance(period, str) else period.model_dump(exclude_none=True)
        rule = {"time_filter": given, "time_column": about.column}
    said = term.spans if isinstance(term, Term) else term.said
    words = _dated(draft, about, say_period(name))
    return Test(source=about.home, rule=rule, about=about, period=name, words=words, said=said)


def _is_axis(draft: Draft, about: Target) -> bool:
    catalog = draft.schema.catalog
    axis = catalog.facts.time_axis(about.source, about.field or "")
    return bool(axis and axis.parts[1:]) or any(
        one.name == about.field for one in catalog.date_fields(about.source)
    )


def _value(draft: Draft, name: str, about: Target) -> str | int:
    if draft.schema.kind(about) != "year" or _is_axis(draft, about):
        return name
    span = span_named(draft, name)
    if span.start is None or span.stop != STEPS["year"].after(span.start):
        raise Unreadable(f"{draft.schema.say(about)} holds only years")
    return span.start.year


def _dated(draft: Draft, about: Target, words: str) -> str:
    return words if is_usual_date(draft, about) else f"where {draft.schema.say(about)} is {words}"


def _with_year(draft: Draft, name: str, about: Target) -> str:
    """A month or a quarter takes the year of another period in the question, or one in which the data has it."""
    if NO_YEAR not in name:
        return name
    others = [one.meaning[:4] for one in draft.names if one.role == "period" and one.meaning[:4].isdigit()]
    if others or (draft.year and draft.known):
        return _in_year(name, int(others[-1] if others else draft.year))
    first, last = draft.schema.time.covered(about) or (draft.today - timedelta(365), draft.today)
    spans = {
        year: span_named(draft, _in_year(name, year))
        for year in range(last.year, max(first.year, last.year - 4) - 1, -1)
    }
    years = [year for year, span in spans.items() if _overlaps(span, first, last)] or [last.year]
    is_current = _is_current(draft, last) and (spans[years[0]].start or first) <= draft.today
    if not draft.year:
        costs = (at / 50 + _OLDER * (at > 0 and is_current) for at in range(len(years)))
        draft.year = str(draft.path.choose(zip(costs, years, strict=True)))
        draft.is_year_taken = len(years) > 1
        return _in_year(name, int(draft.year))
    # "December against January" are neighbours, and not the two ends of one year.
    near = [one for one in years if abs(one - int(draft.year)) < 2]
    if int(draft.year) in near or not near:
        near = [int(draft.year)]
    return _in_year(name, near[0])


def _in_year(name: str, year: int) -> str:
    """ "From December to June" starts in the year before."""
    first, _, last = name.partition("/")
    is_across = first.startswith(NO_YEAR) and last.startswith(NO_YEAR) and first > last
    return name.replace(NO_YEAR, str(year - is_across), 1).replace(NO_YEAR, str(year))


def _overlaps(span: Span, first: date, last: date) -> bool:
    return (span.start is None or span.start <= last) and (span.stop is None or span.stop > first)


def _with_data(draft: Draft, name: str, about: Target) -> str:
    """In place of a period with no data, the latest like it that has some is offered."""
    covered, span = draft.schema.time.covered(about), span_named(draft, name)
    if covered is None or _overlaps(span, *covered):
        return name
    missing = draft.schema.catalog.facts.missing(about.source, about.field or "")
    if missing and name in missing.days:
        return name
    days = ((span.stop or covered[1]) - (span.start or covered[1])).days
    days = {"month_to_date": 31, "quarter_to_date": 92, "year_to_date": 365}.get(name, days)
    last = covered[1]
    latest = (
        str(last)
        if 0 < days < 7
        else f"{last:%Y-%m}"
        if days < 45
        else f"{last.year}-Q{(last.month + 2) // 3}"
        if days < 150
        else str(last.year)
    )
    draft.path.pay(GUESS)
    draft.obstacle = f"There is no data {say_period(name)}: {about.field} runs from {covered[0]} to {last}."
    return latest


def earlier(draft: Draft, name: str, step: Step | None = None) -> str:
    """The period before another, or the same one a `step` earlier."""
    span = span_named(draft, name)
    if span.start is None or span.stop is None:
        raise Unreadable("a period with an open end has no period before it")
    if step is None and (unit := unit_of(name)):
        step = STEPS[unit]
    elif step is None and span.start.day == span.stop.day == 1:
        step = Step(months=(span.stop.year - span.start.year) * 12 + span.stop.month - span.start.month)
    return name_of(span.moved((step or Step(days=(span.stop - span.start).days)) * -1))


def name_of(span: Span) -> str:
    start, stop = span.start, span.stop
    assert start is not None
    if start.day == 1 and start.month == 1 and stop == STEPS["year"].after(start):
        return str(start.year)
    if start.day == 1 and start.month % 3 == 1 and stop == STEPS["quarter"].after(start):
        return f"{start.year}-Q{(start.month + 2) // 3}"
    if start.day == 1 and stop == STEPS["month"].after(start):
        return f"{start:%Y-%m}"
    return str(start) if start == span.last else f"{start}/{span.last}"


def say_period(name: str, preposition: str = "in ") -> str:
    first, is_range, last = name.partition("/")
    if is_range:
        return (
            f"from {say_period(first, '')} to {say_period(last, '')}"
            if last
            else f"since {say_period(first, '')}"
        )
    year, _, rest = name.partition("-")
    if not year[-4:].isdigit():
        return (f"{preposition}the " if any(one.isdigit() for one in name) else "") + name.replace("_", " ")
    if rest.isdigit() and 1 <= int(rest) <= 12:
        return f"{preposition}{MONTHS[int(rest) - 1].title()} {year}"
    if rest.startswith("Q"):
        return f"{preposition}{rest} {year}"
    return f"{preposition and ('on ' if rest else preposition)}{name}"
