"""Finds the periods that are far from what their neighbours, weekday and season lead one to expect.

Business figures have long tails, so a period is judged by the tail of the others, not by a normal curve.
"""

import warnings

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import special

from askproof.analyses.cube import Floats
from askproof.analyses.report import Report, estimate, table
from askproof.analyses.series import CYCLES, Series, fitted_line, read_series
from askproof.analyses.study import Study
from askproof.analyses.timeline import GRAINS
from askproof.analyses.trade import defining_filter
from askproof.spec.errors import NeedsClarification, Rejected
from askproof.spec.requests import Group
from askproof.spec.values import Type

# How many periods of a series would be reported by chance if its errors had an exponential tail. Most have a
# lighter one: these keep false alarms under 5% on shuffled data. An average of a few rows has the heaviest.
_TOTAL_RISK, _AVERAGE_RISK, _POISSON_RISK = 0.25, 0.08, 0.05
# From this exponent up, a power law has no variance.
_LONG_TAIL = 0.5
_FEWEST = 8
_LISTED = 20


def run(study: Study) -> Report:
    series = _series(study)
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        expected, lower, upper, seasonal = usual_range(
            series, study.measure.form.counts and study.measure.is_total
        )
    values, grain = series.numbers, series.grain
    outside = np.flatnonzero((values < lower) | (values > upper))
    found = [int(at) for at in outside if not _recurs(values - expected, int(at), grain)]
    found.sort(key=lambda at: -abs(values[at] - expected[at]))
    listed = found[: study.request.limit or _LISTED]
    columns: dict[str, Type] = {grain: "date", "value": study.measure.type}
    columns |= dict.fromkeys(("expected", "lower", "upper"), "float")
    every = [
        [period.start, value, *map(estimate, bounds)]
        for period, value, *bounds in zip(series.periods, series.values, expected, lower, upper, strict=True)
    ]
    gaps = values - expected
    rows = (
        [*every[at], estimate(gaps[at]), estimate(gaps[at] / abs(expected[at])) if expected[at] else None]
        for at in listed
    )
    summary = {"anomalies": len(found), "periods": len(values), "seasonal": seasonal}
    chart = {
        "type": "band",
        "table": "series",
        "x": grain,
        "value": "value",
        "lower": "lower",
        "upper": "upper",
    }
    about = {
        "series": series,
        "listed": listed,
        "highest": int(np.nanargmax(values)),
        "lowest": int(np.nanargmin(values)),
    }
    main = table(columns | {"difference": "float", "percent_difference": "float"}, rows)
    more = {"series": table(columns, every)}
    if single := _single_rows(study, series, [at for at in listed if values[at] > upper[at]], upper):
        lifted = ([series.periods[at].start, largest] for at, largest in single.items())
        more["single_rows"] = table({grain: "date", "largest_row": "float"}, lifted)
    return Report(main, summary, chart, more, about | {"single": list(single)})


def _series(study: Study) -> Series:
    """By default, the shortest period in which something usually happens."""
    asked = study.request.grain
    for grain in [asked] if asked else GRAINS[GRAINS.index(study.timeline.cadence) :]:
        series = read_series(study, grain, _FEWEST)
        busy = np.count_nonzero(np.nan_to_num(series.numbers))
        if not study.measure.is_total or busy >= max(_FEWEST, len(series.values) * (0.2 if asked else 0.5)):
            return series
    raise Rejected(
        f"Most {grain}s have no rows, so none can be called unusual. Try a longer `grain`.", code="no_data"
    )


def usual_range(series: Series, counts: bool) -> tuple[Floats, Floats, Floats, bool]:
    """Each period's expected value, the least and the most that are usual, and whether seasons were used."""
    values, cycle = series.numbers.copy(), CYCLES[series.grain]
    slots = np.arange(len(values)) % cycle
    sizes = np.bincount(slots)
    # A weekday on which the business is closed says nothing of the others.
    closed = ((np.bincount(slots, values == 0) >= 0.9 * sizes) & (sizes > 3))[slots] & (values == 0)
    if series.grain == "day" and not closed.all():
        values[closed] = np.nan
    positive = bool(np.nanmin(values) >= 0)
    fits = []
    for power in (1, 2 / 3) if positive else (1,):
        scaled = values**power
        expected, seasonal = _expected(scaled, cycle, 14 if series.grain == "day" else 5)
        errors = (scaled - expected) * np.sqrt(series.weights)
        low, middle, high = np.nanquantile(errors, [0.05, 0.5, 0.95])
        fits.append((power, expected, errors, seasonal))
        if high - middle <= 2 * (middle - low):
            break
    power, expected, errors, seasonal = fits[-1]
    risk = _TOTAL_RISK if (series.weights == 1).all() else _AVERAGE_RISK
    below, above = (reach / np.sqrt(series.weights) for reach in _reaches(errors[np.isfinite(errors)], risk))
    margin = 1e-9 * np.abs(expected)
    bounds = [expected, expected - below - margin, expected + above + margin]
    expected, lower, upper = (np.maximum(one, 0) ** (1 / power) if positive else one for one in bounds)
    if counts:
        # Counts vary at least as a Poisson variable does, whose square root has a deviation of a half.
        reach = -special.ndtri(_POISSON_RISK / 2 / len(values)) / 2
        lower = np.minimum(lower, np.maximum(np.sqrt(expected) - reach, 0) ** 2)
        upper = np.maximum(upper, (np.sqrt(expected + 1) + reach) ** 2)
    upper = np.maximum(upper, _long_tail(values))
    unknown = np.isnan(values)
    return (
        np.where(unknown, np.nan, expected),
        np.where(unknown, np.nan, lower),
        np.where(unknown, np.nan, upper),
        seasonal,
    )


