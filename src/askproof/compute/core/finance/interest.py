"""Rates that compound."""

import math

from askproof.compute.core._types import (
    Record,
    positive,
    require,
)


def compound_interest(
    principal: float, annual_rate: float, years: float, periods_per_year: int = 1
) -> Record:
    """What a sum grows to, and the interest earned."""
    amount = principal * math.pow(1 + effective_rate(annual_rate, periods_per_year), years)
    return {"amount": amount, "interest": amount - principal}


def effective_rate(annual_rate: float, periods_per_year: int) -> float:
    """The effective yearly rate of a nominal rate that compounds.

    Also: apy, ear, effective annual rate
    """
    positive(periods_per_year=periods_per_year)
    return math.expm1(periods_per_year * math.log1p(annual_rate / periods_per_year))


def nominal_rate(annual_rate: float, periods_per_year: int) -> float:
    """The nominal yearly rate that compounds to an effective one.

    Also: apr
    """
    positive(periods_per_year=periods_per_year)
    return periods_per_year * math.expm1(math.log1p(annual_rate) / periods_per_year)


def real_rate(rate: float, inflation: float) -> float:
    """A rate of return after inflation.

    Also: inflation adjusted, fisher equation
    """
    return (rate - inflation) / (1 + inflation)


def cagr(start_value: float, end_value: float, years: float) -> float:
    """The steady yearly rate that takes one value to another.

    Also: compound annual growth rate, annualized growth
    """
    positive(start_value=start_value, years=years)
    require(end_value >= 0, "end_value must not be negative")
    return math.pow(end_value / start_value, 1 / years) - 1
