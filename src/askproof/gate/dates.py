"""Periods and grains, applied to a date column."""

from datetime import UTC, date, datetime, time, timedelta

from askproof.gate.context import Context, time_zone
from askproof.spec.calendar import MONTHS, STEPS, Span, start_of
from askproof.spec.errors import Rejected
from askproof.spec.plans import Constant, Expr, Local, Named, Predicate, Truncate, all_of
from askproof.spec.requests import Grain
from askproof.spec.values import TEMPORAL


def as_time(context: Context, subject: Expr) -> Expr:
    return subject


def moment(context: Context, subject: Expr, when: date) -> Constant:
    """A day's start, or a time, as a constant that compares with the subject."""
    if not isinstance(when, datetime):
        if subject.type == "date":
            return Constant(when, "date")
        when = datetime.combine(when, time())
    zone = time_zone(context.zone)
    if subject.type == "timestamptz":
        return Constant(when.replace(tzinfo=when.tzinfo or zone).astimezone(UTC), "timestamptz")
    return Constant(when.astimezone(zone).replace(tzinfo=None) if when.tzinfo else when, "timestamp")


def within(context: Context, subject: Expr, span: Span) -> Expr:
    _require_dates(subject)
    test = all_of(
        Predicate("gte", (subject, moment(context, subject, span.start))) if span.start else None,
        Predicate("lt", (subject, moment(context, subject, span.stop))) if span.stop else None,
    )
    assert test is not None
    return test


def wall_clock(context: Context, subject: Expr) -> Expr:
    _require_dates(subject)
    return Local(subject, context.zone) if subject.type == "timestamptz" else subject


def truncate(context: Context, subject: Expr, grain: Grain) -> Truncate:
    first_month = context.fiscal_start if grain in ("quarter", "year") else 1
    starts = "; weeks start on Monday" if grain == "week" else ""
    if first_month != 1:
        starts = f"; the year starts in {MONTHS[first_month - 1].title()}"
    if isinstance(subject, Named):
        context.notes.add("method", f"Each {grain} is by {describe(context, subject)}{starts}.")
    return Truncate(wall_clock(context, subject), grain, first_month)


def describe(context: Context, column: Named) -> str:
    zone = f"in time zone {context.zone}" if column.type == "timestamptz" else "as stored, with no time zone"
    return f"{column.source}.{column.name} ({zone})"


def note_coverage(context: Context, column: Named, span: Span) -> None:
    held = _days_held(context, column)
    if held is None:
        return
    first, last = held
    covered = f"{column.source}.{column.name} runs from {first} to {last}"
    if (span.start and span.start > last) or (span.last and span.last < first):
        context.notes.add("caution", f"The data has nothing {span}: {covered}.")
    elif (span.start and span.start < first) or (span.last and span.last > last):
        context.notes.add("caution", f"The data covers the period {span} only in part: {covered}.")


def note_partial_ends(context: Context, cut: Truncate, span: Span | None) -> None:
    """Notes a first or last period that the data covers only in part, which could look like a drop."""
    column = cut.operand.operand if isinstance(cut.operand, Local) else cut.operand
    held = _days_held(context, column) if isinstance(column, Named) else None
    if held is None:
        return
    first = max(held[0], span.start) if span and span.start else held[0]
    last = min(held[1], span.last) if span and span.last else held[1]
    if first > last or last.year == date.max.year:
        return
    end = STEPS[cut.grain].after(start_of(cut.grain, last, cut.first_month)) - timedelta(1)
    if start_of(cut.grain, first, cut.first_month) < first:
        context.notes.add(
            "partial_period", f"The first {cut.grain} may be incomplete: it is counted from {first}."
        )
    if last < end:
        context.notes.add(
            "partial_period", f"The last {cut.grain} may be incomplete: it is counted up to {last}."
        )


def _days_held(context: Context, column: Named) -> tuple[date, date] | None:
    if context.matching == "exact":
        return None
    if context.probe.is_large(column.source):
        context.notes.add(
            "partial_period",
            f"{column.source} is large, so the dates that {column.name} covers were not looked up: "
            "a period may be incomplete.",
        )
        return None
    profile = context.probe.profile(column.source, column.name)
    if profile.low is None:
        return None
    return _day(context, profile.low), _day(context, profile.high)


def _day(context: Context, when: date) -> date:
    if not isinstance(when, datetime):
        return when
    return (when.astimezone(time_zone(context.zone)) if when.tzinfo else when).date()


def _require_dates(subject: Expr) -> None:
    if subject.type not in TEMPORAL:
        name = f"'{subject.name}'" if isinstance(subject, Named) else "That column"
        raise Rejected(f"{name} holds {subject.type} values, not dates.")
