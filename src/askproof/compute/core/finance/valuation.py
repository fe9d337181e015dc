"""What a business, a product or a customer is worth."""

from askproof.compute.core._types import (
    Record,
    positive,
    require,
)


def roi(cost: float, proceeds: float) -> float:
    """The gain (proceeds less cost) as a fraction of the cost.

    Also: return on investment
    """
    positive(cost=cost)
    return (proceeds - cost) / cost


def perpetuity(payment: float, rate: float, growth: float = 0.0) -> float:
    """The value of a payment that starts next period and grows for ever.

    Also: gordon growth, terminal value, dividend discount model
    """
    require(rate > growth, "the rate must be above the growth")
    return payment / (rate - growth)


def wacc(equity: float, debt: float, equity_cost: float, debt_cost: float, tax_rate: float = 0.0) -> float:
    """The weighted average cost of capital, after tax."""
    require(0 <= tax_rate <= 1, "tax_rate must be a fraction from 0 to 1")
    return (equity * equity_cost + debt * debt_cost * (1 - tax_rate)) / (equity + debt)


def break_even(fixed_costs: float, price: float, unit_cost: float) -> Record:
    """The units and revenue at which profit is zero.

    Also: breakeven point
    """
    require(price > unit_cost, "the price must be above the unit cost")
    units = fixed_costs / (price - unit_cost)
    return {"units": units, "revenue": units * price}


def customer_lifetime_value(margin: float, retention: float, rate: float = 0.0) -> float:
    """The present value of a margin earned now, and again each period that the customer is kept.

    Also: clv, ltv
    """
    require(0 <= retention <= 1 and retention < 1 + rate, "retention must be a fraction below 1")
    return margin * (1 + rate) / (1 + rate - retention)
