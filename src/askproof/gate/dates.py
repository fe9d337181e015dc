"""Periods and grains, applied to a date column."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

from askproof.gate.context import Context, time_zone
from askproof.gate.time_axes import as_time, time_field
from askproof.spec.calendar import MONTHS, STEPS, Span, start_of
from askproof.spec.errors import Rejected
from askproof.spec.plans import (
    Column,
    Constant,
    Derived,
    Expr,
    Local,
    Named,
    Predicate,
    Truncate,
    all_of,
    walk,
)
from askproof.spec.requests import Grain
from askproof.spec.values import TEMPORAL
from askproof.text.labels import day_words
from askproof.text.time_labels import read_label

_FINEST_FIRST = ("day", "week", "month", "quarter", "year")


def moment(context: Context, subject: Expr, when: date) -> Constant:
    """A day's start, or a time, as a constant that compares with the subject."""
    if isinstance(subject, Derived) and subject.finest:
        when = _on_period_start(context, subject, subject.finest, when)
    if not isinstance(when, datetime):
        if subject.type == "date":
            return Constant(when, "date")
        when = datetime.combine(when, time())
    zone = time_zone(context.zone)
    if subject.type == "timestamptz":
        return Constant(_in_zone(when.replace(tzinfo=when.tzinfo or zone), UTC), "timestamptz")
    return Constant(_in_zone(when, zone).replace(tzinfo=None) if when.tzinfo else when, "timestamp")


def last_moment(subject: Expr) -> Constant:
    """The end of the calendar, as a constant that compares with the subject."""
    if subject.type == "date":
        return Constant(date.max, "date")
    if subject.type == "timestamptz":
        return Constant(datetime.max.replace(tzinfo=UTC), "timestamptz")
    return Constant(datetime.max, "timestamp")


def _in_zone(when: datetime, zone: tzinfo) -> datetime:
    """A time that the zone would take past an end of the calendar stays at that end."""
    try:
        return when.astimezone(zone)
    except OverflowError:
        return (datetime.max if when.year == date.max.year else datetime.min).replace(tzinfo=zone)


def _on_period_start(context: Context, subject: Derived, finest: Grain, when: date) -> date:
    start = start_of(finest, _day(context, when), subject.first_month)
    if start == when:
        return when
    if when == context.today + timedelta(1):
        context.notes.add("caution", f"The data holds whole {finest}s, so all of this one counts.")
        return STEPS[finest].after(start)
    fiscal = f" Name a fiscal year, such as FY{start.year + 1}." if subject.first_month != 1 else ""
    raise _too_fine(subject, f"a period that starts or ends within one cannot be taken from it.{fiscal}")


def _too_fine(subject: Derived, consequence: str) -> Rejected:
    return Rejected(f"{subject.source}.{subject.name} holds whole {subject.finest}s, so {consequence}")


def require_grain(subject: Expr, grain: Grain, what: str) -> None:
    """Refuses what needs a finer time than the subject has."""
    if (
        isinstance(subject, Derived)
        and subject.finest
        and _FINEST_FIRST.index(grain) < _FINEST_FIRST.index(subject.finest)
    ):
        raise _too_fine(subject, f"it has no {what}.")


def within(context: Context, subject: Expr, span: Span) -> Expr:
    subject = require_dates(context, subject)
    test = all_of(
        Predicate("gte", (subject, moment(context, subject, span.start))) if span.start else None,
        Predicate("lt", (subject, moment(context, subject, span.stop))) if span.stop else None,
    )
    assert test is not None
    labels = _among_labels(context, subject, span)
    return Derived(labels, type="boolean", means=test) if labels else test


def _among_labels(context: Context, subject: Expr, span: Span) -> Expr | None:
    """The same test as a list of stored labels, where all are known. It spares the engine reading each row's."""
    if not isinstance(subject, Derived) or not subject.finest or context.matching == "exact":
        return None
    column, *others = {one for one in walk(subject) if isinstance(one, Column)}
    fact = time_field(context, column)
    if others or column.type != "text" or not fact or fact.role not in ("year_quarter", "year_month"):
        return None
    if (
        context.probe.is_large(column.source)
        or not (stored := context.probe.values(column.source, column.name)).complete
    ):
        return None
    days = {label: day for label in sorted(stored.values) if (day := read_label(fact.role, label))}
    kept = [label for label, day in days.items() if (span.start or date.min) <= day < (span.stop or date.max)]
    if not kept or len(days) < len(stored.values):
        return None
    return Predicate("in", (column, *(Constant(label, "text") for label in kept)))


def wall_clock(context: Context, subject: Expr) -> Expr:
    subject = require_dates(context, subject)
    return Local(subject, context.zone) if subject.type == "timestamptz" else subject