def _expected(values: Floats, cycle: int, reach: int) -> tuple[Floats, bool]:
    """Fits once by medians to find the suspects, and again by means without them."""
    rough, _ = _fit(values, cycle, reach, robust=True)
    errors = np.abs(values - rough)
    suspect = errors > max(6 * np.nanmedian(errors), np.nanquantile(errors, 0.9))
    return _fit(np.where(suspect, np.nan, values), cycle, reach, robust=False)


def _fit(values: Floats, cycle: int, reach: int, *, robust: bool) -> tuple[Floats, bool]:
    """No value has a part in its own expectation. Seasons are used if they make the errors smaller."""
    average = np.nanmedian if robust else np.nanmean

    def level(known: Floats) -> Floats:
        line = np.zeros(len(known)) if robust else fitted_line(known)
        around = sliding_window_view(np.pad(known - line, reach, constant_values=np.nan), 2 * reach + 1)
        near = average(np.delete(around, reach, axis=1), axis=1)
        found: Floats = line + np.where(np.isnan(near), average(known - line), near)
        return found

    plain = level(values)
    if cycle < 2 or len(values) < 2 * cycle:
        return plain, False
    rests = np.pad(values - plain, (0, -len(values) % cycle), constant_values=np.nan).reshape(-1, cycle)
    if robust and len(rests) > 2:
        season = np.broadcast_to(np.nanmedian(rests, axis=0), rests.shape)
    else:
        known = np.isfinite(rests)
        season = (np.nansum(rests, axis=0) - np.nan_to_num(rests)) / (known.sum(axis=0) - known)
    season = np.nan_to_num(season).ravel()[: len(values)]
    seasonal = level(values - season) + season
    if np.nanmean(np.abs(values - seasonal)) < np.nanmean(np.abs(values - plain)):
        return seasonal, True
    return plain, False


def _reaches(errors: Floats, risk: float) -> list[float]:
    """How far below and above an error may go, from an exponential tail fitted to the largest errors."""
    size = len(errors)
    tail, capped = max(3, size // 4), max(1, size // 25)
    sides = [np.sort(side)[::-1][: tail + 1] for side in (-errors, errors)]
    # The very largest are capped, so that one anomaly does not hide another.
    scales = [float((np.minimum(side, side[capped]) - side[-1]).sum()) / (tail - capped) for side in sides]
    freedom = 2 * (tail - capped)
    reach = freedom * ((2 * tail / risk) ** (1 / freedom) - 1)
    return [side[-1] + reach * max(scale, sum(scales) / 2) for side, scale in zip(sides, scales, strict=True)]


def _long_tail(values: Floats) -> float:
    """How high a value may go if the largest follow a power law, as sums of a few giant rows do; else -inf.

    The law's exponent is Hill's estimate from the top tenth, and must pass the limit by its standard error.
    """
    largest = np.sort(values[values > 0])[::-1]
    tail = max(_FEWEST, len(largest) // 10)
    if len(largest) < 3 * tail:
        return -np.inf
    capped = max(1, tail // 10)
    exponent = np.log(np.minimum(largest[:tail], largest[capped]) / largest[tail]).sum() / (tail - capped)
    is_long = exponent * (1 - tail**-0.5) >= _LONG_TAIL
    return float(largest[tail] * (tail / _TOTAL_RISK) ** exponent) if is_long else -np.inf


def _single_rows(study: Study, series: Series, high: list[int], upper: Floats) -> dict[int, float]:
    """The largest row of each `high` period that would be usual without it.

    Such a row is unusual on whichever day it falls, so a reader should look at the row and not at the day.
    """
    metric, meaning = study.measure.metric, study.meaning
    how = metric.aggregation
    if named := meaning.named(metric.metric):
        how = how or named.metric.aggregation
        metric = named.metric.model_copy(update={"filter": defining_filter(meaning, metric)})
    if not high or how not in ("sum", "avg") or metric.formula or meaning.is_level(study.measure.metric):
        return {}
    metrics = [metric.model_copy(update={"name": one, "aggregation": one}) for one in ("max", "count")]
    by_period = [Group(column=study.subject.date, grain=series.grain)]
    try:
        found = {row[0]: row[1:] for row in study.rows(metrics, by_period, study.dated(study.history))}
    except (NeedsClarification, Rejected):
        # The finding stands without the remark.
        return {}
    largest, sizes = np.array([found.get(one.start, (0, 0)) for one in series.periods], dtype=float).T
    values = series.numbers
    rest = values - largest if how == "sum" else (values * sizes - largest) / np.maximum(sizes - 1, 1)
    # Where every period has one row, that row is the period's figure.
    return {at: float(largest[at]) for at in high if rest[at] <= upper[at] and sizes.max() > 1}


def _recurs(gaps: Floats, at: int, grain: str) -> bool:
    """Whether the same date in the years next to it was off in the same way, as a holiday is."""
    lags = {"day": (364, 365, 366), "week": (52,), "month": (12,), "quarter": (4,)}.get(grain, ())
    places = (at + sign * lag for lag in lags for sign in (-1, 1))
    return any(gaps[other] / gaps[at] > 0.6 for other in places if 0 <= other < len(gaps))
