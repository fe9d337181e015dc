"""Cash flows, loans, depreciation and bonds. Rates are fractions: 0.05 is 5%."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
import pyxirr

from askproof.compute.core._types import (
    Array,
    Dates,
    Floats,
    Paired,
    Record,
    Series,
    at_least,
    positive,
    require,
)


def _solved(value: float | None) -> float:
    if value is None or not math.isfinite(value):
        raise ValueError("no solution exists; check that money paid and money received have opposite signs")
    return value


def _checked_rate(found: float | None, balance: Callable[[float], float]) -> float:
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
    return _solved(roots[0] if roots else None)


def _balance(cashflows: Floats, times: Array, log: float) -> float:
    """A positive multiple of the net present value, which cannot overflow."""
    return float(cashflows @ np.exp(-log * times - max(0, -log * times.max())))


def _discounted(rate: float, cashflows: Floats, times: Array) -> Array:
    require(rate > -1, "the rate must be above -1")
    with np.errstate(over="ignore"):  # A distant cash flow is worth nothing.
        return cashflows / np.float_power(1 + rate, times)


def _years(dates: Dates) -> Array:
    return (dates - dates.min()).astype(float) / 365


def _only_rate(
    cashflows: Floats, times: Array, guess: float | None, solve: Callable[[float], float | None]
) -> float:
    """Cash flows that change sign more than once can have several rates; picking one would mislead."""
    require(cashflows.min() < 0 < cashflows.max(), "cash flows must hold both a payment and a receipt")
    order = np.argsort(times, kind="stable")
    if guess is None and not pyxirr.is_conventional_cash_flow(cashflows[order]):
        logs = np.linspace(-4.6, 4.6, 2000)  # Rates from -99% to 9,850%.
        above = [_balance(cashflows, times, log) > 0 for log in logs]
        rates = np.expm1(logs[1:][np.diff(above)]).tolist()
        near = ", ".join(f"{rate:.2f}" for rate in rates)
        require(
            len(rates) < 2,
            f"these cash flows have several rates of return, near {near}; choose one with guess",
        )
        guess = rates[0] if rates else None
    return _checked_rate(solve(0.1 if guess is None else guess), partial(_balance, cashflows, times))


def npv(rate: float, cashflows: Series) -> float:
    """Net present value. The first cash flow is today's and is not discounted, unlike in a spreadsheet's NPV.

    Also: net present value, discounted cash flow, dcf
    """
    return float(_discounted(rate, cashflows, np.arange(len(cashflows))).sum())


def irr(cashflows: Series, guess: float | None = None) -> float:
    """The rate per period at which the net present value is zero.

    Also: internal rate of return
    """
    return _only_rate(
        cashflows, np.arange(len(cashflows)), guess, lambda start: pyxirr.irr(cashflows, guess=start)
    )


def mirr(cashflows: Series, finance_rate: float, reinvest_rate: float) -> float:
    """The rate of return with payments financed at one rate and receipts reinvested at another.

    Also: modified internal rate of return
    """
    return _solved(pyxirr.mirr(cashflows, finance_rate, reinvest_rate))


def xnpv(rate: float, cashflows: Paired, dates: Dates) -> float:
    """The value of dated cash flows at the earliest date, at a yearly rate (actual/365).

    Also: npv with dates
    """
    return math.fsum(_discounted(rate, cashflows, _years(dates)))


def xirr(cashflows: Paired, dates: Dates, guess: float | None = None) -> float:
    """The yearly rate of return of dated cash flows (actual/365).

    Also: irr with dates, irregular cash flows, money weighted return
    """
    return _only_rate(
        cashflows, _years(dates), guess, lambda start: pyxirr.xirr(dates, cashflows, guess=start)
    )


def payback_period(cashflows: Series, rate: float = 0.0) -> float:
    """The periods until the running total, discounted if a rate is given, stops being negative for good.

    Also: discounted payback
    """
    flows = _discounted(rate, cashflows, np.arange(len(cashflows)))
    totals = np.cumsum(flows)
    owing = np.flatnonzero(totals < -1e-12 * np.abs(flows).max())
    require(len(owing), "there is no outlay to pay back")
    last = owing[-1]
    require(last < len(flows) - 1, "the outlay is never paid back")
    return float(last - totals[last] / flows[last + 1])


def profitability_index(rate: float, cashflows: Series) -> float:
    """The present value of later cash flows for each unit of the first outlay."""
    require(cashflows[0] < 0, "the first cash flow must be negative")
    return float(1 - npv(rate, cashflows) / cashflows[0])


def equivalent_annuity(rate: float, cashflows: Series) -> float:
    """The level amount each period that has the same net present value.

    Also: equivalent annual cost
    """
    at_least(2, cashflows)
    return -pmt(rate, len(cashflows) - 1, npv(rate, cashflows))


def pv(
    rate: float, periods: float, payment: float = 0.0, future_value: float = 0.0, at_start: bool = False
) -> float:
    """The present value of level payments and a final sum. As in spreadsheets, money paid out is negative.

    Also: present value, annuity
    """
    return _solved(pyxirr.pv(rate, periods, payment, future_value, pmt_at_beginning=at_start))


def fv(
    rate: float, periods: float, payment: float = 0.0, present_value: float = 0.0, at_start: bool = False
) -> float:
    """The future value of level payments and a first sum. As in spreadsheets, money paid out is negative.

    Also: future value, savings
    """
    return _solved(pyxirr.fv(rate, periods, payment, present_value, pmt_at_beginning=at_start))


def pmt(
    rate: float, periods: float, present_value: float, future_value: float = 0.0, at_start: bool = False
) -> float:
    """The level payment at a rate per period. As in spreadsheets, money paid out is negative.

    Also: annuity payment
    """
    positive(periods=periods)
    return _solved(pyxirr.pmt(rate, periods, present_value, future_value, pmt_at_beginning=at_start))


def nper(
    rate: float, payment: float, present_value: float, future_value: float = 0.0, at_start: bool = False
) -> float:
    """How many level payments are needed. As in spreadsheets, money paid out is negative.

    Also: number of periods, time to pay off
    """
    periods = _solved(pyxirr.nper(rate, payment, present_value, future_value, pmt_at_beginning=at_start))
    return _solved(periods if periods >= 0 else None)


def rate(
    periods: float, payment: float, present_value: float, future_value: float = 0.0, at_start: bool = False
) -> float:
    """The interest rate per period of level payments. As in spreadsheets, money paid out is negative.

    Also: implied interest rate
    """
    positive(periods=periods)

    def balance(log: float) -> float:
        # At a gain, the value today. At a loss, the value at the end, which cannot overflow.
        shrunk = math.exp(-abs(log) * periods)
        annuity = -math.expm1(-abs(log) * periods) / abs(math.expm1(log)) if log else periods
        ends = present_value + future_value * shrunk if log > 0 else present_value * shrunk + future_value
        return ends + payment * annuity * (math.exp(log) if at_start else 1)

    found = pyxirr.rate(periods, payment, present_value, future_value, pmt_at_beginning=at_start)
    return _checked_rate(found, balance)


def _payments(years: float, per_year: int) -> int:
    positive(years=years, payments_per_year=per_year)
    require(
        math.isclose(years * per_year, round(years * per_year)), "the term must be a whole number of payments"
    )
    return round(years * per_year)


def loan_payment(principal: float, annual_rate: float, years: float, payments_per_year: int = 12) -> float:
    """The level payment that repays a loan; monthly unless stated. The rate is a fraction: 0.05 is 5%.

    Also: mortgage payment, monthly payment, installment, emi
    """
    count = _payments(years, payments_per_year)
    return -pmt(annual_rate / payments_per_year, count, principal)


def loan_balance(
    principal: float, annual_rate: float, years: float, payments_made: int, payments_per_year: int = 12
) -> float:
    """What is still owed on a loan after some payments.

    Also: remaining balance, outstanding principal
    """
    left = _payments(years, payments_per_year) - payments_made
    require(payments_made >= 0 and left >= 0, "payments_made must be within the term")
    return -pv(
        annual_rate / payments_per_year, left, loan_payment(principal, annual_rate, years, payments_per_year)
    )


def amortization_schedule(
    principal: float, annual_rate: float, years: float, payments_per_year: int = 12
) -> Record:
    """Each loan payment's interest and principal, and the balance after it, unrounded.

    Also: amortization, loan schedule, total interest, ipmt, ppmt
    """
    count, each = _payments(years, payments_per_year), annual_rate / payments_per_year
    payment = loan_payment(principal, annual_rate, years, payments_per_year)
    left: Array = np.arange(count, -1, -1.0)
    owed = -np.array(pyxirr.pv(each, left, payment, 0))
    interest = owed[:-1] * each
    return {
        "period": np.arange(1, count + 1),
        "interest": interest,
        "principal": payment - interest,
        "balance": owed[1:],
        "payment": payment,
        "total_interest": payment * count - principal,
    }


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


def _schedule(cost: float, salvage: float, life: int, charges: Callable[[], Array]) -> Record:
    require(life > 0 and 0 <= salvage <= cost, "life must be above zero, and salvage from 0 to the cost")
    amounts = charges()
    return {
        "period": np.arange(1, life + 1),
        "depreciation": amounts,
        "book_value": cost - np.cumsum(amounts),
    }


def straight_line_depreciation(cost: float, salvage: float, life: int) -> Record:
    """Equal depreciation in each period.

    Also: depreciation, sln
    """
    return _schedule(cost, salvage, life, lambda: np.full(life, (cost - salvage) / life))


def declining_balance_depreciation(cost: float, salvage: float, life: int, factor: float = 2.0) -> Record:
    """Depreciation at factor / life of the book value, never below salvage, as in a spreadsheet's DDB.

    Also: double declining balance, ddb, accelerated depreciation
    """
    positive(factor=factor, life=life)
    book = np.maximum(cost * max(0, 1 - factor / life) ** np.arange(life + 1), salvage)
    return _schedule(cost, salvage, life, lambda: -np.diff(book))


def sum_of_years_depreciation(cost: float, salvage: float, life: int) -> Record:
    """Depreciation in proportion to the periods left.

    Also: syd, sum of years digits
    """
    return _schedule(
        cost, salvage, life, lambda: (cost - salvage) * np.arange(life, 0, -1) / (life * (life + 1) / 2)
    )


def _bond_flows(face: float, coupon_rate: float, years: float, per_year: int) -> Array:
    positive(face=face)
    flows = np.full(_payments(years, per_year), face * coupon_rate / per_year)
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
    worth = _discounted(each, flows, steps)
    macaulay = np.average(steps, weights=worth) / payments_per_year
    convexity = np.average(steps * (steps + 1), weights=worth) / ((1 + each) * payments_per_year) ** 2
    return {"macaulay": macaulay, "modified": macaulay / (1 + each), "convexity": convexity}
