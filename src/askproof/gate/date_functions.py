"""Date functions of one row: parts, differences, and dates made from other values."""

from askproof.gate import dates
from askproof.gate.arithmetic import calculate
from askproof.gate.context import Context
from askproof.gate.conversions import (
    choose,
    date_constant,
    digits_in,
    floored,
    text_part,
    to_integer,
    to_number,
    whole,
)
from askproof.spec.errors import Rejected
from askproof.spec.plans import Apply, Calculate, Constant, Expr, Extract, Local, Predicate, Truncate, negate
from askproof.spec.requests import DatePart, TimeUnit

_MICROSECONDS = {
    "millisecond": 10**3,
    "second": 10**6,
    "minute": 60 * 10**6,
    "hour": 3_600 * 10**6,
    "day": 86_400 * 10**6,
    "week": 604_800 * 10**6,
}
_ISO_DAY = (
    "^ *([0-9]{4})-[0-9]{2}-[0-9]{2}(?:[ T].*)?$",
    "^ *[0-9]{4}-([0-9]{2})",
    "^ *[0-9]{4}-[0-9]{2}-([0-9]{2})",
)
_MINUTES = r"(?::[0-5][0-9]){1,2}(?:\.[0-9]+)? *"


def date_part(context: Context, subject: Expr, part: DatePart) -> Expr:
    if part == "hour" and subject.type == "date":
        raise Rejected("That column holds dates with no time of day, so it has no hour.")
    if part == "hour" and subject.type in ("time", "text"):
        return Extract(subject, part) if subject.type == "time" else _hour_in_text(subject)
    if part == "weekday":
        context.notes.add("method", "Weekdays run from 1 (Monday) to 7 (Sunday).")
    return Extract(dates.wall_clock(context, subject), part)


def _hour_in_text(text: Expr) -> Expr:
    """The hour of `14:05` or `2:05 pm`."""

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


def make_date(year: Expr, month: Expr | None = None, day: Expr | None = None) -> Expr:
    parts = (year, month or whole(1), day or whole(1))
    return Apply("make_date", tuple(map(to_integer, parts)), type="date")


def to_date(context: Context, value: Expr) -> Expr:
    value = date_constant(value)
    if value.type == "text":
        return make_date(*(digits_in(value, pattern) for pattern in _ISO_DAY))
    return value if value.type == "date" else Truncate(dates.wall_clock(context, value), "day")


def from_unix(value: Expr, unit: TimeUnit) -> Expr:
    if unit not in ("second", "millisecond"):
        raise Rejected("A Unix time counts in the unit second or millisecond.")
    value, size = to_number(value), _MICROSECONDS[unit]
    # Within 2**53 microseconds of 1970, which is 285 years, every engine is exact.
    inside = Predicate("lt", (Apply("abs", (value,), type=value.type), whole(2**53 // size)))
    count = to_integer(calculate("multiply", Apply("float", (value,)), whole(size)))
    return choose([inside], [Apply("instant", (count,), type="timestamptz")])


def date_diff(context: Context, start: Expr, end: Expr, unit: TimeUnit) -> Expr:
    """From `start` to `end`: whole months or years as an age counts them, or else the time that passed."""
    start, end = date_constant(start), date_constant(end)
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
    return calculate("divide", passed, Constant(_MICROSECONDS[unit], "integer"))


def calendar_diff(context: Context, start: Expr, end: Expr, unit: TimeUnit) -> Expr:
    """How many times a new unit begins between `start` and `end`, as SQL's DATEDIFF counts."""
    context.notes.add("method", f"Calendar {unit}s are counted by how often a new one begins.")
    ends = [date_constant(start), date_constant(end)]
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
        return floored(calculate("divide", count, whole(_MICROSECONDS[unit])))

    return calculate("subtract", number_of(last), number_of(first))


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
