"""Moving windows, running totals and changes."""

from collections.abc import Callable
from itertools import accumulate

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from askproof.compute.core._types import (
    Array,
    Floats,
    Numbers,
    Record,
    Series,
    padded,
    require,
)
from askproof.compute.core.timeseries._checks import check_lag, check_weights

_VALUES_PER_BLOCK = 2**22


def _rolling(values: Floats, window: int, reduce: Callable[[Floats], Floats]) -> Array:
    require(1 <= window <= len(values), f"the window must be from 1 to the {len(values)} values given")
    windows, step = sliding_window_view(values, window), max(1, _VALUES_PER_BLOCK // window)
    blocks = [reduce(windows[start : start + step]) for start in range(0, len(windows), step)]
    return padded(np.concatenate(blocks), len(values))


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
    check_weights(alpha=alpha)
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
    check_lag(values, lag)
    return padded(values[lag:] - values[:-lag], len(values))


def percent_change(values: Series, lag: int = 1) -> Array:
    """Each change as a fraction of the size of the value `lag` periods before; null after a zero.

    Also: growth rate, percentage change, month over month, year over year, yoy, simple returns
    """
    check_lag(values, lag)
    return [None] * lag + [
        (now - then) / abs(then) if then else None for then, now in zip(values, values[lag:], strict=False)
    ]


def rebase(values: Series, base: float = 100.0) -> Array:
    """The series scaled to start at a base.

    Also: index to 100
    """
    require(values[0] > 0, "the first value must be above zero")
    return values / values[0] * base
