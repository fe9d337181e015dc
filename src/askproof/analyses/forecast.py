"""Forecasts the periods after the last whole one, with a range and its error on a back-test."""

import numpy as np
from scipy import special

from askproof.analyses.cube import Floats
from askproof.analyses.predictors import Prediction, has_seasons, predict
from askproof.analyses.report import Report, estimate, table
from askproof.analyses.series import CYCLES, read_series
from askproof.analyses.study import Study
from askproof.spec.requests import Grain
from askproof.spec.values import Type, Value

COVERAGE = 0.8
_HORIZONS: dict[Grain, int] = {"day": 14, "week": 8, "month": 6, "quarter": 4, "year": 3}
_MAX_HISTORY = 750


def run(study: Study) -> Report:
    request, measure = study.request, study.measure
    grain = request.grain or study.timeline.grain_for(study.history, 8)
    series, steps, cycle = read_series(study, grain, 4), request.horizon or _HORIZONS[grain], CYCLES[grain]
    known = np.flatnonzero(np.isfinite(series.numbers))
    history = np.interp(np.arange(len(series.numbers)), known, series.numbers[known])[-_MAX_HISTORY:]
    found = predict(history, steps, cycle)
    reach = _reach(found)
    floor = 0 if history.min() >= 0 else -np.inf
    ceiling = float(measure.form.scale) if measure.form.kind == "proportion" else np.inf
    bands = np.clip([found.values, found.values - reach, found.values + reach], floor, ceiling)
    periods = [study.timeline.period(grain, series.span.stop)]
    while len(periods) < steps:
        periods.append(study.timeline.period(grain, periods[-1].stop))
    rows = [[one.start, *map(estimate, band)] for one, band in zip(periods, bands.T, strict=True)]
    size = float(np.nanmean(np.abs(found.actuals)))
    error, naive = (float(np.nanmean(np.abs(one))) for one in (found.errors, found.naive_errors))
    repeats = len(history) > cycle > 1 and all("seasonal" in name for name in found.methods)
    adds_up = measure.is_total and not (measure.form.distinct or study.meaning.is_level(measure.metric))
    summary: dict[str, Value] = {
        "total" if adds_up else "average": estimate(bands[0].sum() / (1 if adds_up else steps)),
        "horizon": steps,
        "coverage": COVERAGE,
        "method": " + ".join(found.methods),
        "seasonal": repeats or has_seasons(history, cycle),
        "history": len(history),
        "backtest_starts": len(found.errors),
        "backtest_error": estimate(error),
        "backtest_percent_error": estimate(error / size) if size else None,
        "seasonal_naive_error": estimate(naive),
        "seasonal_naive_percent_error": estimate(naive / size) if size else None,
    }
    study.notes.add(
        "method",
        f"The forecast uses the methods that did best from {len(found.errors)} earlier starts: "
        f"{', '.join(found.methods)}. Its range comes from the errors there.",
    )
    columns: dict[str, Type] = {grain: "date", "forecast": "float", "lower": "float", "upper": "float"}
    past = table(
        {grain: "date", "value": measure.type},
        zip((one.start for one in series.periods), series.values, strict=True),
    )
    chart = {
        "type": "band",
        "x": grain,
        "value": "forecast",
        "lower": "lower",
        "upper": "upper",
        "history": "history",
    }
    return Report(
        table(columns, rows), summary, chart, {"history": past}, {"series": series, "periods": periods}
    )


def _reach(found: Prediction) -> Floats:
    """Half the range at each step. It never narrows, and past the back-test it widens as a random walk does."""
    steps = found.errors.shape[1]
    counts = np.isfinite(found.errors).sum(axis=0)
    tested = max(1, int((counts >= 3).sum()))
    squares = np.nansum(found.errors[:, :tested] ** 2, axis=0) / counts[:tested]
    variance = np.maximum.accumulate(squares)
    variance = np.append(variance, variance[-1] * np.arange(tested + 1, steps + 1) / tested)
    reach: Floats = special.stdtrit(len(found.errors), (1 + COVERAGE) / 2) * np.sqrt(variance)
    return reach
