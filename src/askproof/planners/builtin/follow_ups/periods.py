"""Periods that are said in terms of the earlier one: "and the month before?", "what about March?"."""

from askproof.planners.builtin.compare import COMPARING
from askproof.planners.builtin.draft import Draft
from askproof.planners.builtin.follow_ups.earlier import says
from askproof.planners.builtin.periods import name_of, span_named
from askproof.planners.builtin.reading import Reading, Test
from askproof.planners.builtin.search import GUESS, Unreadable
from askproof.planners.builtin.terms import Term
from askproof.spec.calendar import STEPS, Span, Step, unit_of
from askproof.text.numbers import find_numbers
from askproof.text.periods import NO_YEAR

_LENGTHS = {"day": 1, "week": 7, "month": 31, "quarter": 92, "year": 366}


def days_in(draft: Draft, name: str) -> int:
    span = span_named(draft, name)
    return (span.stop - span.start).days if span.start and span.stop else 10**6


def _side(test: Test) -> str:
    """The comparison of a period with an open end, such as "gte" for "since 2010"."""
    return str(test.values[0]) if test.values else "gte" * test.period.endswith("/")


def is_within(draft: Draft, test: Test, grain: str) -> bool:
    """Whether a period is so short that a breakdown by the grain would have one group."""
    return bool(test.period) and not test.values and days_in(draft, test.period) <= _LENGTHS.get(grain, 0)


def anchor_periods(draft: Draft, reading: Reading) -> None:
    """Rewrites the follow-up's periods as ones that need no earlier question."""
    old = next((one for one in (*reading.tests, *reading.sides[::-1]) if one.period), None)
    for term in draft.all("shift"):
        if old and not old.values and not reading.sides:
            period = Term("period", term.spans, _shifted(draft, term, old))
            draft.swap(term, Term("cond", term.spans, "period", of=period))
        elif draft.first(*COMPARING) and term.meaning == "back":
            draft.swap(term, term.but(role="before", meaning="year" if "year" in term.text else "period"))
        else:
            raise Unreadable("the last question has no one period to count from")
    span = span_named(draft, old.period) if old else None
    if old is None or span is None or span.start is None:
        return
    for cond in [one for one in draft.all("cond") if one.meaning == "period" and one.of and one.of.text]:
        assert cond.of is not None
        name, year = cond.of.meaning, span.start.year
        if NO_YEAR in name:
            # After last month, in February, "December" is the one just gone.
            start = span_named(draft, name.replace(NO_YEAR, str(year))).start
            is_ahead = start and start > draft.today and not old.period[:4].isdigit()
            draft.year = str(year - bool(is_ahead))
        elif cond.of.unit in ("", "range") and not cond.negated and not reading.sides:
            draft.swap(cond, cond.but(of=_like_before(draft, cond.of, old, span)))


def _like_before(draft: Draft, period: Term, old: Test, span: Span) -> Term:
    """After "since 2010", "2015" may be since then. After March 2024, "2023" may be its March."""
    if side := _side(old):
        is_kept = any(one.meaning == "set" for one in draft.all("again"))
        is_plain = says(draft, "in", "only", "just", "for", "during") or "/" in period.meaning
        keeps = is_kept or (not is_plain and draft.path.choose([(0, True), (0.1, False)]))
        return period.but(unit=side) if keeps else period
    start = span_named(draft, period.meaning).start
    is_year = 365 <= days_in(draft, period.meaning) <= 366 and days_in(draft, old.period) < 365
    if (
        not (is_year and start and span.start)
        or start.year == span.start.year
        or says(draft, "whole", "all", "full")
    ):
        return period
    same = name_of(span.moved(STEPS["year"] * (start.year - span.start.year)))
    if says(draft, "same") and says(draft, "month", "quarter", "period", "time"):
        return period.but(meaning=same)
    is_named = old.period[:4].isdigit()
    return period.but(meaning=draft.path.choose([(0.1 * is_named, period.meaning), (0.05, same)]))


def _shifted(draft: Draft, term: Term, old: Test) -> str:
    span, text = span_named(draft, old.period), term.text.lower()
    if span.start is None or span.stop is None:
        raise Unreadable("a period with an open end has no period before or after it")
    if term.meaning == "year":
        return str(span.start.year)
    units = [one for one in reversed(STEPS) if one in text]
    times = next((int(one.value) for one in find_numbers(text) if units), 1)
    days = days_in(draft, old.period)
    if unit := next(iter(units), unit_of(old.period)):
        step = STEPS[unit]
    elif span.start.day == span.stop.day == 1:
        step = Step(months=(span.stop.year - span.start.year) * 12 + span.stop.month - span.start.month)
    else:
        step = Step(days=days)
    # The month before a year is not that year moved by a month, and "before that" may be all the time before.
    draft.path.pay(GUESS * (text == "before that" or bool(unit and days > _LENGTHS[unit])))
    moved = span.moved(step * (times if term.meaning == "on" else -times))
    is_same = "same" in text or "earlier" in text or "later" in text or text.startswith(("a ", "this"))
    if unit == "year" and days < 365 and not is_same and moved.start:
        return draft.path.choose([(0, name_of(moved)), (0.1, str(moved.start.year))])
    return name_of(moved)


def cuts(draft: Draft, old: Test, new: Test) -> bool:
    """Whether a new period narrows an earlier one: "until 2015" after "since 2010", or "after June" in 2024."""
    if not _side(new):
        return False
    if _side(old):
        is_later = (span_named(draft, new.period).start or draft.today) > (
            span_named(draft, old.period).start or draft.today
        )
        return _side(old)[0] != _side(new)[0] and is_later == (_side(new)[0] == "l")
    outer, inner = span_named(draft, old.period), span_named(draft, new.period)
    is_inside = bool(outer.start and outer.stop and inner.start and outer.start <= inner.start < outer.stop)
    return is_inside and days_in(draft, new.period.rstrip("/")) < days_in(draft, old.period)
