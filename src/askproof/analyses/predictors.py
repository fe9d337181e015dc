"""Forecasting methods, and the back-test that chooses among them."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import numpy as np

from askproof.analyses.cube import Floats
from askproof.analyses.series import fitted_line, seasonal_pattern

_ORIGINS = 12
_DAMPING = 0.95
# The smoothing weights that are tried, of the level and of the slope.
_LEVEL, _SLOPE = np.array(list(product((0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9, 1.0), (0.0, 0.05, 0.2, 0.5)))).T


@dataclass(frozen=True)
class Prediction:
    """`errors` has a row for each start of the back-test and a column for each step, with NaN past the data."""

    methods: tuple[str, ...]
    values: Floats
    errors: Floats
    naive_errors: Floats
    actuals: Floats


def seasonal_naive(history: Floats, steps: int, cycle: int) -> Floats:
    """The last season again; with less than a season, the last value."""
    return np.resize(history[-cycle:] if len(history) >= cycle else history[-1:], steps)


def _average(history: Floats, steps: int, cycle: int) -> Floats:
    return np.full(steps, history[-max(2 * cycle, 12) :].mean())


def _line(history: Floats, steps: int, cycle: int) -> Floats:
    recent = history[-max(2 * cycle, 12) :]
    return fitted_line(np.append(recent, np.full(steps, np.nan)))[-steps:]


def _smoothing(history: Floats, steps: int, cycle: int) -> Floats:
    """The mean of the theta method and a damped trend, each with the weights that fit best."""
    level, slope, squares = (
        np.full(len(_LEVEL), history[:3].mean()),
        np.zeros(len(_LEVEL)),
        np.zeros(len(_LEVEL)),
    )
    for value in history:
        slope *= _DAMPING
        error = value - level - slope
        squares += error * error
        level += slope + _LEVEL * error
        slope += _LEVEL * _SLOPE * error
    flat, damped = np.where(_SLOPE == 0, squares, np.inf).argmin(), squares.argmin()
    ahead, line = np.arange(1, steps + 1), fitted_line(history)
    theta = level[flat] + (line[1] - line[0]) / 2 * (ahead - 1 + min(1 / _LEVEL[flat], len(history)))
    found: Floats = (theta + level[damped] + slope[damped] * np.cumsum(_DAMPING**ahead)) / 2
    return found


def _with_seasons(method: Callable[[Floats, int, int], Floats]) -> Callable[[Floats, int, int], Floats]:
    """The method on the history without its seasons. They scale with the level if all values are positive."""

    def predict(history: Floats, steps: int, cycle: int) -> Floats:
        size = len(history)
        scales = bool(history.min() > 0)
        pattern = seasonal_pattern(np.log(history) if scales else history, cycle)
        if pattern is None:
            return method(history, steps, cycle)
        season = np.resize(pattern, size + steps)
        if scales:
            found: Floats = method(history / np.exp(season[:size]), steps, cycle) * np.exp(season[size:])
            return found
        return method(history - season[:size], steps, cycle) + season[size:]

    return predict


def has_seasons(history: Floats, cycle: int) -> bool:
    return seasonal_pattern(np.log(history) if history.min() > 0 else history, cycle) is not None


def _last_season_grown(history: Floats, steps: int, cycle: int) -> Floats:
    """The last season again, moved by how much the latest periods differ from a season before."""
    if len(history) <= cycle:
        return seasonal_naive(history, steps, cycle)
    rise = (history[cycle:] - history[:-cycle])[-max(cycle, 3) :].mean()
    found: Floats = seasonal_naive(history, steps, cycle) + rise * (np.arange(steps) // cycle + 1)
    return found


_METHODS = {
    "exponential smoothing": _with_seasons(_smoothing),
    "seasonal naive": seasonal_naive,
    "seasonal naive with drift": _last_season_grown,
    "recent average": _with_seasons(_average),
    "straight line": _with_seasons(_line),
}


def predict(history: Floats, steps: int, cycle: int) -> Prediction:
    """Each method forecasts from earlier starts, seeing only what came before. The best are averaged."""
    size = len(history)
    earliest = max(3, size // 2, cycle if size > cycle + 2 else 0)
    stride = max(1, min(steps // 4, (size - earliest) // _ORIGINS))
    starts = range(size - 1, min(earliest, size - 1) - 1, -stride)[:_ORIGINS]
    padded = np.append(history, np.full(steps, np.nan))
    actuals = np.array([padded[start : start + steps] for start in starts])
    floor = 0 if history.min() >= 0 else -np.inf

    def forecast(name: str, start: int) -> Floats:
        found: Floats = np.maximum(_METHODS[name](history[:start], steps, cycle), floor)
        return found

    errors = {name: np.array([forecast(name, start) for start in starts]) - actuals for name in _METHODS}
    scores = {name: float(f"{np.nanmean(np.abs(one)):.8g}") for name, one in errors.items()}
    if cycle > 1 and not has_seasons(history, cycle):
        # Last year's noise is repeated only if that clearly worked.
        scores["seasonal naive with drift"] *= 1.5
    ranked = sorted(scores, key=lambda name: scores[name])
    chosen = [name for name in ranked[:3] if scores[name] <= 1.25 * scores[ranked[0]]]
    if np.nanmean(np.abs(np.mean([errors[name] for name in chosen], axis=0))) >= scores["seasonal naive"]:
        chosen = ranked[:1]
    return Prediction(
        tuple(chosen),
        np.mean([forecast(name, size) for name in chosen], axis=0),
        np.mean([errors[name] for name in chosen], axis=0),
        errors["seasonal naive"],
        actuals,
    )
