"""Discounting, and solving for a rate."""

import math
from collections.abc import Callable

import numpy as np

from askproof.compute.core._types import (
    Array,
    Floats,
    positive,
    require,
)


def solved(value: float | None) -> float:
    if value is None or not math.isfinite(value):
        raise ValueError("no solution exists; check that money paid and money received have opposite signs")
    return value


def checked_rate(found: float | None, balance: Callable[[float], float]) -> float:
    """Newton's method can miss a root, or stop short of one. The balance is then searched for a change of sign.

    `balance` takes log(1 + rate).
    """
    if found is not None and -1 < found < math.inf:
        at = math.log1p(found)
        below, above = balance(at - 1e-4), balance(at + 1e-4)
        # It may only touch zero there.
        if (below > 0) != (above > 0) or abs(balance(at)) < 0.5 * min(abs(below), abs(above)):
            return found
    from scipy.optimize import brentq

    steps = np.geomspace(1e-9, 30, 300)
    logs = np.concatenate([-steps[::-1], steps])
    changes = np.flatnonzero(np.diff([balance(log) > 0 for log in logs]))
    roots = [math.expm1(brentq(balance, logs[at], logs[at + 1], xtol=1e-18)) for at in changes]
    require(len(roots) < 2, f"several rates fit, near {', '.join(f'{root:.4f}' for root in roots)}")
    return solved(roots[0] if roots else None)


@np.errstate(over="ignore")  # A distant cash flow is worth nothing.
def discounted(rate: float, cashflows: Floats, times: Array) -> Array:
    require(rate > -1, "the rate must be above -1")
    return cashflows / np.float_power(1 + rate, times)


def payments(years: float, per_year: int) -> int:
    positive(years=years, payments_per_year=per_year)
    require(
        math.isclose(years * per_year, round(years * per_year)), "the term must be a whole number of payments"
    )
    return round(years * per_year)
