"""Arithmetic with one rounding, at the end, so that every engine gives the same bits."""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any

from askproof.spec.cancellation import checked
from askproof.spec.values import Type, Value

# An int, Decimal or Fraction is exact. A float is a stored value, NaN or an infinity.
Number = int | Decimal | Fraction | float

_WIDE = Context(prec=1000)
_OPERATIONS: dict[str, Callable[[Any, Any], Number]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
}


class PowerSum:
    """Adds numbers, or their squares, without error."""

    def __init__(self, power: int = 1, values: Iterable[int | float | None] = ()) -> None:
        self._power = power
        self._by_denominator: defaultdict[int, int] = defaultdict(int)
        self._beyond: float | None = None
        for value in values:
            self.step(value)

    def step(self, value: int | float | None) -> None:
        if value is None:
            return
        if math.isfinite(value):
            numerator, denominator = value.as_integer_ratio()
            self._by_denominator[denominator] += numerator**self._power
        else:
            self._beyond = value**self._power + (self._beyond or 0.0)

    def total(self) -> Number | None:
        if self._beyond is not None or not self._by_denominator:
            return self._beyond
        largest = max(self._by_denominator)
        numerator = sum(
            part * (largest // under) ** self._power for under, part in self._by_denominator.items()
        )
        return Fraction(numerator, largest**self._power)


def is_finite(number: Number) -> bool:
    return not isinstance(number, float) or math.isfinite(number)


def calculate(op: str, left: Number | None, right: Number | None) -> Number | None:
    if left is None or right is None or (op == "divide" and not right):
        return None
    if is_finite(left) and is_finite(right):
        return _OPERATIONS[op](Fraction(left), Fraction(right))
    return _OPERATIONS[op](to_float(left), to_float(right))


def round_half_up(number: Number | None, digits: int) -> Number | None:
    """Halves go away from zero."""
    if number is None or not is_finite(number):
        return number
    steps = math.floor(abs(Fraction(number)) * 10**digits + Fraction(1, 2))
    return Fraction(steps if number >= 0 else -steps, 10**digits)


def total(numbers: Iterable[Number]) -> Number | None:
    result: Number | None = None
    for number in numbers:
        result = number if result is None else calculate("add", result, number)
    return result


def variance(count: int, plain: Number | None, squares: Number | None) -> Number | None:
    """The sample variance."""
    if count < 2 or plain is None or squares is None:
        return None
    if not (is_finite(plain) and is_finite(squares)):
        return math.nan
    # Whole numbers, since each step in fractions would seek a common factor.
    (total, under), (squared, below) = plain.as_integer_ratio(), squares.as_integer_ratio()
    return Fraction(count * squared * under**2 - total**2 * below, count * (count - 1) * below * under**2)


def square_root(number: Number | None) -> Number | None:
    """Near enough that rounding it to a float rounds the true root."""
    if number is None or not is_finite(number) or not number:
        return number
    square = Fraction(number)
    shift = max(0, 70 - (square.numerator.bit_length() - square.denominator.bit_length()) // 2)
    scaled, remainder = divmod(square.numerator << 2 * shift, square.denominator)
    root = math.isqrt(scaled)
    inexact = bool(remainder) or root * root != scaled
    return Fraction(2 * root + inexact, 2 << shift)


def interpolate(count: int, percentile: Decimal, low: Number | None, high: Number | None) -> Number | None:
    """A percentile of `count` values, from the two that it lies between."""
    weight = (count - 1) * Fraction(percentile) / 100 % 1
    if low is None or not weight or low == high:
        return low
    return calculate("add", calculate("multiply", low, 1 - weight), calculate("multiply", high, weight))


def to_float(number: Number) -> float:
    try:
        return float(number)
    except OverflowError:
        return math.inf if number > 0 else -math.inf


def rounded(values: list[Value], kind: Type) -> list[Value]:
    """Rounds exact numbers to their column's type. Only floats lose anything."""
    if kind == "float":
        return [None if value is None else to_float(value) for value in checked(values)]
    if kind == "integer":
        return [None if value is None else int(value) for value in checked(values)]
    if kind == "decimal" and set(map(type, values)) != {Decimal}:
        return [None if value is None else _to_decimal(value) for value in checked(values)]
    return values


def _to_decimal(number: Number) -> Decimal:
    if isinstance(number, (Decimal, int, float)):  # A test for Fraction is slow to fail.
        return Decimal(number)
    return _WIDE.divide(number.numerator, number.denominator)
