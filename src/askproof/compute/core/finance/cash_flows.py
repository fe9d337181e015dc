"""The value and the rate of return of a series of cash flows."""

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
    Series,
    at_least,
    require,
)
from askproof.compute.core.finance._discounting import checked_rate, discounted, solved
from askproof.compute.core.finance.annuities import pmt


def _balance(cashflows: Floats, times: Array, log: float) -> float:
    """A positive multiple of the net present value, which cannot overflow."""
    return float(cashflows @ np.exp(-log * times - max(0, -log * times.max())))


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
    return checked_rate(solve(0.1 if guess is None else guess), partial(_balance, cashflows, times))


def npv(rate: float, cashflows: Series) -> float:
    """Net present value. The first cash flow is today's and is not discounted, unlike in a spreadsheet's NPV.

    Also: net present value, discounted cash flow, dcf
    """
    return float(discounted(rate, cashflows, np.arange(len(cashflows))).sum())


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
    return solved(pyxirr.mirr(cashflows, finance_rate, reinvest_rate))


def xnpv(rate: float, cashflows: Paired, dates: Dates) -> float:
    """The value of dated cash flows at the earliest date, at a yearly rate (actual/365).

    Also: npv with dates
    """
    return math.fsum(discounted(rate, cashflows, _years(dates)))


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
    flows = discounted(rate, cashflows, np.arange(len(cashflows)))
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
