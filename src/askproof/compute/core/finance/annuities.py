"""Level payments and loans."""

import math

import numpy as np
import pyxirr

from askproof.compute.core._types import (
    Array,
    Record,
    positive,
    require,
)
from askproof.compute.core.finance._discounting import checked_rate, payments, solved


def pv(
    rate: float, periods: float, payment: float = 0.0, future_value: float = 0.0, at_start: bool = False
) -> float:
    """The present value of level payments and a final sum. As in spreadsheets, money paid out is negative.

    Also: present value, annuity
    """
    return solved(pyxirr.pv(rate, periods, payment, future_value, pmt_at_beginning=at_start))


def fv(
    rate: float, periods: float, payment: float = 0.0, present_value: float = 0.0, at_start: bool = False
) -> float:
    """The future value of level payments and a first sum. As in spreadsheets, money paid out is negative.

    Also: future value, savings
    """
    return solved(pyxirr.fv(rate, periods, payment, present_value, pmt_at_beginning=at_start))


def pmt(
    rate: float, periods: float, present_value: float, future_value: float = 0.0, at_start: bool = False
) -> float:
    """The level payment at a rate per period. As in spreadsheets, money paid out is negative.

    Also: annuity payment
    """
    positive(periods=periods)
    return solved(pyxirr.pmt(rate, periods, present_value, future_value, pmt_at_beginning=at_start))


def nper(
    rate: float, payment: float, present_value: float, future_value: float = 0.0, at_start: bool = False
) -> float:
    """How many level payments are needed. As in spreadsheets, money paid out is negative.

    Also: number of periods, time to pay off
    """
    periods = solved(pyxirr.nper(rate, payment, present_value, future_value, pmt_at_beginning=at_start))
    return solved(periods if periods >= 0 else None)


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
    return checked_rate(found, balance)


def loan_payment(principal: float, annual_rate: float, years: float, payments_per_year: int = 12) -> float:
    """The level payment that repays a loan; monthly unless stated. The rate is a fraction: 0.05 is 5%.

    Also: mortgage payment, monthly payment, installment, emi
    """
    count = payments(years, payments_per_year)
    return -pmt(annual_rate / payments_per_year, count, principal)


def loan_balance(
    principal: float, annual_rate: float, years: float, payments_made: int, payments_per_year: int = 12
) -> float:
    """What is still owed on a loan after some payments.

    Also: remaining balance, outstanding principal
    """
    left = payments(years, payments_per_year) - payments_made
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
    count, each = payments(years, payments_per_year), annual_rate / payments_per_year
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
