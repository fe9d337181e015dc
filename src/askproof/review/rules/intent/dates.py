"""Checks a query's date filters against the period in the question."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from askproof.review.rules.intent.coverage import numbers_in, used_names
from askproof.review.rules.intent.outline import QueryOutline
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.spec.calendar import MONTHS, STEPS, Span, span_of
from askproof.spec.values import TEMPORAL, Value
from askproof.text.dates import PartialDate, parse_date
from askproof.text.patterns import Cue
from askproof.text.words import stems

_RELATIVE = re.compile(
    r"\b(?:(?!last day\b)(?P<side>this|last|past|previous) (?:(?P<count>\d{1,3}) )?(?P<unit>day"
    r"|week|month|quarter|year)s?"
    r"(?! of)|(?P<word>yesterday|ytd|mtd|qtd|(?:year|month|quarter)[ -]to[ -]date))\b"
    r"|(?P<han>上个?月|[本这]个?月|去年|今年|上个?季度|本季度|上周|本周|昨天)",
    re.I,
)
_HAN_UNITS = {"月": "month", "年": "year", "度": "quarter", "周": "week", "天": "day"}
_OF_TIME = Cue(
    r"(?:day|week|month|quarter|year|hour|decade|centur|season|date|period|fiscal|annual|recent|holiday)\w*|today"
    r"|yesterday|tomorrow|[ymq]td|[ymq]o[ymq]|now|current\w*|still|so far|ago|since|until|overdue"
    r"|expired?|active|upcoming"
    r"|new|spring|summer|autumn|fall|winter|christmas|[hq][1-4]|fy\d*|\d+s|" + "|".join(MONTHS),
    "[天日周月季年]|[最目]前|最近|现在|[同环]比",
)
_SHIFTED = Cue(
    r"fiscal|fy\d*|before|after|since|until|than|same|compar\w+|vs|versus|grow\w*|change",
    "[同环]比|财年|[前后]",
)
_TIME_NAMES = frozenset({"year", "yr", "month", "quarter", "date", "day", "week", "period", "time"})


def unused_periods(question: ParsedQuestion, outline: QueryOutline, today: date) -> Iterator[str]:
    text = question.without(one for one in used_names(question, outline) if not re.search(r"\d{4}", one))
    held = [period for value in outline.constants for period in _periods_of(value)]
    timed = [
        one for one in outline.fields if one.type in TEMPORAL or _TIME_NAMES.intersection(stems(one.name))
    ]
    for start, end, period in question.periods:
        said = text[start:end]
        # With no date in the query, a year is left to the rule for numbers, and a month alone may be a name.
        if "·" in said or said == "May" or (not timed and (period.is_year or not period.year)):
            continue
        if not _is_used(period, held, outline, exact=not _SHIFTED.search(text)):
            yield f"The question says {said}, but the query's dates do not."
    for found in _RELATIVE.finditer(text):
        if not outline.reads_clock and not held and not any(one.field in timed for one in outline.tests):
            yield f"The question says '{found[0]}', but the query is not limited to any period."
        elif not outline.reads_clock and not _SHIFTED.search(text) and not question.periods:
            yield from _other_period(found, outline, today, question.catalog.definitions.fiscal_year_start)


def unasked_periods(question: ParsedQuestion, outline: QueryOutline) -> Iterator[str]:
    context = question.context
    if (
        context.periods
        or context.quoted
        or _OF_TIME.search(context.text)
        or re.search(r"\d{4}|\d/\d", context.text)
    ):
        return
    for test in outline.tests:
        if test.filters and test.field and test.field.type in TEMPORAL and any(map(_periods_of, test.values)):
            if not outline.metrics:
                yield f"The question names no period, but the query keeps only {test.text}."
            return


def _periods_of(value: Value) -> list[PartialDate]:
    """A date, and the day before it, which is the last of a range that stops there."""
    if isinstance(value, date):
        return [PartialDate.of(value), PartialDate.of(value - timedelta(value != date.min))]
    period = parse_date(str(value).strip("%").rstrip("-")) if isinstance(value, str | int) else None
    if period and period.year and period.month and period.day:
        return _periods_of(date(period.year, period.month, 1) + timedelta(period.day - 1))
    return [period] if period else []


def _is_used(period: PartialDate, held: list[PartialDate], outline: QueryOutline, *, exact: bool) -> bool:
    numbers = {number for value in outline.constants for number in numbers_in(value)}
    if not exact:
        return bool(held) or not numbers.isdisjoint(period.parts)
    starts = [one for value in outline.constants for one in _periods_of(value)[:1]]
    if period.is_year:
        after = [one for one in outline.tests if one.op in ("gt", "lt") and one.values]
        beside = any(
            abs(number - (period.year or 0)) == 1
            for one in after
            if one.op == "gt"
            for number in numbers_in(one.values[0])
        )
        return (
            any(one.year == period.year for one in starts)
            or period.year in numbers
            or beside
            or _ends_in(period, outline)
        )
    if any(period.meets(one) and not one.is_year for one in starts) or _ends_in(period, outline):
        return True
    parts = {period.month} if period.month else {period.quarter, 3 * (period.quarter or 0)}
    by_parts = not any(one.month and one.year for one in held) and not numbers.isdisjoint(parts)
    return by_parts and (period.year is None or period.year in numbers or period.year % 100 in numbers)


def _ends_in(period: PartialDate, outline: QueryOutline) -> bool:
    """`< 2025-01-01` ends in 2024, unless it is all that a range has of that year."""
    ends = [
        one
        for test in outline.tests
        if test.op == "lt"
        for value in test.values
        for one in _periods_of(value)[1:]
    ]
    return any(period.meets(one) for one in ends)


def _other_period(
    found: re.Match[str], outline: QueryOutline, today: date, fiscal_start: int
) -> Iterator[str]:
    """Checks a relative period. The calendar period and the rolling one both pass, give or take a day."""
    span = _span(found, today, fiscal_start)
    starts = [
        period
        for test in outline.tests
        if test.op in ("gt", "gte", "eq", "like") and not test.negated
        for value in test.values
        for period in _periods_of(value)[:1]
        if period.year
    ]
    if not starts or span.start is None:
        return
    fair = [span.start]
    if found["unit"] and found["side"].lower() != "this":
        step, count = STEPS[found["unit"].lower()], int(found["count"] or 1)  # type: ignore[index]
        fair += [(step * -count).after(today), *([step.after(span.start)] if count > 1 else [])]
    days = [PartialDate.of(day + timedelta(slack)) for day in fair for slack in (-1, 0, 1)]
    if not any(day.meets(start) for day in days for start in starts):
        yield f"'{found[0]}' is {span}, but the query's dates are others."


def _span(found: re.Match[str], today: date, fiscal_start: int) -> Span:
    name = found[0]
    if found["han"]:
        name = f"{'this' if name[0] in '本这今' else 'last'} {_HAN_UNITS[name[-1]]}"
    return span_of(name, today, fiscal_start)
