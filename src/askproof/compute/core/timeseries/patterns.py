"""What a series shows: correlation with its past, a trend, a change of level, seasons."""

import math
from typing import Literal

import numpy as np
from scipy import special

from askproof.compute.core._types import (
    Array,
    Floats,
    Record,
    Series,
    at_least,
    positive,
    require,
    varying,
)
from askproof.compute.core.regression import linear
from askproof.compute.core.timeseries._checks import check_lag

Seasonality = Literal["additive", "multiplicative"]


def autocorrelation(values: Series, lags: int = 1) -> Array:
    """The correlation of the series with itself, at each lag from 0 to `lags`.

    Also: acf, serial correlation
    """
    check_lag(values, lags)
    varying(values)
    centred = values - values.mean()
    return np.array([centred[lag:] @ centred[: len(values) - lag] for lag in range(lags + 1)]) / (
        centred @ centred
    )


def partial_autocorrelation(values: Series, lags: int = 1) -> Array:
    """The Yule-Walker partial autocorrelation at each lag from 0 to `lags`.

    Also: pacf
    """
    from scipy.linalg import solve_toeplitz

    plain = autocorrelation(values, lags)
    return [1.0] + [solve_toeplitz(plain[:lag], plain[1 : lag + 1])[-1] for lag in range(1, lags + 1)]


def cross_correlation(x: Series, y: Series, lags: int = 1) -> Record:
    """The correlation of x with y at each lag; at a positive lag, x leads.

    Also: lead lag, lagged correlation
    """
    check_lag(x, lags)
    varying(x, y)
    a, b, n = (x - x.mean()) / x.std(), (y - y.mean()) / y.std(), len(x)
    shifts = range(-lags, lags + 1)
    return {
        "lag": list(shifts),
        "r": [(a[: n - k] @ b[k:] if k >= 0 else a[-k:] @ b[:k]) / n for k in shifts],
    }


def ljung_box(values: Series, lags: int = 1) -> Record:
    """Whether a series has autocorrelation up to a lag.

    Also: white noise test
    """
    n = len(values)
    statistic = n * (n + 2) * (autocorrelation(values, lags)[1:] ** 2 / (n - np.arange(1, lags + 1))).sum()
    return {"statistic": statistic, "p_value": special.chdtrc(lags, statistic)}


def durbin_watson(values: Series) -> float:
    """The Durbin-Watson statistic of residuals; near 2 means no first-order autocorrelation."""
    at_least(2, values)
    return math.fsum(np.diff(values) ** 2) / math.fsum(values**2)


def trend(values: Series) -> Record:
    """The least-squares change per period, with its p-value; the intercept is the fit at the first period.

    Also: linear trend, going up or down
    """
    line = linear(np.arange(len(values), dtype=float), values)
    return {name: line[name] for name in ("slope", "intercept", "r_squared")} | {
        "p_value": line["p_values"][1]
    }


def change_point(values: Series) -> Record:
    """The one split, counted from 0, that best divides the series into two levels.

    Also: level shift, structural break
    """
    varying(values)
    n, sizes = len(values), np.arange(1, len(values))
    gains = np.cumsum(values - values.mean())[:-1] ** 2 * n / (sizes * (n - sizes))
    at = int(gains.argmax()) + 1
    return {
        "index": at,
        "mean_before": values[:at].mean(),
        "mean_after": values[at:].mean(),
        "variance_explained": gains.max() / (n * values.var()),
    }


def check_seasons(values: Floats, season_length: int, model: Seasonality = "additive") -> None:
    require(season_length > 1, "season_length must be 2 or more")
    require(len(values) >= 2 * season_length, f"two full seasons are needed: {2 * season_length} values")
    if model == "multiplicative":
        positive(values=values)


def decompose(values: Series, season_length: int, model: Seasonality = "additive") -> Record:
    """Splits a series into trend (a centred moving average), seasonal and residual parts.

    Also: seasonal decomposition, seasonality, seasonally adjusted, deseasonalize
    """
    check_seasons(values, season_length, model)
    remove = np.subtract if model == "additive" else np.divide
    half = season_length // 2
    weights = np.ones(2 * half + 1)
    weights[[0, -1]] = 1 if season_length % 2 else 0.5
    level = np.convolve(values, weights / season_length, "valid")
    detrended, season = remove(values[half:-half], level), np.arange(len(values)) % season_length
    means = np.bincount(season[half:-half], detrended) / np.bincount(season[half:-half])
    seasonal, edge = remove(means, means.mean())[season], [None] * half
    return {
        "trend": edge + level.tolist() + edge,
        "seasonal": seasonal,
        "residual": edge + remove(detrended, seasonal[half:-half]).tolist() + edge,
        "adjusted": remove(values, seasonal),
    }
