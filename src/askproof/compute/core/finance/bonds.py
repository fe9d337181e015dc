"""Bonds, valued on a coupon date."""

import numpy as np

from askproof.compute.core._types import (
    Array,
    Record,
    positive,
)
from askproof.compute.core.finance._discounting import discounted, payments
from askproof.compute.core.finance.cash_flows import irr, npv


def _bond_flows(face: float, coupon_rate: float, years: float, per_year: int) -> Array:
    positive(face=face)
    flows = np.full(payments(years, per_year), face * coupon_rate / per_year)
    flows[-1] += face
    return flows


def bond_price(
    face: float, coupon_rate: float, annual_yield: float, years: float, payments_per_year: int = 2
) -> float:
    """The price of a bond on a coupon date."""
    flows = _bond_flows(face, coupon_rate, years, payments_per_year)
    return npv(annual_yield / payments_per_year, np.append(0, flows))


def bond_yield(
    face: float, coupon_rate: float, price: float, years: float, payments_per_year: int = 2
) -> float:
    """The nominal yearly yield of a bond bought on a coupon date and held to maturity.

    Also: yield to maturity, ytm
    """
    return payments_per_year * irr(
        np.append(-price, _bond_flows(face, coupon_rate, years, payments_per_year))
    )


def bond_duration(
    face: float, coupon_rate: float, annual_yield: float, years: float, payments_per_year: int = 2
) -> Record:
    """Macaulay and modified duration in years, and convexity.

    Also: convexity
    """
    flows = _bond_flows(face, coupon_rate, years, payments_per_year)
    steps, each = np.arange(1, len(flows) + 1), annual_yield / payments_per_year
    worth = discounted(each, flows, steps)
    macaulay = np.average(steps, weights=worth) / payments_per_year
    convexity = np.average(steps * (steps + 1), weights=worth) / ((1 + each) * payments_per_year) ** 2
    return {"macaulay": macaulay, "modified": macaulay / (1 + each), "convexity": convexity}
