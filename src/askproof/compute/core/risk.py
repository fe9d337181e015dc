"""Risk and return. Returns are fractions per period, and a loss is reported as a positive number."""

import math

import numpy as np
from scipy import special

from askproof.compute.core._types import (
    Array,
    Floats,
    Numbers,
    Paired,
    PairedMatrix,
    Record,
    Sample,
    Series,
    at_least,
    fraction,
    positive,
    ratio,
    require,
    varying,
)


def _excess(returns: Floats, periods_per_year: int, risk_free: float) -> Array:
    positive(periods_per_year=periods_per_year)
    return returns - risk_free / periods_per_year


def log_returns(prices: Series) -> Array:
    """The log of each price over the one before."""
    positive(prices=prices)
    return np.diff(np.log(prices))


def total_return(returns: Sample) -> float:
    """The compounded return over all periods.

    Also: cumulative return, time weighted return
    """
    require(returns.min() >= -1, "returns are fractions, and cannot be below -1")
    return float(np.prod(1 + returns) - 1)


def annualized_return(returns: Sample, periods_per_year: int) -> float:
    """The compounded return per year."""
    positive(periods_per_year=periods_per_year)
    return math.pow(1 + total_return(returns), periods_per_year / len(returns)) - 1


def volatility(returns: Sample, periods_per_year: int = 1) -> float:
    """The sample standard deviation of returns; yearly if periods_per_year is given."""
    at_least(2, returns)
    positive(periods_per_year=periods_per_year)
    return float(returns.std(ddof=1)) * math.sqrt(periods_per_year)


def sharpe_ratio(returns: Sample, periods_per_year: int = 1, risk_free: float = 0.0) -> float:
    """Mean excess return over volatility; yearly, with a yearly risk-free rate, if periods_per_year is given.

    Also: risk adjusted return
    """
    varying(returns)
    return ratio(
        _excess(returns, periods_per_year, risk_free).mean() * periods_per_year,
        volatility(returns, periods_per_year),
    )


def sortino_ratio(returns: Sample, periods_per_year: int = 1, risk_free: float = 0.0) -> float:
    """Mean excess return over downside deviation; yearly if periods_per_year is given."""
    excess = _excess(returns, periods_per_year, risk_free)
    return ratio(excess.mean() * math.sqrt(periods_per_year), downside_deviation(excess))


def downside_deviation(returns: Sample, target: float = 0.0) -> float:
    """The root mean square shortfall from a target, over all periods."""
    return math.sqrt((np.minimum(returns - target, 0) ** 2).mean())


def max_drawdown(prices: Series) -> Record:
    """The deepest fall from a peak, as a fraction, with both places counted from 0.

    Also: maximum drawdown, peak to trough
    """
    positive(prices=prices)
    falls = 1 - prices / np.maximum.accumulate(prices)
    trough = int(falls.argmax())
    return {"drawdown": falls[trough], "peak": prices[: trough + 1].argmax(), "trough": trough}


def value_at_risk(returns: Sample, confidence: float = 0.95) -> float:
    """The loss that past returns exceeded only 1 - confidence of the time.

    Also: var, historical var
    """
    fraction(confidence=confidence)
    return -float(np.quantile(returns, 1 - confidence))


def parametric_value_at_risk(returns: Sample, confidence: float = 0.95) -> float:
    """Value at risk, taking returns to be normal."""
    fraction(confidence=confidence)
    return float(special.ndtri(confidence) * volatility(returns) - returns.mean())


def expected_shortfall(returns: Sample, confidence: float = 0.95) -> float:
    """The mean loss at or beyond the historical value at risk.

    Also: cvar, conditional value at risk, tail loss
    """
    return -float(returns[returns <= -value_at_risk(returns, confidence)].mean())


def beta(returns: Paired, benchmark: Paired) -> Record:
    """The slope (beta) and intercept (alpha, per period) of returns on a benchmark's.

    Also: capm, market beta, alpha
    """
    varying(benchmark)
    slope = np.cov(returns, benchmark)[0, 1] / benchmark.var(ddof=1)
    return {"beta": slope, "alpha": returns.mean() - slope * benchmark.mean()}


def tracking_error(returns: Paired, benchmark: Paired, periods_per_year: int = 1) -> float:
    """The volatility of returns less a benchmark's."""
    return volatility(returns - benchmark, periods_per_year)


def information_ratio(returns: Paired, benchmark: Paired, periods_per_year: int = 1) -> float:
    """Mean return above a benchmark, over the tracking error."""
    return sharpe_ratio(returns - benchmark, periods_per_year)


def portfolio(asset_returns: PairedMatrix, allocation: Numbers) -> Record:
    """The mean return and volatility per period of a rebalanced portfolio; each column is an asset.

    Also: portfolio variance
    """
    require(len(allocation) == asset_returns.shape[1], "allocation needs one weight for each column")
    require(math.isclose(allocation.sum(), 1, abs_tol=1e-6), "allocation must add up to 1")
    returns = asset_returns @ allocation
    return {"mean": returns.mean(), "volatility": volatility(returns)}


def minimum_variance_weights(asset_returns: PairedMatrix) -> Array:
    """The allocation with the least variance, short positions allowed.

    Also: portfolio optimization, markowitz
    """
    at_least(asset_returns.shape[1] + 1, asset_returns)
    covariance = np.atleast_2d(np.cov(asset_returns, rowvar=False))
    require(np.linalg.cond(covariance) < 1e9, "an asset is constant, or a combination of the others")
    weights = np.linalg.solve(covariance, np.ones(len(covariance)))
    return weights / weights.sum()
