"""Series of equally spaced values, oldest first. A place with no full window is null."""

from askproof.compute.core.timeseries.forecasts import (
    autoregressive_forecast,
    drift_forecast,
    forecast,
    holt_forecast,
    holt_winters_forecast,
    naive_forecast,
)
from askproof.compute.core.timeseries.patterns import (
    autocorrelation,
    change_point,
    cross_correlation,
    decompose,
    durbin_watson,
    ljung_box,
    partial_autocorrelation,
    trend,
)
from askproof.compute.core.timeseries.smoothing import (
    cumulative_sum,
    difference,
    exponential_smoothing,
    moving_average,
    percent_change,
    rebase,
    rolling_extremes,
    rolling_median,
    rolling_stddev,
    rolling_sum,
    weighted_moving_average,
)

__all__ = [
    "autocorrelation", "autoregressive_forecast", "change_point", "cross_correlation", "cumulative_sum",
    "decompose", "difference", "drift_forecast", "durbin_watson", "exponential_smoothing", "forecast",
    "holt_forecast", "holt_winters_forecast", "ljung_box", "moving_average", "naive_forecast",
    "partial_autocorrelation", "percent_change", "rebase", "rolling_extremes", "rolling_median",
    "rolling_stddev", "rolling_sum", "trend", "weighted_moving_average",
]  # fmt: skip
