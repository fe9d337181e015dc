"""The next values of a series."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from askproof.compute.core._least_squares import fit, predictions
from askproof.compute.core._types import (
    Array,
    Record,
    Series,
    at_least,
    positive,
    require,
)
from askproof.compute.core.timeseries._checks import check_lag, check_weights
from askproof.compute.core.timeseries.patterns import Seasonality, check_seasons


def forecast(
    values: Series, periods: int, season_length: int | None = None, confidence: float = 0.95
) -> Record:
    """Projects the least-squares trend, plus an effect for each season if given, with prediction intervals.

    Also: predict future, projection, linear forecast, sales forecast
    """
    positive(periods=periods)
    steps = np.arange(len(values) + periods, dtype=float)[:, None]
    if season_length is not None:
        check_seasons(values, season_length)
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
    check_weights(alpha=alpha, beta=beta, damping=damping)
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
    check_seasons(values, season_length, model)
    check_weights(alpha=alpha, beta=beta, gamma=gamma)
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
    check_lag(values, lags)
    coefficients = fit(sliding_window_view(values[:-1], lags)[:, ::-1], values[lags:]).coefficients.astype(
        float
    )
    path = np.concatenate([values[-lags:], np.empty(periods)])
    for step in range(periods):
        path[lags + step] = coefficients[0] + path[step : lags + step] @ coefficients[:0:-1]
    return {"forecast": path[lags:], "coefficients": coefficients}
