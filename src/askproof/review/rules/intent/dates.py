"""Checks a query's date filters against the period in the question."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from askproof.review.rules.findings import Choice
from askproof.review.rules.intent.coverage import is_timed, numbers_in, used_names
from askproof.review.rules.intent.outline import QueryOutline
from askproof.review.rules.intent.question import ParsedQuestion
from askproof.review.rules.intent.stored_dates import holds_all_rows, is_only_year, picks_its_only_day
from askproof.spec.calendar import STEPS, Span, span_of
from askproof.spec.probe import Probe
from askproof.spec.values import Value
from askproof.text.dates import PartialDate, find_dates, parse_date
from askproof.text.patterns import Cue

_RELATIVE = re.compile(
    r"\b(?:(?!last day\b)(?P<side>this|last|past|previous) (?:(?<!this )(?P<count>[1-9]\d{0,2}) )?"
    r"(?P<unit>day"
    r"|week|month|quarter|year)s?"
    r"(?! of)|(?P<word>yesterday|ytd|mtd|qtd|(?:year|month|quarter)[ -]to[ -]date))\b"
    r"|(?P<han>上个?月|[本这]个?月|去年|今年|上个?季度|本季度|上周|本周|昨天)",
    re.I,
)
_HAN_UNITS = {"月": "month", "年": "year", "度": "quarter", "周": "week", "天": "day"}
_SHIFTED = Cue(
    r"fiscal|fy\d*|before|after|since|until|than|same|compar\w+|vs|versus|grow\w*|change",
    "[同环]比|财年|[前后]",
)


def unused_periods(
    question: ParsedQuestion, outline: QueryOutline, today: date, probe: Probe
) -> Iterator[str]:
    catalog = question.catalog
    text = question.without(one for one in used_names(question, outline) if not re.search(r"\d{4}", one))
    held = [period for value in outline.constants for period in _periods_of(value)]
    timed = list(filter(is_timed, outline.fields))
    limited = bool(held) or outline.reads_clock or any(one.field in timed for one in outline.tests)
    by_period = any(one in timed for one in outline.keys)
    if by_period and not limited:
        # Every period has its own row, and so the one that was asked for has too.
        return
    held += [one for field in outline.fields for _, _, one in find_dates(field.name.replace("_", " "))]
    for start, end, period in question.periods:
        said = text[start:end]
        # With no date in the query, a year is left to the rule for numbers, and a month alone may be a name.
        if "·" in said or said == "May" or (not timed and (period.is_year or not period.year)):
            continue
        if not _is_used(period, held, outline, exact=not _SHIFTED.search(text)):
            is_open = period.is_year and not any(one.year for one in held) and not _SHIFTED.search(text)
            if is_open and period.year and is_only_year(period.year, outline, catalog, probe):
                continue
            unused = f"The question says {said}, but the query's dates do not."
            yield Choice(unused) if by_period and len(question.periods) > 1 and len(held) < 2 else unused
    for found in () if outline.reads_clock else _RELATIVE.finditer(text):
        span = _span(found, today, catalog.definitions.fiscal_year_start)
        if not limited and not held:
            # A column such as `visits_30d` brings its own period.
            if any(_names_span(one.name, found) for one in outline.fields) or (
                not _SHIFTED.search(text) and holds_all_rows(span, outline, catalog, probe)
            ):
                continue
            unlimited = f"The question says '{found[0]}', but the query is not limited to any period."
            # A table that is named for a period may be the very one.
            by_name = any(any(find_dates(one.replace("_", " ").title())) for one in outline.sources)
            yield Choice(unlimited) if by_name else unlimited
        elif not (_SHIFTED.search(text) or question.periods):
            # "November this year" starts in November.
            is_part = any(one.month for _, _, one in find_dates(text[: found.start()][-16:].title()))
            other = [] if is_part else list(_other_period(found, span, outline, today))
            yield from other if other and not picks_its_only_day(span, outline, probe) else ()


def _names_span(name: str, found: re.Match[str]) -> bool:
    return bool(found["count"] and re.search(rf"(?i)(?<!\d){found['count']}[ _]?{found['unit'][0]}", name))


def _periods_of(value: Value) -> list[PartialDate]:
    """A date, and the day before it, which is the last of a range that stops there."""
    if isinstance(value, date):
        return [PartialDate.of(value), PartialDate.of(value - timedelta(value != date.min))]
    period = parse_date(str(value).strip("%").rstrip("-")) if isinstance(value, str | int) else None
    if not period and isinstance(value, str) and re.fullmatch(r"[A-Za-z]{3,9}(?:[-/]\d{4})?", value):
        period = parse_date(re.sub("[-/]", " ", value).title())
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
    if period.quarter and not period.month:
        # The first quarter is `month < 4`.
        stop = 3 * period.quarter + 1
        parts |= {stop for one in outline.tests if one.op == "lt" and stop in one.values}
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


def _other_period(found: re.Match[str], span: Span, outline: QueryOutline, today: date) -> Iterator[str]:
    """Checks a relative period. The calendar period and the rolling one both pass, give or take a day."""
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
