"""Option prices. Rates, yields and volatility are yearly fractions, compounded continuously."""

import math
from typing import Literal

import numpy as np
from scipy import optimize, special

from askproof.compute.core._types import Record, positive, require

Kind = Literal["call", "put"]

_SIGN = {"call": 1, "put": -1}


def _d1(spot: float, strike: float, years: float, carry: float, volatility: float) -> tuple[float, float]:
    """d1, and the volatility over the whole term."""
    positive(spot=spot, strike=strike, years=years, volatility=volatility)
    spread = volatility * math.sqrt(years)
    return (math.log(spot / strike) + carry * years) / spread + spread / 2, spread


def black_scholes(
    spot: float,
    strike: float,
    years: float,
    rate: float,
    volatility: float,
    kind: Kind = "call",
    dividend_yield: float = 0.0,
) -> float:
    """The price of a European option.

    Also: option price, option pricing, call option, put option, black scholes merton
    """
    (d1, spread), sign = _d1(spot, strike, years, rate - dividend_yield, volatility), _SIGN[kind]
    asset = spot * math.exp(-dividend_yield * years) * special.ndtr(sign * d1)
    return float(sign * (asset - strike * math.exp(-rate * years) * special.ndtr(sign * (d1 - spread))))


def greeks(
    spot: float,
    strike: float,
    years: float,
    rate: float,
    volatility: float,
    kind: Kind = "call",
    dividend_yield: float = 0.0,
) -> Record:
    """Black-Scholes delta, gamma, vega and rho (per 1.00, not per point) and theta (per year).

    Also: option delta, option greeks
    """
    (d1, spread), sign = _d1(spot, strike, years, rate - dividend_yield, volatility), _SIGN[kind]
    held = math.exp(-dividend_yield * years)
    density = held * math.exp(-(d1**2) / 2) / math.sqrt(2 * math.pi)
    delta = sign * held * special.ndtr(sign * d1)
    cash = sign * strike * math.exp(-rate * years) * special.ndtr(sign * (d1 - spread))
    return {
        "delta": delta,
        "gamma": density / (spot * spread),
        "vega": spot * density * math.sqrt(years),
        "theta": -spot * density * spread / (2 * years) - rate * cash + dividend_yield * spot * delta,
        "rho": years * cash,
    }


def implied_volatility(
    premium: float,
    spot: float,
    strike: float,
    years: float,
    rate: float,
    kind: Kind = "call",
    dividend_yield: float = 0.0,
) -> float:
    """The volatility at which Black-Scholes gives an option's market price."""

    def gap(volatility: float) -> float:
        return black_scholes(spot, strike, years, rate, volatility, kind, dividend_yield) - premium

    require(gap(1e-9) < 0 < gap(50), "no volatility gives this premium")
    return float(optimize.brentq(gap, 1e-9, 50, xtol=1e-14))


def black_76(
    forward: float, strike: float, years: float, rate: float, volatility: float, kind: Kind = "call"
) -> float:
    """The price of a European option on a future or forward."""
    return black_scholes(forward, strike, years, rate, volatility, kind, rate)


def digital(
    spot: float, strike: float, years: float, rate: float, volatility: float, kind: Kind = "call"
) -> float:
    """The price of a European option that pays 1 if it ends in the money.

    Also: binary option, cash or nothing
    """
    d1, spread = _d1(spot, strike, years, rate, volatility)
    return float(math.exp(-rate * years) * special.ndtr(_SIGN[kind] * (d1 - spread)))


def binomial_tree(
    spot: float,
    strike: float,
    years: float,
    rate: float,
    volatility: float,
    kind: Kind = "call",
    american: bool = True,
    steps: int = 500,
    dividend_yield: float = 0.0,
) -> float:
    """The Cox-Ross-Rubinstein price of an American or European option.

    Also: american option
    """
    positive(spot=spot, strike=strike, years=years, volatility=volatility, steps=steps)
    step = years / steps
    up = math.exp(volatility * math.sqrt(step))
    rise = (math.exp((rate - dividend_yield) * step) - 1 / up) / (up - 1 / up)
    require(0 < rise < 1, "more steps are needed at this rate and volatility")
    payoffs = np.maximum(_SIGN[kind] * (spot * up ** np.arange(-steps, steps + 1) - strike), 0)
    worth = payoffs[::2]
    for done in range(1, steps + 1):
        worth = math.exp(-rate * step) * (rise * worth[1:] + (1 - rise) * worth[:-1])
        if american:
            worth = np.maximum(worth, payoffs[done:-done:2])
    return float(worth[0])


def forward_price(spot: float, years: float, rate: float, dividend_yield: float = 0.0) -> float:
    """The price for later delivery that allows no arbitrage.

    Also: cost of carry, futures price
    """
    return spot * math.exp((rate - dividend_yield) * years)
