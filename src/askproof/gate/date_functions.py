"""Date functions of one row: parts, differences, and dates made from other values."""

import re

from askproof.gate import dates
from askproof.gate.arithmetic import calculate
from askproof.gate.context import Context
from askproof.gate.conversions import (
    MICROSECONDS,
    choose,
    date_constant,
    digits_in,
    floored,
    make_date,
    text_part,
    whole,
)
from askproof.gate.time_axes import as_time, in_any_year
from askproof.spec.calendar import STEPS
from askproof.spec.errors import Rejected
from askproof.spec.plans import (
    Apply,
    Calculate,
    Constant,
    Derived,
    Expr,
    Extract,
    Local,
    Named,
    Predicate,
    Truncate,
    negate,
)
from askproof.spec.requests import DatePart, Grain, TimeUnit

_GRAINS: dict[DatePart, Grain] = {
    "year_number": "year",
    "quarter_of_year": "quarter",
    "month_of_year": "month",
}
_ISO_DAY = (
    "^ *([0-9]{4})-[0-9]{2}-[0-9]{2}(?:[ T].*)?$",
    "^ *[0-9]{4}-([0-9]{2})",
    "^ *[0-9]{4}-[0-9]{2}-([0-9]{2})",
)
_MINUTES = r"(?::[0-5][0-9]){1,2}(?:\.[0-9]+)? *"


def date_part(context: Context, subject: Expr, part: DatePart) -> Expr:
    lone = in_any_year(context, subject) if part in ("month_of_year", "quarter_of_year") else None
    subject = lone or as_time(context, subject)
    dates.require_grain(subject, _GRAINS.get(part, "day"), part.replace("_", " "))
    if part == "year_number" and isinstance(subject, Derived) and subject.first_month != 1:
        return calculate("add", Extract(subject, part), whole(1))
    if part == "hour" and subject.type == "date":
        raise Rejected("That column holds dates with no time of day, so it has no hour.")
    if part == "hour" and subject.type in ("time", "text"):
        return Extract(subject, part) if subject.type == "time" else _hour_in_text(context, subject)
    if part == "weekday":
        context.notes.add("method", "Weekdays run from 1 (Monday) to 7 (Sunday).")
    return Extract(dates.wall_clock(context, subject), part)


def _hour_in_text(context: Context, text: Expr) -> Expr:
    """The hour of `14:05` or `2:05 pm`."""
    if isinstance(text, Named) and context.matching == "ask":
        seen = context.catalog.facts.table(text.source).sample.present(text.name)
        if seen and not any(re.match(f" *[0-9]+{_MINUTES}", one) for one in seen):
            raise Rejected(f"'{text.name}' holds no times of day such as 14:05, so it has no hour.")

    def has(pattern: str) -> Expr:
        return negate(Predicate("is_null", (text_part(text, pattern),)))

    hour = digits_in(text, f"^ *(0?[1-9]|1[0-2]){_MINUTES}[AaPp][Mm] *$")
    on_dial = choose([Predicate("eq", (hour, whole(12)))], [whole(0), hour])
    return choose(
        [has("([Pp][Mm]) *$"), has("([Aa][Mm]) *$")],
        [
            calculate("add", on_dial, whole(12)),
            on_dial,
            digits_in(text, f"^ *([01]?[0-9]|2[0-3]){_MINUTES}$"),
        ],
    )


def to_date(context: Context, value: Expr) -> Expr:
    value = as_time(context, date_constant(value))
    if value.type == "text":
        return make_date(*(digits_in(value, pattern) for pattern in _ISO_DAY))
    return value if value.type == "date" else Truncate(dates.wall_clock(context, value), "day")


def date_diff(context: Context, start: Expr, end: Expr, unit: TimeUnit) -> Expr:
    """From `start` to `end`: whole months or years as an age counts them, or else the time that passed."""
    start, end = _ends(context, start, end, unit)
    first, last = dates.wall_clock(context, start), dates.wall_clock(context, end)
    if unit == "quarter":
        raise Rejected("date_diff has no unit quarter. Use month, or calendar_diff.")
    if unit in ("month", "year"):
        context.notes.add("method", f"A difference in {unit}s counts whole {unit}s, as an age does.")
        forward, backward = _whole_units(first, last, unit), _whole_units(last, first, unit)
        return choose([Predicate("lte", (first, last))], [forward, calculate("subtract", whole(0), backward)])
    if unit == "day" and first.type == last.type == "date":
        return Calculate("subtract", last, first, "integer")
    if start.type == end.type == "timestamptz":
        first, last = Local(start, "UTC"), Local(end, "UTC")
    context.notes.add("method", f"A difference in {unit}s is the time that passed, with its fraction.")
    passed = calculate("subtract", *(Apply("microseconds", (one,), type="integer") for one in (last, first)))
    return calculate("divide", passed, Constant(MICROSECONDS[unit], "integer"))


def calendar_diff(context: Context, start: Expr, end: Expr, unit: TimeUnit) -> Expr:
    """How many times a new unit begins between `start` and `end`, as SQL's DATEDIFF counts."""
    context.notes.add("method", f"Calendar {unit}s are counted by how often a new one begins.")
    ends = _ends(context, start, end, unit)
    in_utc = unit in ("millisecond", "second", "minute", "hour") and {one.type for one in ends} == {
        "timestamptz"
    }
    first, last = (Local(one, "UTC") if in_utc else dates.wall_clock(context, one) for one in ends)
    if unit == "day":
        return Calculate("subtract", last, first, "integer")

    def number_of(moment: Expr) -> Expr:
        year = Extract(moment, "year_number")
        if unit == "year":
            return year
        if unit in ("month", "quarter"):
            part = Extract(moment, "month_of_year" if unit == "month" else "quarter_of_year")
            return calculate("add", calculate("multiply", year, whole(12 if unit == "month" else 4)), part)
        start = Truncate(moment, "week") if unit == "week" else moment
        count = Apply("microseconds", (start,), type="integer")
        return floored(calculate("divide", count, whole(MICROSECONDS[unit])))

    return calculate("subtract", number_of(last), number_of(first))


def _ends(context: Context, start: Expr, end: Expr, unit: TimeUnit) -> list[Expr]:
    ends = [as_time(context, date_constant(one)) for one in (start, end)]
    for one in ends:
        dates.require_grain(one, next((grain for grain in STEPS if grain == unit), "day"), f"{unit}s")
    return ends


def _whole_units(start: Expr, end: Expr, unit: TimeUnit) -> Expr:
    def gap(part: DatePart) -> Expr:
        return calculate("subtract", Extract(end, part), Extract(start, part))

    def combined(larger: Expr, size: int, smaller: Expr) -> Expr:
        return calculate("add", calculate("multiply", larger, whole(size)), smaller)

    if unit == "month":
        count, rest = combined(gap("year_number"), 12, gap("month_of_year")), gap("day_of_month")
    else:
        count, rest = gap("year_number"), combined(gap("month_of_year"), 100, gap("day_of_month"))
    return calculate("subtract", count, choose([Predicate("lt", (rest, whole(0)))], [whole(1), whole(0)]))
