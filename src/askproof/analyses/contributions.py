"""Splits a change into contributions that add up to it exactly."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from askproof.analyses.report import number, ratio
from askproof.spec.values import Row, Type

ZERO = Fraction(0)


@dataclass(frozen=True)
class Parts:
    """A figure's total and weight on each side."""

    before: Fraction = ZERO
    before_weight: Fraction = ZERO
    after: Fraction = ZERO
    after_weight: Fraction = ZERO

    @classmethod
    def of(cls, cells: Row) -> "Parts":
        return cls(*map(number, cells))

    def __add__(self, other: "Parts") -> "Parts":
        return Parts(
            self.before + other.before,
            self.before_weight + other.before_weight,
            self.after + other.after,
            self.after_weight + other.after_weight,
        )

    @property
    def rates(self) -> tuple[Fraction | None, Fraction | None]:
        return ratio(self.before, self.before_weight), ratio(self.after, self.after_weight)


def rate_and_mix(segment: Parts, whole: Parts) -> tuple[Fraction, Fraction]:
    """What a segment adds to a ratio's change through its own rate, and through its share of the weight.

    Each is taken at the midpoint of the two sides. A growing segment has a mix effect only as far as its rate
    is off the whole's.
    """
    shares = segment.before_weight / whole.before_weight, segment.after_weight / whole.after_weight
    level = (whole.before / whole.before_weight + whole.after / whole.after_weight) / 2
    added = segment.after / whole.after_weight - segment.before / whole.before_weight
    before, after = segment.rates
    rate = ZERO if before is None or after is None else (after - before) * (shares[0] + shares[1]) / 2
    return rate, added - level * (shares[1] - shares[0]) - rate


def price_volume_mix(product: Parts, whole: Parts) -> tuple[Fraction, Fraction, Fraction]:
    """Price is at the later quantities, and volume at the earlier average price. Mix is the rest."""
    before, after = product.rates
    price = ZERO if before is None or after is None else (after - before) * product.after_weight
    volume = (product.after_weight - product.before_weight) * (whole.rates[0] or ZERO)
    return price, volume, product.after - product.before - price - volume


def adding_up(effects: Sequence[Sequence[Fraction]], total: Fraction, kind: Type) -> list[list[Fraction]]:
    """Each segment's effects, as numbers of this type that add up to `total` in any order with no rounding.

    Floats are rounded to multiples of one power of two. What that leaves over goes to the largest.
    """
    size = max(abs(total), sum((abs(one) for row in effects for one in row), ZERO))
    if kind != "float" or not size:
        return [list(row) for row in effects]
    unit = Fraction(2) ** (math.frexp(size)[1] - 52)
    rounded = [[round(one / unit) * unit for one in row] for row in effects]
    largest = max(rounded, key=lambda row: max(map(abs, row)))
    largest[largest.index(max(largest, key=abs))] += round(total / unit) * unit - sum(map(sum, rounded))
    return rounded
