"""Converts row values between types, by rules that hold on every engine."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from askproof.gate.arithmetic import calculate
from askproof.spec.errors import Rejected
from askproof.spec.plans import Apply, Choose, Constant, Expr, Predicate
from askproof.spec.requests import TimeUnit
from askproof.spec.values import NUMERIC, Type

# Digits are bounded so that no engine overflows, and spelled out because \d differs between engines.
_FLOAT = r"^ *\+?(-?(?:[0-9]{1,30}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?) *$"
_DECIMAL = r"^ *\+?(-?(?:[0-9]{1,18}(?:\.[0-9]{0,18})?|\.[0-9]{1,18})) *$"
MICROSECONDS = {
    "millisecond": 10**3,
    "second": 10**6,
    "minute": 60 * 10**6,
    "hour": 3_600 * 10**6,
    "day": 86_400 * 10**6,
    "week": 604_800 * 10**6,
}


def whole(value: int) -> Constant:
    return Constant(value, "integer")


def text_part(value: Expr, pattern: str) -> Expr:
    """The pattern's one group in a text, or null."""
    return Apply("match", (value,), pattern, "text")


def digits_in(value: Expr, pattern: str) -> Expr:
    """The pattern's one group, which is all digits, as an integer."""
    return Apply("integer", (text_part(value, pattern),), type="integer")


def to_number(value: Expr, digits: int | None = None) -> Expr:
    """Text gives a float, or with `digits` an exact decimal. Text that is no plain number gives null."""
    if value.type == "boolean":
        return Apply("integer", (value,), type="integer")
    if value.type != "text":
        return require_number(value, "number") if digits is None else rounded(value, digits)
    if digits is None:
        return Apply("float", (text_part(value, _FLOAT),))
    return Apply("decimal", (text_part(value, _DECIMAL),), digits, "decimal")


def to_integer(value: Expr) -> Expr:
    value = to_number(value, 0)
    return value if value.type == "integer" else Apply("integer", (value,), type="integer")


def to_text(value: Expr) -> Expr:
    if value.type not in ("text", "integer", "date"):
        raise Rejected(f"Only whole numbers and dates can be made text, not {value.type} values.")
    return value if value.type == "text" else Apply("text", (value,), type="text")


def rounded(value: Expr, digits: int) -> Expr:
    require_number(value, "round")
    return value if value.type == "integer" else Apply("round", (value,), digits, value.type)


def floored(value: Expr) -> Expr:
    if require_number(value, "floor").type == "integer":
        return value
    return Apply("integer", (Apply("floor", (value,), type=value.type),), type="integer")


def require_number(value: Expr, function: str) -> Expr:
    if value.type not in NUMERIC:
        raise Rejected(f"{function} needs numbers, not {value.type} values.")
    return value


def date_constant(value: Expr) -> Expr:
    """A text constant as a date. Any other value is returned as it is."""
    if not (isinstance(value, Constant) and isinstance(value.value, str)):
        return value
    try:
        return Constant(date.fromisoformat(value.value), "date")
    except ValueError:
        raise Rejected(f"'{value.value}' is not a date. Write it as 2025-03-14.") from None


def make_date(year: Expr, month: Expr | None = None, day: Expr | None = None) -> Expr:
    parts = (year, month or whole(1), day or whole(1))
    return Apply("make_date", tuple(map(to_integer, parts)), type="date")


def from_unix(value: Expr, unit: TimeUnit) -> Expr:
    if unit not in ("second", "millisecond"):
        raise Rejected("A Unix time counts in the unit second or millisecond.")
    value, size = to_number(value), MICROSECONDS[unit]
    # Within 2**53 microseconds of 1970, which is 285 years, every engine is exact.
    inside = Predicate("lt", (Apply("abs", (value,), type=value.type), whole(2**53 // size)))
    count = to_integer(calculate("multiply", Apply("float", (value,)), whole(size)))
    return choose([inside], [Apply("instant", (count,), type="timestamptz")])


def choose(tests: Sequence[Expr], results: Sequence[Expr]) -> Expr:
    values, kind = common_type(results, "case")
    return Choose(tuple(tests), values, kind)


def common_type(values: Sequence[Expr], function: str) -> tuple[tuple[Expr, ...], Type]:
    """Values that stand in for each other, and the type that holds them all."""
    if any(one.type in ("date", "timestamp") for one in values):
        values = [date_constant(one) for one in values]
    types = {one.type for one in values if not _is_null(one)}
    widest_first: tuple[Type, ...] = ("float", "decimal", "timestamp", *types)
    if not types or types & {"nested", "binary"}:
        raise Rejected(f"{function} needs numbers, text, dates or true and false to choose from.")
    if len(types) > 1 and not (types <= NUMERIC or types == {"date", "timestamp"}):
        raise Rejected(f"The values of {function} must be of one type, not {' and '.join(sorted(types))}.")
    kind = next(one for one in widest_first if one in types)
    return tuple(replace(one, type=kind) if _is_null(one) else one for one in values), kind


def _is_null(value: Expr) -> bool:
    return isinstance(value, Constant) and value.value is None
