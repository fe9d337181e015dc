"""Random row expressions, and their values in plain Python."""

import math
import re
from datetime import UTC, date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal

SECONDS = {"second": 1, "minute": 60, "hour": 3_600, "day": 86_400, "week": 604_800}
PARTS = {
    "weekday": lambda day: day.isoweekday(),
    "day_of_month": lambda day: day.day,
    "month_of_year": lambda day: day.month,
    "quarter_of_year": lambda day: (day.month + 2) // 3,
    "year_number": lambda day: day.year,
}


def call(function, *of, **options):
    return {"function": function, "of": list(of), **options}


def random_number(dice, table, condition):
    """An expression whose value is a number."""
    n, price, x, day, moment = (f"{table}.{name}" for name in ("n", "price", "x", "day", "moment"))
    some, exact = dice.choice([n, price, x]), dice.choice([n, price])
    ends = dice.sample([day, moment, call("date", {"text": "2024-01-31"})], 2)
    return dice.choice(
        [
            call("coalesce", exact, dice.choice([n, price, 0, 0.5])),
            call("coalesce", x, exact),
            call("abs", some),
            call("round", some, digits=dice.choice([0, 1, 3])),
            call("round", {"op": "multiply", "left": price, "right": 0.25}, digits=2),
            call(dice.choice(["floor", "ceil", "integer"]), some),
            call("number", call("concat", n, {"text": dice.choice([".25", "x", "e1"])})),
            call("number", call("concat", n, {"text": ".125 "}), digits=2),
            call(dice.choice(list(PARTS)), dice.choice([day, moment])),
            call("hour", dice.choice([moment, call("from_unix", price)])),
            call("date_diff", *ends, unit=dice.choice([*SECONDS, "month", "year"])),
            call("weekday", call("make_date", 2024, n, call("day_of_month", day))),
            {
                "case": [{"when": {"conditions": [condition]}, "then": exact}],
                "else": dice.choice([n, 0.5, None]),
            },
        ]
    )


def _rounded(number, digits):
    if not isinstance(number, float):
        return number if isinstance(number, int) else number.quantize(Decimal(10) ** -digits, ROUND_HALF_UP)
    if abs(number) >= 2**52 / 10**digits:
        return number
    return math.copysign(math.floor(abs(number) * 10**digits + 0.5), number) / 10**digits + 0.0


def _whole(number, whole):
    return None if isinstance(number, float) and abs(number) > 2**53 else int(whole)


def _date_diff(start, end, unit):
    both_dates = type(start) is type(end) is date
    start, end = (one if isinstance(one, datetime) else datetime.combine(one, time()) for one in (start, end))
    if unit in SECONDS:
        passed = (end - start) / timedelta(seconds=SECONDS[unit])
        return int(passed) if both_dates and unit == "day" else passed
    if end < start:
        return -_date_diff(end, start, unit)
    months = (end.year - start.year) * 12 + end.month - start.month - (end.day < start.day)
    return months if unit == "month" else months // 12


def apply(expression, cells):
    function, first = expression["function"], cells[0]
    if function == "coalesce":
        return next((cell for cell in cells if cell is not None), None)
    if None in cells:
        return None
    match function:
        case "abs":
            return abs(first)
        case "round":
            return _rounded(first, expression["digits"])
        case "floor" | "ceil":
            return _whole(first, getattr(math, function)(first))
        case "integer":
            return _whole(first, _rounded(first, 0))
        case "concat":
            return "".join(map(str, cells))
        case "number" if "digits" in expression:
            return _rounded(Decimal(first), expression["digits"])
        case "number":
            return float(first) if re.fullmatch(r"[-\d.e]+", first) else None
        case "date":
            return date.fromisoformat(first)
        case "from_unix":
            return datetime.fromtimestamp(float(first), UTC)
        case "hour":
            return first.hour
        case "date_diff":
            return _date_diff(*cells, expression["unit"])
        case "make_date":
            try:
                return date(*map(int, cells))
            except ValueError:
                return None
    return PARTS[function](first)
