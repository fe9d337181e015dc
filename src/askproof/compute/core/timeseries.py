"""Series of equally spaced values, oldest first. A place with no full window is null."""

import math
from collections.abc import Callable
from itertools import accumulate
from typing import Literal

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import special

from askproof.compute.core._least_squares import fit, predictions
from askproof.compute.core._types import (
    Array,
    Floats,
    Numbers,
    Record,
    Series,
    at_least,
    padded,
    positive,
    require,
    varying,
)
from askproof.compute.core.regression import linear

Seasonality = Literal["additive", "multiplicative"]

_VALUES_PER_BLOCK = 2**22


def _rolling(values: Floats, window: int, reduce: Callable[[Floats], Floats]) -> Array:
    require(1 <= window <= len(values), f"the window must be from 1 to the {len(values)} values given")
    windows, step = sliding_window_view(values, window), max(1, _VALUES_PER_BLOCK // window)
    blocks = [reduce(windows[start : start + step]) for start in range(0, len(windows), step)]
    return padded(np.concatenate(blocks), len(values))


def _check_lag(values: Floats, lag: int) -> None:
    require(
        1 <= lag < len(values), f"the lag must be at least 1, and less than the {len(values)} values given"
    )


def _check_weights(**weights: float) -> None:
    for name, weight in weights.items():
        require(0 <= weight <= 1, f"{name} must be from 0 to 1")


def moving_average(values: Series, window: int) -> Array:
    """The mean of each value and those just before it.

    Also: rolling mean, rolling average, simple moving average, sma, smoothing, trailing average
    """
    return _rolling(values, window, lambda block: block.mean(axis=1))


def weighted_moving_average(values: Series, weights: Numbers) -> Array:
    """A trailing mean with a weight for each place in the window, oldest first.

    Also: wma
    """
    return _rolling(values, len(weights), lambda block: np.average(block, axis=1, weights=weights))


def exponential_smoothing(values: Series, alpha: float = 0.3) -> Array:
    """Each level is alpha × the value + (1 - alpha) × the last level, starting from the first value.

    Also: exponential moving average, ema, ewma
    """
    _check_weights(alpha=alpha)
    return np.fromiter(accumulate(values, lambda level, value: alpha * value + (1 - alpha) * level), float)


def rolling_sum(values: Series, window: int) -> Array:
    """The total of each trailing window.

    Also: moving sum, trailing twelve months
    """
    return _rolling(values, window, lambda block: block.sum(axis=1))


def rolling_median(values: Series, window: int) -> Array:
    """The median of each trailing window.

    Also: moving median
    """
    return _rolling(values, window, lambda block: np.median(block, axis=1))


def rolling_stddev(values: Series, window: int) -> Array:
    """The sample standard deviation of each trailing window."""
    require(window > 1, "the window must be 2 or more")
    return _rolling(values, window, lambda block: block.std(axis=1, ddof=1))


def rolling_extremes(values: Series, window: int) -> Record:
    """The least and greatest value of each trailing window.

    Also: rolling min, rolling max
    """
    return {
        "min": _rolling(values, window, lambda block: block.min(axis=1)),
        "max": _rolling(values, window, lambda block: block.max(axis=1)),
    }


def cumulative_sum(values: Series) -> Array:
    """The total so far at each place.

    Also: running total, cumsum
    """
    return np.cumsum(values)


def difference(values: Series, lag: int = 1) -> Array:
    """Each value less the one `lag` periods before.

    Also: change, delta
    """
    _check_lag(values, lag)
    return padded(values[lag:] - values[:-lag], len(values))


def percent_change(values: Series, lag: int = 1) -> Array:
    """Each change as a fraction of the size of the value `lag` periods before; null after a zero.

    Also: growth rate, percentage change, month over month, year over year, yoy, simple returns
    """
    _check_lag(values, lag)
    return [None] * lag + [
        (now - then) / abs(then) if then else None for then, now in zip(values, values[lag:], strict=False)
    ]


def rebase(values: Series, base: float = 100.0) -> Array:
    """The series scaled to start at a base.

    Also: index to 100
    """
    require(values[0] > 0, "the first value must be above zero")
    return values / values[0] * base


def autocorrelation(values: Series, lags: int = 1) -> Array:
    """The correlation of the series with itself, at each lag from 0 to `lags`.

    Also: acf, serial correlation
    """
    _check_lag(values, lags)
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
    _check_lag(x, lags)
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


def _check_seasons(values: Floats, season_length: int, model: Seasonality = "additive") -> None:
    require(season_length > 1, "season_length must be 2 or more")
    require(len(values) >= 2 * season_length, f"two full seasons are needed: {2 * season_length} values")
    if model == "multiplicative":
        positive(values=values)


def decompose(values: Series, season_length: int, model: Seasonality = "additive") -> Record:
    """Splits a series into trend (a centred moving average), seasonal and residual parts.

    Also: seasonal decomposition, seasonality, seasonally adjusted, deseasonalize
    """
    _check_seasons(values, season_length, model)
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


def forecast(
    values: Series, periods: int, season_length: int | None = None, confidence: float = 0.95
) -> Record:
    """Projects the least-squares trend, plus an effect for each season if given, with prediction intervals.

    Also: predict future, projection, linear forecast, sales forecast
    """
    positive(periods=periods)
    steps = np.arange(len(values) + periods, dtype=float)[:, None]
    if season_length is not None:
        _check_seasons(values, season_length)
        steps = np.hstack([steps, steps % season_length == np.arange(1, season_length)])
    ahead = predictions(fit(steps[: len(values)], values), steps[len(values) :], confidence)
    return {"forecast": ahead["prediction"], "low": ahead["low"], "high": ahead["high"]}


def naive_forecast(values: Series, periods: int, season_length: int = 1) -> Array:
    """Repeats the last value, or the last season.

    Also: seasonal naive, baseline forecast
    """
    positive(periods=periods, season_length=season_length)
    at_least(season_length, values)
    return np.resize(values[-season_length:], periods)


def drift_forecast(values: Series, periods: int) -> Array:
    """Extends the line from the first value through the last."""
    positive(periods=periods)
    at_least(2, values)
    return values[-1] + (values[-1] - values[0]) / (len(values) - 1) * np.arange(1, periods + 1)


def holt_forecast(
    values: Series, periods: int, alpha: float = 0.5, beta: float = 0.1, damping: float = 1.0
) -> Array:
    """Smooths a level and a trend with the given weights, starting from the first two values.

    Also: double exponential smoothing, holt linear, damped trend
    """
    positive(periods=periods)
    at_least(3, values)
    _check_weights(alpha=alpha, beta=beta, damping=damping)
    level, slope = values[0], values[1] - values[0]
    for value in values[1:]:
        last, level = level, alpha * value + (1 - alpha) * (level + damping * slope)
        slope = beta * (level - last) + (1 - beta) * damping * slope
    return level + slope * np.cumsum(damping ** np.arange(1, periods + 1))


def holt_winters_forecast(
    values: Series,
    periods: int,
    season_length: int,
    model: Seasonality = "additive",
    alpha: float = 0.3,
    beta: float = 0.1,
    gamma: float = 0.1,
) -> Array:
    """Smooths a level, a trend and seasons with the given weights, starting from the first two seasons.

    Also: holt winters, triple exponential smoothing, seasonal forecast, ets
    """
    positive(periods=periods)
    _check_seasons(values, season_length, model)
    _check_weights(alpha=alpha, beta=beta, gamma=gamma)
    remove, apply = (np.subtract, np.add) if model == "additive" else (np.divide, np.multiply)
    first, second = values[: 2 * season_length].reshape(2, -1)
    slope = (second.mean() - first.mean()) / season_length
    line = first.mean() + slope * (np.arange(season_length) - (season_length - 1) / 2)
    require(model == "additive" or line.min() > 0, "the series changes too fast for a multiplicative model")
    level, seasons = line[-1], remove(first, line)
    for step in range(season_length, len(values)):
        value, place, expected = values[step], step % season_length, level + slope
        last, level = level, alpha * remove(value, seasons[place]) + (1 - alpha) * expected
        slope = beta * (level - last) + (1 - beta) * slope
        seasons[place] = gamma * remove(value, expected) + (1 - gamma) * seasons[place]
    ahead = np.arange(periods)
    return apply(level + slope * (ahead + 1), seasons[(len(values) + ahead) % season_length])


def autoregressive_forecast(values: Series, periods: int, lags: int = 1) -> Record:
    """Fits each value on those before it, and runs the fit forward. Coefficients: constant, lag 1, lag 2...

    Also: ar model, autoregression
    """
    positive(periods=periods)
    _check_lag(values, lags)
    coefficients = fit(sliding_window_view(values[:-1], lags)[:, ::-1], values[lags:]).coefficients.astype(
        float
    )
    path = np.concatenate([values[-lags:], np.empty(periods)])
    for step in range(periods):
        path[lags + step] = coefficients[0] + path[step : lags + step] @ coefficients[:0:-1]
    return {"forecast": path[lags:], "coefficients": coefficients}