def truncate(context: Context, subject: Expr, grain: Grain) -> Truncate:
    subject = require_dates(context, subject)
    require_grain(subject, grain, f"{grain}s")
    first_month = context.fiscal_start if grain in ("quarter", "year") else 1
    if isinstance(subject, Derived) and subject.finest == grain:
        first_month = subject.first_month
    elif isinstance(subject, Derived) and subject.finest == "quarter" and first_month % 3 != 1:
        raise _too_fine(subject, f"it has no years that start in {MONTHS[first_month - 1].title()}.")
    starts = "; weeks start on Monday" if grain == "week" else ""
    if first_month != 1:
        starts = f"; the year starts in {MONTHS[first_month - 1].title()}"
    if isinstance(subject, Named):
        context.notes.add("method", f"Each {grain} is by {describe(context, subject)}{starts}.")
    return Truncate(wall_clock(context, subject), grain, first_month)


def describe(context: Context, column: Named) -> str:
    if isinstance(column, Derived) and column.finest:
        return f"{column.source}.{column.name}"
    zone = f"in time zone {context.zone}" if column.type == "timestamptz" else "as stored, with no time zone"
    return f"{column.source}.{column.name} ({zone})"


def note_coverage(context: Context, column: Named, span: Span) -> None:
    held = None if _is_covered(context, column, span) else _days_held(context, column)
    if held is None:
        return
    first, last = held
    covered = f"it runs from {day_words(first)} to {day_words(last)}"
    if (span.start and span.start > last) or (span.last and span.last < first):
        context.notes.add("caution", f"The data has nothing in this period: {covered}.")
    elif (span.start and span.start < first) or (span.last and span.last > last):
        start, end = span.start or first, span.last or last
        missing = max((first - start).days, 0) + max((end - last).days, 0)
        # A year whose first order came on 3 January is whole for any reader's purpose.
        matters = 100 * missing > (end - start).days + 1
        context.notes.add(
            "caution" if matters else "data", f"The data covers this period only in part: {covered}."
        )


def _is_covered(context: Context, column: Named, span: Span) -> bool:
    """Whether rows on both sides of a period show that there is nothing to remark."""
    start, end = span.start or span.last, span.last or span.start
    if context.matching == "exact" or not isinstance(column, Column) or not (start and end):
        return False
    # The probe may count days in another zone, and zones lie under two days apart.
    margin = timedelta(2 * (column.type == "timestamptz"))
    return (
        date.min.year < start.year <= end.year < date.max.year
        and not context.probe.is_large(column.source)
        and context.probe.extends_beyond(column.source, column.name, start - margin, end + margin)
    )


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
            "partial_period",
            f"The first {cut.grain} may be incomplete: it is counted from {day_words(first)}.",
        )
    if last < end:
        context.notes.add(
            "partial_period",
            f"The last {cut.grain} may be incomplete: it is counted up to {day_words(last)}.",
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
    if axis := isinstance(column, Derived) and context.catalog.facts.time_axis(column.source, column.name):
        ends = context.catalog.facts.time_range(axis)
        return ends and (ends[0], STEPS[axis.finest or "day"].after(ends[1]) - timedelta(1))
    profile = context.probe.profile(column.source, column.name)
    if profile.low is None:
        return None
    first, last = _day(context, profile.low), _day(context, profile.high)
    grain = _recorded_by(context, column, first, last)
    if grain == "day":
        return first, last
    return start_of(grain, first), STEPS[grain].after(start_of(grain, last)) - timedelta(1)


def _recorded_by(context: Context, column: Named, first: date, last: date) -> Grain:
    """Figures that are all dated on the first day of a month, or all on the last, stand for whole months."""
    form = context.catalog.long_form(column.source)
    if form and (form.long, form.period) == (column.source, column.name):
        return form.grain
    if (
        column.type != "date"
        or last.year == date.max.year
        or (first.day != 1 and (first + timedelta(1)).day != 1)
    ):
        return "day"
    days = {first, last, *context.catalog.facts.table(column.source).sample.present(column.name)}
    for grain in ("year", "quarter", "month") if len(days) > 2 else ():
        for shift in (timedelta(0), timedelta(1)):
            if all(start_of(grain, day + shift) == day + shift for day in days):
                return grain
    return "day"


def _day(context: Context, when: date) -> date:
    if not isinstance(when, datetime):
        return when
    return (_in_zone(when, time_zone(context.zone)) if when.tzinfo else when).date()


def require_dates(context: Context, subject: Expr) -> Expr:
    """The subject, read as time."""
    subject = as_time(context, subject)
    if fact := time_field(context, subject):
        raise Rejected(f"{fact.source}.{fact.field} holds a {fact.role} with no year, so it names no period.")
    if subject.type not in TEMPORAL:
        name = f"'{subject.name}'" if isinstance(subject, Named) else "That column"
        raise Rejected(f"{name} holds {subject.type} values, not dates.")
    return subject
